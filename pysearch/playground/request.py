"""A request from the page, whose options are the texts that a student typed."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from pysearch.errors import Error
from pysearch.messages import hosted as say
from pysearch.options import Typed

MEMORY = 2**29  # Less than elsewhere, for a tab that asks too much is closed by its browser.
VERIFY_TIMEOUT = 10.0  # More than elsewhere, so that a slow phone does not fail a sound search.
MOST_ANSWERS = 10_000

_WHOLE_NUMBERS = {"n", "bound", "seed", "examples", "memory"}
_WHOLE_NUMBERS |= {"steps", "max_tests", "max_steps", "max_states"}
_NUMBERS = {"timeout", "weight"}
_STATES = {"start", "goal"}


class Request:
    """`options` are as the functions of the package take them. Those left empty are left out."""

    def __init__(self, given: Mapping[str, Any]) -> None:
        self._given = given
        typed = {name: str(value).strip() for name, value in (self.get("options") or {}).items()}
        self.options: dict[str, Any] = {"memory": MEMORY}
        if self.get("command") == "verify":
            self.options["timeout"] = VERIFY_TIMEOUT
        self.options |= {name: _value(name, text) for name, text in typed.items() if text}
        if not 1 <= self.options.get("n", 1) <= MOST_ANSWERS:
            raise Error(say.BAD_COUNT(most=MOST_ANSWERS))

    def get(self, field: str) -> Any:
        return self._given.get(field) or None

    def __getitem__(self, field: str) -> Any:
        if value := self.get(field):
            return value
        raise Error(say.NOT_CHOSEN(field=field))

    def write_files(self) -> None:
        """Put the student's files in the current folder."""
        for name, text in (self.get("files") or {}).items():
            own_file(name).write_bytes(text.encode(errors="replace"))


def own_file(name: str) -> Path:
    if name in ("", "..") or Path(name).name != name or not name.isprintable():
        raise Error(say.BAD_FILE_NAME(name=name))
    return Path(name)


def _value(name: str, text: str) -> object:
    try:
        if name in _WHOLE_NUMBERS:
            return int(text) << 20 if name == "memory" else int(text)
        if name in _NUMBERS:
            return float(text)
    except ValueError:
        refusal = say.NOT_A_NUMBER if name in _NUMBERS else say.NOT_A_WHOLE_NUMBER
        raise Error(refusal(option=name, value=text)) from None
    return Typed(text) if name in _STATES else text
