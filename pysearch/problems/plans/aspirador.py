"""A vacuum cleaner and two rooms, each dirty (s) or clean (l). A state is (room, first, second)."""

from pysearch.problem import Problem, State
from pysearch.problems.rules.vacuum import ações


def meta(state: State) -> bool:
    match state:
        case (_, "l", "l"):
            return True
    return False


problem = Problem(initial=(1, "s", "s"), is_goal=meta, moves=ações(2), name="plans/aspirador")
