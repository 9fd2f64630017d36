"""The explorer, driven in a real browser."""

import re
from itertools import combinations

import pytest
from playwright.sync_api import expect

from pysearch import Error, Problem, explore
from pysearch.catalog import PROCEDURES
from pysearch.show.page import document

VISIT_EVERY_STEP = """() => {
  const scrub = document.querySelector(".ex-scrub"), seen = [];
  const go = (step) => {
    scrub.value = step;
    scrub.dispatchEvent(new Event("input"));
    const lists = [...document.querySelectorAll(".ex-list-open tbody")];
    return lists.map((list) => [...list.querySelectorAll(".ex-name")].map((n) => n.textContent));
  };
  for (let step = Number(scrub.max); step >= 0; step--) seen.unshift(go(step));
  return seen;
}"""


def listed(page, name):
    cells = ".ex-name" if name == "open" else "td:first-child"
    return page.locator(f".ex-list-{name} tbody {cells}").all_text_contents()


def step_of(page):
    return int(page.locator(".ex-scrub").input_value())


def test_stepping_shows_the_lists_the_path_and_the_state(page):
    page.set_content(explore("viaje", "a_estrella").html())
    assert listed(page, "open") == ["sevilla"]
    for _ in range(3):
        page.get_by_role("button", name="Forward").click()
    page.get_by_role("button", name="Back").click()
    assert listed(page, "open") == ["córdoba", "granada", "cádiz", "huelva", "córdoba", "cádiz"]
    first = page.locator(".ex-list-open tbody tr").first.locator("td")
    assert first.all_text_contents() == ["córdobafrom sevilla", "120.75", "240.27", "361.01"]
    assert page.locator(".ex-trail").inner_text() == "sevilla → málaga"
    assert page.locator(".ex-successors s").all_text_contents() == ["sevilla"]
    assert page.locator(".ex-tree .ex-node").count() == 8
    page.get_by_role("button", name="Graph").click()
    assert page.locator(".ex-picture svg").is_visible()


def test_the_closed_list_starts_afresh_with_each_bound(page):
    run = explore("arbol", "profundidad_iterativa", bound=1)
    page.set_content(run.html())
    page.locator(".ex-scrub").fill("3")
    assert listed(page, "closed") == ["c", "b", "a"]
    page.locator(".ex-scrub").fill("5")
    assert listed(page, "closed") == ["a"]


def test_every_procedure_shows_its_recorded_open_list_at_every_step(page):
    for procedure in PROCEDURES:
        run = explore("viaje", procedure, max_steps=12, seed=0)
        shown = 12 if run.recording.shuffled else None
        expected = [
            [[node.state for node in nodes[:shown]] for nodes in lists]
            for _, lists in run.recording.open_lists()
        ]
        page.set_content(run.html())
        assert page.evaluate(VISIT_EVERY_STEP) == expected, procedure


def test_the_keyboard_and_the_next_answer(page):
    page.set_content(explore("arbol", "anchura").html())
    keys = ["ArrowRight", "ArrowRight", "ArrowLeft", "n", "n", "n", "End", "Home"]
    assert [page.keyboard.press(key) or step_of(page) for key in keys] == [
        1,
        2,
        1,
        6,
        10,
        10,
        11,
        0,
    ]
    page.get_by_role("button", name="Next answer").click()
    assert "Answer 1 ends at f: 2 moves" in page.locator(".ex-story").inner_text()


def test_play_stops_at_an_answer(page):
    page.set_content(explore("arbol", "anchura").html())
    page.locator(".ex-speed").select_option("100")
    page.get_by_role("button", name="Play").click()
    page.locator(".ex-found").wait_for()
    assert (step_of(page), page.locator(".ex-play").inner_text()) == (6, "Play")


def test_two_on_a_page_do_not_interfere(page):
    same = explore("arbol", "anchura")._repr_html_()
    page.set_content(document("two", same + same))
    page.locator(".ex-canvas").last.click()
    page.keyboard.press("ArrowRight")
    counts = page.locator(".ex-count").all_text_contents()
    assert counts == ["step 0 of 11", "step 1 of 11"]


def test_markup_in_a_state_stays_text(page):
    state = "</script><img src=x onerror=boom()><!--"
    problem = Problem(state, goals=["z"], moves=lambda s: [(state, "z")], name="<img src=x>")
    page.set_content(explore(problem, "operators/anchura").html())
    page.get_by_role("button", name="Next answer").click()
    assert page.locator("img").count() == 0
    assert page.locator(".ex-trail").inner_text().count("</script><i") == 2


def test_a_still_remains_without_scripts(page):
    html = explore("8_puzzle", "a_estrella").html()
    page.set_content(re.sub(r"<script.*?</script>", "", html, flags=re.DOTALL))
    assert page.locator(".ex-still img").count() == 2
    assert "[1,2,3,8,h,4,7,6,5](5+0=5) answer" in page.locator("table").inner_text()
    assert page.locator("button").count() == 0


def test_a_long_run_is_cut_and_only_what_is_in_view_is_drawn(page):
    page.set_content(explore("8_puzzle", "anchura", start=(5, 6, 7, 4, "h", 8, 3, 2, 1)).html())
    assert "cut at 5,000 steps" in page.locator(".ex-note").inner_text()
    page.locator(".ex-scrub").fill("5000")
    assert page.locator(".ex-live *").count() < 5000
    assert page.locator(".ex-tree .ex-current").is_visible()
    places = page.eval_on_selector_all(
        ".ex-node > rect", "all => all.map(box => box.getBoundingClientRect().toJSON())"
    )
    for a, b in combinations(places, 2):
        assert a["left"] != b["left"] or abs(a["top"] - b["top"]) >= a["height"]
    page.keyboard.press("t")
    assert page.locator(".ex-here").is_visible()


