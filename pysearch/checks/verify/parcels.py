"""Runs on their way out of a port's process, as plain data. No object of the port's comes along."""

import pickle
from fractions import Fraction
from pathlib import Path
from typing import IO, Any, get_args

from pysearch.catalog import Guarantees, Procedure
from pysearch.checks.deeds import Misbehaved
from pysearch.errors import LimitReached
from pysearch.reading import Reading
from pysearch.runs import Run
from pysearch.runs.events import Event
from pysearch.solution import Flaw, Solution, Statistics
from pysearch.terms import Compound, String, Var


class Foreign:
    """An object of the port's, of which only the text is known."""

    def __init__(self, text: str) -> None:
        self.text = text

    def __repr__(self) -> str:
        return self.text


_MAY_CROSS = {
    *(Compound, Compound("f", (0,)).__reduce__()[0], String, Var, Fraction, Foreign, type(Path())),
    *(Run, Reading, Procedure, Guarantees, Solution, Flaw, Statistics, Misbehaved, LimitReached),
    *get_args(Event),
}
_BY_NAME = {(each.__module__, each.__qualname__): each for each in _MAY_CROSS}


class _Packer(pickle.Pickler):
    def reducer_override(self, value: Any) -> Any:
        if type(value) in _MAY_CROSS or any(value is each for each in _MAY_CROSS):
            return NotImplemented
        return Foreign, (repr(value)[:1000],)


class _Unpacker(pickle.Unpickler):
    def find_class(self, module: str, name: str) -> Any:
        if (module, name) not in _BY_NAME:
            raise pickle.UnpicklingError(f"{module}.{name}")
        return _BY_NAME[module, name]


def send(value: object, stream: IO[bytes]) -> None:
    _Packer(stream, protocol=5).dump(value)
    stream.flush()


def receive(stream: IO[bytes]) -> Any:
    return _Unpacker(stream).load()
