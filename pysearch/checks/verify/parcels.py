"""Runs on their way out of a port's process, as plain data. No object of the port's comes along."""

import pickle
from typing import IO, Any

_HOMES = ("pysearch.terms.classes", "pysearch.runs.events", "pysearch.solution")
_CLASSES = {
    *("Fraction", "PosixPath", "WindowsPath", "Path"),
    *("Run", "Procedure", "Guarantees", "Misbehaved", "LimitReached", "Foreign"),
}


class Foreign:
    """An object of the port's, of which only the text is known."""

    def __init__(self, text: str) -> None:
        self.text = text

    def __repr__(self) -> str:
        return self.text


def _may_cross(kind: Any) -> bool:
    home = getattr(kind, "__module__", "").partition(".")[0]
    is_known = kind.__name__ in _CLASSES and home in ("pysearch", "fractions", "pathlib")
    return isinstance(kind, type) and (is_known or kind.__module__ in _HOMES)


class _Packer(pickle.Pickler):
    def reducer_override(self, value: Any) -> Any:
        if _may_cross(type(value)) or (isinstance(value, type) and _may_cross(value)):
            return NotImplemented
        return Foreign, (repr(value)[:1000],)


class _Unpacker(pickle.Unpickler):
    def find_class(self, module: str, name: str) -> Any:
        if module.partition(".")[0] in ("pysearch", "fractions", "pathlib") and "." not in name:
            found = super().find_class(module, name)
            if isinstance(found, type) and _may_cross(found):
                return found
        raise pickle.UnpicklingError(f"{module}.{name}")


def send(value: object, stream: IO[bytes]) -> None:
    _Packer(stream, protocol=5).dump(value)
    stream.flush()


def receive(stream: IO[bytes]) -> Any:
    return _Unpacker(stream).load()
