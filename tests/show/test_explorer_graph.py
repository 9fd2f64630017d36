"""The state graph: what it holds, what it leaves alone, and how it is drawn and zoomed."""

import random
from itertools import combinations, count

import pytest

from pysearch import Problem, explore, run
from tests.runs.test_recording import queue_port

ROADS = {"s": {"a": 1, "b": 4}, "a": {"z": 2, "s": 3}, "b": {"far": 1}, "far": {}, "z": {}}
ESTIMATES = {"s": 3, "a": 2, "b": 9, "far": 9, "z": 0}
KINDS = """() => Object.fromEntries([...document.querySelectorAll(".ex-graph .ex-node")].map(
  (node) => [node.querySelector("text").textContent, node.classList[1].slice(3)]))"""


def roads(**parts):
    given = {"successors": ROADS.get, "cost": lambda a, b: ROADS[a][b], "heuristic": ESTIMATES.get}
    return Problem("s", goals=["z"], **given | parts)


def test_a_small_problem_is_drawn_whole_with_its_costs_and_estimates():
    graph = explore(roads(), "breadth_first").graph
    assert (graph.extent, graph.starts, graph.goals) == ("whole", ["s"], ["z"])
    assert graph.moves == {(a, b): cost for a in ROADS for b, cost in ROADS[a].items()}
    assert graph.estimates == ESTIMATES


def test_the_problem_is_asked_only_after_the_search_and_leaves_no_trace(capsys):
    def asking(**options):
        asked = []

        def successors(state):
            asked.append(state)
            print(state, random.random())
            return ROADS[state]

        random.seed(1)
        explored = explore(roads(successors=successors), "astar", **options)
        return asked, (str(explored), capsys.readouterr().out, random.random()), explored.graph

    (few, alone, met), (more, after, whole) = asking(whole_graph=False), asking()
    assert after == alone and more[: len(few)] == few and "far" not in few
    assert (met.extent, [*met.states], whole.extent) == ("met", ["s", "a", "b", "z"], "whole")


def test_a_problem_with_a_memory_or_an_error_shows_only_what_the_search_met():
    seen = set()
    forgetful = roads(successors=lambda s: [t for t in ROADS[s] if not (t in seen or seen.add(t))])
    broken = roads(successors=lambda s: ROADS[s] if s != "far" else 1 / 0)
    for problem in forgetful, broken:
        explored = explore(problem, "astar")
        assert explored.graph.extent == "met" and explored.answers
        assert explored.graph.moves["s", "b"] == 4


def test_prolog_with_side_effects_is_never_asked(tmp_path):
    log = tmp_path / "asked.txt"
    (file := tmp_path / "p.pl").write_text(
        "estado_inicial(a). estado_final(b). e(a,b). e(b,c).\n"
        f"sucesor(X,Y) :- open('{log.as_posix()}',append,S), write(S,X), close(S), e(X,Y).\n"
    )
    run(file, "anchura")
    by_a_run = log.read_text()
    assert explore(file, "anchura", n=1).graph.extent == "met"
    assert log.read_text() == by_a_run * 2


@pytest.mark.parametrize("successors", [lambda n: [n + 1], lambda n: count(n + 1)])
def test_an_endless_problem_shows_the_first_states_met(successors):
    def explored(goal):
        return explore(Problem(0, goals=[goal], successors=successors), "profundidad_sin_ciclos", 1)

    near, far = explored(3).graph, explored(80).graph
    assert (near.extent, len(near.states)) == ("met", 4)
    assert (far.extent, len(far.states)) == ("first met", 50)


def test_the_search_spreads_over_the_graph(page):
    page.set_content(explore(roads(), "astar").html())
    page.locator(".ex-scrub").fill("2")
    kinds = {"s": "path", "a": "current", "b": "open", "z": "open", "far": "unreached"}
    assert page.evaluate(KINDS) == kinds
    assert sorted(page.locator(".ex-cost").all_text_contents()) == ["1", "1", "2", "3", "4"]
    assert sorted(page.locator(".ex-tag").all_text_contents()) == ["f 13", "f 3", "f 3"]
    assert page.locator(".ex-road.ex-path").count() == 1


