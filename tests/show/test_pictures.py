from itertools import islice
from xml.etree import ElementTree

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import pysearch
from pysearch import Compound, Problem
from pysearch.catalog import PROBLEMS
from pysearch.show import pictures
from pysearch.show.page import document, fragment
from pysearch.show.pictures import drawing_of, picture

DRAWN = [id for id in PROBLEMS if id.split("/")[1] not in ("arbol", "grafo", "paseo")]
MARKUP = "<img src=x onerror=alert(1)>&\"'"


def reachable(problem):
    states = [problem.initial]
    for state in states:
        yield state
        states += [s for s in dict.fromkeys(problem.successors(state)) if s not in states]


def drawn_by(draw):
    return Problem(0, bool, lambda state: (), draw=draw)


def places(page, id, state, selector="text"):
    """Where the browser puts each label."""
    page.set_content(picture(PROBLEMS[id].load(), state))
    return {part.text_content(): part.bounding_box() for part in page.locator(selector).all()}


@pytest.mark.parametrize("id", DRAWN)
def test_each_state_has_a_small_picture_of_its_own(id):
    problem = PROBLEMS[id].load()
    drawn = [picture(problem, state) for state in islice(reachable(problem), 40)]
    assert len(set(drawn)) == len(drawn) > 1
    for svg in drawn:
        assert ElementTree.fromstring(svg).tag == "svg"
        assert len(svg) < 2_000


def test_tiles_are_read_row_by_row(page):
    at = places(page, "classic/8_puzzle", (2, 8, 3, 1, 6, 4, 7, "h", 5))
    assert "".join(sorted(at, key=lambda tile: (at[tile]["y"], at[tile]["x"]))) == "28316475"
    assert at["5"]["x"] == at["3"]["x"]


@pytest.mark.parametrize(
    ("id", "state"),
    [("classic/bloques", (("c", "a"), (), ("b",))), ("plans/hanoi", ((1, 2), (), (3,)))],
)
def test_a_pile_is_listed_from_its_top(page, id, state):
    at = places(page, id, state)
    top, bottom, apart = (at[str(piece)] for pile in state for piece in pile)
    assert top["y"] < bottom["y"] == apart["y"]
    assert bottom["x"] < apart["x"]


def test_each_course_has_its_jugs_in_its_own_order(page):
    assert list(places(page, "classic/jarras", pysearch.term("4-1"))) == ["4/4", "1/3"]
    assert list(places(page, "plans/jarros", (1, 4))) == ["1/3", "4/4"]


def test_travellers_stand_on_their_banks(page):
    at = places(page, "operators/granjero", ("d", "i", "d", "i"))
    assert {name for name in at if at[name]["x"] > 100} == {"granjero", "cabra"}


@pytest.mark.parametrize("id", ["classic/viaje", "general/robot"])
def test_names_on_a_map_fit_and_the_current_one_is_bold(page, id):
    start = PROBLEMS[id].load().initial
    assert list(places(page, id, start, "g[font-weight] text")) == [start]
    frame = page.locator("svg").bounding_box()
    for name, at in places(page, id, start).items():
        assert frame["x"] <= at["x"] <= frame["x"] + frame["width"] - at["width"], name


leaves = st.integers(-1, 9) | st.sampled_from(["h", "s", "l", "i", "b", "<", 1.5, None, MARKUP])
terms = st.recursive(
    leaves,
    lambda inner: (
        st.lists(inner, max_size=9).map(tuple)
        | st.tuples(inner, inner).map(lambda pair: Compound("-", pair))
    ),
)


@settings(derandomize=True, deadline=None, max_examples=200)
@given(terms)
def test_a_state_of_any_shape_is_drawn_or_written(state):
    for id in DRAWN:
        html = picture(PROBLEMS[id].load(), state)
        assert "draw failed" not in html
        assert {part.tag for part in ElementTree.fromstring(html).iter()}.isdisjoint({"img"})


def test_the_fallback_is_the_term_as_text(page):
    page.set_content(document("t", fragment(picture(PROBLEMS["classic/viaje"].load(), MARKUP))))
    assert page.inner_text(".ps-term") == pysearch.writeq(MARKUP)
    assert page.locator("img").count() == 0


def test_a_problem_brings_its_own_drawing():
    svg = '<svg width="9" height="9"><circle r="3"/></svg>'
    assert picture(drawn_by(lambda state: f"\n{svg}\n"), 0) == svg
    assert "&lt;b&gt;\n#" in picture(drawn_by(lambda state: "<b>\n#"), 0)
    assert "5/5" in picture(drawn_by(pictures.jugs(5, 3)), (5, 0))


def test_a_drawing_is_borrowed_by_name():
    state = ((1, 2, 3, 4), (), ())
    assert picture(drawn_by("hanoi"), state) == picture(PROBLEMS["plans/hanoi"].load(), state)
    with pytest.raises(pysearch.ProblemError, match=r"no drawing named hanio.*hanoi"):
        drawing_of(drawn_by("hanio"))


def test_a_problem_that_only_shares_a_name_with_ours_is_not_drawn():
    for name in ("jarras", "homework/jarras"):
        assert drawing_of(drawn_by(None).replace(name=name)) is None


def test_a_fault_in_a_drawing_is_shown_beside_the_term():
    assert "7\n(draw failed: ZeroDivisionError" in picture(drawn_by(lambda state: 1 / 0), 7)
