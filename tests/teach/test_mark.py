"""Marking an order of expansion, and a class's sheet of them."""

import csv

import pytest

import pysearch
from pysearch.catalog import PROCEDURES
from pysearch.teach.mark.typed import states_in
from pysearch.terms import term
from tests.cli.running import pysearch as command

ARCS = {"s": {"a": 1, "b": 2, "c": 2}, "a": {"s": 1, "z": 9}, "b": {"d": 1}, "d": {"z": 2}}
PROBLEM = pysearch.Problem(
    "s",
    goals=["z"],
    successors=lambda state: list(ARCS.get(state, ())),
    cost=lambda a, b: ARCS[a][b],
    heuristic={"s": 3, "a": 2, "b": 2, "c": 2, "d": 1, "z": 0}.get,
)


@pytest.mark.parametrize(
    "typed",
    [
        *("s a b", "S, A, B.", "[s,a,b]", "s->a->b", "s → a ⇒ b", "s-a-b", "SAB", "(s; a; b)"),
        *("s(3), a(3.5), b(f=4)", "1. s 2. a 3) b", "['s', 'a', 'b']", "s\na\tb", "s, a y b"),
    ],
)
def test_an_order_is_read_as_people_type_it(typed):
    assert states_in(typed, "sabz") == ["s", "a", "b"]


@pytest.mark.parametrize(
    ("typed", "states", "read"),
    [
        ("0-0 -> 4 - 0, (4-3), 9-9", ["0-0", "4-0", "4-3"], "0-0 4-0 4-3 9-9"),
        ("[[], [1], [3, 1]]", ["[]", "[1]", "[3,1]"], "[] [1] [3,1]"),
        ("0 -> -1, 1, -2 12", ["0", "1", "-1", "2"], "0 -1 1 -2 12"),
        ("CORDOBA, San José", ["córdoba", "san", "san_jose"], "córdoba san_jose"),
        ("A a", ["a", "'A'"], "'A' a"),
        ("a e x", ["a", "e"], "a e x"),
    ],
)
def test_states_that_are_not_letters(typed, states, read):
    assert states_in(typed, map(term, states)) == read.split()


@pytest.mark.parametrize(
    ("procedure", "options", "order", "step", "words"),
    [
        ("astar", {}, "s b", 2, "You expanded b (f = 4) while a (f = 3) was waiting."),
        ("astar", {}, "s a z", 3, "You expanded z (f = 10) while c (f = 4) was waiting."),
        ("astar", {}, "s a b", 3, "b (f = 4), which ties with c (f = 4)"),
        ("astar", {"ties": "fifo"}, "s a c", 3, "c (f = 4), which ties with b (f = 4)"),
        ("astar", {"weight": 2}, "s b", 2, "b (f = 6) while a (f = 5)"),
        ("astar", {}, "s a s", 3, "s was expanded at step 1"),
        ("astar", {}, "s d", 2, "Open list: a (f = 3), c (f = 4), b (f = 4)."),
        ("astar", {}, "s a c", 4, "stops after c, but the search goes on to expand b"),
        ("astar", {}, "s a c b d z a", 7, "ends when it finds the goal z"),
        ("astar", {}, "s x", 2, "x is not a state that this search reaches"),
        ("astar", {}, "a", 1, "begins at s"),
        ("astar", {}, " ", 1, "No order"),
        ("breadth_first", {}, "s c", 2, "a was ahead of it. Open list: a, b, c."),
        ("breadth_first", {}, "s a b", 3, "Expanding a generates the goal z"),
        ("iterative_deepening", {}, "s a", 2, "a is beyond this round's bound of 0"),
        ("iterative_deepening", {}, "s s a b c a", 6, "A new round begins here"),
        ("ida_star", {}, "s a b", 3, "b (f = 4) is beyond this round's bound of 3"),
        ("profundidad_con_ciclos", {}, "s s", 2, "expands a here, not s"),
        ("depth_first", {"repeated": "allow"}, "s a s a", 5, "goes on to expand s"),
    ],
)
def test_the_first_wrong_step_and_why(procedure, options, order, step, words):
    mark = pysearch.mark(PROBLEM, procedure, order, **options)
    assert (bool(mark), mark.step) == (False, step)
    assert words in mark.reason


def test_the_goal_may_be_left_out_and_nothing_else():
    assert pysearch.mark(PROBLEM, "astar", "s a c b d z")
    assert pysearch.mark(PROBLEM, "astar", "s a c b d")
    assert pysearch.mark(PROBLEM, "breadth_first", "s a z")
    assert pysearch.mark(PROBLEM, "breadth_first", "s a b c z", test_when="expanded")
    hopeless = PROBLEM.replace(is_goal=lambda state: False)
    assert pysearch.mark(hopeless, "depth_first", "s a z b d c")
    assert not pysearch.mark(hopeless, "depth_first", "s a z b d")


