"""The rows of the catalogue."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import partial
from importlib import import_module
from math import inf
from pathlib import Path
from typing import Any, Literal, NamedTuple

from pysearch.messages import Message
from pysearch.messages import conventions as say
from pysearch.problem import Part, Problem
from pysearch.procedures.modern.convention import Convention
from pysearch.terms import Compound, writeq

PACKAGE_DIR = Path(__file__).resolve().parents[1]
# A wheel carries the Prolog inside the package, and a checkout has it alongside.
PROLOG_DIR = (PACKAGE_DIR if (PACKAGE_DIR / "prolog").is_dir() else PACKAGE_DIR.parent) / "prolog"

MAX_TESTS = 1_000_000


Holds = Literal["yes", "no", "if finite", "if admissible", "if consistent", "if c > 0"]

_TIES = {"lifo": say.NEWEST_FIRST, "fifo": say.OLDEST_FIRST, "alphabetical": say.LEAST_FIRST}
_SUCCESSORS = {
    "lifo": say.SUCCESSORS_REVERSED,
    "fifo": say.SUCCESSORS_AS_GIVEN,
    "alphabetical": say.SUCCESSORS_SORTED,
}
_REPEATED = {"allow": say.ALLOW, "path": say.PATH, "closed": say.CLOSED, "reopen": say.REOPEN}


class Guarantees(NamedTuple):
    """What holds of the first answer, and the bounds on its search."""

    complete: Holds
    minimal: Holds
    optimal: Holds
    time: str
    space: str


@dataclass(frozen=True)
class Procedure:
    """A search procedure, in one language or in both."""

    id: str
    family: str = "user"
    python_file: Path | None = None
    python_entry: str | None = None  # the function's name
    python_line: int | None = None  # where a user's function begins
    function: Callable[..., Any] | None = None  # a user's; ours are imported when they are needed
    arguments: Mapping[str, Any] = field(default_factory=dict, hash=False)  # for our function
    prolog_file: Path | None = None
    prolog_goal: str | None = None  # gives Answer, and may give Counts and take Bound
    prolog_entry: str | None = None  # in place of a goal: the name of a user's predicate
    port_of: "Procedure | None" = None  # the procedure that a user's stands in for
    gives: Literal["states", "actions", "either"] = "states"
    gives_plans: bool = False  # its interface names every move, so any port may answer with a plan
    needs: tuple[Part, ...] = ()  # it cannot run without these
    weighs: tuple[Part, ...] = ()  # it chooses nodes by these: "cost", "heuristic" or both
    options: tuple[Literal["bound", "random"], ...] = ()
    plain: bool = False  # takes a Problem's plain functions, where others take Relations
    closed: bool = False  # keeps a closed list
    counts: bool = False  # gives its Statistics with each answer
    counts_expansions: bool = False  # makes no goal tests, so expansions stand in for them
    takes_one_goal: bool = False  # is given the goal state, so a problem must have exactly one
    hides_tests: bool = False  # compares states with the goal by itself, where nobody can see it
    prices_backwards: bool = False  # asks for each cost from the newer state to the older
    has_erratum: bool = False  # one that can make it miss a solution
    guarantees: Guarantees | None = None
    convention: Convention | None = None  # a modern procedure's, with every field filled in
    deepens: bool = False  # a modern one that searches depth first, under a bound that grows

    @property
    def engine(self) -> str:
        """Where it runs if nobody says: on Python, unless it is in Prolog only."""
        return "python" if self.python_entry else "prolog"

    @property
    def is_users(self) -> bool:
        return self.family == "user"

    @property
    def max_tests(self) -> float:
        """Its default limit. Of all our procedures, only a modern graph search always ends."""
        return inf if self.convention and not self.convention.is_tree_search else MAX_TESTS

    @property
    def adds_estimates(self) -> bool:
        return self.weighs == ("cost", "heuristic")

    @property
    def has_priorities(self) -> bool:
        """Whether it takes the open node of least value."""
        return bool(self.weighs) and not self.deepens

    @property
    def takes_any_state(self) -> bool:
        """It neither looks inside states nor orders them, so they need not be terms."""
        return self.plain and not (self.convention and self.convention.ties == "alphabetical")

    @property
    def goal(self) -> str | None:
        """`prolog_goal`, given the convention if that is not the usual one."""
        if not (self.prolog_goal and self.convention):
            return self.prolog_goal
        if self.convention == self.arguments["convention"]:
            return self.prolog_goal
        convention = writeq(Compound("convention", tuple(self.convention)))
        return self.prolog_goal.replace("(", f"({convention}, ", 1)

    def convention_lines(self) -> list[str]:
        """Its convention, in words."""
        if self.convention is None:
            return []
        ties, repeated, _, weight = self.convention
        test = say.WHEN_GENERATED if self.convention.tests_early else say.WHEN_EXPANDED
        rules = [(_TIES if self.has_priorities else _SUCCESSORS)[ties], _REPEATED[repeated], test]
        if self.adds_estimates:
            rules.append(say.UNWEIGHTED if weight == 1 else say.WEIGHTED)
        return [rule(weight=weight) for rule in rules]

    def load(self) -> Callable[..., Any]:
        if self.function is not None:
            return self.function
        assert self.python_file and self.python_entry
        module = import_module(f"pysearch.procedures.{self.family}.{self.python_file.stem}")
        chosen = {"convention": self.convention} if self.convention else {}
        return partial(getattr(module, self.python_entry), **{**self.arguments, **chosen})


class Entry(NamedTuple):
    """One of our problems."""

    id: str
    module: str
    prolog_file: Path | None
    about: Message

    @property
    def python_file(self) -> Path:
        return PACKAGE_DIR.joinpath("problems", *self.module.split(".")).with_suffix(".py")

    def load(self) -> Problem:
        problem: Problem = import_module(f"pysearch.problems.{self.module}").problem
        return problem
