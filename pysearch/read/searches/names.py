"""What names suggest, in English, Spanish and Portuguese. They are hints: a trial run decides."""

import re
from typing import Literal

from pysearch.spelling import unaccented

ArgumentRole = Literal["problem", "graph", "start", "goal", "goals", "estimates", "costs"]

# The first that fits is meant, so "iterative deepening A*" is not A*.
_STRATEGIES = {
    "bidirectional": r"bi ?direc",
    "ida*": r"\bida(star)?\b|(deepening|iterativ\w*) a ?(star|estrel)",
    "iterative deepening": r"deepening|\bid ?d?f?s\b|profundi\w* (iterativ|progres)|aprofundamento",
    "depth limited": r"limit|acotad|bounded|\bdls\b",
    "recursive best first": r"\brbfs\b|recursive best",
    "a*": r"\ba ?star|estrel|asterisco",
    "uniform cost": r"\bucs\b|uniform|dijkstra|\bop?tim[ao]|\bbcu\b",
    "greedy": r"greedy|gulos|voraz|\bavar[ao]|avid[ao]|codicios|\bgbe?fs\b|best ?first|me(j|lh)or",
    "hill climbing": r"hill|escalada|encosta|colina",
    "random": r"random|aleatori",
    "breadth first": r"\bbfs|breadth|anchura|\bancho|largura|amplitud|\bbpa\b",
    "depth first": r"\bdfs|depth|profundi|\bbpp\b",
}
_ROLES: dict[ArgumentRole, str] = {
    "estimates": r"heur|estima|^hs?\b|\bh$|\bsld\b",
    "problem": r"^prob|problem",
    "graph": r"gra(ph|f)|\bad[jy]|\bmapa?\b|\btree\b|arbol|arvore|neighbo|vecinos|vizinhos",
    "start": r"start|\bini[ct]|source|\bsrc\b|orig|\broot\b|raiz|begin|partida",
    "goals": r"\b(goals|targets|metas|objetivos|destinos)\b",
    "goal": r"goal|target|\bdest|\bdst\b|\bend\b|\bstop\b|objetivo|\bmeta\b|\bfi[nm](al)?\b|alvo",
    "costs": r"^(edge )?(costs?|weights|c[ou]st[eo]s|pesos)$",
}


def strategy_of(name: str) -> str | None:
    """
    >>> strategy_of("aStarSearch"), strategy_of("busca_em_largura"), strategy_of("show")
    ('a*', 'breadth first', None)
    """
    words = _words(name)
    return next((each for each, signs in _STRATEGIES.items() if re.search(signs, words)), None)


def role_of(name: str) -> ArgumentRole | None:
    """What a parameter or a global variable seems to hold."""
    words = _words(name)
    return next((role for role, signs in _ROLES.items() if re.search(signs, words)), None)


def suggests_a_search(name: str, parameters: list[str]) -> bool:
    is_named_so = strategy_of(name) or re.search(r"search|solve|busca|busqueda", _words(name))
    return bool(is_named_so or {"problem", "start", "goal"} & {*map(role_of, parameters)})


def _words(name: str) -> str:
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])", " ", unaccented(name))
    return " ".join(re.findall("[a-z]+", spaced.lower()))
