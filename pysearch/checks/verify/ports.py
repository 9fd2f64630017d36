"""A user's port, in either language, run on one trial at a time."""

import random
import traceback
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import wraps
from pathlib import Path
from typing import Any, NamedTuple

from pysearch.catalog import Procedure
from pysearch.checks.verify.cases import Bench, Trial, parts_used
from pysearch.checks.verify.streams import MAX_PRINTED, Streams, closed_streams
from pysearch.checks.verify.trace import Fault, Trace, trace_of
from pysearch.errors import Error, LimitReached, WorkerDied
from pysearch.problem import Problem
from pysearch.search import Limits, resolve_procedure
from pysearch.search.resolve import ProcedureLike
from pysearch.terms import Compound, term

_PROBLEM_PARTS = {("estado_inicial", 1), ("estado_final", 1), ("inicial", 1), ("meta", 1)}
_HAS_READ = "stream_property(_In, alias(user_input)), stream_property(_In, end_of_stream(past))"
_ORDERING_HINT = ". To order states of any kind as Prolog does, use key=pysearch.terms.order_key"


class Form(NamedTuple):
    """What is known of a port once it has loaded."""

    in_prolog: bool
    takes_draws: bool


class Port:
    """Calling it runs it. Whatever goes wrong is a fault in the trace, never a limit."""

    def __init__(self, port: ProcedureLike, reference: Procedure, limits: Limits) -> None:
        self._given, self._reference = port, reference
        self._bench = Bench(limits=limits)
        self._file: Path | None = None
        self._in_prolog = False
        self._one_answer = False

    def load(self) -> Form | Trace:
        """Its form or, if it does not load, a trace that says why."""
        with closed_streams() as streams:
            try:
                self._procedure = self._loaded()
                error = None
            except Error as raised:
                error = raised
        if found := self._fault(error, streams):
            fault, why = found
            if fault == "error":
                return Trace(fault="does not load", why=f"does not load: {self._told(error)}")
            return Trace(fault=fault, why=f"{why} as it loads")
        return Form(self._in_prolog, not self._in_prolog and "random" in self._procedure.options)

    def __call__(self, trial: Trial) -> Trace:
        luck = random.getstate()
        random.seed(trial.seed)
        with closed_streams() as streams:
            try:
                engine = "prolog" if self._in_prolog else "python"
                run, model = self._bench.run(trial, self._procedure, engine)
            finally:
                random.setstate(luck)
        trace = trace_of(run, model.problem, "cost" in parts_used(self._reference))
        if found := self._fault(run.stopped_by, streams):
            trace = trace.faulty(*found)
        if self._one_answer and not trace.stuck:
            trace = trace.first()
        return replace(trace, one_answer=self._one_answer)

    def close(self) -> None:
        self._bench.close()

    def _loaded(self) -> Procedure:
        port, reference = resolve_procedure(self._given, self._bench.model.limits), self._reference
        self._file = port.prolog_file or port.python_file
        function: Any = port.load()
        if function and not hasattr(function, "__wrapped__"):
            return port  # one of ours, such as `general_search` makes
        gives: Any = "states" if reference.gives == "states" else "either"
        port = replace(port, gives=gives, counts_expansions=reference.counts_expansions)
        self._in_prolog = function is None
        return self._prolog(port) if self._in_prolog else self._python(port, function.__wrapped__)

    def _python(self, port: Procedure, solve: Callable[..., Any]) -> Procedure:
        """The same port, noting whether it yields its answers or returns one."""

        @wraps(solve)
        def noted(problem: Problem, **options: Any) -> Any:
            result = solve(problem, **options)
            self._one_answer = not isinstance(result, Iterator)
            return result

        return replace(port, load=resolve_procedure(noted).load)

    def _prolog(self, port: Procedure) -> Procedure:
        """Call the predicate that was named, or has the course's name, or else the only one."""
        model, reference = self._bench.model, self._reference
        assert port.prolog_file and reference.prolog_goal
        loaded = model.library.load(port.prolog_file, model.limits.timeout)
        defined = set(model.database.defined(loaded.module))
        for name, _ in sorted(defined & _PROBLEM_PARTS):
            message = f"it defines {name}/1: leave the problem out, as each test brings its own"
            raise Error(message, file=str(port.prolog_file))
        entry = _last_goal(term(reference.prolog_goal))
        names = [n for n in (entry.name, reference.id.partition("/")[2]) if (n, 1) in defined]
        chosen = port.prolog_entry or next(iter(names), None)
        if not chosen and (entry.name, len(entry.args)) in defined and len(entry.args) > 1:
            return replace(port, prolog_goal=reference.prolog_goal, options=reference.options)
        return replace(port, prolog_goal=model.library.entry_goal(loaded, chosen))

    def _fault(self, error: BaseException | None, streams: Streams) -> tuple[Fault, str] | None:
        limit = error.limit if isinstance(error, LimitReached) else None
        cause = error and error.__cause__
        if streams.fault == "floods" or (limit == "time" and streams.printed > MAX_PRINTED / 20):
            return "floods", "floods its output"
        if streams.fault or (self._in_prolog and self._prolog_has_read()):
            return "reads input", "reads input"
        if error is None or limit == "tests":
            return None
        if isinstance(cause, RecursionError):
            return "error", "recurses without end"
        if limit == "time":
            return "loops", f"is still running after {self._bench.model.limits.timeout:g} s"
        if limit == "memory":
            return "out of memory", "runs out of memory"
        if isinstance(error, SystemExit) or isinstance(cause, SystemExit):
            return "exits", "exits"
        if isinstance(error, WorkerDied):
            return ("exits", "halts") if "halt" in error.message else ("crashes", "crashes")
        return "error", f"raises {self._told(error)}"

    def _prolog_has_read(self) -> bool:
        try:
            return self._bench.model.database.prolog.once(_HAS_READ) is not None
        except Error:
            return False

    def _told(self, error: Any) -> str:
        """The error, at the last line of the port that it passed."""
        if isinstance(error, Error):
            place = f" (line {error.line} of {Path(error.file or '').name})" if error.line else ""
            return " ".join(error.message.split()) + place
        frames = traceback.extract_tb(error.__traceback__)
        lines = [frame.lineno for frame in frames if Path(frame.filename) == self._file]
        told = f"{type(error).__name__}: {error}" + (f" (line {lines[-1]})" if lines else "")
        return told + (_ORDERING_HINT if "'<' not supported" in told else "")


def _last_goal(goal: Any) -> Compound:
    return _last_goal(goal.args[1]) if goal.name == "," else goal
