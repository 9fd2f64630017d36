"""`ResolutionTree`: what a query did, and how it ended."""

from collections.abc import Iterator
from dataclasses import dataclass
from os import PathLike
from pathlib import Path
from typing import Any, Literal

from pysearch.files import PAGES, check_output, write_file
from pysearch.messages import counts
from pysearch.messages import resolution as say
from pysearch.resolution.nodes import MAX_STEPS, Clause, ResolutionNode

End = Literal["exhausted", "more", "limit", "error"]

_DEEPEST_INDENT = 120


@dataclass(eq=False, repr=False)
class ResolutionTree:
    """The tree of a query. `answers` are as `Prolog.all` gives them, and `error` is what ended it.

    `end` is "exhausted" for a whole tree, "more" if no more answers were wanted, "limit" if it was
    stopped, or "error".
    """

    goal: str
    root: ResolutionNode
    clauses: list[Clause]
    answers: list[dict[str, Any]]
    steps: int
    end: End
    error: BaseException | None

    @property
    def summary(self) -> str:
        """How many answers and steps it has, and how it ended."""
        found = sum(node.kind == "answer" for node in self.root.walk())
        steps = counts.STEPS(self.steps)
        return say.SUMMARY(answers=counts.ANSWERS(found), steps=steps, ending=self._ending())

    def _ending(self) -> str:
        if isinstance(self.error, KeyboardInterrupt):
            return say.INTERRUPTED()
        if self.error:
            return say.ENDED_BY(error=self.error)
        if self.end == "limit":
            return say.OUT_OF_STEPS(most=MAX_STEPS)
        return say.ENOUGH_ANSWERS() if self.end == "more" else say.WHOLE()

    def html(self) -> str:
        """The tree as a whole page that needs no other file."""
        from pysearch.show.resolution import tree_page

        return tree_page(self)

    def save(self, path: str | PathLike[str]) -> None:
        """Write the page."""
        check_output(Path(path), PAGES, {clause.file for clause in self.clauses})
        write_file(Path(path), self.html())

    def _repr_html_(self) -> str:
        from pysearch.show.resolution import tree_html

        return tree_html(self)

    def __repr__(self) -> str:
        return say.REPR(goal=self.goal, summary=self.summary)

    def __str__(self) -> str:
        listing = [f"{clause.number}. {clause}" for clause in self.clauses]
        return "\n".join([*listing, *([""] if listing else []), *self.outline(), self.summary])

    def outline(self) -> Iterator[str]:
        """A line for each node. An only child stands right below its parent."""
        waiting = [(self.root, "?- ", "")]
        while waiting:
            node, start, margin = waiting.pop()
            yield start + _line(node)
            margin = margin[-_DEEPEST_INDENT:]
            if len(node.children) == 1:
                waiting.append((node.children[0], margin, margin))
                continue
            for position, child in enumerate(reversed(node.children)):
                fork, below = ("├─ ", "│  ") if position else ("└─ ", "   ")
                waiting.append((child, margin + fork, margin + below))


def _line(node: ResolutionNode) -> str:
    branch = say.CLAUSE(number=node.clause.number) if node.clause else node.label
    on_branch = ": ".join(filter(None, (branch, ", ".join(node.bindings))))
    at_node = ": ".join(filter(None, (node.caption, " ".join(node.phrases))))
    return f"[{on_branch}] {at_node}" if on_branch else at_node
