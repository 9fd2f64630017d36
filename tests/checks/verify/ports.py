"""Ports as students write them: correct ones in several styles, and wrong ones.

A wrong port is a correct one with one slip, made by replacing a piece of its text.
"""

ANCHURA = """
from collections import deque

def solve(problem):
    queue = deque([[problem.initial]])
    while queue:
        path = queue.popleft()
        if problem.is_goal(path[-1]):
            yield path
        waiting = [other[-1] for other in queue]
        for state in problem.successors(path[-1]):
            if state not in path and state not in waiting:
                queue.append(path + [state])
"""

ANCHURA_ONE_ANSWER = """
def solve(problem):
    paths = [(problem.initial,)]
    while paths and not problem.is_goal(paths[0][-1]):
        seen = set(paths[0]) | {path[-1] for path in paths}
        new = [paths[0] + (s,) for s in problem.successors(paths[0][-1]) if s not in seen]
        paths = paths[1:] + new
    return paths[0] if paths else None
"""

PROFUNDIDAD = """
def solve(problem):
    return visit(problem, [problem.initial])

def visit(problem, path):
    if problem.is_goal(path[-1]):
        yield path
    for state in problem.successors(path[-1]):
        if state not in path[:-1]:
            yield from visit(problem, path + [state])
"""

PROFUNDIDAD_STACK = """
def solve(problem):
    stack = [[problem.initial]]
    while stack:
        *ancestors, head = path = stack.pop()
        print("looking at", path)
        if problem.is_goal(head):
            yield tuple(path)
        stack += [path + [s] for s in reversed(problem.successors(head)) if s not in ancestors]
"""

A_ESTRELLA = """
from pysearch.terms import order_key

def solve(problem):
    start = problem.initial
    nodes = [(problem.heuristic(start), 0, (start,))]
    while nodes:
        _, g, path = nodes.pop(0)
        if problem.is_goal(path[0]):
            yield path[::-1]
        for state in problem.successors(path[0]):
            if state not in path[1:]:
                cost = g + problem.cost(path[0], state)
                nodes.append((cost + problem.heuristic(state), cost, (state, *path)))
        nodes = sorted(dict.fromkeys(nodes), key=order_key)
"""

A_ESTRELLA_CLASS = """
import heapq
from dataclasses import dataclass
from pysearch.terms import order_key

@dataclass
class Search:
    problem: object

    def push(self, g, path):
        key = order_key([g + self.problem.heuristic(path[0]), g, path])
        if all(key != other for other, _, _ in self.heap):
            heapq.heappush(self.heap, (key, g, path))

    def first(self):
        self.heap = []
        self.push(0, [self.problem.initial])
        while self.heap:
            _, g, [head, *ancestors] = heapq.heappop(self.heap)
            if self.problem.is_goal(head):
                return [*reversed(ancestors), head]
            for state in self.problem.successors(head):
                if state not in ancestors:
                    self.push(g + self.problem.cost(head, state), [state, head, *ancestors])

def solve(problem):
    return Search(problem).first()
"""

OPTIMA = """
from pysearch.terms import order_key

def solve(problem):
    nodes = {(0, (problem.initial,))}
    while nodes:
        g, path = node = min(nodes, key=order_key)
        nodes.remove(node)
        if problem.is_goal(path[0]):
            yield reversed(path)
        for state in problem.successors(path[0]):
            if state not in path:
                nodes.add((g + problem.cost(path[0], state), (state, *path)))
"""

ESCALADA = """
def solve(problem, path=None):
    path = path or [problem.initial]
    h = problem.heuristic
    if problem.is_goal(path[-1]):
        yield path
    options = problem.successors(path[-1])
    for state in options:
        if h(state) < h(path[-1]) and h(state) == min(map(h, options)):
            yield from solve(problem, path + [state])
"""

PRIMERO_EL_MEJOR = """
from pysearch.terms import order_key

def solve(problem):
    nodes, closed = [(0, (problem.initial,))], set()
    while nodes:
        _, path = nodes.pop(0)
        if problem.is_goal(path[0]):
            yield path[::-1]
        closed.add(path[0])
        skip = closed | {other[0] for _, other in nodes}
        states = set(problem.successors(path[0])) - skip
        new = [(problem.heuristic(s), (s, *path)) for s in states]
        nodes = sorted([*nodes, *new], key=order_key)
"""

