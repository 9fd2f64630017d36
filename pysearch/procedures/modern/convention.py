"""The choices on which textbooks differ. docs/procedures.md says what each one means."""

from typing import Literal, NamedTuple

from pysearch.problem import Number

Ties = Literal["lifo", "fifo", "alphabetical"]
Repeated = Literal["allow", "path", "closed", "reopen"]
TestWhen = Literal["expanded", "generated"]


class Convention(NamedTuple):
    """In Prolog, convention(Ties, Repeated, TestWhen, Weight)."""

    ties: Ties
    repeated: Repeated
    test_when: TestWhen
    weight: Number = 1

    @property
    def is_tree_search(self) -> bool:
        """Whether one path to a state is followed whatever other paths have reached it."""
        return self.repeated in ("allow", "path")

    @property
    def tests_early(self) -> bool:
        """Whether a node is tested as it is generated, and not when it is taken to be expanded."""
        return self.test_when == "generated"


# What each procedure does unless it is told otherwise.
BREADTH_FIRST = Convention("fifo", "closed", "generated")
DEPTH_FIRST = Convention("fifo", "closed", "expanded")
DEEPENING = Convention("fifo", "reopen", "expanded")
GREEDY = Convention("lifo", "closed", "expanded")
CHEAPEST_FIRST = Convention("lifo", "reopen", "expanded")
