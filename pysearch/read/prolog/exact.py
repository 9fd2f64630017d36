"""States from Prolog that Python's sets and dicts tell apart as Prolog would."""

from pysearch.problem import State
from pysearch.terms import Compound

_NEVER_FLOATS = frozenset({int, str})


class Float(float):
    """A float in a state. It equals no integer, since Prolog's 1.0 is not its 1."""

    def __eq__(self, other: object) -> bool:
        return isinstance(other, float) and self.hex() == other.hex()

    def __ne__(self, other: object) -> bool:
        return not self == other

    __hash__ = float.__hash__


def exact(state: State) -> State:
    """The same term, with each float a `Float`."""
    if type(state) in _NEVER_FLOATS or not _holds_float(state):
        return state
    if type(state) is tuple:
        return tuple(map(exact, state))
    if type(state) is Compound:
        return Compound(state.name, exact(state.args))
    return Float(state)


def _holds_float(state: State) -> bool:
    parts = [state]
    for part in parts:
        if type(part) is float:
            return True
        inside = part if type(part) is tuple else getattr(part, "args", ())
        if not _NEVER_FLOATS.issuperset(map(type, inside)):
            parts += inside
    return False
