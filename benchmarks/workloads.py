"""The problems. Instances are drawn at random, from seeds that never change."""

from functools import cache
from pathlib import Path
from random import Random

from pysearch import Problem
from pysearch.problem import State
from pysearch.problems.classic import puzzle_8
from pysearch.problems.rules.queens import reinas


def boards(moves: int, count: int = 1) -> list[State]:
    """8-puzzle boards whose shortest solution has that many moves."""
    return Random(moves).sample(_boards_at(moves), count)


@cache
def _boards_at(moves: int) -> list[State]:
    if moves <= 0:
        return [puzzle_8.GOAL] if moves == 0 else []
    nearer = set(_boards_at(moves - 2))
    reached = (after for board in _boards_at(moves - 1) for after in puzzle_8.sucesor(board))
    return [board for board in dict.fromkeys(reached) if board not in nearer]


def puzzle(board: State) -> Problem:
    """The course's 8-puzzle, whose heuristic counts the misplaced tiles."""
    return puzzle_8.problem.replace(starts=(board,))


def puzzle_of_texts(board: State) -> Problem:
    """The same with "1" for 1, since aima3 breaks ties by comparing states."""
    start, goal = (tuple(map(str, each)) for each in (board, puzzle_8.GOAL))
    heuristic = puzzle_8.heuristica_hacia(goal)
    return Problem(start, successors=puzzle_8.sucesor, goals=[goal], heuristic=heuristic)


def grid(side: int) -> Problem:
    """From one corner to the other. To enter a cell costs from 1 to 9."""
    random = Random(side)
    weights = [[random.randint(1, 9) for _ in range(side)] for _ in range(side)]
    last = side - 1

    def successors(cell: State) -> list[State]:
        x, y = cell
        around = (x + 1, y), (x, y + 1), (x - 1, y), (x, y - 1)
        return [near for near in around if 0 <= near[0] <= last and 0 <= near[1] <= last]

    def cost(cell: State, near: State) -> int:
        return weights[near[0]][near[1]]

    return Problem((0, 0), successors=successors, goals=[(last, last)], cost=cost)


def line(states: int) -> Problem:
    """One way only, with one successor for each state."""
    last = states - 1
    return Problem(
        0,
        successors=lambda n: (n + 1,) if n < last else (),
        predecessors=lambda n: (n - 1,) if n > 0 else (),
        goals=[last],
        cost=lambda n, following: 1,
        heuristic=lambda n: last - n,
    )


def line_file(states: int) -> Path:
    """The same line in Prolog, written to the working folder."""
    last = states - 1
    file = Path(f"line_{states}.pl")
    file.write_text(
        f"estado_inicial(0).\nestado_final({last}).\n"
        f"sucesor(N, M) :- N < {last}, M is N + 1.\n"
        f"coste(_, _, 1).\nheuristica(N, H) :- H is {last} - N.\n"
    )
    return file


def queens(size: int) -> tuple[Problem, Path]:
    """That many queens, in Python and in Prolog."""
    rules = reinas(size)
    problem = Problem(
        rules.initial,
        rules.is_goal,
        rules.successors,
        cost=lambda placed, more: 1,
        heuristic=lambda placed: size - len(placed),
    )
    return problem, _with_facts("queens.pl", f"size({size}).")


def tree(depth: int) -> tuple[Problem, Path]:
    """A ternary tree, in Python and in Prolog."""
    first_leaf = (3**depth - 1) // 2
    last_leaf = 3 * first_leaf

    def levels_below(node: int) -> int:
        return levels_below(3 * node + 1) + 1 if node < first_leaf else 0

    problem = Problem(
        0,
        successors=lambda n: (3 * n + 1, 3 * n + 2, 3 * n + 3) if n < first_leaf else (),
        goals=[last_leaf],
        cost=lambda node, child: 1,
        heuristic=levels_below,
    )
    return problem, _with_facts("tree.pl", f"first_leaf({first_leaf}).\nlast_leaf({last_leaf}).")


def _with_facts(name: str, facts: str) -> Path:
    """A copy of one of the files beside this one, in the working folder."""
    file = Path(f"sized_{name}")
    file.write_text(f"{Path(__file__).with_name(name).read_text()}\n{facts}\n")
    return file
