"""What a search did, as plain text and numbers that can be kept, compared and sent."""

from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Literal

from pysearch.checks.counting import counted
from pysearch.problem import Problem
from pysearch.search import Run
from pysearch.solution import Solution, text

Fault = Literal[
    "error", "does not load", "loops", "out of memory", "exits", "crashes", "floods", "reads input"
]

_MAX_TEXT = 100_000


@dataclass(frozen=True)
class Answer:
    """`flaw` says why it is no path from a start to a goal, if it is not."""

    text: str
    states: str
    is_plan: bool
    cost: float
    flaw: str | None
    after: int  # goal tests

    def same_as(self, other: "Answer") -> bool:
        """A list of states cannot tell two moves between the same states apart, and need not."""
        if self.is_plan == other.is_plan:
            return self.text == other.text
        return self.states == other.states and not (self.flaw or other.flaw)


@dataclass(frozen=True)
class Trace:
    """`end` is as in `Run`. A port that misbehaved has a `fault`, and `why` tells of it."""

    answers: tuple[Answer, ...] = ()
    tests: tuple[str, ...] = ()
    end: str = "error"
    fault: Fault | None = None
    why: str = ""
    draws: tuple[int, ...] = ()
    one_answer: bool = False

    @property
    def ending(self) -> str:
        """How it ended, to follow "the port"."""
        if self.fault:
            return self.why
        if self.end == "limit":
            return f"is still searching after {counted(len(self.tests), 'goal test')}"
        return "has no more answers" if self.answers else "finds no solution"

    @property
    def stuck(self) -> bool:
        """Whether it would be slow or useless to try again."""
        return self.fault not in (None, "error")

    def faulty(self, fault: Fault, why: str) -> "Trace":
        return replace(self, end="error", fault=fault, why=why)

    def first(self) -> "Trace":
        """The same search, stopped at its first answer."""
        if not self.answers:
            return self
        tests = self.tests[: self.answers[0].after]
        return replace(self, answers=self.answers[:1], tests=tests, end="more", fault=None, why="")

    def steps(self) -> list[str]:
        """Goal tests and answers, in the order in which they came."""
        steps = [f"tests {state}" for state in self.tests]
        for answer in reversed(self.answers):
            steps.insert(answer.after, f"answers {answer.text}")
        return steps if self.end == "more" else [*steps, self.ending]


def trace_of(run: Run, problem: Problem, priced: bool) -> Trace:
    """For a procedure that is not `priced`, which ignores costs, each move costs 1."""
    found = zip(run.answers, run.tests_at, strict=True)
    return Trace(
        answers=tuple(_answer(solution, after, problem, priced) for solution, after in found),
        tests=tuple(_text(state) for state in run.goal_tests),
        end=run.end,
        draws=tuple(run.draws or ()),
    )


def _answer(solution: Solution, after: int, problem: Problem, priced: bool) -> Answer:
    given, states = _text(solution.answer), _text(solution.states)
    cost = solution.cost if priced and solution.cost is not None else len(solution.states) - 1
    return Answer(given, states, given != states, float(cost), _flaw(solution, problem), after)


def _flaw(solution: Solution, problem: Problem) -> str | None:
    """States are compared as text, so that whatever a port answers is safe to look at."""
    if not isinstance(solution.answer, list | tuple):
        return "is not a list"
    states = solution.states
    starts = [_text(start) for start in problem.starts]
    if not states:
        return "is empty: where there is no solution, return None or yield nothing"
    if _text(first := states[0]) not in starts:
        if isinstance(first, list | tuple) and first and _text(first[0]) in starts:
            return "is a list of paths: yield them one by one"
        return f"does not lead from the start, {_text(problem.initial)}, to a goal"
    for state, successor in pairwise(states):
        if _text(successor) not in map(_text, problem.successors(state)):
            return f"goes from {_text(state)} to {_text(successor)}, and no move does"
    if not problem.is_goal(states[-1]):
        return "does not end at a goal"
    return None


def _text(value: object) -> str:
    return text(value)[:_MAX_TEXT]
