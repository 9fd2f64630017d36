"""The table of problems."""

from pysearch.catalog.entries import PROLOG_DIR, Entry
from pysearch.messages import Message
from pysearch.messages import names as say

_ABOUT = {
    "classic/arbol": say.CLASSIC_ARBOL,
    "classic/grafo": say.CLASSIC_GRAFO,
    "classic/4_reinas": say.CLASSIC_4_REINAS,
    "classic/8_reinas": say.CLASSIC_8_REINAS,
    "classic/jarras": say.CLASSIC_JARRAS,
    "classic/paseo": say.CLASSIC_PASEO,
    "classic/viaje": say.CLASSIC_VIAJE,
    "classic/fichas": say.CLASSIC_FICHAS,
    "classic/8_puzzle": say.CLASSIC_8_PUZZLE,
    "classic/bloques": say.CLASSIC_BLOQUES,
    "general/robot": say.GENERAL_ROBOT,
    "operators/jarras": say.OPERATORS_JARRAS,
    "operators/paseo": say.OPERATORS_PASEO,
    "operators/8_puzzle": say.OPERATORS_8_PUZZLE,
    "operators/8_puzzle_2": say.OPERATORS_8_PUZZLE_2,
    "operators/viaje": say.OPERATORS_VIAJE,
    "operators/granjero": say.OPERATORS_GRANJERO,
    "plans/aspirador": say.PLANS_ASPIRADOR,
    "plans/aspirador3": say.PLANS_ASPIRADOR3,
    "plans/fazendeiro": say.PLANS_FAZENDEIRO,
    "plans/jarros": say.PLANS_JARROS,
    "plans/hanoi": say.PLANS_HANOI,
    "modern/romania": say.MODERN_ROMANIA,
    "kanren/viaje": say.KANREN_VIAJE,
    "kanren/bloques": say.KANREN_BLOQUES,
    "kanren/aspirador": say.KANREN_ASPIRADOR,
    "kanren/hanoi": say.KANREN_HANOI,
}
# A Python module's name cannot start with a digit.
_MODULES = {
    "4_reinas": "reinas_4",
    "8_reinas": "reinas_8",
    "8_puzzle": "puzzle_8",
    "8_puzzle_2": "puzzle_8_2",
}


def _entry(id: str, about: Message) -> Entry:
    family, name = id.split("/")
    prefix = "p_op_" if family == "operators" else "p_"
    file = None if family == "kanren" else PROLOG_DIR / family / f"{prefix}{name}.pl"
    return Entry(id, f"{family}.{_MODULES.get(name, name)}", file, about)


PROBLEMS = {id: _entry(id, about) for id, about in _ABOUT.items()}
