"""The parts of a resolution tree."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

MAX_STEPS = 5000

Kind = Literal[
    "goals",  # It has goals left to prove.
    "answer",
    "proved",  # The end of a proof on the side, as for a negation.
    "failure",
    "exception",
    "pruned",  # By a cut, by `->`, by a negation or by an exception.
    "untried",  # The query ended before it came to this branch.
    "stopped",
]


class Clause(NamedTuple):
    """A clause of the program. One that was asserted has no file, and its line is 0."""

    number: int
    head: str
    body: tuple[str, ...]
    file: str
    line: int

    def __str__(self) -> str:
        return f"{self.head} :- {', '.join(self.body)}." if self.body else f"{self.head}."


@dataclass(eq=False, slots=True)
class ResolutionNode:
    """A node, and the branch that leads to it.

    `terms` are the goals that are left, an answer's bindings, or what was thrown; `caption` says
    how a branch ends. The branch has a `clause` or a `label`, or neither for a built-in predicate.
    """

    kind: Kind
    terms: tuple[str, ...] = ()
    caption: str = ""
    clause: Clause | None = None
    label: str = ""
    bindings: tuple[str, ...] = ()
    is_aside: bool = False
    is_cut: bool = False
    children: list["ResolutionNode"] = field(default_factory=list, repr=False)

    def walk(self) -> Iterator["ResolutionNode"]:
        """This node and all below it, in the order in which Prolog came to them."""
        waiting = [self]
        while waiting:
            node = waiting.pop()
            yield node
            waiting += reversed(node.children)

    @property
    def phrases(self) -> list[str]:
        """The terms, with the commas between them. An arrow takes the place of a comma."""
        arrows, terms = ("->", "*->"), self.terms
        return [
            term if term in arrows or following in (*arrows, None) else f"{term},"
            for term, following in zip(terms, (*terms[1:], None), strict=False)
        ]
