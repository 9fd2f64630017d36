"""The events of `record.pl`, gathered into the steps that they speak of."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any

from pysearch.resolution.nodes import Clause
from pysearch.swi.sources import system_path

Branch = int | str
"""The key of a clause, or a word such as `else`."""

_RENAMED = re.compile("\N{MODIFIER LETTER LOW VERTICAL LINE}([0-9]+)")
_SUBSCRIPTS = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")
_MANY, _ENOUGH = 12, 3


@dataclass(eq=False, slots=True)
class Step:
    """One step of resolution. `untried` are the branches to its right, when it was taken."""

    number: int
    parent: "Step | None"
    how: Branch
    bindings: tuple[str, ...]
    goals: tuple[str, ...]
    untried: tuple[Branch, ...]
    children: list["Step"] = field(default_factory=list)
    answer: tuple[str, ...] | None = None
    thrown: str | None = None
    was_left: bool = False  # An exception, or the end of the run, came before it could fail.
    closed_by: "Step | str | None" = None  # A cut, or another reason to try no more branches here.

    def path(self) -> Iterator["Step"]:
        """From here up to the query."""
        step: Step | None = self
        while step:
            yield step
            step = step.parent


class Record:
    """All the steps of one run, in order, and the clauses that they name."""

    def __init__(self, events: Iterable[tuple[Any, ...]]) -> None:
        self.steps: list[Step] = []
        self.stopped_at: Step | None = None
        self._clauses: dict[int, tuple[str, int, tuple[str, ...]]] = {}
        self._throwing: tuple[Step, Branch] | None = None  # And the clause that it came from.
        for name, *fields in events:
            getattr(self, f"_{name}")(*fields)
        self.clauses = self._numbered_clauses()

    @property
    def is_throwing(self) -> bool:
        """Whether the last thing that happened was an exception."""
        return self._throwing is not None

    @property
    def at_fault(self) -> Clause | None:
        """The clause that called the goal whose exception ended the run."""
        return self.clauses.get(self._throwing[1]) if self._throwing else None

    @property
    def last(self) -> Step:
        """Where the run was when it ended."""
        return self.stopped_at or (self._throwing[0] if self._throwing else self.steps[-1])

    def leave_open(self) -> bool:
        """Note that the run was not taken to its end, and say if that left a branch untried."""
        self._close("exception" if self._throwing else "end", self.last, 0)
        return any(step.closed_by == "end" for step in self.last.path())

    def first_repetition(self) -> Step | None:
        """The step from which a stopped run only shows again what it was doing, if there is one.

        It is the fourth use of the commonest clause on the last path, or the fourth branch of a
        node on that path that has many. It comes after every answer.
        """
        path = [*self.last.path()][::-1]
        uses = Counter(step.how for step in path if isinstance(step.how, int))
        series = [[step for step in path if step.how == how] for how, _ in uses.most_common(1)]
        longest = max(series + [step.children for step in path], key=len)
        if len(longest) <= _MANY:
            return None
        answered = max((step.number for step in self.steps if step.answer is not None), default=0)
        return next((step for step in longest[_ENOUGH:] if step.number > answered), None)

    def _node(self, above: int, how: Branch, bindings: Any, goals: Any, untried: Any) -> None:
        parent = self.steps[above] if self.steps else None
        if self._throwing:
            self._close("exception", self._throwing[0], above)
            self._throwing = None
        step = Step(len(self.steps), parent, how, _texts(bindings), _texts(goals), untried)
        self.steps.append(step)
        if parent:
            parent.children.append(step)

    def _clause(self, key: int, file: str, line: int, texts: tuple[str, ...]) -> None:
        self._clauses[key] = file, line, texts

    def _prune(self, why: str, start: int, top: int) -> None:
        self._close(self.steps[start] if why == "cut" else why, self.steps[start], top)

    def _answer(self, number: int, texts: tuple[str, ...]) -> None:
        self.steps[number].answer = _texts(texts)

    def _thrown(self, number: int, text: str, clause: Branch) -> None:
        if not self._throwing:  # It is noted again by each findall/3 that it leaves.
            self._throwing = self.steps[number], clause
            (self.steps[number].thrown,) = _texts([text])

    def _stopped(self, number: int) -> None:
        if self.steps and not self.stopped_at:
            self.stopped_at = self.steps[number]

    def _close(self, reason: Step | str, start: Step, top: int) -> None:
        for step in start.path():
            if step.number < top:
                return
            step.was_left |= reason in ("exception", "end")
            if step.children and step.children[-1].untried and not step.closed_by:
                step.closed_by = reason

    def _numbered_clauses(self) -> dict[Branch, Clause]:
        """Numbered from 1, in the order of the source. Asserted ones come last."""
        files = list(dict.fromkeys(file for file, _, _ in self._clauses.values()))

        def position(key: int) -> tuple[bool, int, int]:
            file, line, _ = self._clauses[key]
            return not file, files.index(file), line

        clauses: dict[Branch, Clause] = {}
        for number, key in enumerate(sorted(self._clauses, key=position), 1):
            file, line, (head, *body) = self._clauses[key]
            clauses[key] = Clause(number, head, tuple(body), system_path(file), line)
        return clauses


def _texts(written: Iterable[str]) -> tuple[str, ...]:
    """With a subscript on each variable that was renamed apart."""
    return tuple(_RENAMED.sub(lambda m: m[1].translate(_SUBSCRIPTS), text) for text in written)
