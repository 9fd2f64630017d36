"""The terms that Python has no type for: compounds, strings and variables."""

from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction
from itertools import count
from operator import attrgetter
from typing import TYPE_CHECKING, Any, TypeAlias, final

from pysearch.errors import LimitReached, TermError
from pysearch.messages import terms as say

MAX_DEPTH = 5_000
"""How many compounds and lists may lie one inside another. A list's length is not depth."""

CONS = "[|]"
"""The name of a list cell: `[a|T]` is `Compound(CONS, ("a", Var("T")))`."""

_serials = count(1)


def too_deep() -> LimitReached:
    """The error for a term deeper than `MAX_DEPTH`."""
    return LimitReached(say.TOO_DEEP(depth=MAX_DEPTH), "size")


@final
class Compound:
    """A name with arguments, such as `4-0`. It is immutable.

    >>> print(Compound("-", (4, 0)))
    4-0

    As in a tuple, `==` takes `1` and `1.0` for the same argument; `identical` tells them apart.
    """

    __slots__ = ("_args", "_hash", "_name")
    __match_args__ = ("name", "args")

    def __init__(self, name: str, args: Iterable[Any]) -> None:
        if type(args) is not tuple:
            args = _as_arguments(name, args)
        try:
            self._hash = hash((name, args))  # Kept, so that hashing never recurses.
        except TypeError:  # Lists among the arguments become tuples.
            args = _rebuild(_flatten(args))
            self._hash = _checked_hash(name, args)
        self._name = name
        self._args: tuple[Any, ...] = args

    if TYPE_CHECKING:

        @property
        def name(self) -> str: ...
        @property
        def args(self) -> tuple[Any, ...]: ...

    else:
        name = property(attrgetter("_name"))
        args = property(attrgetter("_args"))

    def __hash__(self) -> int:
        return self._hash

    def __eq__(self, other: object) -> bool:
        if type(other) is not Compound:
            return NotImplemented
        try:
            return self._args == other._args and self._name == other._name
        except RecursionError:
            return self._hash == other._hash and _flatten(self) == _flatten(other)

    def __reduce__(self) -> tuple[Any, ...]:
        return _rebuild, (_flatten(self),)

    def __repr__(self) -> str:
        try:
            return f"Compound({self._name!r}, {self._args!r})"
        except (RecursionError, ValueError):  # Too deep, or too many digits, for Python's repr.
            return f"Compound({self._name!r}, ...)"

    def __str__(self) -> str:
        from pysearch.terms.writer import writeq  # The writer imports this module.

        return writeq(self)


def compounds(name: str, rows: Iterable[tuple["Term", ...]]) -> list[Compound]:
    """`Compound(name, args)` for each tuple of terms, without the cost of a call for each."""
    made, blank = [], object.__new__
    for args in rows:
        compound = blank(Compound)
        compound._name, compound._args, compound._hash = name, args, hash((name, args))
        made.append(compound)
    return made


@final
@dataclass(frozen=True, slots=True)
class String:
    """A Prolog string, `"text"`. A plain `str` is an atom, and the two are never equal."""

    text: str

    def __post_init__(self) -> None:
        if not isinstance(self.text, str):
            raise TermError(say.STRING_TYPE(type=type(self.text).__name__))

    def __str__(self) -> str:
        return self.text

    def __repr__(self) -> str:
        return f"String({self.text!r})"


@final
@dataclass(frozen=True, slots=True)
class Var:
    """A variable, equal to any other of its name. `Var("_")` gets a new name each time."""

    name: str

    def __post_init__(self) -> None:
        name = self.name
        if name == "_":
            object.__setattr__(self, "name", f"_G{next(_serials)}")
        elif not (isinstance(name, str) and is_variable_name(name)):
            raise TermError(say.VARIABLE_NAME(name=name))

    def __str__(self) -> str:
        return self.name

    def __repr__(self) -> str:
        return f"Var({self.name!r})"


Term: TypeAlias = int | float | Fraction | str | String | Var | Compound | tuple["Term", ...]


def is_variable_name(word: str) -> bool:
    """Whether Prolog reads this word as a variable."""
    return word.isidentifier() and (word[0] == "_" or word[0].isupper())


def _as_arguments(name: str, args: Any) -> tuple[Any, ...]:
    if isinstance(args, str) or not isinstance(args, Iterable):
        raise TermError(say.ARGUMENTS_TYPE(name=name, argument=args))
    return tuple(args)


def _checked_hash(name: str, args: object) -> int:
    try:
        return hash((name, args))
    except TypeError as error:
        raise TermError(say.ARGUMENT_TYPE(error=error)) from None


def _flatten(root: object) -> list[Any]:
    """The parts of a term, parents first. A list is `(size,)`, and a compound `(size, name)`."""
    parts: list[Any] = []
    pending = [(root, 0)]
    while pending:
        part, depth = pending.pop()
        if type(part) is Compound:
            parts.append((len(part.args), part.name))
            pending += [(arg, depth) for arg in part.args]
        elif isinstance(part, tuple | list):
            if depth > MAX_DEPTH:  # This stops at a Python list that contains itself.
                raise too_deep()
            parts.append((len(part),))
            pending += [(item, depth + 1) for item in part]
        else:
            parts.append(part)
    return parts


def _rebuild(parts: list[Any]) -> Any:
    """The inverse of `_flatten`, with tuples for lists."""
    built: list[Any] = []
    for part in reversed(parts):
        if type(part) is tuple:
            start = len(built) - part[0]
            items = tuple(built[start:])
            built[start:] = [Compound(part[1], items) if len(part) == 2 else items]
        else:
            built.append(part)
    return built[0]