@pytest.mark.parametrize(
    "procedure",
    ["anchura", "profundidad_sin_ciclos", "general/optimal", "óptima", "busca_aleatória_cc"],
)
def test_size_grows_linearly(procedure):
    endless = Problem(1, goals=[0], successors=lambda n: [n % 97 + 1, n * 2 % 9973 + 100], cost=max)

    def sizes(steps):
        run = explore(endless, procedure, max_steps=steps, seed=0)
        assert run.steps == steps
        return len(run.html()), len(str(run))

    for small, medium, large in zip(sizes(100), sizes(200), sizes(300), strict=True):
        assert large - medium < 1.35 * (medium - small)


def test_it_prints_as_the_hand_trace():
    assert str(explore("arbol", "anchura")).splitlines()[1:] == [
        "step  current   successors  open",
        "----  --------  ----------  -------------",
        "   0  (start)               a",
        "   1  a         b, c        b, c",
        "   2  b         d, e        c, d, e",
        "   3  c         f, g        d, e, f, g",
        "   4  d         h           e, f, g, h",
        "   5  e         i, j        f, g, h, i, j",
        "   6  f answer",
        "Answer 1: [a,c,f]; 2 moves, cost 2.",
    ]


def test_an_error_keeps_the_steps_that_led_to_it():
    run = explore(Problem(3, goals=[9], successors=lambda n: [n - n // n]), "anchura")
    assert run.steps == 4
    assert "about the state 0" in str(run) and "ZeroDivisionError" in str(run)


def test_bad_input_raises():
    with pytest.raises(Error, match="no heuristic"):
        explore("jarras", "escalada")
    with pytest.raises(Error, match="at least 1"):
        explore("jarras", "anchura", max_steps=0)


def test_save_writes_the_page(tmp_path):
    run = explore("viaje", "anchura")
    run.save(tmp_path / "viaje.html")
    assert (tmp_path / "viaje.html").read_text(encoding="utf-8") == run.html()


def test_arrows_step_on_a_fresh_page_and_after_choosing_a_speed(page):
    page.set_content(explore("arbol", "anchura").html())
    page.keyboard.press("ArrowRight")
    page.locator(".ex-speed").focus()
    page.locator(".ex-speed").select_option("10")
    page.keyboard.press("ArrowRight")
    assert (step_of(page), page.locator(".ex-speed").input_value()) == (2, "10")


def test_the_lists_keep_their_place_and_are_in_view_on_a_phone(page):
    page.set_viewport_size({"width": 375, "height": 667})
    page.set_content(explore("8_puzzle", "anchura").html())
    page.locator(".ex-scrub").fill("30")
    frame = page.locator(".ex-list-open .ex-scroll")
    frame.evaluate("frame => { frame.scrollTop = 80; }")
    page.get_by_role("button", name="Forward").click()
    assert frame.evaluate("frame => frame.scrollTop") == 80
    box = frame.bounding_box()
    assert box["height"] > 100 and box["y"] + box["height"] <= 667
    assert page.evaluate("document.documentElement.scrollWidth") == 375


def test_each_round_has_its_bound_and_each_discard_its_reason(page):
    explored = explore("romania", "ida_star")
    page.set_content(explored.html())
    stories = []
    for step in 2, 5, 8:
        page.locator(".ex-scrub").fill(str(step))
        stories.append(page.locator(".ex-story").inner_text())
    assert stories == [
        "Discard sibiu: it is beyond the bound of 366.",
        "Start again at arad. The bound is 393.",
        "Discard arad: it is on its own path.",
    ]
    assert page.locator(".ex-tree h4").inner_text() == "Search tree, bound 393"
    assert "sibiu(140+253=393) discarded: beyond the bound" in str(explored)


def test_a_two_way_search_has_two_halves_joined_where_they_meet(page):
    page.set_content(explore("viaje", "bidirectional").html())
    page.locator(".ex-scrub").fill("2")
    assert page.locator(".ex-join").count() == 0
    page.locator(".ex-scrub").fill("4")
    ground = page.locator(".ex-backward").bounding_box()
    halves = [], []
    for node in page.locator(".ex-tree .ex-node > text").all():
        box = node.bounding_box()
        halves[box["x"] > ground["x"] and box["y"] > ground["y"]].append(node.text_content())
    assert halves == (["sevilla", "córdoba", "málaga", "cádiz", "huelva"], ["almería", "granada"])
    assert page.locator(".ex-half").count() == 2 and page.locator(".ex-join").count() == 1


@pytest.mark.parametrize("place", [0, 200, 399])
def test_long_states_can_be_told_apart(page, place):
    def state(n):
        return "x" * place + str(n) + "x" * (399 - place)

    problem = Problem(state(0), goals=["z"], successors=lambda s: [state(n) for n in (1, 2, 3)])
    page.set_content(explore(problem, "breadth_first").html())
    page.keyboard.press("ArrowRight")
    assert len(set(listed(page, "open"))) == 3
    for labels in ".ex-tree .ex-node > text", ".ex-tree .ex-node > title":
        assert len(set(page.locator(labels).all_text_contents())) == 4


def test_it_runs_in_a_sandboxed_frame(page):
    page.set_content('<iframe sandbox="allow-scripts" width="820" height="700"></iframe>')
    html = explore("viaje", "astar").html()
    page.locator("iframe").evaluate("(frame, html) => { frame.srcdoc = html; }", html)
    frame = page.frame_locator("iframe")
    frame.get_by_role("button", name="Save trace").click()
    expect(frame.locator(".ex-trace")).to_have_value(re.compile("documentclass"))
    assert not frame.locator(".ex-download").is_visible()
