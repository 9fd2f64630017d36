"""Practice mode, in a real browser."""

import pytest

from pysearch import Problem, explore
from pysearch.catalog import PROCEDURES
from pysearch.show.explorer.practice import practice_data


def practising(page, *given, **options):
    page.set_content(explore(*given, **options).html())
    page.get_by_role("button", name="Practise").click()


def pick(page, *states):
    for state in states:
        page.locator(".ex-list-open").get_by_role("button", name=state, exact=True).click()
    return page.locator(".ex-verdict").inner_text()


def fork(costs):
    edges = {"s": ["a", "b"], "a": ["c"], "b": [], "c": ["z"], "z": []}
    return Problem("s", goals=["z"], successors=edges.get, cost=lambda a, b: costs.get(b, 1))


def test_a_wrong_pick_is_explained_without_naming_the_right_one(page):
    practising(page, "romania", "astar")
    assert (
        pick(page, "arad", "zerind")
        == "✗ No. Another open node has a smaller f than zerind (f = 449)."
    )
    assert pick(page, "sibiu") == "✓ Right. sibiu (f = 393) has the least f."
    assert page.locator(".ex-tally").inner_text() == "At the first try: 1 right, 0 tied, 1 wrong"


def test_nothing_in_the_view_gives_the_answer_away(page):
    practising(page, "romania", "astar")
    pick(page, "arad", "sibiu")
    for key in "End", "n", " ":
        page.keyboard.press(key)
    names = page.locator(".ex-list-open .ex-name").all_text_contents()
    assert names == ["fagaras", "oradea", "rimnicu_vilcea", "timisoara", "zerind"]
    assert not page.locator(".ex-scrub").is_visible() and not page.locator(".ex-count").is_visible()
    practising(page, "operators/paseo", "breadth_first")
    page.get_by_role("button", name="Graph").click()
    assert page.locator(".ex-graph .ex-node").count() == 1


def test_nodes_can_be_picked_in_the_graph_and_in_the_tree(page):
    practising(page, "romania", "greedy")
    page.locator(".ex-tree .ex-node", has_text="arad").click()
    page.locator(".ex-graph .ex-node", has_text="bucharest").click()
    assert "bucharest is not in the open list" in pick(page)
    page.locator(".ex-graph .ex-node", has_text="sibiu").click()
    assert pick(page).startswith("✓ Right.")
    page.get_by_role("button", name="Show me").click()
    assert pick(page) == "fagaras (h = 176) has the least h."


@pytest.mark.parametrize(("ties", "taken", "other"), [("fifo", "a", "b"), ("lifo", "b", "a")])
def test_a_tie_is_called_a_tie(page, ties, taken, other):
    practising(page, fork({}), "uniform_cost", ties=ties)
    words = pick(page, "s", other)
    assert words.startswith(f"≈ A tie. The strategy allows {other} (g = 1) too")
    assert f"takes {taken} (g = 1). Ties ({ties})" in words
    page.get_by_role("button", name="Back").click()
    assert "ties with another node" in pick(page, taken)


def test_close_values_are_no_tie_unless_only_rounding_parts_them(page):
    practising(page, fork({"a": 10.004, "b": 10.001}), "uniform_cost")
    assert pick(page, "s", "a").endswith("a smaller g than a (g = 10.004).")
    practising(page, fork({"a": 0.1, "b": 0.3, "c": 0.2}), "uniform_cost")
    assert "On paper c (g = 0.3) ties with b (g = 0.3)" in pick(page, "s", "a", "c")


def test_searches_with_no_values_are_explained_by_depth(page):
    practising(page, "arbol", "anchura")
    assert "a shallowest node, and d (depth = 2) is not one" in pick(page, "a", "b", "d")
    practising(page, "arbol", "depth_first")
    assert "a deepest node, and c (depth = 1) is not one" in pick(page, "a", "b", "c")
    practising(page, "viaje", "bidirectional")
    assert "not the turn of the side of almería" in pick(page, "almería")


@pytest.mark.parametrize("id", PROCEDURES)
def test_every_procedure_with_a_rule_for_its_open_list_asks_about_each_node_that_it_takes(id):
    explored = explore("viaje", id, n=1, max_steps=30, seed=0)
    procedure, steps = explored.run.procedure, explored.recording.steps
    data = practice_data(explored.recording, procedure)
    if "random" in procedure.options or not explored.recording.lists:
        assert data is None
    else:
        taken = [n for n, step in enumerate(steps[1:]) if step.expanded or step.discarded]
        assert all(data["questions"][n] for n in taken if n < len(data["questions"]))
