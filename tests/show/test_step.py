"""`step`: its timeline, and the view in a real browser."""

import re
from itertools import pairwise

import pytest

import pysearch
from pysearch import Error, Problem
from pysearch.catalog import PROCEDURES
from pysearch.read import read_problem
from pysearch.show.page import document
from tests.cli.running import pysearch as command
from tests.show.ports import DEPTH_FIRST


@pytest.fixture(scope="module")
def viaje():
    with read_problem("viaje") as model:
        yield model


@pytest.fixture(scope="module")
def tree():
    return pysearch.step("arbol", "profundidad_con_ciclos", n=3)


@pytest.fixture
def port(tmp_path):
    (tmp_path / "port.py").write_text(DEPTH_FIRST)
    return tmp_path / "port.py"


def opened(page, html, *keys):
    page.set_content(html)
    page.wait_for_selector(".st-live")
    return pressed(page, *keys)


def pressed(page, *keys):
    for key in keys:
        page.keyboard.press(key)
    return page.locator(".st-banner").first.inner_text()


def texts(page, selector):
    return [" ".join(text.split()) for text in page.locator(selector).all_text_contents()]


@pytest.mark.parametrize("id", PROCEDURES)
def test_every_procedure_is_held_together_at_each_goal_test_and_skips_no_moment(viaje, id):
    stepping = pysearch.step(viaje, id, max_steps=300, max_tests=12, seed=1)
    steps, meetings = stepping.timeline
    runs = stepping.comparison.reference, stepping.comparison.port
    assert {(c - a, d - b) for (a, b), (c, d) in pairwise(steps)} <= {(0, 1), (1, 0), (1, 1)}
    tests = [steps[step] for step, meeting in meetings.items() if meeting.kind == "test"]
    assert tests
    for state, moments in zip(runs[0].goal_tests, tests, strict=False):
        for run, index in zip(runs, moments, strict=True):
            moment = run.lines.moments[index]
            assert (moment.port, bool(moment.question), state in moment.text) == (
                "call",
                True,
                True,
            )
    assert len(stepping._repr_html_()) < 60_000


def test_the_keys_step_through_goal_tests_answers_and_the_end(page, tree):
    assert opened(page, tree.html(), "t", "t") == "Goal test 2: both test b"
    assert texts(page, ".st-now") == [
        "estado_final(Estado),",
        "for _ in p.estado_final(camino.head):",
    ]
    assert texts(page, ".st-port code") == ["estado_final(b)", "estado_final('b')"]
    assert "camino['b', 'a']" in texts(page, "dl div")
    assert "sucesor(a,Sucesor)" in texts(page, ".st-waiting li")
    assert pressed(page, "a") == "Answer 1: both give [a,b,e,j]"
    assert pressed(page, "a") == "Answer 2: both give [a,c,f]"
    assert "no more answers" in pressed(page, "a")
    assert pressed(page, "Shift+A", "Shift+T") == "Goal test 9: both test f"
    assert pressed(page, "ArrowRight", "ArrowLeft") == "Goal test 9: both test f"


def test_the_redo_and_the_resume_are_one_step(page, tree):
    opened(page, tree.html(), *"tttt")
    assert any("backtracks" in pressed(page, "ArrowRight") for _ in range(30))
    assert texts(page, ".st-port") == ["redosucesor(b,Sucesor)", "resumesucesor('b')"]


def test_over_finishes_a_call_and_a_click_on_the_stack_goes_back_to_it(page, viaje):
    opened(page, pysearch.step(viaje, "anchura").html(), "t")
    while not texts(page, ".st-port")[0].startswith("callexpande"):
        pressed(page, "ArrowRight")
    call = texts(page, "output")
    page.click("[data-do=over]")
    assert texts(page, ".st-port")[0].startswith("exitexpande([[sevilla]],[[córdoba,sevilla],")
    pressed(page, "ArrowLeft", "ArrowLeft", "ArrowLeft")
    page.locator(".st-stack li", has_text="expande").first.click()
    assert texts(page, "output") == call


