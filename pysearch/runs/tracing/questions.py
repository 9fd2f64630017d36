"""A problem that shows a Python tracer each question and answer, and hides how it answers."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import Any

from pysearch.problem import Problem, Relations
from pysearch.runs.guards import Function, parts_of, with_parts
from pysearch.runs.tracing.in_python import PythonTracer
from pysearch.runs.tracing.moments import Asked, Port, TracedQuestion, Waiting, shortened
from pysearch.runs.tracing.values import shown

_ASKED: dict[str, Asked] = {
    "estado_inicial": "start",
    **dict.fromkeys(["estado_final", "is_goal"], "goal"),
    **dict.fromkeys(["sucesor", "ação", "successors", "moves"], "moves"),
    **dict.fromkeys(["coste", "cost"], "cost"),
    **dict.fromkeys(["heuristica", "heuristic"], "heuristic"),
    "predecessors": "predecessors",
}
_NO_MORE = object()


def questioned(view: Problem | Relations, tracer: PythonTracer) -> Problem | Relations:
    is_relation = isinstance(view, Relations)
    parts = view._asdict() if isinstance(view, Relations) else parts_of(view)
    return with_parts(
        view, {name: partial(_ask, tracer, name, part, is_relation) for name, part in parts.items()}
    )


def unseen(problem: Problem, tracer: PythonTracer) -> Problem:
    """The problem for our own use, which leaves no moments."""

    def hidden(part: Function, *arguments: Any) -> Any:
        with tracer.off():
            result = part(*arguments)
        return _each(tracer, result) if isinstance(result, Iterator) else result

    return problem.replace(**{n: partial(hidden, part) for n, part in parts_of(problem).items()})


def _ask(tracer: PythonTracer, name: str, part: Function, is_relation: bool, *states: Any) -> Any:
    if tracer.is_cut or tracer.is_off:
        return part(*states)
    with tracer.off():
        asking = Waiting(tracer.place(), shortened(f"{name}({', '.join(map(shown, states))})"))
        question = TracedQuestion(_ASKED[name], len(tracer.moments))
        record = partial(_record, tracer, question, asking)
        record("call")
        result = part(*states)
    if is_relation or isinstance(result, Iterator):
        return _answers(tracer, record, asking, result)
    record("return", result)
    return result


def _record(
    tracer: PythonTracer, question: TracedQuestion, asking: Waiting, port: Port, *result: object
) -> None:
    if not tracer.is_cut:
        with tracer.off():
            text = " → ".join([asking.text, *map(shown, result)])
            tracer.record(port, text, question, asking.place)


def _answers(
    tracer: PythonTracer, record: Callable[..., None], asking: Waiting, answers: Iterable[Any]
) -> Iterator[Any]:
    """A list of answers leaves nothing suspended once it has given its last."""
    known = len(answers) if isinstance(answers, tuple | list) else None
    each = _each(tracer, iter(answers))
    for number, answer in enumerate(each, 1):
        if number != known:
            tracer.suspended.add(each, asking)
        record("yield", *([] if answer is None else [answer]))
        yield answer
        if number == known:
            return
        tracer.suspended.discard(each)
        record("resume")
    record("return")


def _each(tracer: PythonTracer, answers: Iterator[Any]) -> Iterator[Any]:
    while True:
        with tracer.off():
            answer = next(answers, _NO_MORE)
        if answer is _NO_MORE:
            return
        yield answer
