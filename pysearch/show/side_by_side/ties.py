"""Which line of the port does what a line of the reference does.

Ties are a reading aid, found from the names that lines call. They play no part in the verdict.
"""

from collections.abc import Iterator
from typing import NamedTuple

from pysearch.show.side_by_side.pairing import Pair
from pysearch.show.side_by_side.source import Definition, Line

# The names under which either language, and any of the courses, does one thing.
_SYNONYMS = {
    "start": "estado_inicial inicial initial",
    "goal": "estado_final meta is_goal goal_when",
    "successors": "sucesor ação aplica movimiento moves neighbours",
    "cost": "coste step_cost",
    "heuristic": "heuristica h_value",
    "sum": "plus_cost",
    "store": "put_assoc",
    "reverse": "reversed unwind retrace",
    "to_back": "append extend",
    "to_front": "appendleft extendleft",
    "sort": "sorted merge",
    "add": "add_to_heap heappush",
    "take": "get_from_heap pop popleft heappop drain",
    "memberchk": "has get_assoc",
    "open": "singleton_heap PriorityQueue Queue Stack",
}
_MEANINGS = {word: meaning for meaning, words in _SYNONYMS.items() for word in words.split()}
_ALSO = {"drain": "repeat", "merge": "to_back"}
_NEW_NODES = {"Nuevos", "Novos", "Sucesores", "Sucessores"}
_COMMON = {"sum", "less", "store"}
_OPERATORS = {"+": "sum", "<": "less", "=<": "less", ">": "less", "while": "repeat"}


class _Reading(NamedTuple):
    line: Line
    does: set[str]
    words: set[str]


def ties(pair: Pair) -> dict[Line, Line]:
    """For each line of the reference that has one, its counterpart in the port."""
    port = list(_readings(pair.port))
    tied: dict[Line, Line] = {}
    taken: set[Line] = set()  # By earlier clauses.
    for mine in _readings(pair.reference):
        if mine.line.opens:
            taken.update(tied.values())
        scores = {
            other.line: (
                len(shared),
                other.line not in taken,
                -len(other.does - shared - _COMMON),
                len(mine.words & other.words),
                other.line.code == mine.line.code,
            )
            for other in port
            if (shared := mine.does & other.does) and _related(shared, mine, other)
        }
        if scores:
            tied[mine.line] = best = max(scores, key=scores.__getitem__)
            if mine.does == {"memberchk"} and "and" not in best.code:
                # One check does not stand for two: a check that the port lacks stays untied.
                next(other for other in port if other.line is best).does.discard("memberchk")
    return tied


def _related(shared: set[str], mine: _Reading, other: _Reading) -> bool:
    """Two sums, comparisons or stores are the same one only if they share a variable."""
    return bool(shared - _COMMON or mine.words & other.words)


def _readings(definitions: list[Definition]) -> Iterator[_Reading]:
    several_arities = {definition.name for definition in definitions if definition.longer}
    for definition in definitions:
        for line in definition.lines:
            code = line.code
            does = set(_actions(code[code.index(":-") :] if line.opens and ":-" in code else code))
            if line.opens:
                does = _head(definition, line) | (does if ":-" in code else set())
            elif definition.name in does and _recurses(definition, several_arities):
                does.add("repeat")
            yield _Reading(line, does, {word.lower() for word in code if word.isidentifier()})


def _recurses(definition: Definition, several_arities: set[str]) -> bool:
    """Whether a call to its own name is to itself, rather than to its longer arity."""
    return definition.longer or definition.name not in several_arities


def _head(definition: Definition, line: Line) -> set[str]:
    """A later clause that splits a list in its head takes a node from the open list."""
    takes = line.clause > 1 and "|" in line.code
    return {f"define {definition.name}", *(["take"] if takes else [])}


def _actions(code: list[str]) -> Iterator[str]:
    if code[:1] == ["yield"] and len(code) == 2:  # A path that is kept in order needs no reversing.
        yield "reverse"
    for index, word in enumerate(code):
        before, after = "".join(code[index - 1 : index]), "".join(code[index + 1 : index + 2])
        if word == "append" and _NEW_NODES.intersection(code[index + 2 : index + 3]):
            yield "to_front"
        elif word.isidentifier() and (after == "(" or (before, word) == (".", "initial")):
            yield _MEANINGS.get(word, word.rstrip("_"))
        if word in _OPERATORS and before not in ("-", "\\"):  # Not part of -> or \+.
            yield _OPERATORS[word]
        if word == "in" and code.count("in") > code.count("for"):
            yield "memberchk"
        if (word, after) == ("]", "=") and ":" not in code:
            yield "store"
        if (before, word) == ("(", "Heuristic") and "call" in code:
            yield "heuristic"
        if word in _ALSO and after == "(":
            yield _ALSO[word]
        if (before, word, after) == (":", "-", "1"):
            yield "reverse"
