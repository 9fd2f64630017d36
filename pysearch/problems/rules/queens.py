"""N queens. They go in column by column, and a state lists the rows taken, newest first."""

from pysearch.problem import Problem, State


def no_ataca(rows: range, queens: tuple[int, ...]) -> list[int]:
    """The rows where a new queen shares no row or diagonal with `queens`."""
    attacked = set(queens)
    for distance, other in enumerate(queens, 1):
        attacked.add(other - distance)
        attacked.add(other + distance)
    return [row for row in rows if row not in attacked]


def reinas(size: int) -> Problem:
    """The problem on a board with `size` rows."""
    rows = range(1, size + 1)

    def estado_final(queens: State) -> bool:
        return isinstance(queens, tuple) and len(queens) == size

    def sucesor(queens: State) -> list[State]:
        if not isinstance(queens, tuple):
            return []
        return [(row, *queens) for row in no_ataca(rows, queens)]

    return Problem((), estado_final, sucesor, name=f"classic/{size}_reinas")
