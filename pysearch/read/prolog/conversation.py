"""The ways to ask a Prolog problem a question: a term that `answer/2` of model.pl knows."""

from collections.abc import Callable, Iterator
from itertools import count
from pathlib import Path
from typing import Any, Literal

from pysearch.errors import Error
from pysearch.messages import runs as say
from pysearch.read.prolog.database import Database
from pysearch.terms import Compound

Ask = Callable[[Any], Iterator[Any]]
Effects = Literal["nowhere", "start", "anywhere"]


def need(database: Database, file: str) -> None:
    """Load a module of this folder, unless it is loaded. Most searches need only a few."""
    database.prolog.once("use_module(File, [])", 30, File=str(Path(__file__).parent / file))


def effects_of(database: Database) -> Effects:
    """Where the problem may assert, record, count, print, or draw random numbers."""
    need(database, "effects.pl")
    [row] = database.prolog.all("pysearch_effects:effects(Where)")
    if row["Where"] != "nowhere":
        need(database, "live.pl")
    where: Effects = row["Where"]
    return where


def through(database: Database, predicate: str) -> Ask:
    """Each question is a query of its own."""

    def ask(question: Any) -> Iterator[Any]:
        with database.explaining(database.file):
            for row in database.prolog.query(f"{predicate}(Question, X)", Question=question):
                yield row["X"]

    return ask


class Conversation:
    """All the questions of one search, in one Prolog engine, as if the search were in Prolog."""

    def __init__(self, database: Database, seed: int | None) -> None:
        self._database = database
        self._numbers = count()
        self._open: list[int] = []  # the questions that may have more answers, oldest first
        self._query = database.search = database.prolog.query(
            "pysearch_live:converse(Seed)", Seed="random" if seed is None else seed
        )
        next(self._query)

    def ask(self, question: Any) -> Iterator[Any]:
        number = next(self._numbers)
        self._open.append(number)
        request = Compound("ask", (number, question))
        while answers := self._send(request):
            yield answers[0]
            while self._open and self._open[-1] > number:
                self._open.pop()
            if self._open[-1:] != [number]:
                raise Error(say.ENDED_BY_ANOTHER())
            request = Compound("redo", (number,))
        self._open.pop()

    def _send(self, request: Compound) -> Any:
        with self._database.explaining(self._database.file):
            if self._database.search is self._query:
                self._query.post(request)
                for row in self._query:
                    return row["Answers"]
        raise Error(say.ENDED_BY_ANOTHER())
