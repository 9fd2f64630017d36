"""Search for a plan: one loop, and three ways to insert the new nodes."""

from random import randrange

from pysearch.logic import NIL, Frontier, NodeList, Path, Search, TermBag, findall, succeeds
from pysearch.problem import Relations, State
from pysearch.procedures.plans.embaralha import Draw, Nó, embaralha

ALEATÓRIA, LARGURA, PROFUNDIDADE = 1, 2, 3


def busca_largura(p: Relations) -> Search:
    return busca_ni(p, LARGURA)


def busca_profundidade(p: Relations) -> Search:
    return busca_ni(p, PROFUNDIDADE)


def busca_aleatória(p: Relations, random: Draw = randrange) -> Search:
    return busca_ni(p, ALEATÓRIA, random)


def busca_aleatória_cc(p: Relations, random: Draw = randrange) -> Search:
    for estado in p.inicial():
        yield from busca_ni_(p, ALEATÓRIA, Frontier([(estado, NIL)]), None, random)


def busca_ni(p: Relations, tipo: int, random: Draw = randrange) -> Search:
    for estado in p.inicial():
        yield from busca_ni_(p, tipo, Frontier([(estado, NIL)]), TermBag(), random)


def busca_ni_(
    p: Relations, tipo: int, abertos: Frontier, visitados: TermBag | None, random: Draw
) -> Search:
    """With None for `visitados`, nothing is remembered."""
    while abertos:
        estado, ações = abertos.take()
        if succeeds(p.meta(estado)):
            yield ações.reverse()
            return
        abertos = insere(tipo, sucessores(p, estado, ações, visitados), abertos, random)
        if visitados is not None:
            visitados.add(estado)


def sucessores(p: Relations, estado: State, ações: Path, visitados: TermBag | None) -> list[Nó]:
    return findall(
        (sucessor, Path(ação, ações))
        for ação, sucessor in p.ação(estado)
        if visitados is None or sucessor not in visitados
    )


def insere(tipo: int, novos: list[Nó], resto: Frontier, random: Draw) -> Frontier:
    """If the shuffle fails, no node is left open, and so the search fails too."""
    if tipo == ALEATÓRIA:
        todos = NodeList([*novos, *resto])
        return Frontier(embaralha(len(todos), todos, random) or [])
    if tipo == LARGURA:
        return resto.to_back(novos)
    return resto.to_front(novos)
