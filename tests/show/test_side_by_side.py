import linecache
import re
import runpy

import pytest

import pysearch
from pysearch import Problem
from pysearch.catalog import PROCEDURES
from pysearch.read import read_problem
from pysearch.show.page import document
from pysearch.show.side_by_side import comparison_html, comparison_page
from pysearch.show.side_by_side.reading import read_side
from pysearch.show.side_by_side.ties import ties
from tests.show.ports import DEPTH_FIRST

# For each ribbon, the pixels between its right end and the number of the line that it is tied to.
RIBBON_MISSES = """paths => paths.map(path => {
  const end = path.getPointAtLength(path.getTotalLength()).matrixTransform(path.getScreenCTM());
  const line = path.closest("tr").cells[2].querySelector(`[data-tie="${path.dataset.tie}"] samp`);
  const box = line.getBoundingClientRect();
  return Math.abs(end.y - (box.top + box.bottom) / 2);
})"""
OWN_PROLOG = """\
% La búsqueda de María
:- module(mine, [busca/1]).
busca(S) :- estado_inicial(E), baja(E, S).
baja(E, [E]) :-
    estado_final(E).
baja(E, [E|S]) :-
    sucesor(E, N),
    baja(N, S).
"""


@pytest.fixture(scope="module")
def viaje():
    with read_problem("viaje") as model:
        yield model


@pytest.fixture
def port(tmp_path):
    (tmp_path / "port.py").write_text(DEPTH_FIRST)
    return tmp_path / "port.py"


def tied_lines(comparison):
    sides = read_side(comparison.reference), read_side(comparison.port)
    return [(a.text.strip(), b.text.strip()) for a, b in ties(comparison, *sides).items()]


def lit(page, column):
    return " ".join(page.locator(f"td:nth-child({column}) div.ps-lit").all_inner_texts())


@pytest.mark.parametrize("id", PROCEDURES)
def test_every_procedure_has_its_main_lines_tied_in_a_small_output(viaje, id):
    comparison = pysearch.compare(viaje, id, max_tests=30)
    goal_test = re.compile(r"(estado_final|meta|is_goal|goal_when)\(").search
    if not id.endswith(("óptima_1", "bidirectional")):
        tests = [python for prolog, python in tied_lines(comparison) if goal_test(prolog)]
        assert tests
        assert all(map(goal_test, tests))
    html = comparison_html(comparison)
    assert html.count("data-tie=") >= 8
    assert len(html) < (65_000 if id.startswith("modern/") else 45_000)


def test_clauses_are_tied_to_the_lines_that_do_their_work(viaje):
    tied = tied_lines(pysearch.compare(viaje, "a_estrella"))
    for prolog, python in [
        ("a_estrella([_-", "abiertos.take()"),
        ("sort(", "abiertos.merge("),
        ("a_estrella(Abiertos", "while abiertos"),
        ("memberchk(", "not in camino.tail"),
        ("coste(", "p.coste("),
        ("G is", "g + coste"),
    ]:
        assert [python in right for left, right in tied if prolog in left] == [True], prolog


def test_hover_and_focus_light_up_counterparts_in_one_output_only(page, viaje):
    html = comparison_html(pysearch.compare(viaje, "anchura"))
    page.set_content(document("t", html * 2))
    page.locator("div[data-tie]", has_text="estado_final(Estado)").last.hover()
    assert lit(page, 3).count("p.estado_final") == 1
    assert page.locator(".pysearch").first.locator(".ps-lit").count() == 0
    page.locator("div[data-head]", has_text="anchura([Camino|Resto]").last.focus()
    assert all(code in lit(page, 3) for code in ("while", "to_back"))
    assert "estado_final" not in lit(page, 1) + lit(page, 3)


@pytest.mark.parametrize("id", ["a_estrella", "modern/astar", "operators/anchura"])
@pytest.mark.parametrize("width", [1280, 820])
def test_ribbons_end_at_their_lines_and_no_code_is_hidden(page, viaje, id, width):
    page.set_viewport_size({"width": width, "height": 800})
    page.set_content(comparison_page(pysearch.compare(viaje, id)))
    page.wait_for_selector(".ps-pair path", state="attached")
    misses = page.locator(".ps-pair path").evaluate_all(RIBBON_MISSES)
    assert len(misses) > 10
    assert max(misses) < 3
    hidden = "all => all.filter(pre => pre.scrollWidth > pre.clientWidth).length"
    assert page.locator(".ps-pair pre").evaluate_all(hidden) == 0


