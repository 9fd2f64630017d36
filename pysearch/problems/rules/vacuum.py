"""A vacuum cleaner in a row of rooms.

A state is the cleaner's room, counted from 1, then whether each room is dirty (s) or clean (l).
"""

from collections.abc import Iterator

from pysearch.problem import State
from pysearch.problems.rules.graphs import Moves


def ações(rooms: int) -> Moves:
    """The actions in a row of `rooms` rooms."""
    numbers = range(1, rooms + 1)
    doors = {
        room: [(f"entrar{other}", other) for other in numbers if abs(other - room) == 1]
        for room in numbers
    }

    def ação(state: State) -> Iterator[tuple[str, State]]:
        match state:
            case (int(room), *dirt) if room in doors and len(dirt) == rooms:
                for action, other in doors[room]:
                    yield action, (other, *dirt)
                if dirt[room - 1] == "s":
                    dirt[room - 1] = "l"
                    yield "aspirar", (room, *dirt)

    return ação
