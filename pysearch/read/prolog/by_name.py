"""The reading of a text that was written to the conventions, as ours and a course's files are."""

from collections.abc import Callable, Mapping

from pysearch.errors import ProblemError
from pysearch.messages import prolog_files as say
from pysearch.problem import State
from pysearch.read.prolog.conventions import CHOICE, FORMS, Form, candidates
from pysearch.read.prolog.parts import Indicator, Parts, being
from pysearch.reading import Role
from pysearch.swi import Prolog

_ROLES: tuple[Role, ...] = ("start", "goal", "moves", "cost", "heuristic", "predecessors")
_ABSENT = {"start": say.NO_START_NAMED, "goal": say.NO_GOAL_NAMED, "moves": say.NO_MOVES_NAMED}


class Names:
    """The predicates of a module that have a convention's name."""

    def __init__(self, prolog: Prolog, home: str, clauses: Mapping[Indicator, int]) -> None:
        self._prolog, self._home, self._clauses = prolog, home, clauses
        goal = f"M:{CHOICE}(Name/Arity)"
        rows = prolog.all(goal, M=home) if (CHOICE, 1) in clauses else []
        self.chosen: list[Indicator] = [(row["Name"], row["Arity"]) for row in rows]

    def forms(self, part: str) -> list[Form]:
        """Those that could be this part: one, if the file chooses it or it calls the others."""
        forms = candidates(part, self._clauses)
        forms = [form for form in forms if self._clauses[form.indicator]] or forms[:1]
        named = [form for form in forms if form.indicator in self.chosen]
        return named if len(named) == 1 else _served(part, forms, self.calls)

    def calls(self, caller: Indicator, callee: Indicator, how: str = "any") -> bool:
        goal = "pysearch_inspect:calls(M, A, B, How)"
        return self._prolog.once(goal, M=self._home, A=caller, B=callee, How=how) is not None

    def is_facts(self, predicate: Indicator | None) -> bool:
        goal = "pysearch_inspect:ground_facts(M, P)"
        return bool(predicate) and self._prolog.once(goal, M=self._home, P=predicate) is not None

    def redefine(self, predicate: Indicator, state: State) -> None:
        """Make a start or goal predicate give another state, to the rules that ask it too."""
        self._prolog.once(
            "functor(_Head, Name, 1), dynamic(M:Name/1), retractall(M:_Head),"
            "_Fact =.. [Name, State], assertz(M:_Fact)",
            M=self._home,
            Name=predicate[0],
            State=state,
        )

    def read(self, start: State, goal: State) -> Parts:
        """`start` and `goal` replace the text's own, unless they are None."""
        parts, given = Parts(), {"start": start, "goal": goal}
        calls = parts.calls
        for role in _ROLES:
            forms = self.forms(role)
            if given.get(role) is not None:
                for form in candidates(role, self._clauses):
                    self.redefine(form.indicator, given[role])
                calls[role] = forms[0].call(role) if forms else being(given[role])
            elif len(forms) > 1:
                choices = "\n".join(f"    {CHOICE}({form})." for form in forms)
                raise ProblemError(say.RIVAL_NAMES(choices=choices))
            elif forms:
                calls[role] = forms[0].call(role)
            elif role in _ABSENT:
                raise ProblemError(_ABSENT[role](sought=", ".join(map(str, FORMS[role]))))
        if "cost" not in calls and (priced := self._priced(calls["moves"].predicate)):
            calls["cost"] = priced.call("moves")
        if "predecessors" not in calls and self.is_facts(calls["moves"].predicate):
            calls["predecessors"] = calls["moves"]
        if goal is not None and "heuristic" in calls and not self._follows(parts):
            del calls["heuristic"]
            parts.missing["heuristic"] = say.HEURISTIC_CANNOT_FOLLOW(goal=calls["goal"])
        parts.lists_goals = self.is_facts(calls["goal"].predicate)
        return parts

    def _priced(self, moves: Indicator | None) -> Form | None:
        """The predicate with a cost argument, such as s/3, that the moves are or that they call."""
        forms = [form for form in candidates("moves", self._clauses) if "C" in form.arguments]
        for form in forms if moves else ():
            if moves and (form.indicator == moves or self.calls(moves, form.indicator)):
                return form
        return None

    def _follows(self, parts: Parts) -> bool:
        """Whether the heuristic asks for the goal, and so will suit a new one."""
        heuristic, goals = parts.calls["heuristic"].predicate, candidates("goal", self._clauses)
        return any(heuristic and self.calls(heuristic, goal.indicator, "asks") for goal in goals)


def _served(part: str, rivals: list[Form], calls: Callable[..., bool]) -> list[Form]:
    """The one rival that the others are only helpers of or, if there is none, all of them."""
    for form in rivals:
        served = [calls(form.indicator, other.indicator) for other in rivals if other != form]
        if all(served) or (form == FORMS[part][0] and any(served)):
            return [form]
    return rivals
