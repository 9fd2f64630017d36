"""Finding out how a function expects to be called, by trying it."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, nullcontext
from dataclasses import replace
from inspect import isfunction, signature
from math import inf
from reprlib import repr as brief

from pysearch.messages import searches as say
from pysearch.read.python_files import located, with_its_line
from pysearch.read.searches.calling import Interface, Style, UsersSearch, WrongInterface
from pysearch.read.searches.graphs import SHAPES
from pysearch.read.searches.guessing import interfaces
from pysearch.read.searches.names import role_of
from pysearch.read.searches.problems import AIMA, PACMAN, SIMPLEAI
from pysearch.read.searches.surroundings import Function, Snapshot, globals_used, names_mentioned
from pysearch.read.searches.trial import Tryout, try_out

_MOST_TIMEOUTS = 2
_STYLES: dict[Style, set[str]] = {"pacman": PACMAN, "simpleai": SIMPLEAI, "aima": AIMA}


def as_search(
    name: str, function: Function, siblings: AbstractContextManager[None] | None = None
) -> UsersSearch:
    """A function that was chosen to be the search. `siblings` are those of its file, if any.

    One that is plainly written for our own interface is taken at its word, and not tried.
    """
    first = next(interfaces(function), None)
    if first is None or not _takes_a_problem(first):
        return probed(name, function, siblings)
    untried = UsersSearch(name, function, first, siblings or nullcontext())
    if len(first.parameters) == 1 and _is_plainly_ours(name, function, siblings is None):
        return untried
    try:
        return probed(name, function, siblings)
    except WrongInterface:
        if name != "solve":
            raise
        return untried  # It may be written for the states of one problem.


def _takes_a_problem(interface: Interface) -> bool:
    roles = interface.parameters.items()
    return any(role == "problem" and role_of(name) in (None, role) for name, role in roles)


def _is_plainly_ours(name: str, function: Function, was_passed: bool) -> bool:
    own = names_mentioned(function)
    helpers = filter(isfunction, globals_used(function).values())
    is_foreign = own & (PACMAN | SIMPLEAI | AIMA) or any(
        PACMAN & names_mentioned(f) for f in helpers
    )
    return not is_foreign and bool(name == "solve" or was_passed or own & {"successors", "moves"})


def probed(
    name: str, function: Function, siblings: AbstractContextManager[None] | None
) -> UsersSearch:
    """Raises `WrongInterface` unless it searches. A search that answers wrongly is still one."""
    snapshot = Snapshot(function)
    search = UsersSearch(name, function, Interface({}), siblings or nullcontext(), snapshot)
    try:
        best = max(_trials(search), key=lambda trial: trial.merit, default=None)
        if best is None:
            parameters = ", ".join(signature(function).parameters)
            raise WrongInterface(say.UNKNOWN_PARAMETERS(name=name, parameters=parameters))
        _check(best)
        interface = _observed(best)
    finally:
        snapshot.restore()
    is_a_script = siblings is not None and interface.style != "ours"
    return replace(search, interface=interface, snapshot=snapshot if is_a_script else None)


def _trials(search: UsersSearch) -> Iterator[Tryout]:
    """Up to the first way of filling the parameters that leads to a solution."""
    timeouts = 0
    ways = [*interfaces(search.function)]
    graphs = [way for way in ways if way.style == "graph"]
    guided = [
        way for way in graphs if "estimates" in (*way.parameters.values(), *way.variables.values())
    ]
    ways += [replace(way, form="letters") for way in graphs]
    for interface in ways + [replace(way, nests_estimates=True) for way in guided]:
        solved = False
        for shape in SHAPES if interface.style == "graph" else SHAPES[:1]:
            trial = try_out(replace(search, interface=replace(interface, shape=shape)))
            if _uses_what_was_guessed(trial):
                yield trial
                solved |= trial.cost < inf
            timeouts += getattr(trial.error, "limit", None) == "time"
            if timeouts >= _MOST_TIMEOUTS:
                return
        if solved:
            return


def _uses_what_was_guessed(trial: Tryout) -> bool:
    """A parameter is not the estimates merely because nothing breaks when it is given them."""
    roles = trial.search.interface.parameters.items()
    is_guess = any(role == "estimates" and role_of(name) != role for name, role in roles)
    return not is_guess or "heuristic" in trial.asked


def _check(trial: Tryout) -> None:
    """Raise `WrongInterface` if the trial shows that the function is no search we can call."""
    name, result, error = trial.search.name, trial.result, trial.error
    if trial.cost < inf:
        return
    if isinstance(error, WrongInterface):
        raise error
    if error and trial.asked and trial.search.interface.style != "graph":
        return  # The problem had every part that it asked for, so the fault is its own.
    if error and not trial.explored:
        raise WrongInterface(say.FAILS_WHEN_TRIED(name=name, error=_in_words(error)))
    if not trial.expanded:
        raise WrongInterface(say.DOES_NOT_SEARCH(name=name))
    is_no_path = isinstance(result, int | float | str | set | dict) and result is not False
    if not error and (is_no_path or (result is None and trial.printed_the_goal)):
        raise WrongInterface(say.RETURNS_NO_PATH(name=name, result=brief(result)))


def _observed(trial: Tryout) -> Interface:
    interface = trial.search.interface
    if interface.style != "graph":
        styles = (style for style, names in _STYLES.items() if names & trial.attributes)
        hides_tests = "goal" in trial.attributes and "is_goal" not in trial.asked
        return replace(interface, style=next(styles, "ours"), hides_tests=hides_tests)
    if interface.form == "states" and not trial.error and try_out(trial.search, _as_tuple).error:
        return replace(interface, form="names")
    return interface


def _as_tuple(name: str) -> tuple[str, int, int]:
    return name, 0, 0


def _in_words(cause: BaseException) -> str:
    error = located(cause)
    return with_its_line(error, error.message)
