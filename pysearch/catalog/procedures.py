"""The table of procedures."""

from typing import Any

from pysearch.catalog.entries import PACKAGE_DIR, PROLOG_DIR, Procedure
from pysearch.catalog.guarantees import GUARANTEES
from pysearch.procedures.modern import convention as usual

COST, HEURISTIC, BOTH = ("cost",), ("heuristic",), ("cost", "heuristic")
BOUND, RANDOM = ("bound",), ("random",)

# Those whose errata, in docs/procedures.md, can make them miss a solution.
_BACKWARDS = ("general/optimal", "general/a_estrella")
_WITH_ERRATA = (
    *_BACKWARDS,
    *("classic/óptima_1", "operators/profundidad_acotada"),
    *("plans/busca_aleatória", "plans/busca_aleatória_cc", "plans/busca_ni_1"),
)


def _row(id: str, python: str, prolog: str, goal: str, given: Any = None, **rest: Any) -> Procedure:
    """`python` is module.function, to be called with `given`; `prolog` is a file's stem."""
    family = id.partition("/")[0]
    module, function = python.split(".")
    rest.setdefault("needs", HEURISTIC if "heuristic" in rest.get("weighs", ()) else ())
    return Procedure(
        id,
        family,
        python_file=PACKAGE_DIR / "procedures" / family / f"{module}.py",
        python_entry=function,
        arguments=given or {},
        prolog_file=PROLOG_DIR / family / f"{prolog}.pl",
        prolog_goal=goal,
        prices_backwards=id in _BACKWARDS,
        has_erratum=id in _WITH_ERRATA,
        guarantees=GUARANTEES[id],
        **rest,
    )


def _classic(name: str, prolog: str, **rest: Any) -> Procedure:
    python = f"{name.replace('ó', 'o')}.{name}"
    return _row(f"classic/{name}", python, prolog, f"{name}(Answer)", **rest)


def _general(name: str, **rest: Any) -> Procedure:
    method = name.removesuffix("_sr")
    file = "general" if method == name else "general_sr"
    goal = f"busqueda({method}, Answer)"
    given = {"metodo": method}
    return _row(f"general/{name}", f"{file}.busqueda", f"b_{file}", goal, given, **rest)


def _operators(name: str, options: tuple[str, ...] = ()) -> Procedure:
    python = f"busqueda_general.busqueda_en_{name}"
    goal = f"busqueda_en_{name}({'Bound, ' if options else ''}Answer, Counts)"
    rest = {"gives": "actions", "options": options, "closed": True, "counts": True}
    return _row(f"operators/{name}", python, "b_operadores", goal, **rest)


def _plans(
    name: str, options: tuple[str, ...] = (), tipo: int = 0, closed: bool = True
) -> Procedure:
    lists = "[_Start:[]], []" if closed else "[_Start:[]]"
    entry, given, arguments = name, None, lists
    if tipo:
        entry, given, arguments = "busca_ni", {"tipo": tipo}, f"{tipo}, {lists}"
    goal = f"inicial(_Start), {entry}({arguments}, Answer)"
    rest = {"gives": "actions", "options": options, "closed": closed}
    return _row(f"plans/{name}", f"busca.{entry}", "b_planos", goal, given, **rest)


def _modern(name: str, convention: usual.Convention, file: str = "", **rest: Any) -> Procedure:
    file, goal = file or name, f"{name}(Answer)"
    given, rest = {"convention": convention}, {"convention": convention, "plain": True, **rest}
    return _row(f"modern/{name}", f"{file}.{name}", f"m_{file}", goal, given, **rest)


_ROWS = (
    _classic("profundidad_sin_ciclos", "b_profundidad_sin_ciclos"),
    _classic("profundidad_con_ciclos", "b_profundidad_con_ciclos"),
    _classic("anchura", "b_anchura"),
    _classic("óptima_1", "b_optima_1", weighs=COST),
    _classic("óptima", "b_optima_2", weighs=COST),
    _classic("escalada", "b_escalada", weighs=HEURISTIC),
    _classic("primero_el_mejor", "b_primero_mejor", weighs=HEURISTIC, closed=True),
    _classic("a_estrella", "b_a_estrella", weighs=BOTH),
    _general("anchura"),
    _general("profundidad"),
    _general("optimal", weighs=COST),
    _general("primero_el_mejor", weighs=HEURISTIC),
    _general("a_estrella", weighs=BOTH),
    _general("optimal_sr", weighs=COST),
    _general("primero_el_mejor_sr", weighs=HEURISTIC),
    _general("a_estrella_sr", weighs=BOTH),
    _operators("anchura"),
    _operators("profundidad"),
    _operators("profundidad_acotada", BOUND),
    _operators("profundidad_iterativa", BOUND),
    _plans("busca_largura"),
    _plans("busca_profundidade"),
    _plans("busca_aleatória", RANDOM),
    _plans("busca_aleatória_cc", RANDOM, closed=False),
    _plans("busca_ni_1", RANDOM, tipo=1),
    _plans("busca_ni_2", tipo=2),
    _plans("busca_ni_3", tipo=3),
    _modern("breadth_first", usual.BREADTH_FIRST, closed=True),
    _modern("depth_first", usual.DEPTH_FIRST, closed=True),
    _modern("iterative_deepening", usual.DEEPENING, "ida_star", deepens=True),
    _modern("uniform_cost", usual.CHEAPEST_FIRST, "astar", weighs=COST, closed=True),
    _modern("greedy", usual.GREEDY, weighs=HEURISTIC, closed=True),
    _modern("astar", usual.CHEAPEST_FIRST, weighs=BOTH, closed=True),
    _modern("ida_star", usual.DEEPENING, weighs=BOTH, deepens=True),
    _modern(
        "bidirectional",
        usual.BREADTH_FIRST,
        needs=("predecessors", "goals"),
        closed=True,
        counts_expansions=True,
    ),
)

PROCEDURES = {row.id: row for row in _ROWS}
