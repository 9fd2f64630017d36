"""Each tie that is written down is held to what the two programs really do.

Its two lines must run between the same goal tests, ask the problem for the same parts, and give
the same states and numbers. That refuses over three quarters of the ties that could be made to a
wrong line of the right function. It cannot tell apart neighbours that handle the same values.
"""

from collections import defaultdict
from functools import cache

import pytest

from pysearch import Problem
from pysearch.catalog import PROCEDURES
from pysearch.checks.compare import traced_comparison
from pysearch.options import Options
from pysearch.read import read_problem
from pysearch.show.side_by_side.reading import read_side
from pysearch.show.side_by_side.ties import quotations, quoted, ties
from tests.show.tie_evidence import Deeds, note_prolog, note_python, objection

# There is a cycle, and s2 is reached first by the dearer of two ways.
ROADS = {
    "s0": {"s1": 101, "s2": 907},
    "s1": {"s2": 211, "s0": 101},
    "s2": {"s3": 809, "s1": 211},
    "s3": {},
}
ESTIMATES = {"s0": 730, "s1": 520, "s2": 140, "s3": 100}
STEMS = sorted({procedure.prolog_file.stem for procedure in PROCEDURES.values()})
# Between them, these reach every line that is tied.
CONVENTIONS = [{}, {"test_when": "expanded"}, {"test_when": "generated"}, {"repeated": "closed"}]
# These Python lines keep results that the Prolog works out again.
TABLED = ("def coste_camino(", "def valor(p: Relations, metodo: str, camino")
# These run on the other side of a goal test or an answer from the Prolog.
EARLY = (
    "Queue([start])",
    "h_value(problem, moves",
    "search, convention.ties)",
    "sucesores = findall(",
)


def problem(goal):
    return Problem(
        "s0",
        goals=[goal],
        successors=ROADS.get,
        predecessors=lambda state: [other for other in ROADS if state in ROADS[other]],
        cost=lambda a, b: ROADS[a].get(b) or ROADS[b][a],
        heuristic=ESTIMATES.get,
    )


def searches(stem):
    for id, procedure in PROCEDURES.items():
        if procedure.prolog_file.stem != stem:
            continue
        if procedure.family != "modern" or id.endswith("bidirectional"):
            yield id, {"bound": 1} if "bound" in procedure.options else {}
        elif procedure.deepens:
            yield id, {}
        else:
            yield from ((id, each) for each in [*CONVENTIONS, {"repeated": "path"}])


class Evidence:
    """The ties of one Prolog file, and what each line did in the searches that use it."""

    def __init__(self, stem, models):
        self.deeds, self.ties, self.text, self.function = defaultdict(Deeds), {}, {None: ""}, {}
        self.found = defaultdict(set)  # for each side and quotation, the lines that have it
        for id, options in searches(stem):
            for goal, model in models.items():
                chosen = Options.of(seed=1, max_tests=12, **options)
                comparison = traced_comparison(model, id, 2, None, None, chosen, 5000)
                self._add(stem, f"{id} to {goal} {options}", comparison)

    def _add(self, stem, name, comparison):
        assert comparison.agree
        sides = read_side(comparison.reference), read_side(comparison.port)
        places = {line: place for side in sides for place, line in side.lines.items()}
        self.text |= {place: line.text for line, place in places.items()}
        for definition in sides[1].shown:
            function = [places[line] for line in definition.lines]
            self.function |= dict.fromkeys(function, function)
        self.ties |= {places[a]: places[b] for a, b in ties(comparison, *sides).items()}
        for pair in quotations(stem):
            for number, (quotation, side) in enumerate(zip(pair, sides, strict=True)):
                self.found[number, quotation] |= {places[x] for x in quoted(quotation, side)}
        note_prolog(name, comparison.reference, self.deeds)
        note_python(name, comparison.port, self.deeds, self.text.get)

    def objection(self, prolog, python):
        partners = {prolog} | {mine for mine, theirs in self.ties.items() if theirs == python}
        is_tabled = any(self.text[place].startswith(TABLED) for place in self.function[python])
        deeds, is_early = self.deeds, any(text in self.text[python] for text in EARLY)
        return objection(
            deeds[prolog], deeds[python], [deeds[p] for p in partners], is_tabled or is_early
        )

    def place(self, language, text):
        among = self.ties if language == "prolog" else self.ties.values()
        [place] = {place for place in among if text in self.text[place]}
        return place


@pytest.fixture(scope="module")
def evidence():
    with read_problem(problem("s3")) as far, read_problem(problem("s0")) as near:
        yield cache(lambda stem: Evidence(stem, {"s3": far, "s0": near}))


@pytest.mark.parametrize("stem", STEMS)
def test_each_quotation_names_one_line(evidence, stem):
    found = evidence(stem).found
    assert {quotation: len(lines) for quotation, lines in found.items() if len(lines) != 1} == {}


@pytest.mark.parametrize("stem", STEMS)
def test_tied_lines_do_the_same(evidence, stem):
    seen = evidence(stem)
    objections = [
        f"{seen.text[prolog].strip()} | {seen.text[python].strip()} | {why}"
        for prolog, python in seen.ties.items()
        if (why := seen.objection(prolog, python))
    ]
    assert not objections, "\n".join(objections)


def test_the_check_refuses_most_ties_to_another_line_of_the_same_function(evidence):
    verdicts = [
        bool(seen.objection(prolog, other))
        for seen in map(evidence, STEMS)
        for prolog, python in seen.ties.items()
        for other in seen.function[python]
        if other != python and seen.deeds[other].stretches
    ]
    assert sum(verdicts) > 0.75 * len(verdicts)


@pytest.mark.parametrize(
    ("stem", "prolog", "python"),
    [
        ("m_astar", "step_cost(State, Successor, Step)", "value(problem, total"),
        ("b_general_sr", "G is G0 + Coste", "yield from p.heuristica("),
        ("b_general_sr", "F is G + H", "yield v0 + coste"),
        ("b_planos", "append(Resto, Novos", "resto.to_front("),
        ("m_ida_star", "F > Bound", "next_bound = f if"),
        ("m_bidirectional", "reached(Start", "in far.parents"),
    ],
)
def test_the_check_refuses_a_tie_between_lines_that_only_look_alike(evidence, stem, prolog, python):
    seen = evidence(stem)
    assert seen.objection(seen.place("prolog", prolog), seen.place("python", python))
