"""How a user's files were read."""

from collections.abc import Iterable, Mapping
from typing import Any, Literal, Self

from pysearch.messages import Message
from pysearch.messages import readings as say

Role = Literal["start", "goal", "moves", "cost", "heuristic", "predecessors", "entry"]

_WORDS: dict[Role, Message] = {
    "start": say.START,
    "goal": say.GOAL,
    "moves": say.MOVES,
    "cost": say.COST,
    "heuristic": say.HEURISTIC,
    "predecessors": say.PREDECESSORS,
    "entry": say.ENTRY,
}


class Reading(dict[Role, str]):
    """What served as each part, in the user's own names. It prints as one line.

    `notes` are whole sentences about what was left out or chosen, which a result must not hide.
    """

    def __init__(self, parts: Mapping[Role, str] | None = None, notes: Iterable[str] = ()) -> None:
        super().__init__(parts or {})
        self.notes = tuple(notes)

    def plus(self, parts: Mapping[Role, str] | None = None, notes: Iterable[str] = ()) -> Self:
        return type(self)({**self, **(parts or {})}, dict.fromkeys([*self.notes, *notes]))

    def as_json(self) -> dict[str, Any]:
        return {role: self.get(role) for role in _WORDS} | {"notes": [*self.notes]}

    def lines(self) -> list[str]:
        """The reading, if there is anything to say, and then each note."""
        parts = [words(name=self[role]) for role, words in _WORDS.items() if role in self]
        line = [say.READ_AS(parts="; ".join(parts))] if parts else []
        return line + [say.NOTE(note=note) for note in self.notes]

    def __str__(self) -> str:
        return "\n".join(self.lines())
