"""What a run did at one step, in the words of a report that sets two runs side by side."""

from typing import Literal

from pysearch.errors import Error, StackFull, WorkerDied
from pysearch.messages import verdicts as say
from pysearch.read.python_files import located, with_its_line
from pysearch.runs.events import Answered, Expanded, Tested
from pysearch.runs.record import Run
from pysearch.solution import Solution, text

Fault = Literal[
    "error", "does not load", "loops", "out of memory", "exits", "crashes", "floods", "reads input"
]


class Misbehaved(Error):
    """What a port did that was worse than to differ. The message is its deed."""

    def __init__(self, message: str, fault: Fault = "error") -> None:
        super().__init__(message)
        self.fault = fault


def fault_of(run: Run) -> Misbehaved | None:
    """Running out of goal tests is no fault: the reference may have, too."""
    if isinstance(run.stopped_by, WorkerDied) and run.procedure.is_users and run.engine == "python":
        return Misbehaved(say.USES_A_LOST_PROLOG())
    return misbehaviour(run.stopped_by) if run.stopped_by and run.limit != "tests" else None


def misbehaviour(cause: BaseException) -> Misbehaved:
    limit = getattr(cause, "limit", None)
    if isinstance(cause, Misbehaved):
        return cause
    if isinstance(cause, StackFull):
        return Misbehaved(say.RECURSES())
    if limit == "time":
        return Misbehaved(say.RUNS_OUT_OF_TIME(), "loops")
    if limit == "memory":
        return Misbehaved(say.RUNS_OUT_OF_MEMORY(), "out of memory")
    if isinstance(cause, SystemExit) or isinstance(cause.__cause__, SystemExit):
        return Misbehaved(say.EXITS(), "exits")
    if isinstance(cause, WorkerDied):
        return (
            Misbehaved(say.HALTS(), "exits")
            if cause.halted
            else Misbehaved(say.CRASHES(), "crashes")
        )
    return Misbehaved(say.RAISES(error=in_one_line(cause)))


def in_one_line(cause: BaseException) -> str:
    error = located(cause)
    return with_its_line(error, " ".join(error.message.split()))


def deed(run: Run, index: int) -> str:
    match run.steps[index]:
        case Tested(state):
            return say.TESTS(state=text(state))
        case Expanded(state):
            return say.EXPANDS(state=text(state))
        case Answered(solution):
            return say.ANSWERS(answer=solution)
    if fault := fault_of(run):
        return fault.message
    if run.limit:
        return say.STILL_SEARCHING(effort=run.effort)
    if run.end == "more":
        return say.NOT_ASKED_FOR_MORE()
    return say.HAS_NO_MORE() if run.answers else say.FINDS_NONE()


def flaw_words(answer: Solution) -> str:
    assert answer.flaw
    states = [text(state) for state in answer.flaw.states]
    match answer.flaw.kind:
        case "not a list":
            return say.NOT_A_LIST(answer=answer)
        case "empty":
            return say.EMPTY(answer=answer)
        case "list of paths":
            return say.LIST_OF_PATHS(answer=answer)
        case "no start":
            return say.NO_START(answer=answer, start=states[0])
        case "no move":
            return say.NO_MOVE(answer=answer, state=states[0], successor=states[1])
    return say.NO_GOAL(answer=answer)
