# {{COMMENT_SEARCH}}
# {{COMMENT_PARTS}}
# initial, is_goal(s), successors(s),
# cost(a, b), heuristic(s).

from collections import deque


def solve(problem):
    # {{COMMENT_RESULT}}
    paths = deque([[problem.initial]])
    seen = {problem.initial}
    while paths:
        path = paths.popleft()
        if problem.is_goal(path[-1]):
            return path
        for state in problem.successors(path[-1]):
            if state not in seen:
                seen.add(state)
                paths.append([*path, state])
    return None
