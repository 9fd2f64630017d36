"""One run of a function on a small problem, to see whether a way of calling it fits."""

from collections.abc import Callable, Iterator
from contextlib import closing
from dataclasses import dataclass, field, replace
from itertools import pairwise
from math import inf
from typing import Any

from pysearch.limits import Budget, Limits
from pysearch.luck import Luck
from pysearch.problem import Problem, State
from pysearch.read.console import AsksForInput, UnattendedStreams, standard_streams
from pysearch.read.searches.calling import UsersSearch
from pysearch.read.searches.results import paths_in

# No cycles, so that any search ends. The dead ends make the order of visits differ from the path,
# and the cheapest path is not the shortest. No name has two letters, to pass for a pair.
_START, _GOAL = "home", "summit"
_COSTS = {
    "home": {"cave": 1, "farm": 1, "bridge": 5, "well": 1},
    "farm": {"forest": 1},
    "forest": {"summit": 1},
    "bridge": {"summit": 5},
    **{name: {} for name in ("cave", "well", "summit")},
}
_ESTIMATES = {"home": 3, "cave": 1, "farm": 2, "forest": 1, "bridge": 4, "well": 1, "summit": 0}
_LIMITS = Limits(max_tests=2000, timeout=1.0)


@dataclass
class Tryout:
    """What the function did. `cost` is that of its answer, or infinite if that is no solution."""

    search: UsersSearch
    cost: float = inf
    result: Any = None
    error: BaseException | None = None
    printed_the_goal: bool = False
    expanded: set[str] = field(default_factory=set)
    asked: set[str] = field(default_factory=set)  # the problem's functions that were called
    attributes: set[str] = field(default_factory=set)  # those of the problem that were read

    @property
    def explored(self) -> bool:
        """It took a successor out of what it was given, and went on from there."""
        return _START in self.expanded and len(self.expanded) > 1

    @property
    def merit(self) -> tuple[float, bool, bool, int]:
        return -self.cost, self.explored, self.explored and not self.error, len(self.expanded)


def try_out(search: UsersSearch, as_state: Callable[[str], State] = str) -> Tryout:
    trial, console = Tryout(search), UnattendedStreams()
    extra = {"random": lambda below: 0} if search.takes_draws else {}
    with closing(Budget(_LIMITS)) as budget, standard_streams(console), Luck(0):
        problem = _problem(trial, as_state, budget)
        try:
            budget.spend(lambda: _run(trial, problem, as_state, extra))
        except (Exception, SystemExit, AsksForInput) as error:
            trial.error = error
    trial.printed_the_goal = _GOAL in console.printed
    return trial


def _run(trial: Tryout, problem: Problem, as_state: Callable[[str], State], extra: Any) -> None:
    search = trial.search
    result = search.result(problem, **extra)
    result = trial.result = next(result) if isinstance(result, Iterator) else result
    unwatched = _problem(Tryout(search), as_state)
    names = {as_state(name): name for name in _COSTS} | {f"to_{name}": name for name in _COSTS}
    for part in paths_in(result, unwatched) or [None]:
        reading = replace(search, interface=replace(search.interface, part=part))
        answer = reading.answer(result, unwatched)
        if isinstance(answer, tuple) and (cost := _cost(answer, names)) < inf:
            trial.search, trial.cost = reading, cost
            return


def _cost(answer: tuple[Any, ...], names: dict[Any, str]) -> float:
    """Of a path, in either direction, or of a plan."""
    path = [next((names[known] for known in names if known == item), "") for item in answer]
    path = path[::-1] if path[-1:] == [_START] else path
    path = path if path[:1] == [_START] else [_START, *path]
    steps = (_COSTS.get(a, {}).get(b, inf) for a, b in pairwise(path))
    return sum(steps) if path[-1] == _GOAL else inf


def _problem(
    trial: Tryout, as_state: Callable[[str], State], budget: Budget | None = None
) -> Problem:
    """Like a dict, it raises `KeyError` when it is asked about anything but a state."""
    names = {as_state(name): name for name in _COSTS}

    class Noting(Problem):
        def __getattribute__(self, name: str) -> Any:
            trial.attributes.add(name)
            return super().__getattribute__(name)

    def noted(part: str, function: Callable[[str], Any]) -> Callable[[State], Any]:
        def call(state: State) -> Any:
            trial.asked.add(part)
            return function(names[state])

        return budget.counting(call) if budget else call

    def moves(name: str) -> list[tuple[str, State]]:
        trial.expanded.add(name)
        return [(f"to_{to}", as_state(to)) for to in _COSTS[name]]

    return Noting(
        as_state(_START),
        noted("is_goal", _GOAL.__eq__),
        moves=noted("moves", moves),
        cost=lambda a, b: _COSTS[names[a]].get(names[b]),
        heuristic=noted("heuristic", _ESTIMATES.__getitem__),
        predecessors=noted("back", lambda to: [as_state(a) for a in _COSTS if to in _COSTS[a]]),
        goals=[as_state(_GOAL)],
    )
