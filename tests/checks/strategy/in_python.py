"""Searches as students write them in Python: sound ones, and each of those with one slip."""

QUEUE = """
from collections import deque

def solve(problem):
    queue, done = deque([[problem.initial]]), set()
    while queue:
        path = queue.popleft()
        if problem.is_goal(path[-1]):
            return path
        if path[-1] not in done:
            done.add(path[-1])
            queue.extend(path + [s] for s in problem.successors(path[-1]))
"""

PARENTS = """
def solve(problem):
    if problem.is_goal(problem.initial):
        return [problem.initial]
    queue, parent = [problem.initial], {problem.initial: None}
    while queue:
        state = queue.pop(0)
        for child in problem.successors(state):
            if child not in parent:
                parent[child] = state
                if problem.is_goal(child):
                    path = [child]
                    while parent[path[0]]:
                        path.insert(0, parent[path[0]])
                    return path
                queue.append(child)
"""

LAYERS = """
def solve(problem):
    layer, seen = {problem.initial: (problem.initial,)}, set()
    while layer:
        for state, path in layer.items():
            if problem.is_goal(state):
                return path
        seen.update(layer)
        layer = {
            s: (*layer[state], s)
            for state in sorted(layer, reverse=True)
            for s in problem.successors(state)
            if s not in seen
        }
"""

LATER_PARENT = """
def solve(problem):
    queue, path, done = [problem.initial], {problem.initial: [problem.initial]}, set()
    for state in queue:
        if problem.is_goal(state):
            return path[state]
        done.add(state)
        for child in set(problem.successors(state)) - done:
            queue += [child] * (child not in path)
            path[child] = path[state] + [child]
"""

GRAPH_BFS = """
def bfs(graph, start, goal):
    paths = [[start]]
    while paths:
        path = paths.pop(0)
        if path[-1] == goal:
            return path
        for city in graph[path[-1]]:
            if city not in path:
                paths.append(path + [city])
"""

RECURSIVE = """
def solve(problem):
    visited = set()
    def visit(path):
        visited.add(path[-1])
        if problem.is_goal(path[-1]):
            return path
        for state in problem.successors(path[-1]):
            if state not in visited:
                if found := visit(path + [state]):
                    return found
    return visit([problem.initial])
"""

BACKTRACKING = """
def solve(problem):
    path, seen = [problem.initial], {problem.initial}
    while path and not problem.is_goal(path[-1]):
        fresh = [s for s in problem.successors(path[-1]) if s not in seen]
        if fresh:
            seen.add(fresh[-1])
            path.append(fresh[-1])
        else:
            path.pop()
    return path or None
"""

ROUNDS = """
def solve(problem):
    for limit in range(100):
        if path := limited(problem, [problem.initial], limit):
            return path

def limited(problem, path, limit):
    if problem.is_goal(path[-1]):
        return path
    if limit > 0:
        for state in problem.successors(path[-1]):
            if state not in path and (found := limited(problem, path + [state], limit - 1)):
                return found
"""

STACKED_ROUNDS = """
def solve(problem):
    limit, cut = 0, True
    while cut:
        stack, depth, cut = [[problem.initial]], {}, False
        while stack:
            path = stack.pop()
            if depth.get(path[-1], 999) <= len(path):
                continue
            depth[path[-1]] = len(path)
            if problem.is_goal(path[-1]):
                return path
            for state in problem.successors(path[-1]):
                if len(path) > limit:
                    cut = True
                else:
                    stack.append(path + [state])
        limit += 1
"""

HEAP = """
import heapq, itertools

def solve(problem):
    h, age = problem.heuristic, itertools.count()
    heap, best = [(h(problem.initial), 0, 0, [problem.initial])], {problem.initial: 0}
    while heap:
        f, _, g, path = heapq.heappop(heap)
        if problem.is_goal(path[-1]):
            return path
        for state in problem.successors(path[-1]):
            cost = g + problem.cost(path[-1], state)
            if state not in best or cost < best[state]:
                best[state] = cost
                heapq.heappush(heap, (cost + h(state), next(age), cost, path + [state]))
"""

CLOSED = """
from queue import PriorityQueue

def solve(problem):
    fringe, closed = PriorityQueue(), set()
    fringe.put((0, 0, [problem.initial]))
    while not fringe.empty():
        _, g, path = fringe.get()
        if path[-1] in closed:
            continue
        closed.add(path[-1])
        if problem.is_goal(path[-1]):
            return path
        for state in problem.successors(path[-1]):
            cost = g + problem.cost(path[-1], state)
            fringe.put((cost + problem.heuristic(state), cost, path + [state]))
"""