def test_code_keeps_its_layout_and_letters_where_styles_are_removed(page, viaje):
    html = comparison_html(pysearch.compare(viaje, "anchura"))
    bare = re.sub(r"<(style|script|svg)\b.*?</\1>", "", html, flags=re.DOTALL)
    page.set_content(f"<style>td {{ text-align: right }}</style>{bare}")
    letters = re.findall(r"\d+ ([a-z]) .*estado_final", page.inner_text("table"))
    assert letters == ["b", "b"]
    style = "pre => getComputedStyle(pre).textAlign"
    assert page.locator("td pre").first.evaluate(style) == "left"


def test_a_wrong_port_is_shown_with_its_first_difference_marked(page, port):
    page.set_content(comparison_page(pysearch.compare("arbol", "anchura", port=port)))
    assert "They differ at goal test 2" in page.inner_text(".ps-verdict")
    assert page.inner_text(".ps-first").split() == ["2", "first", "difference", "b", "≠", "c"]
    assert "# <u>mine</u>" in page.inner_text(".ps-pair")


def test_a_users_lines_are_tied_only_where_both_were_seen_to_ask_the_same(port):
    tied = tied_lines(pysearch.compare("arbol", "anchura", port=port))
    assert tied == [
        ("estado_final(Estado),", "if problem.is_goal(path[-1]):"),
        ("( sucesor(Estado, Sucesor),", DEPTH_FIRST.splitlines()[-1].strip()),
    ]


def test_a_long_trace_is_cut_around_the_difference(page, port):
    line = Problem(0, lambda n: n == 900, lambda n: [n + 1, -1] if n == 500 else [n + 1] * (n >= 0))
    page.set_content(comparison_page(pysearch.compare(line, "anchura", port=port)))
    assert page.inner_text(".ps-first").split()[::3] == ["502", "501"]
    rows = page.locator(".ps-runs").last.locator("tbody tr")
    assert rows.count() == 17
    assert rows.nth(3).inner_text() == "494 rows not shown"


def test_a_port_from_a_notebook_cell_is_read_from_the_line_cache(page, viaje, monkeypatch):
    cell = "/no/such/folder/123.py"
    monkeypatch.setitem(
        linecache.cache, cell, (len(DEPTH_FIRST), None, DEPTH_FIRST.splitlines(True), cell)
    )
    names = {}
    exec(compile(DEPTH_FIRST, cell, "exec"), names)
    comparison = pysearch.compare(viaje, "anchura", port=names["solve"])
    assert ("estado_final(Estado),", "if problem.is_goal(path[-1]):") in tied_lines(comparison)
    del linecache.cache[cell]
    assert "paths.pop" in re.sub("<.*?>", "", comparison_html(comparison))
    comparison = pysearch.compare(viaje, "anchura", port=names["solve"])
    assert "source not available" in comparison_html(comparison)


@pytest.mark.parametrize("encoding", ["utf-8", "latin-1", "utf-16"])
def test_both_sides_may_be_prolog(page, tmp_path, encoding):
    (tmp_path / "mine.pl").write_text(OWN_PROLOG, encoding=encoding, newline="\r\n")
    comparison = pysearch.compare("arbol", "profundidad_sin_ciclos", port=tmp_path / "mine.pl")
    assert any(
        a.startswith("sucesor(") and b == "sucesor(E, N)," for a, b in tied_lines(comparison)
    )
    page.set_content(comparison_page(comparison))
    assert "La búsqueda de María" in page.text_content(".ps-compare")


def test_a_courses_own_file_is_the_one_shown(tmp_path):
    ours = PROCEDURES["classic/anchura"].prolog_file
    (tmp_path / ours.name).write_text(ours.read_text("utf-8").replace("Resto", "Theirs"), "utf-8")
    assert "Theirs" in comparison_html(pysearch.compare("arbol", "anchura", prolog_dir=tmp_path))


def test_an_error_in_a_port_and_markup_in_states_stay_text(page):
    def solve(problem):
        raise ValueError("<u>oops")

    problem = Problem("<u>a", successors=lambda state: ["<u>z"], goals=["<u>z"], name="<u>p")
    page.set_content(comparison_page(pysearch.compare(problem, "anchura", port=solve)))
    assert page.locator("u").count() == 0
    assert "<u>oops" in page.inner_text(".ps-verdict")
    assert "['<u>a','<u>z']" in page.locator(".ps-runs").first.inner_text()


def test_a_limit_is_not_shown_as_full_agreement(page):
    page.set_content(
        comparison_page(pysearch.compare("paseo", "profundidad_con_ciclos", max_tests=50))
    )
    assert "so far" in page.inner_text(".ps-verdict")
    assert page.locator(".ps-first").count() == 0


def test_a_huge_port_is_cut_and_says_so(port):
    port.write_text(DEPTH_FIRST + "".join(f"def unused_{n}(): pass\n" for n in range(5_000)))
    html = comparison_html(pysearch.compare("arbol", "anchura", port=port))
    assert "only its start is shown" in html
    assert "unused_4999" not in html


