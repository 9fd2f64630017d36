"""Correct searches, each written for another interface or with another kind of result."""

LISTS = """
def bfs(graph, start, goal):
    routes, seen = [[start]], {start}
    for route in routes:
        if route[-1] == goal:
            return route
        for town in graph[route[-1]]:
            if town not in seen:
                seen.add(town)
                routes.append(route + [town])
"""

PAIRS = """
import heapq

def cheapest(graph, start, goal):
    heap, done = [(0, [start])], []
    while heap:
        cost, path = heapq.heappop(heap)
        if path[-1] == goal:
            return path, cost
        if path[-1] not in done:
            done.append(path[-1])
            for town, step in graph[path[-1]]:
                heapq.heappush(heap, (cost + step, path + [town]))
    return None, float("inf")
"""

ESTIMATES = """
import heapq

def a_estrella(inicio, meta, grafo, h):
    cola, mejor = [(h[inicio], 0, [inicio])], {inicio: 0}
    while cola:
        _, g, camino = heapq.heappop(cola)
        if camino[-1] == meta:
            return g, camino
        for vecino, paso in grafo.get(camino[-1], {}).items():
            if g + paso < mejor.get(vecino, 1e9):
                mejor[vecino] = g + paso
                heapq.heappush(cola, (g + paso + h[vecino], g + paso, camino + [vecino]))
    return "No hay camino"
"""

PACMAN = """
import heapq

def nullHeuristic(state, problem=None):
    return 0

def aStarSearch(problem, heuristic=nullHeuristic):
    heap, best = [(0, problem.getStartState(), [])], {}
    while heap:
        _, state, plan = heapq.heappop(heap)
        if problem.isGoalState(state):
            return plan
        g = problem.getCostOfActions(plan)
        if g < best.get(state, 1e9):
            best[state] = g
            for to, action, step in problem.getSuccessors(state):
                heapq.heappush(heap, (g + step + heuristic(to, problem), to, plan + [action]))
    return []
"""

AIMA_4E = """
class Node:
    def __init__(self, state, parent=None, path_cost=0):
        self.state, self.parent, self.path_cost = state, parent, path_cost

    def __len__(self):
        return 0 if self.parent is None else 1 + len(self.parent)

failure = Node("failure", path_cost=float("inf"))

def children(problem, node):
    for action in problem.actions(node.state):
        to = problem.result(node.state, action)
        yield Node(to, node, node.path_cost + problem.action_cost(node.state, action, to))

def informed(problem):
    nodes, best = [Node(problem.initial)], {problem.initial: 0}
    while nodes:
        nodes.sort(key=lambda node: node.path_cost + problem.h(node))
        node = nodes.pop(0)
        if problem.is_goal(node.state):
            return node
        for child in children(problem, node):
            if child.path_cost < best.get(child.state, 1e9):
                best[child.state] = child.path_cost
                nodes.append(child)
    return failure
"""


def changed(source, *changes):
    for old, new in zip(changes[::2], changes[1::2], strict=True):
        assert old in source
        source = source.replace(old, new)
    return source


WITH_GLOBALS = changed(
    PAIRS,
    *("(graph, start, goal)", "(start, goal)"),
    *("heap, done = [(0, [start])], []", "heap = [(0, [start])]"),
    *("import heapq", "import heapq\nroads = {'A': [('B', 1)], 'B': []}\ndone = []"),
    *("graph[", "roads["),
)
WITH_ORDER = changed(
    PAIRS, "return path, cost", "return done + [goal], path", 'None, float("inf")', "done, None"
)

# The procedure, the text, and words of the reading.
SEARCHES = {
    "lists": ("anchura", LISTS, "bfs(graph, start, goal), with the graph as a dict of lists"),
    "no telling names": (
        "anchura",
        changed(
            LISTS, "bfs(graph, start, goal)", "f(a, b, c)", "start", "a", "goal", "b", "graph", "c"
        ),
        "f(start, goal, graph)",
    ),
    "sets": ("anchura", changed(LISTS, "graph[route[-1]]", "graph[route[-1]] - seen"), "of sets"),
    "strings only": (
        "anchura",
        changed(LISTS, "return route", "print(' > '.join(route)); return route"),
        "on the names",
    ),
    "letters only": ("anchura", changed(LISTS, "[[start]]", "[list(start)]"), "on the names"),
    "every state listed first": (
        "anchura",
        changed(LISTS, "{start}", "{s: s == start for s in graph}")
        .replace("town not in seen", "not seen[town]")
        .replace("seen.add(town)", "seen[town] = True"),
        "of lists",
    ),
    "pairs": ("uniform_cost", PAIRS, "(neighbour, cost) pairs"),
    "costs first": ("uniform_cost", changed(PAIRS, "town, step", "step, town"), "(cost, neigh"),
    "the visits before the path": ("uniform_cost", WITH_ORDER, "pairs"),
    "globals": ("uniform_cost", WITH_GLOBALS + "print(cheapest('A', 'B'))", "in place of roads"),
    "dicts and estimates": ("astar", ESTIMATES, "a_estrella(start, goal, graph, estimates)"),
    "its own heuristic": (
        "astar",
        changed(
            ESTIMATES,
            ", h)",
            ")",
            "h[inicio]",
            "heuristica(inicio)",
            "h[vecino]",
            "heuristica(vecino)",
        )
        + "def heuristica(n):\n    return {'A': 1}.get(n, 0)",
        "in place of heuristica",
    ),
    "Pacman": ("astar", PACMAN, "aStarSearch, with the Pacman interface"),
    "aima 4e": ("astar", AIMA_4E, "informed, with the aima-python interface"),
}