TABLES = """
def solve(problem):
    g, came_from, waiting = {problem.initial: 0}, {}, {problem.initial}
    f = {problem.initial: problem.heuristic(problem.initial)}
    while waiting:
        current = min(sorted(waiting), key=f.get)
        if problem.is_goal(current):
            path = [current]
            while path[-1] in came_from:
                path.append(came_from[path[-1]])
            return path[::-1]
        waiting.remove(current)
        for state in problem.successors(current):
            cost = g[current] + problem.cost(current, state)
            if cost < g.get(state, float("inf")):
                came_from[state], g[state] = current, cost
                f[state] = cost + problem.heuristic(state)
                waiting.add(state)
"""

SORTED_PATHS = """
def solve(problem):
    def f(path):
        return sum(map(problem.cost, path, path[1:])) + problem.heuristic(path[-1])
    paths = [[problem.initial]]
    while paths:
        path, *paths = sorted(paths, key=f)
        if problem.is_goal(path[-1]):
            yield path
        if problem.successors(path[-1]):
            paths += [path + [s] for s in problem.successors(path[-1]) if s not in path]
"""

DIJKSTRA = """
import heapq

def dijkstra(graph, start, goal):
    distance = {city: float("inf") for city in graph}
    distance[start], heap = 0, [(0, start, [start])]
    while heap:
        so_far, city, path = heapq.heappop(heap)
        if city == goal:
            return path, so_far
        for other, km in graph[city].items():
            if so_far + km < distance[other]:
                distance[other] = so_far + km
                heapq.heappush(heap, (so_far + km, other, path + [other]))
"""

PACMAN = """
import heapq

def aStarSearch(problem, heuristic):
    fringe, expanded = [(0, 0, problem.getStartState(), [])], {}
    while fringe:
        _, g, state, actions = heapq.heappop(fringe)
        if problem.isGoalState(state):
            return actions
        if state not in expanded or g < expanded[state]:
            expanded[state] = g
            for there, action, cost in problem.getSuccessors(state):
                f = g + cost + heuristic(there, problem)
                heapq.heappush(fringe, (f, g + cost, there, actions + [action]))
    return []
"""

GREEDY = """
def solve(problem):
    paths, seen = [[problem.initial]], {problem.initial}
    while paths:
        paths.sort(key=lambda path: problem.heuristic(path[-1]))
        path = paths.pop(0)
        if problem.is_goal(path[-1]):
            return path
        for state in problem.successors(path[-1]):
            if state not in seen:
                seen.add(state)
                paths.append(path + [state])
"""

CONTOURS = """
from math import inf

def solve(problem):
    def search(path, g, bound):
        f = g + problem.heuristic(path[-1])
        if f > bound:
            return f
        if problem.is_goal(path[-1]):
            return path
        least = inf
        for state in problem.successors(path[-1]):
            if state not in path:
                found = search(path + [state], g + problem.cost(path[-1], state), bound)
                if isinstance(found, list):
                    return found
                least = min(least, found)
        return least
    found = problem.heuristic(problem.initial)
    while found != inf:
        found = search([problem.initial], 0, found)
        if isinstance(found, list):
            return found
"""

TWO_SIDES = """
def solve(problem):
    start, goal = problem.initial, problem.goals[0]
    if start == goal:
        return [start]
    paths, queues = ({start: [start]}, {goal: [goal]}), ([start], [goal])
    side = 0
    while all(queues):
        for _ in range(len(queues[side])):
            state = queues[side].pop(0)
            for other in (problem.successors, problem.predecessors)[side](state):
                if other not in paths[side]:
                    paths[side][other] = paths[side][state] + [other]
                    if other in paths[1 - side]:
                        return paths[0][other] + paths[1][other][-2::-1]
                    queues[side].append(other)
        side = 1 - side
"""


def edit(source, *changes):
    """Each pair of `changes` is a piece of the source, and what replaces it."""
    for old, new in zip(changes[::2], changes[1::2], strict=True):
        assert old in source, old
        source = source.replace(old, new)
    return source


STACK = edit(QUEUE, "popleft", "pop")
UNIFORM = edit(HEAP, " + h(state)", "", "h(problem.initial)", "0")
TREE = edit(QUEUE, "path[-1] not in done", "True")
GREEDY_HEAP = edit(CLOSED, "cost + problem.heuristic", "problem.heuristic")
STEP = "problem.cost(path[-1], state)"
ON_GENERATION = (
    "            if state not in best",
    "            if problem.is_goal(state):\n"
    "                return path + [state]\n"
    "            if state not in best",
)

