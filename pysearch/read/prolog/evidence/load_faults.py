"""The faults that swipl would report while it loads a file, and whether the reading can stand."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from pysearch.errors import ProblemError, PrologError
from pysearch.messages import bridge
from pysearch.messages import prolog_files as say
from pysearch.read.prolog.conventions import hints_at
from pysearch.read.prolog.evidence.survey import Survey
from pysearch.read.prolog.parts import Parts
from pysearch.swi import Prolog
from pysearch.swi.explanations import explained
from pysearch.swi.sources import read_source, system_path

_NAME = re.compile(r"\b[^\W\dA-Z_]\w*(?=\s*\()")
_TOKEN = re.compile(r"\w+|[-+*/\\^<>=~:?@#&$]+")
_ENDS_A_CLAUSE = re.compile(r"^[^%]*\.\s*(%.*)?$")
_NECK = re.compile(r":\s*-|-->")
_PARTS = ("start", "goal", "moves", "cost", "heuristic", "test")


class LoadFault(NamedTuple):
    kind: str  # "syntax", "endless" or "other"
    file: str
    line: int
    text: str
    mistake: str  # see `explained`

    @property
    def error(self) -> PrologError:
        return PrologError(explained(self.text, self.mistake), file=self.file, line=self.line)

    @property
    def note(self) -> str:
        sentence = say.ENDLESS_DIRECTIVE if self.kind == "endless" else say.PASSED_OVER
        return sentence(file=Path(self.file).name, line=self.line, fault=self.text)


@contextmanager
def noted(prolog: Prolog) -> Iterator[list[LoadFault]]:
    """The faults of what is loaded meanwhile are put in the list, and not raised."""
    faults: list[LoadFault] = []
    prolog.consult(Path(__file__).with_name("directives.pl"))
    prolog.once("pysearch_directives:begin")
    yield faults
    [row] = prolog.all("pysearch_directives:finish(Faults)")
    faults += (_fault(kind, system_path(file), *rest) for kind, file, *rest in row["Faults"])


def _fault(kind: str, file: str, line: int, text: str, mistake: str) -> LoadFault:
    if kind == "no_full_stop":
        return LoadFault("syntax", file, line, bridge.NO_FULL_STOP(text=text), "other")
    return LoadFault(kind, file, line, text, mistake)


def despite(faults: list[LoadFault], survey: Survey, read: Callable[[], Parts]) -> Parts:
    """The reading, with a note for each fault, unless a fault may have changed it."""
    broken = [(fault, _clause_of(fault)) for fault in faults if fault.kind == "syntax"]
    try:
        parts = read()
    except ProblemError as error:
        for fault, clause in broken:
            if _may_matter(clause, {name for name, _ in survey.predicates} | _undefined(survey)):
                raise fault.error from None
        error.message = "\n".join([error.message, *(fault.note for fault in faults)])
        raise
    used = survey.reach(p for it in parts.calls.values() for p in survey.described(it.text).callees)
    calling = {p for p in survey.predicates if used & survey.below(p)}
    tests = {p for p in survey.reach(calling) if "prints" not in survey.predicates[p].traits}
    for fault, clause in broken:
        # What is no rule, such as a query pasted at the end, adds no test to the file's search.
        needed = used | (tests | calling if _NECK.search(clause) else tests - calling)
        if _may_matter(clause, {name for name, _ in needed} | _undefined(survey)):
            raise fault.error
    parts.notes += [fault.note for fault in faults]
    return parts


def _may_matter(clause: str, needed: set[str]) -> bool:
    """Whether it mentions one of those predicates, or another that is named like a part."""
    is_hinted = any(hints_at(part, name) for part in _PARTS for name in _NAME.findall(clause))
    return is_hinted or not needed.isdisjoint(_TOKEN.findall(clause))


def _undefined(survey: Survey) -> set[str]:
    """What the file's rules call, and no clause that loaded defines."""
    goal = "pysearch_calls:rule_of(_, _Body), pysearch_probe:unknown(_Body, N, _)"
    return {row["N"] for row in survey.prolog.all(goal)}


def _clause_of(fault: LoadFault) -> str:
    """The text that a syntax error has lost, or more."""
    lines = read_source(fault.file).split("\n") if Path(fault.file).is_file() else []
    first = last = min(fault.line, len(lines)) - 1
    while first > 0 and not _ENDS_A_CLAUSE.match(lines[first - 1]):
        first -= 1
    while last + 1 < len(lines) and not _ENDS_A_CLAUSE.match(lines[last]):
        last += 1
    code = "\n".join(line.partition("%")[0] for line in lines[first : last + 1])
    is_unclosed = any(code.count(mark) % 2 for mark in "'\"") or "/*" in code
    return "\n".join(lines[first:]) if is_unclosed else code
