"""Graphs are drawn clearly, and exercises print one to a page, in a real browser."""

import re
from itertools import combinations

import pytest

import pysearch
from pysearch.show.pictures import graph_svg
from pysearch.show.pictures.figure import figure
from pysearch.show.pictures.placing import cross

# Each text that touches another or a line, and each arrow that touches another.
OVERLAPS = """() => [...document.querySelectorAll("svg")].flatMap((svg) => {
  const texts = [...svg.querySelectorAll("text")].map((t) => [t.textContent, t.getBBox()]);
  const along = (shape) => Array.from({ length: 81 }, (_, n) =>
    shape.getPointAtLength(shape.getTotalLength() * n / 80));
  const points = [...svg.querySelectorAll("path, circle")].flatMap(along);
  const arrows = [...svg.querySelectorAll("path[fill=none]")].map(along);
  const ink = (b) => ({ x: b.x, y: b.y + 0.15 * b.height, w: b.width, h: 0.8 * b.height });
  const holds = (b, p) => p.x > b.x && p.x < b.x + b.w && p.y > b.y && p.y < b.y + b.h;
  const meet = (a, b) => a.x < b.x + b.w && b.x < a.x + a.w && a.y < b.y + b.h && b.y < a.y + a.h;
  const touch = (a, b) => a.some((p) => b.some((q) => Math.hypot(p.x - q.x, p.y - q.y) < 3));
  return [
    ...texts.filter(([, box]) => points.some((p) => holds(ink(box), p))
      || texts.some(([, other]) => other !== box && meet(ink(box), ink(other)))).map(([t]) => t),
    ...arrows.filter((a) => arrows.some((b) => a !== b && touch(a, b))).map(() => "arrow"),
  ];
})"""


def test_exercises_print_one_to_a_page_with_nothing_overlapping(page, tmp_path):
    pysearch.exercises(["breadth_first", "depth_first", "greedy", "astar"], 12, 0, tmp_path)
    for name in "statements", "keys":
        page.goto((tmp_path / f"{name}.html").as_uri())
        assert len(re.findall(rb"/Type\s*/Page\b", page.pdf(prefer_css_page_size=True))) == 12
    assert page.locator("svg").count() == 12 and page.evaluate(OVERLAPS) == []


def test_loops_twins_and_a_users_text(page):
    arcs = [("s", "<b>", 1), ("<b>", "s", 2.5), ("s", "s", 4), ("s", "z", 7), ("s", "z", 8)]
    page.set_content(graph_svg([*arcs, ("<b>", "z", None)], ["s"], ["z"], {"s": 3}))
    assert page.evaluate(OVERLAPS) == []
    texts = sorted(page.locator("text").all_text_contents())
    assert texts == ["'<b>'", "1", "2.5", "4", "7, 8", "h=3", "s", "z"]


def test_a_wheel_is_placed_with_no_crossing():
    arcs = [(n, n % 5 + 1, None) for n in range(1, 6)] + [(0, n, None) for n in range(1, 6)]
    arrows = figure(arcs, [1], [0]).arrows
    assert not any(cross(*one, *other) for one, other in combinations(arrows, 2))


def test_a_large_graph_is_refused():
    with pytest.raises(pysearch.Error, match="15 states"):
        graph_svg([(n, n + 1, 1) for n in range(20)], [0], [20])