SOUND = {
    ("breadth_first", "a queue of paths"): QUEUE,
    ("breadth_first", "parents, tested on generation"): PARENTS,
    ("breadth_first", "layer by layer"): LAYERS,
    ("breadth_first", "a tree search"): TREE,
    ("breadth_first", "a dict, and no goal tests to see"): GRAPH_BFS,
    ("depth_first", "a stack"): STACK,
    ("depth_first", "marked when pushed"): edit(PARENTS, "pop(0)", "pop()"),
    ("depth_first", "recursion"): RECURSIVE,
    ("depth_first", "recursion with a path check"): edit(RECURSIVE, "in visited", "in path"),
    ("depth_first", "successors asked again on the way back"): BACKTRACKING,
    ("iterative_deepening", "recursion"): ROUNDS,
    ("iterative_deepening", "a tree search"): edit(ROUNDS, "state not in path and ", ""),
    ("iterative_deepening", "a stack and a table of depths"): STACKED_ROUNDS,
    ("uniform_cost", "stale nodes expanded"): UNIFORM,
    ("uniform_cost", "a closed set"): edit(CLOSED, " + problem.heuristic(state)", ""),
    ("uniform_cost", "a dict whose keys are listed first"): DIJKSTRA,
    ("uniform_cost", "a tree search"): edit(UNIFORM, "state not in best or", "True or"),
    ("greedy", "a sorted list"): GREEDY,
    ("greedy", "a closed set"): GREEDY_HEAP,
    ("astar", "oldest first"): HEAP,
    ("astar", "newest first"): edit(HEAP, "count()", "count(0, -1)"),
    ("astar", "pathmax"): edit(HEAP, "(cost + h(state),", "(max(f, cost + h(state)),"),
    ("astar", "a tree search"): edit(HEAP, "state not in best or", "True or"),
    ("astar", "decrease-key"): TABLES,
    ("astar", "sorted paths, successors asked twice"): SORTED_PATHS,
    ("astar", "for Pacman"): PACMAN,
    ("ida_star", "recursion"): CONTOURS,
    ("ida_star", "a tree search"): edit(CONTOURS, "state not in path", "True"),
    ("bidirectional", "a layer at a time"): TWO_SIDES,
    ("bidirectional", "the smaller side"): edit(
        TWO_SIDES, "side = 1 - side", "side = len(queues[1]) < len(queues[0])"
    ),
}

# Sound too, but they may miss the best answer.
WITH_A_CAVEAT = {
    ("astar", "a closed set"): CLOSED,
    ("astar", "a closed set, with parents kept up to date"): edit(
        TABLES,
        "waiting.add(state)",
        "waiting |= {state} - closed",
        "waiting.remove(current)",
        "waiting.remove(current); closed.add(current)",
        "    while waiting",
        "    closed = set()\n    while waiting",
    ),
    ("bidirectional", "a state at a time"): edit(TWO_SIDES, "len(queues[side])", "1"),
}

