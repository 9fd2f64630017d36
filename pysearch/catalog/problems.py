"""The table of problems."""

from pysearch.catalog.entries import PROLOG_DIR, Entry

_ABOUT = {
    "classic/arbol": "a small tree with two goals",
    "classic/grafo": "that tree, with a cycle",
    "classic/4_reinas": "four queens",
    "classic/8_reinas": "eight queens",
    "classic/jarras": "measure 2 litres with jugs of 4 and 3",
    "classic/paseo": "a walk along the integers, from 0 to -3",
    "classic/viaje": "by road from Sevilla to Almería",
    "classic/fichas": "swap the white and the green tiles",
    "classic/8_puzzle": "the 8-puzzle, 5 moves from the goal",
    "classic/bloques": "stack three blocks in order",
    "general/robot": "the delivery robot",
    "operators/jarras": "the jugs, with named operators",
    "operators/paseo": "the walk, with named operators",
    "operators/8_puzzle": "the 8-puzzle, with named operators",
    "operators/8_puzzle_2": "the same, 12 moves from the goal",
    "operators/viaje": "the journey, with named operators",
    "operators/granjero": "farmer, wolf, goat and cabbage",
    "plans/aspirador": "the vacuum cleaner, in two rooms",
    "plans/aspirador3": "the vacuum cleaner, in three rooms",
    "plans/fazendeiro": "farmer, wolf, sheep and cabbage",
    "plans/jarros": "measure 2 litres with jugs of 3 and 4",
    "plans/hanoi": "the towers of Hanoi, with three discs",
    "kanren/viaje": "the journey, as one relation that runs both ways",
    "kanren/bloques": "the blocks, likewise",
    "kanren/aspirador": "the vacuum cleaner, likewise",
    "kanren/hanoi": "the towers, likewise",
}
# A Python module's name cannot start with a digit.
_MODULES = {
    "4_reinas": "reinas_4",
    "8_reinas": "reinas_8",
    "8_puzzle": "puzzle_8",
    "8_puzzle_2": "puzzle_8_2",
}


def _entry(id: str, about: str) -> Entry:
    family, name = id.split("/")
    prefix = "p_op_" if family == "operators" else "p_"
    file = None if family == "kanren" else PROLOG_DIR / family / f"{prefix}{name}.pl"
    return Entry(id, f"{family}.{_MODULES.get(name, name)}", file, about)


PROBLEMS = {id: _entry(id, about) for id, about in _ABOUT.items()}
