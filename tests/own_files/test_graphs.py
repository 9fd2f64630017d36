"""Graphs in Python objects and in tables, and the estimates that go with them."""

import json
import random

import networkx
import pytest

import pysearch
from pysearch import ProblemError, solve
from tests.cli.running import pysearch as command
from tests.own_files.samples import save

ROADS = [("Cádiz", "Málaga", 5), ("Cádiz", "Écija", 1), ("Écija", "Málaga", 1.5)]
ROADS += [("Málaga", "Jaén", 2)]
TRIP = {"start": "Cádiz", "goal": "Jaén"}
CHEAPEST = ("Cádiz", "Écija", "Málaga", "Jaén")
TO_JAEN = {"Cádiz": 4, "Écija": 3, "Málaga": 2, "Jaén": 0}
CSV = "from,to,cost\n" + "".join(f"{a},{b},{cost}\n" for a, b, cost in ROADS)
SPANISH = CSV.replace(",", ";").replace(".", ",").replace("from;to;cost", "Origen;Destino;Coste")


def by_source(item, collect=list):
    return {a: collect(item(b, c) for x, b, c in ROADS if x == a) for a, _, _ in ROADS}


def keywords(suggestion):
    names = (option[2:].replace("-", "_") for option in suggestion[::2])
    return dict(zip(names, suggestion[1::2], strict=True))


def asked(*arguments, **options):
    with pytest.raises(ProblemError) as caught:
        solve(*arguments, **options)
    return caught.value


@pytest.mark.parametrize(
    "graph",
    [
        by_source(lambda b, c: (b, c), dict),
        by_source(lambda b, c: (b, {"weight": c}), dict),
        by_source(lambda b, c: (b, c)),
        {a: {b: {r[:2]: r[2] for r in ROADS}.get((a, b), 0) for b in TO_JAEN} for a in TO_JAEN},
        by_source(lambda b, c: [c, b]),
        by_source(lambda b, c: (b, c), set),
        by_source(lambda b, c: (b, "drive", c)),
        networkx.DiGraph([(a, b, {"km": c}) for a, b, c in ROADS]),
    ],
)
def test_each_form_keeps_its_costs(graph, engine):
    found = solve(graph, "a_estrella", engine, heuristic=TO_JAEN, **TRIP)
    assert (found.states, found.cost) == (CHEAPEST, 4.5)
    assert "one way" in found.reading["moves"]


def test_pairs_that_are_states_are_not_costs():
    grid = {(0, 0): [(0, 1), (1, 0)], (0, 1): [(1, 1)]}
    found = solve(grid, "anchura", start="(0, 0)", goal="(1, 1)")
    assert (found.states, found.cost) == (((0, 0), (0, 1), (1, 1)), 2)
    assert solve({0: [(1, 4), (2, 1)], 2: [(1, 1)]}, "uniform_cost", start=0, goal="1").cost == 2


@pytest.mark.parametrize("kind", ["Graph", "DiGraph", "MultiGraph", "MultiDiGraph"])
@pytest.mark.parametrize("seed", range(10))
def test_against_networkx(kind, seed):
    draw, graph = random.Random(seed).randrange, getattr(networkx, kind)()
    graph.add_nodes_from(range(7))
    for _ in range(16):
        graph.add_edge(draw(7), draw(7), **({"weight": draw(9)} if draw(5) else {}))
    right = networkx.shortest_path_length(graph, 0, weight="weight").get(6)
    for procedure in ("uniform_cost", "optima"):
        found = solve(graph, procedure, start=0, goal=6)
        assert (found and found.cost) == right


def test_numbers_that_lie_unused_are_named():
    graph = networkx.Graph([(a, b, {"km": c, "hours": 1}) for a, b, c in ROADS])
    networkx.set_node_attributes(graph, TO_JAEN, "h")
    error = asked(graph, "uniform_cost", **TRIP)
    assert error.suggestions == [["--cost-from", "km"], ["--cost-from", "hours"]]
    reading = str(solve(graph, "uniform_cost", cost_from="km", **TRIP).reading)
    assert "not used: hours" in reading and "--heuristic h" in reading
    assert solve(graph, "astar", cost_from="km", heuristic="h", **TRIP).cost == 4.5


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("r.csv", CSV),
        ("r.csv", CSV.partition("\n")[2]),
        ("r.csv", SPANISH.replace("\n", "\r\n").encode("cp1252")),
        ("r.csv", ("sep=;\n" + SPANISH).encode("utf-8-sig")),
        ("r.csv", "Estradas;;\nFeito em:;2024;\n;;\n" + SPANISH.replace("Coste", "Custo (km)")),
        ("r.csv", CSV + "\nTotal,,9.5\n"),
        ("r.csv", "km,to,from\n" + "".join(f"{c},{b},{a}\n" for a, b, c in ROADS)),
        ("r.csv", ",x,y,z\n" + "".join(f"{n},{a},{b},{c}\n" for n, (a, b, c) in enumerate(ROADS))),
        ("r.txt", CSV.replace(",", "\t").encode("utf-16")),
        ("r.txt", "# A map\n" + CSV.partition("\n")[2].replace(",", "  ") + "END OF INPUT\n"),
        ("r.csv", ",Cádiz,Écija,Málaga,Jaén\nCádiz,0,1,5,\nÉcija,,0,1.5,\nMálaga,,,0,2\nJaén,,,,0"),
    ],
)
def test_a_table_as_people_save_it(name, content):
    found = solve(save(name, content), "uniform_cost", direction="one-way", **TRIP)
    assert (found.states, found.cost) == (CHEAPEST, 4.5)