# Each with the mistake that must be named, or None if none may be.
UNSOUND = {
    ("breadth_first", "a stack"): (STACK, "stack"),
    ("breadth_first", "a stack, and no goal tests to see"): (
        edit(GRAPH_BFS, "pop(0)", "pop()"),
        "stack",
    ),
    ("breadth_first", "uniform cost"): (UNIFORM, "uses costs"),
    ("breadth_first", "iterative deepening"): (ROUNDS, None),
    ("breadth_first", "the start is never tested"): (
        edit(PARENTS, "problem.is_goal(problem.initial)", "False"),
        None,
    ),
    ("breadth_first", "a short queue"): (edit(QUEUE, "initial]])", "initial]], 6)"), None),
    ("breadth_first", "a waiting state gets a later parent"): (LATER_PARENT, None),
    ("depth_first", "a queue"): (QUEUE, "queue"),
    ("depth_first", "no memory"): (edit(TREE, "popleft", "pop"), None),
    ("depth_first", "no backtracking"): (
        edit(
            RECURSIVE,
            ":= visit(path + [state])",
            ":= [visit(path + [state])]",
            "return found",
            "return found[0]",
        ),
        None,
    ),
    ("depth_first", "a limit on depth"): (
        edit(RECURSIVE, "not in visited", "not in path and len(path) < 10"),
        None,
    ),
    ("depth_first", "dead ends stay in the path"): (
        edit(
            RECURSIVE,
            "if found := visit(path + [state])",
            "if found := path.append(state) or visit(path)",
            "visited.add(path[-1])",
            "visited.update(path)",
        ),
        None,
    ),
    ("iterative_deepening", "breadth first"): (QUEUE, "no rounds"),
    ("iterative_deepening", "one deep round"): (edit(ROUNDS, "range(100)", "[99]"), "stack"),
    ("iterative_deepening", "two deeper each time"): (edit(ROUNDS, "(100)", "(0, 99, 2)"), None),
    ("iterative_deepening", "a visited set in each round"): (
        edit(STACKED_ROUNDS, "depth.get(path[-1], 999) <= len(path)", "path[-1] in depth"),
        None,
    ),
    ("uniform_cost", "tested on generation"): (edit(UNIFORM, *ON_GENERATION), "tests early"),
    ("uniform_cost", "the first path is kept"): (
        edit(UNIFORM, " or cost < best[state]", ""),
        "keeps the first path",
    ),
    ("uniform_cost", "breadth first"): (QUEUE, "counts moves"),
    ("uniform_cost", "A*"): (HEAP, "adds estimates"),
    ("uniform_cost", "only the last cost"): (
        edit(CLOSED, " + problem.heuristic(state)", "", "g + problem", "problem"),
        "last cost only",
    ),
    ("uniform_cost", "a heap used as a stack"): (
        edit(
            UNIFORM,
            "heapq.heappop(heap)",
            "heap.pop()",
            "heapq.heappush(heap, ",
            "heap.append(",
            " or cost < best[state]",
            "",
        ),
        "stack",
    ),
    ("uniform_cost", "truncated, and no goal tests to see"): (
        edit(DIJKSTRA, "so_far + km", "so_far + int(km)"),
        "truncates",
    ),
    ("greedy", "A*"): (HEAP, "adds costs"),
    ("greedy", "the worst first"): (edit(GREEDY, "pop(0)", "pop()"), "worst first"),
    ("greedy", "hill climbing that backtracks"): (
        edit(
            RECURSIVE,
            "problem.successors(path[-1])",
            "sorted(problem.successors(path[-1]), key=problem.heuristic)",
        ),
        "stack",
    ),
    ("greedy", "estimates added up"): (
        edit(GREEDY, "problem.heuristic(path[-1])", "sum(map(problem.heuristic, path))"),
        "sums estimates",
    ),
    ("astar", "no heuristic"): (UNIFORM, "never estimates"),
    ("astar", "the heuristic only breaks ties"): (
        edit(HEAP, "(cost + h(state), next(age),", "(cost, h(state),"),
        "estimates unused",
    ),
    ("astar", "greedy"): (GREEDY_HEAP, "only estimates"),
    ("astar", "tested on generation"): (edit(HEAP, *ON_GENERATION), "tests early"),
    ("astar", "the first path is kept"): (
        edit(HEAP, " or cost < best[state]", ""),
        "keeps the first path",
    ),
    ("astar", "f is not brought down"): (
        edit(
            TABLES,
            "f[state] = cost + problem.heuristic(state)",
            "f.setdefault(state, cost + problem.heuristic(state))",
        ),
        "stale priority",
    ),
    ("astar", "costs truncated"): (edit(HEAP, STEP, f"int({STEP})"), "truncates"),
    ("astar", "f truncated"): (
        edit(HEAP, "(cost + h(state),", "(int(cost + h(state)),"),
        "truncates",
    ),
    ("astar", "costs rounded"): (edit(HEAP, STEP, f"round({STEP})"), "rounds"),
    ("astar", "costs ignored"): (edit(CLOSED, STEP, "1"), "counts moves"),
    ("astar", "f carried as g"): (edit(CLOSED, "_, g, path", "g, _, path"), "sums estimates"),
    ("astar", "the parent's estimate"): (
        edit(HEAP, "h(state)", "h(path[-1])"),
        "estimates the parent",
    ),
    ("astar", "a weight on h"): (edit(HEAP, "h(state)", "1.5 * h(state)"), None),
    ("astar", "h taken away"): (edit(HEAP, "+ h(state)", "- h(state)"), None),
    ("astar", "a list that is never a heap"): (
        edit(HEAP, "heapq.heappush(heap, ", "heap.append("),
        None,
    ),
    ("astar", "Pacman's costs ignored"): (edit(PACMAN, "g + cost", "g + 1"), "counts moves"),
    ("ida_star", "A*"): (HEAP, "no rounds"),
    ("ida_star", "the greatest f cut off"): (
        edit(CONTOURS, "min(least, found)", "max({least, found} - {inf}, default=inf)"),
        None,
    ),
    ("ida_star", "no heuristic"): (
        edit(
            CONTOURS,
            " + problem.heuristic(path[-1])",
            "",
            "problem.heuristic(problem.initial)",
            "0",
        ),
        "never estimates",
    ),
    ("ida_star", "tested before the bound"): (
        edit(CONTOURS, "f > bound:", "f > bound and not problem.is_goal(path[-1]):"),
        "tests before the bound",
    ),
    ("bidirectional", "one way only"): (PARENTS, None),
    ("bidirectional", "two stacks"): (edit(TWO_SIDES, "pop(0)", "pop()"), "stack"),
    ("bidirectional", "successors on the way back"): (
        edit(TWO_SIDES, "problem.predecessors", "problem.successors"),
        None,
    ),
}
