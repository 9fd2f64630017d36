"""The rows of the catalogue."""

from collections.abc import Callable
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path
from typing import Any, Literal, NamedTuple

from pysearch.problem import Part, Problem

PACKAGE_DIR = Path(__file__).resolve().parents[1]
# A wheel carries the Prolog inside the package, and a checkout has it alongside.
PROLOG_DIR = (PACKAGE_DIR if (PACKAGE_DIR / "prolog").is_dir() else PACKAGE_DIR.parent) / "prolog"


class Guarantees(NamedTuple):
    """What holds of the first answer: "yes", "no", or the condition under which it does."""

    complete: str
    minimal: str
    optimal: str
    time: str
    space: str


@dataclass(frozen=True)
class Procedure:
    """A search procedure, in one language or in both."""

    id: str
    load: Callable[[], Callable[..., Any] | None] = lambda: None
    python_file: Path | None = None
    prolog_file: Path | None = None
    prolog_goal: str | None = None  # gives Answer, and may give Counts and take Bound
    prolog_entry: str | None = None  # in place of a goal: the name of a user's predicate
    gives: Literal["states", "actions", "either"] = "states"
    needs: tuple[Part, ...] = ()
    options: tuple[Literal["bound", "random"], ...] = ()
    plain: bool = False  # takes a Problem's plain functions, where others take Relations
    closed: bool = False  # keeps a closed list
    counts: bool = False  # gives its Statistics with each answer
    counts_expansions: bool = False  # makes no goal tests, so expansions stand in for them
    guarantees: Guarantees | None = None

    @property
    def engine(self) -> str:
        """Where it runs if nobody says: on Python, unless it is in Prolog only."""
        return "python" if self.load() else "prolog"

    @property
    def family(self) -> str:
        return self.id.partition("/")[0] if self.guarantees else "user"


class Entry(NamedTuple):
    """One of our problems."""

    id: str
    module: str
    prolog_file: Path | None
    about: str

    @property
    def python_file(self) -> Path:
        return PACKAGE_DIR.joinpath("problems", *self.module.split(".")).with_suffix(".py")

    def load(self) -> Problem:
        problem: Problem = import_module(f"pysearch.problems.{self.module}").problem
        return problem
