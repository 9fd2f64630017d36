"""A search as a student might write it."""

DEPTH_FIRST = """\
def solve(problem):  # <u>mine</u>
    paths = [[problem.initial]]
    while paths:
        path = paths.pop()
        if problem.is_goal(path[-1]):
            yield path
        paths += [[*path, s] for s in problem.successors(path[-1]) if s not in path]
"""
