"""Running a query under `resolution.pl`, and taking its tree."""

from collections.abc import Callable
from itertools import count

from pysearch.errors import Error, LimitReached
from pysearch.messages import resolution as say
from pysearch.resolution.answers import Goal, QueryAnswer, load
from pysearch.resolution.events import Record
from pysearch.resolution.growing import grow
from pysearch.resolution.nodes import MAX_STEPS
from pysearch.resolution.tree import End, ResolutionTree
from pysearch.swi import Prolog
from pysearch.swi.replies import Row
from pysearch.terms import Compound

DEFAULT_STEPS = 500

_OUT_OF_STEPS = Compound("pysearch", ("too_many_steps",))
_keys = count()


class QueryRecorder:
    """The tree of one query. `closure` is the Prolog predicate that runs it and records it.

    Call that with two more arguments: the query, and the names of its variables.
    """

    def __init__(self, prolog: Prolog, steps: int | None = None) -> None:
        steps = DEFAULT_STEPS if steps is None else steps
        if not (isinstance(steps, int) and 1 <= steps <= MAX_STEPS):
            raise Error(say.BAD_STEPS(most=MAX_STEPS))
        self._prolog, self._key = prolog, next(_keys)
        self.closure = f"pysearch_resolution:resolve({self._key},{steps})"
        load(prolog, "resolution")

    def tree(
        self, goal: str, answers: list[Row], is_unfinished: bool, error: BaseException | None
    ) -> ResolutionTree:
        """The tree, once the query has ended. If `error` has left none, it is raised."""
        taking = f"pysearch_record:take_event({self._key}, Event)"
        rows = self._prolog.all(taking, float("inf")) if self._prolog.alive else []
        record = Record(row["Event"] for row in rows)
        if error and not record.steps:
            raise error
        if error and not record.is_throwing:
            record.stopped_at = record.last
        has_more = record.leave_open() if error or is_unfinished else False
        end: End = "more" if has_more else "exhausted"
        if error:
            end = "limit" if _is_limit(error) else "error"
            _place(error, record)
        if getattr(error, "term", None) == _OUT_OF_STEPS:
            error = None
        clauses = sorted(record.clauses.values())
        steps = len(record.steps) - 1
        return ResolutionTree(goal, grow(record), clauses, answers, steps, end, error)


def resolve(
    prolog: Prolog,
    goal: str,
    n: int,
    steps: int | None,
    timeout: float | None,
    values: Row,
    on_answer: Callable[[QueryAnswer], object] = id,
) -> ResolutionTree:
    """Run `goal` up to its `n`th answer, as `Prolog.query` does, and give its tree."""
    if not (isinstance(n, int) and n > 0):
        raise Error(say.BAD_ANSWERS())
    recorder, asked = QueryRecorder(prolog, steps), Goal(prolog, goal)
    rows: list[Row] = []
    error = None
    try:
        for answer in asked.answers(n, timeout, recorder.closure, **values):
            rows.append(answer.row)
            on_answer(answer)
    except Error as raised:
        error = raised
    return recorder.tree(asked.text, rows, len(rows) == n, error)


def _is_limit(error: BaseException) -> bool:
    is_stop = isinstance(error, LimitReached | KeyboardInterrupt)
    return is_stop or getattr(error, "term", None) == _OUT_OF_STEPS


def _place(error: BaseException, record: Record) -> None:
    """Name the clause at fault. It had no frame of its own, by which Prolog could have found it."""
    if isinstance(error, Error) and not error.file and (clause := record.at_fault):
        error.file, error.line = clause.file or None, clause.line or None
