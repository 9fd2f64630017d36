"""The conventions: against a plain reading of the docs, networkx, the book, and each other."""

import json
from itertools import count, islice
from random import Random

import networkx as nx
import pytest

import pysearch
from pysearch.catalog import PROCEDURES
from pysearch.problems.modern import romania
from pysearch.read import read_problem
from tests.cli.running import pysearch as command
from tests.procedures.conventions import EVERY_CONVENTION, name_of

TESTS = 40
every_convention = pytest.mark.parametrize("procedure", EVERY_CONVENTION, ids=name_of)


def random_case(seed, consistent=False, costs=(1, 1, 2, 2.0, 5)):
    """Many ties, and successors in no order. The heuristic is admissible."""
    random = Random(seed)
    edges = list(nx.gnm_random_graph(9, random.randint(12, 24), seed, directed=True).edges)
    graph = nx.DiGraph()
    graph.add_nodes_from(range(9))
    graph.add_weighted_edges_from(
        (*e, random.choice(costs)) for e in random.sample(edges, len(edges))
    )
    left = nx.single_source_dijkstra_path_length(graph.reverse(), 8)
    h = {n: left.get(n, 50) * (1 if consistent else random.choice([0, 1])) for n in graph}
    problem = pysearch.Problem(
        0,
        goals=[8],
        successors=graph.successors,
        predecessors=graph.predecessors,
        cost=lambda a, b: graph.edges[a, b]["weight"],
        heuristic=h.get,
    )
    return graph, problem


def arranged(states, ties):
    return {"fifo": states, "lifo": states[::-1], "alphabetical": sorted(states)}[ties]


def by_the_book(problem, name, ties, repeated, test_when, weight):
    """Yields the paths that are tested. The open list is a list, searched afresh at each step."""
    h, ages = problem.heuristic, count()

    def g(path):
        return sum(map(problem.cost, path, path[1:]))

    def rank(node):
        age, path = node
        if name in ("breadth_first", "depth_first"):
            return len(path) if name == "breadth_first" else -len(path), age
        f = h(path[-1]) if name == "greedy" else g(path) + (name == "astar") * weight * h(path[-1])
        return f, {"lifo": -age, "fifo": age, "alphabetical": (path[-1], age)}[ties]

    def is_dropped(path):
        if repeated in ("allow", "path"):
            return repeated == "path" and path[-1] in path[:-1]
        if repeated == "closed" and any(old[-1] == path[-1] for old in done):
            return True
        rivals = [old for old in done + [p for _, p in waiting] if old[-1] == path[-1]]
        if name in ("uniform_cost", "astar"):
            return any(g(old) <= g(path) for old in rivals)
        return name != "depth_first" and bool(rivals)

    waiting, done = [(next(ages), (problem.initial,))], []
    if test_when == "generated":
        yield (problem.initial,)
    while waiting:
        waiting.remove(node := min(waiting, key=rank))
        done.append(path := node[1])
        if test_when == "expanded":
            yield path
        successors = list(problem.successors(path[-1]))
        for state in arranged(successors, ties) if name.endswith("first") else successors:
            if not is_dropped(child := (*path, state)):
                if test_when == "generated":
                    yield child
                if repeated in ("closed", "reopen"):
                    waiting = [other for other in waiting if other[1][-1] != state]
                waiting.append((next(ages), child))


def deepening_by_the_book(problem, name, ties, repeated, test_when, weight):
    def visit(path, g):
        state = path[-1]
        if repeated != "allow" and state in path[:-1]:
            return
        if repeated == "reopen" and any(
            old < g or (old, within) == (g, bound) for old, within in seen.get(state, [])
        ):
            return
        if (f := g + weight * problem.heuristic(state)) > bound:
            beyond.append(f)
            return
        yield path
        seen.setdefault(state, []).append((g, bound))
        for successor in arranged(list(problem.successors(state)), ties):
            step = problem.cost(state, successor) if name == "ida_star" else 1
            yield from visit((*path, successor), g + step)

    weight *= name == "ida_star"
    seen, beyond = {}, [weight * problem.heuristic(problem.initial)]
    while beyond:
        bound, beyond = min(beyond), []
        yield from visit((problem.initial,), 0)


@pytest.mark.parametrize(
    "procedure", [each for each in EVERY_CONVENTION if not each.counts_expansions], ids=name_of
)
def test_python_does_what_the_docs_say(procedure):
    book = deepening_by_the_book if procedure.deepens else by_the_book
    for seed in range(25):
        _, problem = random_case(seed)
        paths = []
        for path in islice(book(problem, procedure.python_entry, *procedure.convention), TESTS):
            paths.append(path)
            if path[-1] == 8:
                break
        run = pysearch.run(problem, procedure, trace=True, max_tests=TESTS)
        assert run.goal_tests[:TESTS] == [path[-1] for path in paths], seed
        assert [a.states for a in run.answers] == [path for path in paths if path[-1] == 8]