def test_a_users_port_stops_at_the_first_difference(page, port):
    stepping = pysearch.step("arbol", "anchura", port=port)
    banner = opened(page, stepping.html(), "End")
    assert banner == "The first difference. Prolog: tests b. port.py: tests c."
    assert texts(page, ".st-now") == ["estado_final(Estado),", "if problem.is_goal(path[-1]):"]
    assert not stepping.is_cut


def test_a_port_that_raises_ends_with_its_error_and_markup_stays_text(page):
    def solve(problem):
        state = problem.initial
        raise ValueError(f"</script>{state}")

    problem = Problem("<u>a", successors=lambda state: ["<u>z"], goals=["<u>z"], name="<u>p")
    stepping = pysearch.step(problem, "anchura", port=solve)
    assert "ValueError: </script><u>a" in opened(page, stepping.html(), "End")
    assert "state'<u>a'" in texts(page, "dl div")
    assert texts(page, ".st-now")[1].startswith("raise ValueError")
    assert page.locator("u").count() == 0


def test_a_long_run_is_cut_says_so_and_makes_a_small_page(page):
    stepping = pysearch.step("paseo", "profundidad_con_ciclos", max_tests=700)
    assert (stepping.steps, stepping.is_cut) == (5000, True)
    assert "cut after 5,000 steps" in str(stepping)
    assert len(stepping.html()) < 200_000
    assert "cut after 5,000 steps" in opened(page, stepping.html(), "End")
    page.locator("input").fill("4000")
    assert texts(page, "output") == ["4,000 of 5,000"]
    assert texts(page, ".st-waiting li")[8].startswith("older ones: ")
    assert page.locator(".st-live *").count() < 700


def test_two_views_in_one_notebook_keep_their_own_keys(page, tree):
    opened(page, document("t", tree._repr_html_() * 2))
    page.wait_for_function("document.querySelectorAll('.st-live').length == 2")
    page.locator("[data-do=into]").last.click()
    pressed(page, "ArrowRight")
    assert [text.split()[0] for text in texts(page, "output")] == ["0", "2"]


@pytest.mark.parametrize(("width", "height"), [(1280, 720), (820, 520), (390, 800)])
def test_both_current_lines_are_in_view(page, viaje, width, height):
    page.set_viewport_size({"width": width, "height": height})
    opened(page, pysearch.step(viaje, "a_estrella").html(), "t", "t")
    assert page.evaluate("document.documentElement.scrollWidth") == width
    for side in page.locator(".st-source").all():
        box, line = side.bounding_box(), side.locator(".st-now").bounding_box()
        assert box["y"] <= line["y"] < min(box["y"] + box["height"], height) - line["height"] + 1


def test_without_scripts_or_styles_it_is_a_table_of_what_each_side_asked(page, tree):
    page.set_content(re.sub(r"<(style|script)\b.*?</\1>", "", tree._repr_html_(), flags=re.DOTALL))
    rows = [row.split(maxsplit=1)[1] for row in page.locator("tbody tr").all_inner_texts()]
    assert "redo sucesor(b,Sucesor)\tresume sucesor('b')" in rows


def test_a_prolog_port_that_halts_leaves_no_moments_and_still_has_a_page(page, tmp_path):
    (tmp_path / "mine.pl").write_text(
        "busca(S) :- estado_inicial(E), baja(E, S).\n"
        "baja(E, [E]) :- estado_final(E).\n"
        "baja(E, [E|S]) :- sucesor(E, N), ( N == córdoba -> halt ; true ), baja(N, S).\n",
        encoding="utf-8",
    )
    stepping = pysearch.step("viaje", "profundidad_sin_ciclos", port=tmp_path / "mine.pl")
    opened(page, stepping.html(), "End")
    assert "✗" in page.inner_text(".ps-verdict")


def test_max_steps_has_a_range():
    with pytest.raises(Error, match="between 1 and 50,000"):
        pysearch.step("arbol", "anchura", max_steps=0)


def test_the_command_writes_the_page_and_exits_as_compare_does(port):
    page = port.with_name("page.html")
    assert command("step", "arbol", "anchura", "--port", port, "-o", page).returncode == 1
    assert "st-data" in page.read_text(encoding="utf-8")
    assert command("step", "arbol", "anchura", "--port", port, "-o", port).returncode == 2
    assert port.read_text() == DEPTH_FIRST
