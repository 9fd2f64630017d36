"""The course's printing entry points: `busca_largura.`, `busca_ni(2).` and the like."""

from pysearch.logic import Search, once
from pysearch.problem import Problem
from pysearch.procedures.plans import busca
from pysearch.terms import writeq

TIPO = {busca.ALEATÓRIA: "aleatória", busca.LARGURA: "largura", busca.PROFUNDIDADE: "profundidade"}


def busca_largura(problem: Problem) -> bool:
    return mostra(busca.busca_largura(problem.relations()))


def busca_profundidade(problem: Problem) -> bool:
    return mostra(busca.busca_profundidade(problem.relations()))


def busca_aleatória(problem: Problem) -> bool:
    return mostra(busca.busca_aleatória(problem.relations()))


def busca_aleatória_cc(problem: Problem) -> bool:
    return mostra(busca.busca_aleatória_cc(problem.relations()))


def busca_ni(problem: Problem, tipo: int) -> bool:
    print(f"Busca: {TIPO[tipo]}", end="")
    return mostra(busca.busca_ni(problem.relations(), tipo))


def mostra(planos: Search) -> bool:
    """Print the first plan, and say whether there was one."""
    for plano in once(planos):
        print(f"\nPlano: {writeq(plano)}")
        return True
    return False