GENERAL = """
def solve(problem):
    paths = [[problem.initial]]
    while paths:
        first, *rest = paths
        if problem.is_goal(first[-1]):
            yield first
        new = [first + [s] for s in problem.successors(first[-1])]
        paths = rest + new
"""

OPERATORS = """
def solve(problem):
    nodes, closed = [(problem.initial, [])], set()
    while nodes:
        state, plan = nodes.pop(0)
        closed.add(state)
        if problem.is_goal(state):
            return plan
        skip = closed | {s for s, _ in nodes}
        new = [(s, plan + [op]) for op, s in problem.moves(state) if s not in skip]
        nodes = nodes + new
"""

OPERATORS_WITH_STATES = (
    OPERATORS.replace("(problem.initial, [])", "(problem.initial, [problem.initial])")
    .replace("plan + [op]", "plan + [s]")
    .replace("op, s in problem.moves", "s in problem.successors")
)
ACOTADA = OPERATORS.replace("nodes + new", "(new if len(plan) < 5 else []) + nodes")

LARGURA = """
def solve(problem):
    nodes, visited = [(problem.initial, [])], []
    while nodes:
        state, plan = nodes.pop(0)
        if problem.is_goal(state):
            yield plan
            return
        new = [(s, plan + [a]) for a, s in problem.moves(state) if s not in visited]
        visited.append(state)
        nodes = nodes + new
"""

ALEATORIA = "import random\n" + LARGURA.replace(
    "nodes = nodes + new", "nodes = new + nodes; random.shuffle(nodes)"
)
ALEATORIA_WITH_DRAWS = LARGURA.replace("solve(problem)", "solve(problem, random)").replace(
    "nodes = nodes + new",
    "left = new + nodes; nodes = [left.pop(random(n)) for n in range(len(left), 0, -1)]",
)

ASTAR = """
import heapq, itertools

def solve(problem):
    age = itertools.count(0, -1)
    heap, best = [(0, 0, 0, [problem.initial])], {problem.initial: 0}
    while heap:
        _, _, g, path = heapq.heappop(heap)
        if g > best[path[-1]]:
            continue
        if problem.is_goal(path[-1]):
            return path
        for state in problem.successors(path[-1]):
            cost = g + problem.cost(path[-1], state)
            if state not in best or cost < best[state]:
                best[state] = cost
                f = cost + problem.heuristic(state)
                heapq.heappush(heap, (f, next(age), cost, path + [state]))
"""

ANCHURA_PL = """
anchura(Solution) :- estado_inicial(Start), bfs([[Start]], Solution).

bfs([[State|Path]|_], Solution) :- estado_final(State), reverse([State|Path], Solution).
bfs([[State|Path]|Rest], Solution) :-
    findall([Next,State|Path],
            (sucesor(State, Next), \\+ member(Next, [State|Path]), \\+ member([Next|_], Rest)),
            New),
    append(Rest, New, Open),
    bfs(Open, Solution).
"""

CORRECT = {
    "a queue": ("anchura", ANCHURA),
    "one answer, from tuples": ("anchura", ANCHURA_ONE_ANSWER),
    "recursion": ("profundidad_con_ciclos", PROFUNDIDAD),
    "a stack, printing as it goes": ("profundidad_con_ciclos", PROFUNDIDAD_STACK),
    "a sorted list": ("a_estrella", A_ESTRELLA),
    "a class with a heap": ("a_estrella", A_ESTRELLA_CLASS),
    "a set and min": ("óptima", OPTIMA),
    "hill climbing": ("escalada", ESCALADA),
    "best first": ("primero_el_mejor", PRIMERO_EL_MEJOR),
    "no cycle check": ("general/anchura", GENERAL),
    "operators": ("operators/anchura", OPERATORS),
    "states in place of operators": ("operators/anchura", OPERATORS_WITH_STATES),
    "a bound": ("operators/profundidad_acotada", ACOTADA),
    "a plan": ("busca_largura", LARGURA),
    "its own random numbers": ("busca_aleatória", ALEATORIA),
    "the reference's random numbers": ("busca_aleatória", ALEATORIA_WITH_DRAWS),
    "heapq": ("modern/astar", ASTAR),
}


def slip(correct, old, new):
    procedure, source = CORRECT[correct]
    assert old in source
    return procedure, source.replace(old, new)


