"""Which of a file's functions is the search."""

from inspect import isfunction, signature, unwrap
from pathlib import Path
from types import ModuleType

from pysearch.errors import Error
from pysearch.messages import searches as say
from pysearch.options import Options
from pysearch.read.python_files import load
from pysearch.read.searches.calling import UsersSearch, WrongInterface
from pysearch.read.searches.guessing import required
from pysearch.read.searches.names import strategy_of, suggests_a_search
from pysearch.read.searches.probing import as_search, probed
from pysearch.read.searches.script import run_definitions
from pysearch.read.searches.surroundings import Function, names_mentioned, namespace_of
from pysearch.read.siblings import Siblings


def search_in(file: Path, name: str | None, options: Options, reference: str = "") -> UsersSearch:
    """The one called `name`, or else `solve`, or else the one that the evidence points to.

    `reference` is the name of the procedure that it is a port of.
    """
    module, siblings = load(file, options, run_definitions)
    try:
        return _Choice(module, siblings, strategy_of(reference)).search(name)
    except Error as error:
        error.file = error.file or str(file)
        raise


class _Choice:
    def __init__(self, module: ModuleType, siblings: Siblings, strategy: str | None) -> None:
        self._module, self._siblings, self._strategy = module, siblings, strategy
        self._refusals: dict[str, WrongInterface] = {}

    def search(self, name: str | None) -> UsersSearch:
        if name is None and not hasattr(self._module, "solve"):
            return self._by_evidence()
        function = getattr(self._module, name or "solve", None)
        if callable(function):
            try:
                return as_search(name or "solve", function, self._siblings)
            except WrongInterface as refusal:
                reason = refusal.message
        else:
            words = say.NO_SUCH_FUNCTION if function is None else say.NOT_A_FUNCTION
            reason = words(name=name or "solve")
        raise self._asking(reason, self._searches(self._candidates()))

    def _by_evidence(self) -> UsersSearch:
        candidates = self._candidates()
        meant = {name: function for name, function in candidates.items() if self._is_meant(name)}
        searches = self._searches(meant) or self._searches(candidates)
        failed = next((self._refusals[name] for name in meant if name in self._refusals), None)
        if failed and all(strategy_of(s.name) not in (None, self._strategy) for s in searches):
            raise self._asking(failed.message, searches)
        if len(searches) == 2:
            searches = [s for s in searches if not _helps(s, searches)] or searches
        if len(searches) == 1:
            return searches[0]
        if searches:
            raise self._asking(say.SEVERAL(), searches)
        likeliest = max(self._refusals, key=self._likelihood, default=None)
        raise self._refusals[likeliest] if likeliest else WrongInterface(say.NO_SEARCH())

    def _candidates(self) -> dict[str, Function]:
        """The file's own functions, each once. One with no sign of being a search is never run."""
        namespace = vars(self._module)
        own: dict[Function, str] = {}
        for name, value in namespace.items():
            if isfunction(value) and namespace_of(value) is namespace:
                own.setdefault(value, name)
        return {
            name: function
            for function, name in own.items()
            if len(own) == 1 or _may_search(name, function)
        }

    def _searches(self, functions: dict[str, Function]) -> list[UsersSearch]:
        found = []
        for name, function in functions.items():
            try:
                if name not in self._refusals:
                    found.append(probed(name, function, self._siblings))
            except WrongInterface as refusal:
                self._refusals[name] = refusal
        return found

    def _is_meant(self, name: str) -> bool:
        return self._strategy is not None and strategy_of(name) == self._strategy

    def _likelihood(self, name: str) -> tuple[bool, bool]:
        return strategy_of(name) is not None, suggests_a_search(name, [])

    def _asking(self, reason: str, searches: list[UsersSearch]) -> WrongInterface:
        names = sorted((search.name for search in searches), key=self._is_meant, reverse=True)
        options = ", ".join(f"--entry {name}" for name in names)
        error = WrongInterface(say.TRY_ONE_OF(reason=reason, options=options) if names else reason)
        error.suggestions = [["--entry", name] for name in names]
        return error


def _may_search(name: str, function: Function) -> bool:
    """One that takes a single argument is given a problem, with which it can do no harm."""
    parameters = [*signature(unwrap(function)).parameters]
    return suggests_a_search(name, parameters) or len(required(function)) == 1


def _helps(search: UsersSearch, searches: list[UsersSearch]) -> bool:
    """Whether another calls it, and by their names the two are not different strategies."""
    return any(
        search.name in names_mentioned(other.function)
        and strategy_of(search.name) in (None, strategy_of(other.name))
        for other in searches
        if other is not search
    )
