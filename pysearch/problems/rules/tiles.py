"""Sliding tiles: a board is a tuple with "h" for the hole."""

from pysearch.problem import State


def hueco(board: State) -> int | None:
    """The cell of the hole, counted from 0, or None if `board` is not a board with a hole."""
    try:
        return tuple.index(board, "h")
    except (TypeError, ValueError):
        return None


def intercambia(hole: int, cell: int, board: State) -> State:
    """The tile at `cell` moves to `hole` and leaves the hole behind."""
    tiles = list(board)
    tiles[hole], tiles[cell] = tiles[cell], tiles[hole]
    return tuple(tiles)
