"""A vacuum cleaner in a row of rooms.

A state is the cleaner's room, counted from 1, then whether each room is dirty (s) or clean (l).
"""

from functools import lru_cache

from pysearch.problem import State
from pysearch.problems.rules.graphs import Moves


def ações(rooms: int) -> Moves:
    """The actions in a row of `rooms` rooms."""
    numbers = range(1, rooms + 1)

    @lru_cache
    def from_room(state: State) -> tuple[tuple[str, State], ...]:
        room, *dirt = state
        moves = [(f"entrar{other}", (other, *dirt)) for other in numbers if abs(other - room) == 1]
        if dirt[room - 1] == "s":
            dirt[room - 1] = "l"
            moves.append(("aspirar", (room, *dirt)))
        return tuple(moves)

    def ação(state: State) -> tuple[tuple[str, State], ...]:
        fits = isinstance(state, tuple) and len(state) == 1 + rooms
        return from_room(state) if fits and type(state[0]) is int and state[0] in numbers else ()

    return ação