@pytest.mark.parametrize("seed", range(4))
def test_both_languages_take_the_same_steps(seed):
    with read_problem(random_case(seed, costs=(0, 1, 1.0, 2, 2.5))[1]) as model:
        for procedure in EVERY_CONVENTION:
            report = pysearch.compare(model, procedure, max_tests=TESTS)
            assert report.agree, (name_of(procedure), report)


@every_convention
def test_the_guarantees_hold(procedure):
    promised = procedure.guarantees
    for seed in range(40):
        graph, problem = random_case(seed, consistent=promised.optimal == "if consistent")
        if promised.complete != "no" and nx.has_path(graph, 0, 8):
            found = pysearch.solve(problem, procedure)
            assert nx.is_path(graph, found.states)
            fewest = nx.shortest_path_length(graph, 0, 8)
            assert promised.minimal == "no" or len(found.actions) == fewest
            assert promised.optimal == "no" or found.cost == nx.dijkstra_path_length(graph, 0, 8)


@pytest.mark.parametrize(
    "choice", [{"repeated": "closed"}, {"test_when": "generated"}, {"weight": 3}]
)
def test_astar_is_said_not_to_be_optimal_where_it_is_not(choice, engine, problem_file):
    file = problem_file(
        "start(s). goal(z). arc(s,a,1). arc(s,b,3). arc(a,b,1). arc(b,z,4). h(s,0). h(a,5). "
        "h(b,0). h(z,0)."
    )
    run = pysearch.run(file, "astar", engine=engine, **choice)
    assert (run.answers[0].cost, pysearch.solve(file, "astar", engine).cost) == (7, 6)
    assert run.procedure.guarantees.optimal in ("no", "if consistent")


@pytest.mark.parametrize("ties", ["fifo", "lifo", "alphabetical"])
def test_the_orders_are_those_of_networkx(ties):
    def order(states):
        return iter(arranged(list(states), ties))

    for seed in range(30):
        graph, problem = random_case(seed)
        endless = problem.replace(is_goal=lambda state: False)
        wide = [0, *(b for _, b in nx.bfs_edges(graph, 0, sort_neighbors=order))]
        deep = list(nx.dfs_preorder_nodes(graph, 0, sort_neighbors=order))
        for name, expected in ("breadth_first", wide), ("depth_first", deep):
            assert pysearch.run(endless, name, trace=True, ties=ties).goal_tests == expected


def test_romania_is_the_map_of_aima3_and_is_searched_in_its_order():
    search = pytest.importorskip("aima3.search")
    problem = romania.problem
    names = dict(
        zip(sorted(search.romania_map.locations), sorted(romania.TO_BUCHAREST), strict=True)
    )
    for city, name in names.items():
        roads = {names[other]: km for other, km in search.romania_map.get(city).items()}
        assert roads == {other: problem.cost(name, other) for other in problem.successors(name)}
    for theirs, ours, choices in [
        (search.breadth_first_tree_search, "breadth_first", ("fifo", "allow", "expanded")),
        (search.breadth_first_search, "breadth_first", ("fifo", "closed", "generated")),
        (search.uniform_cost_search, "uniform_cost", ("alphabetical", "closed", "expanded")),
        (search.astar_search, "astar", ("alphabetical", "closed", "expanded")),
    ]:
        for start in names.values():
            tested, twin = [], search.Problem(start)
            twin.actions, twin.result = problem.successors, lambda state, action: action
            twin.goal_test = lambda state, seen=tested: seen.append(state) or state == "bucharest"
            twin.path_cost = lambda g, state, _, successor: g + problem.cost(state, successor)
            twin.h = lambda node: problem.heuristic(node.state)
            theirs(twin)
            if tested[:2] == [start, start]:  # Its best-first search tests the start twice.
                del tested[0]
            options = dict(zip(("ties", "repeated", "test_when"), choices, strict=True))
            run = pysearch.run("romania", ours, trace=True, start=start, **options)
            assert run.goal_tests == tested, (ours, start)


def values(nodes, name):
    return " ".join(f"{node.state[0]}{getattr(node, name)}" for node in nodes)


def test_the_astar_figure_of_russell_and_norvig():
    steps = pysearch.explore("romania", "astar", n=1, repeated="allow").recording.steps[1:]
    assert [(values([step.node], "f"), values(step.added, "f")) for step in steps] == [
        ("a366", "s393 t447 z449"),
        ("s393", "a646 f415 o671 r413"),
        ("r413", "c526 p417 s553"),
        ("f415", "b450 s591"),
        ("p417", "b418 c615 r607"),
        ("b418", ""),
    ]


