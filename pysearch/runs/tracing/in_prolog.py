"""The moments of a Prolog run, which ports.pl records."""

import re
from bisect import bisect_right
from collections.abc import Iterable
from pathlib import Path
from typing import Any, cast

from pysearch.read.prolog.conventions import FORMS
from pysearch.read.prolog.database import Database
from pysearch.runs.tracing.moments import (
    MOST_WAITING,
    Asked,
    LineTrace,
    Moment,
    Place,
    TracedQuestion,
    Waiting,
    answering,
    shortened,
)
from pysearch.spelling import unaccented
from pysearch.swi.sources import read_source

_ASKED = {unaccented(form.name): cast(Asked, part) for part in FORMS for form in FORMS[part]}


class PrologTracer:
    """A goal that is put in `QUERY`, and given `values`, is traced for `most` moments."""

    QUERY = "pysearch_ports:begin(Sources, MostMoments, MostWaiting), {goal}, pysearch_ports:pause"

    def __init__(self, database: Database, files: Iterable[Path], most: int) -> None:
        self._prolog, self._is_cut = database.prolog, False
        self._sources = {file.as_posix(): read_source(file) for file in files}
        self._line_starts = {
            file: [0, *(found.end() for found in re.finditer("\n", text))]
            for file, text in self._sources.items()
        }
        self._moments: list[Moment] = []
        self._recorded: list[int] = []  # where each of Prolog's moments is, among the answers
        self._prolog.once("use_module(F, [])", 30, F=str(Path(__file__).with_name("ports.pl")))
        self.values: dict[str, Any] = {
            "Sources": [*self._sources.items()],
            "MostMoments": most,
            "MostWaiting": MOST_WAITING,
        }

    def catch_up(self) -> None:
        self._is_cut = True  # It stays so if the moments cannot be fetched.
        while (news := self._prolog.all("pysearch_ports:news(Moments, IsCut)", 30)[0])["Moments"]:
            for fields in news["Moments"]:
                self._recorded.append(len(self._moments))
                self._moments.append(self._moment(*fields))
        self._is_cut = news["IsCut"] == "true"

    def answered(self, tests: int) -> None:
        if not self._is_cut:
            self._moments.append(answering(self._moments, tests))

    def trace(self) -> LineTrace:
        return LineTrace(self._moments, self._sources, self._is_cut)

    def _moment(self, port: Any, file: str, offset: int, goal: str, *rest: Any) -> Moment:
        caller, variables, waiting, all_waiting, tests, asked = rest
        return Moment(
            port,
            self._place(file, offset),
            shortened(goal),
            None if caller == "none" else self._recorded[caller],
            tuple((name, shortened(value)) for name, value in variables),
            tuple(self._waiting(*each) for each in waiting),
            all_waiting,
            tests,
            self._question(*asked) if asked else None,
        )

    def _waiting(self, began: int, file: str, offset: int) -> Waiting:
        return Waiting(self._place(file, offset), self._moments[self._recorded[began]].text)

    def _question(self, predicate: str, began: int) -> TracedQuestion | None:
        part = _ASKED.get(unaccented(predicate))
        return TracedQuestion(part, self._recorded[began]) if part else None

    def _place(self, file: str, offset: int) -> Place | None:
        starts = self._line_starts.get(file)
        return Place(file, bisect_right(starts, offset)) if starts else None