@pytest.mark.parametrize("header", ["", "origem;destino\n", "Cities\nnode1;node2\n"])
def test_a_table_of_numbered_states_with_no_costs(header):
    file = save("r.csv", header + "1;2\n2;1\n2;3\n")
    assert solve(file, "anchura", start="1", goal=3).states == (1, 2, 3)


@pytest.mark.parametrize(
    ("old", "new", "line", "words"),
    [
        ("Málaga,5", "Málaga,", 2, "a number is needed"),
        ("1.5", "far", 4, "a number is needed"),
        ("1.5", "1,5", 4, "more cells than the header"),
        ("Écija,Málaga", ",Málaga", 4, "a state is missing"),
        ("Jaén,2", 'Jaén,"2,5"', 5, "decimal mark"),
    ],
)
def test_a_bad_row_is_placed(old, new, line, words):
    error = asked(save("r.csv", CSV.replace(old, new)), "anchura", direction="one-way", **TRIP)
    assert error.line == line and words in error.message


def test_one_message_asks_everything_and_each_suggestion_runs():
    file = save("r.csv", "de;para;km\na;b;1.234\nb;c;7\n")
    error = asked(file, "uniform_cost")
    assert all(words in error.message for words in ("1.234", "--start", "--goal", "two-way"))
    costs = [solve(file, "uniform_cost", **keywords(each)).cost for each in error.suggestions]
    assert costs == [1241, 1241, 8.234, 8.234]
    printed = json.loads(command("solve", file, "uniform_cost", "--json").stdout)
    assert printed["suggestions"] == error.suggestions
    assert command("solve", file, "uniform_cost", *error.suggestions[0]).returncode == 0


def test_evidence_settles_the_mark_and_the_direction():
    file = save("r.csv", "a;b;1.234\nb;a;0,5\nb;c;1\n")
    assert solve(file, "uniform_cost", start="a", goal="c").cost == 1235
    assert solve(file, "uniform_cost", start="c", goal="a") is None
    assert solve(file, "uniform_cost", start="c", goal="a", direction="two-way").cost == 1.5


def test_a_misspelt_state():
    error = asked(by_source(lambda b, c: b), "anchura", start="cadiz", goal="Jaen")
    assert error.suggestions == [["--start", "Cádiz", "--goal", "Jaén"]]


def test_a_file_of_estimates():
    file, options = save("r.csv", CSV), TRIP | {"direction": "two-way"}
    save("heurística.csv", "Até Jaén\nCidade;h\nCádiz;4,5\nÉcija;3\nJaén;0\n".encode("cp1252"))
    assert "--heuristic heurística.csv" in str(solve(file, "uniform_cost", **options).reading)
    found = solve(file, "astar", heuristic="heurística.csv", **options)
    assert found.cost == 4.5 and "no estimate for 1 state: 'Málaga'" in str(found.reading)


@pytest.mark.parametrize("table", [{"Cádiz": 0, "Écija": 9, "Jaén": 4}, {"Cádiz": 0, "Écija": 9}])
@pytest.mark.parametrize("as_function", [False, True])
def test_estimates_for_another_goal_are_refused(table, as_function):
    graph, given = by_source(lambda b, c: (b, c)), table.get if as_function else table
    assert "for another goal" in asked(graph, "astar", heuristic=given, **TRIP).message
    assert "for another goal" in str(solve(graph, "optima", heuristic=given, **TRIP).reading)


def test_estimates_that_are_too_high_are_named():
    found = solve(by_source(lambda b, c: (b, c)), "astar", heuristic=TO_JAEN | {"Écija": 9}, **TRIP)
    assert found.cost == 7 and "may not find the cheapest" in str(found.reading)


def test_a_heuristic_of_a_state_and_a_goal():
    def manhattan(a, b):
        return abs(a[0] - b[0]) + abs(a[1] - b[1])

    options = {"start": (0, 0), "goal": (3, 2), "heuristic": manhattan}
    report = pysearch.check(networkx.grid_2d_graph(4, 4), **options)
    assert (report.ok, report.cost, report.reading["heuristic"]) == (True, 5, "manhattan")


def test_an_option_may_fit_one_of_two_models():
    table, facts = save("r.csv", "a,b\n"), save("r.pl", "s(a, b).")
    assert pysearch.check(table, facts, start="a", goal="b", direction="one-way").ok
    with pytest.raises(ProblemError, match="only for a graph"):
        pysearch.check(facts, facts, start="a", goal="b", direction="one-way")