@pytest.mark.parametrize("procedure", PROCEDURES)
def test_any_procedure_has_a_reason_for_any_second_step(procedure):
    cities = "sevilla", "huelva", "cádiz", "córdoba", "málaga", "almería"
    marks = [
        pysearch.mark("viaje", procedure, ["sevilla", c], max_tests=50, seed=1) for c in cities
    ]
    assert sum(mark.step == 2 and bool(mark.reason) for mark in marks) >= len(cities) - 1


def test_an_order_that_outlasts_the_limit_is_not_marked():
    with pytest.raises(pysearch.LimitReached):
        pysearch.mark(PROBLEM, "depth_first", "s a s a s a", repeated="allow", max_tests=3)


def test_values_that_round_alike_are_shown_in_full():
    close = PROBLEM.replace(heuristic={"a": 1.001, "b": 1.002, "c": 5}.get)
    assert "b (h = 1.002) while a (h = 1.001)" in pysearch.mark(close, "greedy", "s b").reason


def test_a_search_that_makes_no_goal_tests():
    order = "arad sibiu timisoara zerind"
    assert pysearch.mark("romania", "bidirectional", "arad bucharest sibiu")
    assert pysearch.mark("romania", "bidirectional", "arad bucharest sibiu bucharest")
    assert pysearch.mark("romania", "bidirectional", "arad", goal="arad")
    assert pysearch.mark("romania", "bidirectional", order).step == 2


def test_a_random_search_needs_a_seed():
    with pytest.raises(pysearch.Error, match="--seed"):
        pysearch.mark(PROBLEM, "busca_ni_1", "s a")


def test_the_exit_status():
    orders = "arad sibiu fagaras", "arad zerind"
    assert [command("mark", "romania", "greedy", order).returncode for order in orders] == [0, 1]
    assert command("mark", "romania", "greedy").returncode == 2


@pytest.fixture(scope="module")
def made(tmp_path_factory):
    folder = tmp_path_factory.mktemp("set")
    return pysearch.exercises(["breadth_first", "astar"], 2, 0, folder, test_when="expanded")


@pytest.mark.parametrize(
    ("delimiter", "encoding", "heading", "before"),
    [
        (",", "utf-8", "exercise", ""),
        (";", "cp1252", "Exercício", "Turma 3;;;\r\n;;;\r\n"),
        (";", "utf-8-sig", "EJERCICIO", "sep=;\r\n"),
        ("\t", "utf-16", "exercise", ""),
    ],
)
def test_a_class(made, delimiter, encoding, heading, before, tmp_path):
    first, second = ([", ".join(o) for o in each.values()] for each in made.orders.values())
    rows = [["João", "1", *first], ["=Íñigo", "02.pl", second[0], "z"], ["Ana", "2,0"]]
    with open(answers := tmp_path / "answers.csv", "w", encoding=encoding, newline="") as file:
        file.write(before)
        csv.writer(file, delimiter=delimiter).writerows(
            [["name", heading, "Breadth-first", "A*"], *rows, []]
        )
    for _ in range(2):
        marks = pysearch.mark(made.folder, answers, csv=tmp_path / "marks.csv")
    assert [student.right for student in marks] == [2, 1, 0] and not marks
    with open(tmp_path / "marks.csv", encoding="utf-8-sig") as file:
        written = list(csv.DictReader(file, delimiter=delimiter.replace("\t", ",")))
    assert [(row["name"], row["total"]) for row in written] == [
        ("João", "2"),
        ("'=Íñigo", "1"),
        ("Ana", "0"),
    ]
    assert written[1]["astar: why"] == "Step 1 is wrong. The search begins at s, not at z."
    with pytest.raises(pysearch.Error, match="not a sheet of these marks"):
        pysearch.mark(made.folder, answers, csv=answers)


@pytest.mark.parametrize(
    ("source", "words"),
    [
        ("name,astar\nAna,s\n", "must name the columns"),
        ("exercise,astar\n1,s\n", "no column called breadth_first"),
        ("exercise,astar,breadth_first,A*\n1,s,s,s\n", "two columns are called astar"),
        ("exercise,astar,breadth_first\n1,s,s\n7,s,s\n", r'csv:3: .* no exercise "7"'),
        ("exercise,astar,breadth_first\n1,s,a,s,b\n", "csv:2: this row has more cells"),
        ('exercise,astar,breadth_first\n1,"s,s\n2,s,s\n', "not a well-formed CSV"),
        ("exercise,astar,breadth_first\n", "no rows"),
    ],
)
def test_a_sheet_that_cannot_be_read_in_one_way_is_refused(made, source, words, tmp_path):
    (answers := tmp_path / "answers.csv").write_text(source)
    with pytest.raises(pysearch.Error, match=words):
        pysearch.mark(made.folder, answers)
