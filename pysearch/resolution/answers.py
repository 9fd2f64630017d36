"""A query's answers as a person reads them, with the constraints that they leave."""

from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

from pysearch.swi import Prolog
from pysearch.swi.replies import Row
from pysearch.swi.sources import tidy
from pysearch.terms import String, Var, writeq

_PLAINLY = "pysearch_answers:plainly"


class QueryAnswer(NamedTuple):
    """`row` is as `Prolog.query` gives it. `constraints` are texts, such as `X in 4..sup`."""

    row: Row
    constraints: tuple[str, ...]

    @property
    def bindings(self) -> dict[str, str]:
        return {name: writeq(value) for name, value in self.row.items() if value != Var(name)}

    def __str__(self) -> str:
        bound = (f"{name} = {value}" for name, value in self.bindings.items())
        return ", ".join([*bound, *self.constraints]) or "true"


class Goal:
    """One goal, whose `text` has no full stop. A syntax error is raised at once."""

    def __init__(self, prolog: Prolog, text: str) -> None:
        load(prolog, "answers")
        text = tidy(text)
        (read,) = prolog.all("pysearch_answers:read_goal(Text, End, Names)", Text=String(text))
        self.text: str = text[: read["End"]].strip()
        self._prolog, self._names = prolog, read["Names"]

    def answers(
        self, n: int, timeout: float | None = None, closure: str = _PLAINLY, /, **values: Any
    ) -> Iterator[QueryAnswer]:
        """The first `n`. The `closure` runs the goal, given it and the names of its variables."""
        free = (name for name in self._names if isinstance(values.get(name, Var(name)), Var))
        names = "[" + ", ".join(f"'{name}'={name}" for name in free) + "]"
        call = f"call({closure}, ({self.text}\n), {names})"
        asked = f"pysearch_answers:({call}, constraint_texts({names}, PysearchConstraints))"
        with self._prolog.query(asked, timeout, **values) as query:
            for row in islice(query, n):
                constraints = row.pop("PysearchConstraints")
                yield QueryAnswer(row, constraints)


def load(prolog: Prolog, module: str) -> None:
    """Load a Prolog file of this folder, unless that has been done."""
    name = f"pysearch_{module}"
    if prolog.once(f"{name}:module_property({name}, file(_))") is None:
        Prolog.consult(prolog, Path(__file__).with_name(f"{module}.pl"))
