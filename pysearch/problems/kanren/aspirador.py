"""The vacuum cleaner of `plans/aspirador` as a relation."""

from kanren.core import eq, lany
from unification import vars

from pysearch.problem import Action, State
from pysearch.problems.plans import aspirador
from pysearch.relations import Goal, from_relation


def ação(action: Action, before: State, after: State) -> Goal:
    a, b = vars(2)
    clauses = (
        ("entrar1", (2, a, b), (1, a, b)),
        ("entrar2", (1, a, b), (2, a, b)),
        ("aspirar", (1, "s", b), (1, "l", b)),
        ("aspirar", (2, a, "s"), (2, a, "l")),
    )
    return lany(*(eq((action, before, after), clause) for clause in clauses))


problem = from_relation(
    ação,
    initial=aspirador.problem.initial,
    goals=[(1, "l", "l"), (2, "l", "l")],
    name="kanren/aspirador",
)
