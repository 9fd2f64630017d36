# {{COMMENT_PROBLEM}}

from pysearch import Problem


def successors(n):
    # {{COMMENT_MOVES}}
    return [n + 1, n * 2] if n < 10 else []


def heuristic(n):
    # {{COMMENT_HEURISTIC}}
    return 0 if n == 10 else 1


problem = Problem(
    initial=1,
    goals=[10],
    successors=successors,
    cost=lambda state, next_state: 1,
    heuristic=heuristic,
)
