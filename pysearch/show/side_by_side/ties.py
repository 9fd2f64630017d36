"""Which line of the port does what a line of the reference does.

For our procedures that is written down, in ties.toml. For any other code it is only what was seen.
"""

import tomllib
from collections import defaultdict
from functools import cache
from pathlib import Path

from pysearch.catalog import PROLOG_DIR
from pysearch.checks.comparison import Comparison
from pysearch.runs import Run
from pysearch.runs.events import Answered, Ended
from pysearch.runs.tracing.moments import Asked, Place
from pysearch.show.side_by_side.reading import CodeSide
from pysearch.show.side_by_side.source import SourceLine

Ties = dict[SourceLine, SourceLine]
"""For each line of the reference that has one, its counterpart in the port."""


def ties(comparison: Comparison, reference: CodeSide, port: CodeSide) -> Ties:
    if is_our_pair(comparison):
        return written(comparison.reference.files[0].stem, reference, port)
    return observed(comparison, reference, port)


def is_our_pair(comparison: Comparison) -> bool:
    reference, port = comparison.reference, comparison.port
    is_twin = reference.procedure == port.procedure and reference.engine != port.engine
    return is_twin and all(PROLOG_DIR in file.parents for file in reference.files)


def written(stem: str, reference: CodeSide, port: CodeSide) -> Ties:
    """Those of the Prolog file of that name, among the definitions that this procedure uses."""
    found = ((quoted(mine, reference), quoted(theirs, port)) for mine, theirs in quotations(stem))
    return {mine[0]: theirs[0] for mine, theirs in found if mine and theirs}


def quoted(quotation: str, side: CodeSide) -> list[SourceLine]:
    """The lines that have this text. In `A >> B`, it is the first B after a line that has A."""
    code = [line for definition in side.shown for line in definition.lines if line.code]
    anchor, is_after, text = quotation.rpartition(" >> ")
    if not is_after:
        return [line for line in code if text in line.text]
    later = (code[code.index(line) + 1 :] for line in code if anchor in line.text)
    return [each for lines in later for each in [x for x in lines if text in x.text][:1]]


@cache
def quotations(stem: str) -> list[tuple[str, str]]:
    files = tomllib.loads(Path(__file__).with_name("ties.toml").read_text(encoding="utf-8"))
    return [*files[stem].items()]


def observed(comparison: Comparison, reference: CodeSide, port: CodeSide) -> Ties:
    """Two lines are tied if, between the same two goal tests, each was the only one on its side to
    ask the problem for some part, such as successors. Nothing is tied once the runs have parted.
    """
    steps = comparison.reference.steps[: comparison.step]
    agreed = sum(type(step) not in (Answered, Ended) for step in steps)
    counts_tests = not comparison.port.procedure.hides_tests
    mine, theirs = (_askers(run, counts_tests) for run in (comparison.reference, comparison.port))
    tied: Ties = {}
    for (tests, part), places in mine.items():
        others = theirs.get((tests, part), set())
        if tests <= agreed and len(places) == len(others) == 1:
            line, other = reference.lines.get(places.pop()), port.lines.get(others.pop())
            if line and other:
                tied.setdefault(line, other)
    return tied


def _askers(run: Run, counts_tests: bool) -> dict[tuple[int, Asked], set[Place]]:
    """The lines that asked for each part, after each number of goal tests."""
    askers = defaultdict(set)
    for moment in run.lines.moments if run.lines else ():
        if moment.port == "call" and moment.question and moment.place:
            askers[moment.tests if counts_tests else 0, moment.question.part].add(moment.place)
    return askers