def test_a_users_search_shows_only_what_it_has_asked_by_then(page):
    def recursive(problem):
        def below(path):
            if problem.is_goal(path[-1]):
                yield path
            for state in problem.successors(path[-1]):
                if state not in path:
                    yield from below([*path, state])

        return below([problem.initial])

    for search in queue_port, recursive:
        page.set_content(explore(roads(), search).html())
        page.locator(".ex-scrub").fill("2")
        kinds = {
            "s": "done",
            "a": "current",
            "b": "generated",
            "z": "generated",
            "far": "unreached",
        }
        assert page.evaluate(KINDS) == kinds
        assert page.locator(".ex-graph :is(.ex-tag, .ex-path, .ex-open)").count() == 0
        assert not page.locator(".ex-tree").is_visible()


def test_a_successor_that_prolog_gives_on_backtracking_appears_only_then(page):
    page.set_content(explore("arbol", "profundidad_sin_ciclos", engine="prolog").html())
    page.locator(".ex-scrub").fill("1")
    assert [page.evaluate(KINDS)[state] for state in "bc"] == ["generated", "unreached"]


@pytest.mark.parametrize("problem", ["romania", "jarras", "plans/hanoi", "8_puzzle"])
def test_no_two_states_overlap(page, problem):
    page.set_content(explore(problem, "anchura", engine="prolog", max_steps=40).html())
    page.keyboard.press("t")
    boxes = page.eval_on_selector_all(
        ".ex-graph .ex-node > rect", "all => all.map(box => box.getBoundingClientRect().toJSON())"
    )
    assert len(boxes) >= 14
    for a, b in combinations(boxes, 2):
        across = a["right"] < b["left"] or b["right"] < a["left"]
        assert across or a["bottom"] < b["top"] or b["bottom"] < a["top"]


@pytest.mark.parametrize(
    ("problem", "procedure"), [("8_puzzle", "bidirectional"), ("8_reinas", "depth_first")]
)
def test_boards_can_be_read_on_a_projector(page, problem, procedure):
    page.set_viewport_size({"width": 1280, "height": 720})
    page.set_content(explore(problem, procedure).html())
    page.keyboard.press("n")
    board = page.locator(".ex-tree .ex-current > rect").bounding_box()
    assert board["height"] > 85 and 100 < board["y"] < 600


def test_zoom_and_pan_by_buttons_keys_wheel_and_fingers(page):
    page.set_content(explore("8_puzzle", "anchura").html())
    page.locator(".ex-scrub").fill("30")
    canvas = page.locator(".ex-tree .ex-canvas").bounding_box()
    x, y = canvas["x"] + 300, canvas["y"] + 200
    session = page.context.new_cdp_session(page)

    def view():
        return page.locator(".ex-tree .ex-canvas > svg > g").evaluate(
            "g => { const m = g.getCTM(); return [m.a, m.f]; }"
        )

    def pinch():
        for kind, gap in ("touchStart", 30), ("touchMove", 60), ("touchEnd", None):
            points = [{"x": x + side * gap, "y": y} for side in (-1, 1)] if gap else []
            session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    def wheel():
        page.mouse.click(x, y)
        page.mouse.wheel(0, -100)
        page.evaluate(
            "new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))"
        )

    usual = view()
    button = page.locator('.ex-tree [data-do="closer"]')
    for zoom_in in button.click, lambda: page.keyboard.press("+"), wheel, pinch:
        zoom_in()
        assert view()[0] > 1.25 * usual[0]
        page.keyboard.press("0")
        assert view() == usual
    page.keyboard.press("Shift+ArrowUp")
    assert view()[1] == pytest.approx(usual[1] + 60)
    page.mouse.move(x, y)
    page.mouse.down()
    page.mouse.move(x, y + 40, steps=2)
    page.mouse.up()
    assert view()[1] == pytest.approx(usual[1] + 100)
