"""The drawing of a resolution tree, in a real browser."""

from itertools import combinations

import pytest

import pysearch

PROGRAM = """
app([], L, L).
app([H|T], L, [H|R]) :- app(T, L, R).
perm([], []).
perm(L, [H|T]) :- app(A, [H|B], L), app(A, B, R), \\+ H = 2, !, perm(R, T).
perm(_, '<img src=x onerror=alert(1)> "日本語" $a$').
"""
WIDE = "app(X, _, [1, 2, 3, 4]), perm(X, P)"

BOXES = """selector => [...document.querySelectorAll(selector)].map(each => {
    const { left, right, top, bottom } = each.getBoundingClientRect();
    return [left, right, top + 2, bottom - 2];
})"""


@pytest.fixture(scope="module")
def pl():
    with pysearch.Prolog() as prolog:
        prolog.consult_text(PROGRAM)
        yield prolog


def overlap(one, other):
    return one[0] < other[1] and other[0] < one[1] and one[2] < other[3] and other[2] < one[3]


def test_no_words_overlap_or_leave_the_picture_and_they_stay_text(pl, page):
    page.set_content(pl.tree(WIDE).html())
    words, (picture,) = (page.evaluate(BOXES, each) for each in ("svg text", "svg"))
    assert len(words) > 100
    assert not any(overlap(*pair) for pair in combinations(words, 2))
    assert all(picture[0] <= left and right <= picture[1] for left, right, _, _ in words)
    assert page.locator("img").count() == 0 and "<img src=x" in page.text_content("svg")


@pytest.mark.parametrize("width", [390, 1280])
def test_a_wide_tree_opens_at_its_query_and_can_be_seen_whole(pl, page, width):
    page.set_viewport_size({"width": width, "height": 720})
    page.set_content(pl.tree(WIDE).html())
    overflow = "canvas => canvas.scrollWidth - canvas.clientWidth"
    page.wait_for_selector(".ps-scrolls")
    left, right, _, _ = page.evaluate(BOXES, "svg text")[0]
    assert 0 < left < right < width == page.evaluate("document.documentElement.scrollWidth")
    page.check("input")
    assert page.eval_on_selector(".ps-canvas", overflow) == 0
    page.click("svg")
    assert page.eval_on_selector(".ps-canvas", overflow) > 0


def test_without_its_svg_styles_and_script_an_image_remains(pl, page):
    page.set_content(pl.tree("perm([1], P)")._repr_html_())
    assert not page.locator("img").is_visible()
    page.evaluate("""() => {
        for (const each of document.querySelectorAll("style, script")) each.remove();
        document.querySelector("svg").replaceWith(document.querySelector("img"));
    }""")
    page.wait_for_function("document.querySelector('img').naturalWidth > 200")
    assert page.locator("img").is_visible() and not page.locator("label").is_visible()
