"""A state graph laid out: as data for graph.js, and as a picture that needs no script."""

from collections.abc import Callable
from itertools import combinations

from pysearch.messages import explorer as say
from pysearch.problem import Number, Problem, State
from pysearch.show.explorer.state_graph import FIRST_MET, StateGraph
from pysearch.show.pictures import as_image, drawing_of
from pysearch.show.pictures.figure import MAX_ARCS, MAX_STATES, figure
from pysearch.show.pictures.graphs import figure_svg
from pysearch.show.pictures.maps import Map
from pysearch.show.pictures.placing import spread

_LONGEST_IN_A_CIRCLE = 12  # letters


class PlacedGraph:
    """A map keeps its places, and cells that are joined only to their neighbours their grid."""

    def __init__(self, graph: StateGraph, problem: Problem) -> None:
        self._graph, self._drawing = graph, drawing_of(problem)
        self._numbers = {name: number for number, name in enumerate(graph.states)}
        self._edges = sorted({self._edge(*move) for move in graph.moves if move[0] != move[1]})
        on_a_map, on_a_grid = self._on_a_map(), self._on_a_grid()
        self._plan = "map" if on_a_map else "grid" if on_a_grid else "free"
        self._points = on_a_map or on_a_grid or spread(len(graph.states), self._edges)

    def data(
        self, index: Callable[[State], int], write: Callable[[Number], str]
    ) -> dict[str, object]:
        """`index` numbers a state, as in the rest of the explorer's data."""
        graph, numbers = self._graph, self._numbers
        titles = {"whole": say.GRAPH(), "met": say.GRAPH_MET()}
        return {
            "title": titles.get(graph.extent, say.GRAPH_FIRST_MET(count=FIRST_MET)),
            "isWhole": graph.extent == "whole",
            "plan": self._plan,
            "states": [*map(index, graph.states.values())],
            "points": [(round(point.real, 2), round(point.imag, 2)) for point in self._points],
            "estimates": [write(graph.estimates[name]) for name in graph.states],
            "moves": [(numbers[a], numbers[b], write(c)) for (a, b), c in graph.moves.items()],
            "starts": [numbers[name] for name in graph.starts],
            "goals": [numbers[name] for name in graph.goals],
        }

    def still(self) -> str:
        """Empty unless it is whole and small, and the problem has no drawing of its own."""
        graph, states = self._graph, self._graph.states
        is_small = 1 < len(states) <= MAX_STATES and len(graph.moves) <= MAX_ARCS
        is_plain = not self._drawing and max(map(len, states)) <= _LONGEST_IN_A_CIRCLE
        if not (graph.extent == "whole" and is_small and is_plain):
            return ""
        nearest = max(0.4, min(abs(a - b) for a, b in combinations(self._points, 2)))
        points = zip(states.values(), (point / nearest for point in self._points), strict=True)
        drawn = figure(
            [(states[a], states[b], cost) for (a, b), cost in graph.moves.items()],
            [states[name] for name in graph.starts],
            [states[name] for name in graph.goals],
            {states[name]: estimate for name, estimate in graph.estimates.items()},
            {state: (point.real, point.imag) for state, point in points},
        )
        return as_image(figure_svg(drawn), say.GRAPH())

    def _edge(self, one: str, other: str) -> tuple[int, int]:
        low, high = sorted((self._numbers[one], self._numbers[other]))
        return low, high

    def _on_a_map(self) -> list[complex]:
        states, drawing = self._graph.states.values(), self._drawing
        if not isinstance(drawing, Map):
            return []
        return (
            [drawing.points[s] for s in states]
            if all(s in [*drawing.points] for s in states)
            else []
        )

    def _on_a_grid(self) -> list[complex]:
        """A pair of integers is drawn as a row and a column."""
        cells = [*self._graph.states.values()]
        if not all(type(cell) is tuple and [*map(type, cell)] == [int, int] for cell in cells):
            return []
        points = [complex(column - cells[0][1], row - cells[0][0]) for row, column in cells]
        is_grid = self._edges and all(abs(points[a] - points[b]) < 1.5 for a, b in self._edges)
        return points if is_grid else []