WRONG = {
    "a stack for a queue": slip("a queue", "popleft", "pop"),
    "a forgotten cycle check": slip("a queue", "state not in path and ", ""),
    "the open list is not looked at": slip("a queue", " and state not in waiting", ""),
    "siblings checked against each other": slip(
        "a queue", "not in waiting", "not in [other[-1] for other in queue]"
    ),
    "goals are not expanded": slip("a queue", "yield path", "yield path; continue"),
    "the start is left out": slip("a queue", "yield path", "yield path[1:]"),
    "the start is never a goal": slip("a queue", "if problem.is", "if path[1:] and problem.is"),
    "the goal tested at generation": slip(
        "one answer, from tuples",
        "        paths = paths[1:] + new",
        "        for path in new:\n"
        "            if problem.is_goal(path[-1]):\n"
        "                return path\n"
        "        paths = paths[1:] + new",
    ),
    "a crash when there is no solution": slip("one answer, from tuples", " if paths else None", ""),
    "an empty list for no solution": slip("one answer, from tuples", "else None", "else []"),
    "self-loops are skipped": slip("recursion", "path[:-1]", "path"),
    "repeated edges are merged": slip(
        "recursion", "problem.successors(path[-1])", "dict.fromkeys(problem.successors(path[-1]))"
    ),
    "successors pushed in order": slip("a stack, printing as it goes", "reversed(", "list("),
    "ties by insertion order": slip("a sorted list", "key=order_key", "key=lambda node: node[0]"),
    "ties by the path from its start": slip(
        "a sorted list", "key=order_key", "key=lambda n: order_key((n[0], n[1], n[2][::-1]))"
    ),
    "ties to the deepest node": slip(
        "a sorted list", "key=order_key", "key=lambda n: order_key((n[0], -n[1], n[2]))"
    ),
    "identical nodes are kept": slip("a sorted list", "dict.fromkeys(nodes)", "nodes"),
    "f carried in place of g": slip("a sorted list", "_, g, path", "g, _, path"),
    "the parent's estimate": slip("a sorted list", "heuristic(state)", "heuristic(path[0])"),
    "the answer backwards": slip("a sorted list", "yield path[::-1]", "yield path"),
    "the cost asked backwards": slip(
        "a set and min", "cost(path[0], state)", "cost(state, path[0]) or 0"
    ),
    "a zero cost taken as missing": slip(
        "a set and min", "problem.cost(path[0], state)", "(problem.cost(path[0], state) or 1)"
    ),
    "sideways steps": slip("hill climbing", "h(state) < h", "h(state) <= h"),
    "only the first of the best": slip(
        "hill climbing", "path + [state])", "path + [state]); break"
    ),
    "no closed list": slip("best first", "closed.add(path[0])", "closed = set(path)"),
    "a cycle check that the course lacks": slip(
        "no cycle check", "successors(first[-1])]", "successors(first[-1]) if s not in first]"
    ),
    "closed after it is expanded": slip(
        "operators",
        "skip = closed |",
        "skip = (closed - {state}) |",
    ),
    "operators last to first": slip("operators", "plan + [op]", "[op] + plan"),
    "a bound one too deep": slip("a bound", "< 5", "<= 5"),
    "a bound one too shallow": slip("a bound", "< 5", "< 4"),
    "visited too early": slip("a plan", "not in visited", "not in [state, *visited]"),
    "visited nodes are not expanded": slip(
        "a plan", "nodes + new", "nodes + (new if visited.count(state) == 1 else [])"
    ),
    "it goes on after the first plan": slip("a plan", "            return\n", ""),
    "a random walk that never turns back": slip(
        "its own random numbers", "nodes = new + nodes", "nodes = new"
    ),
    "only the new nodes are shuffled": slip(
        "the reference's random numbers", "left = new + nodes; nodes =", "left = new; nodes +="
    ),
    "no state is opened again": slip("heapq", " or cost < best[state]", ""),
    "the oldest among equals": slip("heapq", "count(0, -1)", "count()"),
    "an expanded state is never opened again": slip(
        "heapq", "        for state in", "        best[path[-1]] = -1\n        for state in"
    ),
    "stale nodes are expanded": slip("heapq", "if g > best[path[-1]]", "if False"),
}


def function(source):
    namespace = {}
    exec(source, namespace)
    return namespace["solve"]
