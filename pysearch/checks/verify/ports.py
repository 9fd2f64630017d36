"""A user's port, in either language, run on one trial at a time."""

from dataclasses import replace
from pathlib import Path

from pysearch.catalog import Procedure
from pysearch.checks.deeds import Misbehaved, in_one_line, misbehaviour
from pysearch.checks.verify.cases import Bench, Trial
from pysearch.checks.verify.streams import MAX_PRINTED, Streams, closed_streams
from pysearch.errors import Error
from pysearch.messages import verdicts as say
from pysearch.options import Options
from pysearch.read import ProcedureLike, read_procedure
from pysearch.read.searches import WrongInterface
from pysearch.runs import Run

_HAS_READ = "stream_property(_In, alias(user_input)), stream_property(_In, end_of_stream(past))"


class Port:
    """Calling it runs it, with no input, and with the start of what it prints kept in the run."""

    def __init__(self, given: ProcedureLike, reference: Procedure, options: Options) -> None:
        self._given, self._reference, self._options = given, reference, options
        self._bench = Bench(options)
        self._in_prolog = False

    def load(self) -> Procedure | Misbehaved:
        """What it is, without its function, or else why it does not load."""
        error = None
        with closed_streams() as streams:
            try:
                self._procedure = read_procedure(self._given, self._options, self._reference)
                self._in_prolog = self._procedure.engine == "prolog"
                if self._in_prolog:
                    self._procedure = self._bench.library.load(self._procedure).procedure
            except Error as raised:
                error = raised
        fault = self._misuse(streams, error) or (misbehaviour(error) if error else None)
        if fault is None:
            return replace(self._procedure, function=None)
        return does_not_load(self._given, fault, error)

    def __call__(self, trial: Trial) -> Run:
        with closed_streams() as streams:
            run = self._bench.run(trial, self._procedure)
        run = replace(run, printed=streams.start)
        fault = self._misuse(streams, run.stopped_by)
        if isinstance(run.stopped_by, WrongInterface):
            fault = Misbehaved(run.stopped_by.message, "does not load")
        return run.ended_by(fault) if fault else run

    def close(self) -> None:
        self._bench.close()

    def _misuse(self, streams: Streams, error: BaseException | None) -> Misbehaved | None:
        """Whether it read input or printed too much. A loop that prints may time out first."""
        prints_on = getattr(error, "limit", None) == "time" and streams.printed > MAX_PRINTED / 20
        if streams.fault == "floods" or prints_on:
            return Misbehaved(say.FLOODS(), "floods")
        if streams.fault or (self._in_prolog and self._prolog_has_read()):
            return Misbehaved(say.READS_INPUT(), "reads input")
        return None

    def _prolog_has_read(self) -> bool:
        try:
            return self._bench.library.database.prolog.once(_HAS_READ) is not None
        except Error:
            return False


def does_not_load(given: object, fault: Misbehaved, error: Error | None = None) -> Misbehaved:
    name = Path(str(given)).name
    if error and fault.fault == "error":
        fault = Misbehaved(say.DOES_NOT_LOAD(port=name, error=in_one_line(error)), "does not load")
        fault.suggestions, fault.__cause__ = error.suggestions, error
        return fault
    return Misbehaved(say.MISBEHAVES_AS_IT_LOADS(port=name, deed=fault.message), fault.fault)
