"""A search by a Prolog procedure."""

from contextlib import suppress
from typing import Any

from pysearch.catalog import PROLOG_DIR, Procedure
from pysearch.errors import Error, LimitReached, PrologError, WorkerDied
from pysearch.problem import State
from pysearch.search.engine import DEFAULT_BOUND, Answer, Settings, require
from pysearch.search.model import Model
from pysearch.solution import Statistics
from pysearch.terms import writeq


class PrologEngine:
    """The procedure's goal as a lazy query, watched by `swi/model/model.pl`."""

    def __init__(self, model: Model, procedure: Procedure, settings: Settings) -> None:
        if procedure.prolog_file is None:
            raise Error(f"{procedure.id} is in Python only: use the python engine")
        if model.searching is not None:
            model.searching.close()
        self.tests = 0
        self.goal_tests: list[State] = []
        self.draws: list[int] = []
        self._model, self._procedure, self._limits = model, procedure, settings.limits
        self._back = model.for_prolog(any_states=procedure.plain)
        require(procedure, model.name, model.database.missing)
        loaded = model.library.load(model.in_place_of(procedure.prolog_file), model.limits.timeout)
        self.files = loaded.files
        goal = procedure.prolog_goal or model.library.entry_goal(loaded, procedure.prolog_entry)
        values = {
            "Counted": "expansions" if procedure.counts_expansions else "tests",
            "Most": settings.limits.max_tests,
            "Trace": "true" if settings.trace else "false",
            "Seed": "random" if settings.seed is None else settings.seed,
        }
        if "bound" in procedure.options:
            values["Bound"] = DEFAULT_BOUND if settings.bound is None else settings.bound
        begin = "pysearch_model:begin(Counted, Most, Trace, Seed)"
        self._query = model.database.prolog.query(
            f"{begin}, {writeq(loaded.module)}:({goal})", None, **values
        )
        model.searching = self

    def next_answer(self) -> Answer | None:
        if self._model.searching is not self:
            raise Error("a later Prolog search on the same Model ended this one")
        with self._model.database.explaining(self._suspect()):
            try:
                row = next(self._query, None)
            except PrologError as error:
                if error.term == "pysearch_too_many_tests":
                    raise self._limits.too_many_tests() from None
                raise
        if row is None:
            return None
        counts = Statistics(*row["Counts"].args) if "Counts" in row else None
        return self._answer(row["Answer"]), counts

    def catch_up(self) -> None:
        """Fetch the goal tests and draws made so far. A worker that has died took them along."""
        with suppress(WorkerDied, LimitReached):
            while row := self._model.database.prolog.once("pysearch_model:news(N, States, Draws)"):
                self.tests = row["N"]
                self.goal_tests += map(self._back, row["States"]) if self._back else row["States"]
                self.draws += row["Draws"]
                if not (row["States"] or row["Draws"]):
                    break

    def close(self) -> None:
        if self._model.searching is self:
            self._model.searching = None
            self._query.close()

    def _suspect(self) -> str | None:
        """The file that an error with no place must come from, unless both files are the user's."""
        if PROLOG_DIR in self.files[0].parents:
            return self._model.database.file
        return None if self._model.file else str(self.files[0])

    def _answer(self, answer: Any) -> Any:
        if self._back and self._procedure.gives != "actions" and isinstance(answer, tuple):
            return tuple(map(self._back, answer))
        return answer