def test_the_greedy_figure_of_russell_and_norvig():
    steps = pysearch.explore("romania", "greedy", n=1, repeated="allow").recording.steps[1:]
    assert [(values([step.node], "h"), values(step.added, "h")) for step in steps] == [
        ("a366", "s253 t329 z374"),
        ("s253", "a366 f176 o380 r193"),
        ("f176", "b0 s253"),
        ("b0", ""),
    ]


def test_what_russell_and_norvig_say_of_loops_and_early_tests(engine):
    assert pysearch.solve("romania", "uniform_cost", engine, start="sibiu").cost == 278
    early = pysearch.solve("romania", "uniform_cost", engine, start="sibiu", test_when="generated")
    assert early.cost == 310
    loop = pysearch.run("romania", "depth_first", 1, engine, True, repeated="allow", max_tests=4)
    assert (loop.goal_tests[:4], loop.limit) == (["arad", "sibiu", "arad", "sibiu"], "tests")


def test_a_tree_search_has_a_limit_and_no_closed_list():
    tree = pysearch.explore("romania", "astar", repeated="allow").run.procedure
    assert (tree.max_tests, tree.closed) == (PROCEDURES["classic/anchura"].max_tests, False)
    dead_end = pysearch.Problem(0, goals=[1], successors=lambda n: [])
    assert "not complete" in pysearch.run(dead_end, "depth_first", repeated="allow").ending


@pytest.mark.parametrize(
    ("procedure", "choice", "words"),
    [
        ("a_estrella", {"ties": "fifo"}, "takes no --ties"),
        (lambda problem: None, {"ties": "fifo"}, "takes no --ties"),
        ("greedy", {"weight": 2}, "takes no --weight"),
        ("depth_first", {"repeated": "reopen"}, "which takes allow, path, closed"),
        ("ida_star", {"test_when": "generated"}, "--test-when generated makes no sense"),
        ("astar", {"ties": "random"}, "one of lifo, fifo, alphabetical"),
        *(("astar", {"weight": w}, "0 or more") for w in (-1, float("nan"), float("inf"), "2")),
    ],
)
def test_what_makes_no_sense_is_refused(procedure, choice, words):
    with pytest.raises(pysearch.Error, match=words):
        pysearch.solve("romania", procedure, **choice)


def test_alphabetical_ties_need_terms(engine):
    problem = pysearch.Problem(frozenset(), goals=[1], successors=lambda state: [1])
    with pytest.raises(pysearch.Error, match="alphabetical needs states that are terms"):
        pysearch.solve(problem, "breadth_first", engine, ties="alphabetical")


def test_table_gives_each_choice_to_those_that_take_it():
    table = pysearch.table("romania", ["anchura", "greedy", "astar"], ties="fifo", weight=2)
    assert [row.run.procedure.convention for row in table] == [
        None,
        ("fifo", "closed", "expanded", 1),
        ("fifo", "reopen", "expanded", 2),
    ]
    assert (table["astar"].cost, table.cheapest) == (450, 418)
    assert "--weight 2 was given to modern/astar." in repr(table)
    with pytest.raises(pysearch.Error, match="none of these procedures takes --weight 2"):
        pysearch.table("romania", "greedy", weight=2)


def test_verify_holds_a_port_to_the_convention():
    from pysearch.checks.verify.wording import replay_command
    from pysearch.procedures.modern.breadth_first import breadth_first

    def usual(problem):
        return breadth_first(problem)

    assert pysearch.verify("astar", examples=15, ties="alphabetical", repeated="path", weight=1.5)
    report = pysearch.verify("breadth_first", usual, "tests", examples=15, ties="lifo")
    assert not report and "--ties lifo" in replay_command(report, "p.pl", None)
    assert pysearch.compare("romania", "breadth_first", port=usual, ties="alphabetical").agree


def test_every_trace_says_its_convention():
    line, options = "Weight (1.5): f = g + 1.5·h.", ("--ties", "fifo", "--weight", "1.5")
    for name, *more in ("solve", "--trace"), ("compare", "--trace"), ("explore",):
        assert line in command(name, "romania", "astar", *options, *more).stdout
    assert line in pysearch.explore("romania", "astar", weight=1.5).html()
    assert line in pysearch.compare("romania", "astar", weight=1.5)._repr_html_()
    said = json.loads(command("solve", "romania", "astar", *options, "--json").stdout)
    assert [*said["convention"].values()] == ["fifo", "reopen", "expanded", 1.5]
    assert "if consistent" in command("list", "--repeated", "closed").stdout
