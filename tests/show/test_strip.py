import re

import pysearch
from pysearch import Problem


def test_a_plan_shows_each_state_and_names_each_move(page):
    solution = pysearch.solve("hanoi", "busca_largura")
    page.set_content(solution._repr_html_())
    assert page.locator("svg").count() == 8
    assert page.locator(".ps-move small").all_inner_texts() == list(solution.actions)
    assert page.inner_text(".ps-caption") == "7 moves, cost 7"


def test_states_with_no_drawing_are_terms_and_moves_with_no_name_are_arrows(page):
    page.set_content(pysearch.solve("arbol", "anchura")._repr_html_())
    assert page.inner_text(".ps-strip").split() == ["a", "→", "c", "→", "f"]


def test_a_long_path_keeps_its_ends_and_says_what_was_cut(page):
    line = Problem(0, lambda n: n == 5_000, lambda n: [n + 1])
    html = pysearch.solve(line, "breadth_first")._repr_html_()
    page.set_content(html)
    shown = [int(state) for state in page.locator(".ps-state").all_inner_texts()]
    assert shown == [*range(10), *range(4_991, 5_001)]
    assert page.inner_text(".ps-cut") == "… 4,981 states not shown …"
    assert len(html) < 8_000


def test_markup_in_a_state_or_a_move_stays_text(page):
    problem = Problem("<u>a", moves=lambda state: [("<u>go", "<u>z")], goals=["<u>z"])
    page.set_content(pysearch.solve(problem, "breadth_first")._repr_html_())
    assert page.locator(".ps-term").all_inner_texts() == ["'<u>a'", "'<u>go'", "'<u>z'"]


def test_pictures_remain_where_svg_tags_and_styles_are_removed(page):
    html = pysearch.solve("viaje", "a_estrella")._repr_html_()
    page.set_content(html)
    assert page.locator("img:visible").count() == 0
    page.set_content(
        re.sub(r"<style>.*</style>|</?(svg|desc|g|path|text|circle)\b[^>]*>", "", html)
    )
    widths = page.locator("img:visible").evaluate_all("all => all.map(img => img.naturalWidth)")
    assert widths == [260] * 4


def test_a_prolog_file_borrows_a_drawing(tmp_path):
    file = tmp_path / "towers.pl"
    file.write_text("start([[1],[]]). goal([[],[1]]). s([[1],[]], [[],[1]]). pysearch_draw(hanoi).")
    for engine in ("python", "prolog"):
        assert pysearch.solve(file, "anchura", engine=engine)._repr_html_().count("</svg>") == 2