BREADTH_FIRST = """\
def solve(problem):
    paths = [[problem.initial]]
    while paths:
        path = paths.pop(0)
        if problem.is_goal(path[-1]):
            yield path
        for s in problem.successors(path[-1]):
            if s not in path and all(p[-1] != s for p in paths):
                paths.append(path + [s])
"""


def shown(page, comparison):
    page.set_viewport_size({"width": 1280, "height": 720})
    page.set_content(comparison_page(comparison))
    return page.inner_text(".ps-listing")


def test_a_port_that_collects_its_answers_is_shown_where_it_goes_on_testing(page, port):
    source = BREADTH_FIRST.replace("def solve", "def each")
    port.write_text(f"{source}def solve(problem):\n    yield from list(each(problem))\n")
    comparison = pysearch.compare("jarras", "anchura", port=f"{port}:solve")
    shown(page, comparison)
    rows = page.locator(".ps-runs").last.locator("tbody tr td:first-child").all_inner_texts()
    number = comparison.reference.tests + 1
    assert {str(number - 1), f"{number} first difference", str(number + 1)} <= set(rows)


def test_a_goal_test_too_many_is_marked_and_the_equal_answers_are_not(page, port):
    again = "            if problem.is_goal(path[-1]):\n                return path"
    port.write_text(BREADTH_FIRST.replace("            yield path", again))
    comparison = pysearch.compare("viaje", "anchura", port=port)
    shown(page, comparison)
    assert page.locator(".ps-runs").first.locator(".ps-first").count() == 0
    marked = page.inner_text(".ps-first").split()
    assert marked == [
        str(comparison.reference.tests + 1),
        "first",
        "difference",
        "—",
        "≠",
        "almería",
    ]


def test_two_long_answers_are_shown_where_they_part(page, port):
    port.write_text(BREADTH_FIRST.replace("yield path", "yield path[:-1]"))
    shown(page, pysearch.compare("paseo", "anchura", port=port, goal=120))
    _, ours, _, theirs = page.locator(".ps-first td").all_inner_texts()
    assert "118,119,120]" in ours
    assert "118,119]" in theirs
    assert "not a path" in theirs
    assert page.evaluate("document.documentElement.scrollWidth") == 1280


def test_a_search_in_a_sibling_file_is_shown_as_it_was_when_it_ran(page, port):
    sibling = port.with_name("engine.py")
    sibling.write_text(BREADTH_FIRST)
    port.write_text("import engine\n\ndef solve(problem):\n    return engine.solve(problem)\n")
    comparison = pysearch.compare("viaje", "anchura", port=port)
    sibling.write_text("edited = 1\n")
    port.unlink()
    listing = shown(page, comparison)
    assert "return engine.solve" in listing
    assert "paths.pop(0)" in listing
    assert ("estado_final(Estado),", "if problem.is_goal(path[-1]):") in tied_lines(comparison)


def test_a_queue_policy_is_shown(page):
    def newest_last(waiting, new):
        return waiting + new

    policy = pysearch.general_search(newest_last)
    listing = shown(page, pysearch.compare("viaje", "operators/anchura", port=policy))
    assert "return waiting + new" in listing
    assert "def busca(" in listing


def test_a_file_that_was_edited_after_it_was_imported_is_not_passed_off_as_the_code(page, port):
    solve = runpy.run_path(str(port))["solve"]
    port.write_text(DEPTH_FIRST.replace("pop()", "pop(0)"))
    listing = shown(page, pysearch.compare("arbol", "anchura", port=solve))
    assert "edited since" in listing
    assert "pop(0)" not in listing


@pytest.mark.parametrize("beside_a_trusted_one", [False, True])
def test_an_untrusted_notebook_keeps_two_readable_columns(page, viaje, beside_a_trusted_one):
    """Its sanitiser removes style sheets, scripts and custom properties."""
    html = comparison_html(pysearch.compare(viaje, "a_estrella"))
    bare = re.sub(r'<(style|script)\b.*?</\1>| style="--[^"]*"', "", html, flags=re.DOTALL)
    page.set_content(f'<div style="width:900px">{bare}{html * beside_a_trusted_one}</div>')
    table = page.locator(".ps-listing table").first
    for column, code in (":first-child", "estado_inicial(Estado)"), (":last-child", "def "):
        heading, cell = (table.locator(f"{tag}{column}").first for tag in ("th", "td"))
        assert code in cell.inner_text()
        assert heading.bounding_box()["x"] == cell.bounding_box()["x"]
        assert cell.bounding_box()["width"] > 320
        assert cell.locator("pre").evaluate("pre => pre.scrollWidth <= pre.clientWidth")
