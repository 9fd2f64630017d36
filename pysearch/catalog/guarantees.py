"""The table of what each procedure truly guarantees. docs/procedures.md explains its terms."""

from pysearch.catalog.entries import Guarantees
from pysearch.procedures.modern.convention import Convention

# An id that is followed by a value of `repeated` has the guarantees under that convention.
_TABLE = """
classic/profundidad_sin_ciclos  | no        | no  | no            | b^m      | m
classic/profundidad_con_ciclos  | if finite | no  | no            | b^m      | m
classic/anchura                 | yes       | yes | no            | b^d      | b^d
classic/óptima_1                | no        | no  | no            | b^2m     | m
classic/óptima                  | if finite | no  | yes           | b^m      | b^m
classic/escalada                | no        | no  | no            | b^m      | b·m
classic/primero_el_mejor        | if finite | no  | no            | n        | n
classic/a_estrella              | if finite | no  | if admissible | b^m      | b^m
general/anchura                 | yes       | yes | no            | b^d      | b^d
general/profundidad             | no        | no  | no            | b^m      | b·m
general/optimal                 | no        | no  | no            | (b^m)!   | b^2m
general/primero_el_mejor        | no        | no  | no            | (b^m)!   | b^2m
general/a_estrella              | no        | no  | no            | (b^m)!   | b^2m
general/optimal_sr              | if c > 0  | no  | yes           | b^m      | b^m
general/primero_el_mejor_sr     | no        | no  | no            | b^m      | b^m
general/a_estrella_sr           | if c > 0  | no  | if admissible | b^m      | b^m
operators/anchura               | yes       | yes | no            | n        | n
operators/profundidad           | if finite | no  | no            | n        | n
operators/profundidad_acotada   | no        | no  | no            | n        | n
operators/profundidad_iterativa | if finite | no  | no            | n^2      | n
plans/busca_largura             | yes       | yes | no            | b^d      | b^d
plans/busca_profundidade        | if finite | no  | no            | b·n      | b·n
plans/busca_aleatória           | no        | no  | no            | b^m      | b^m
plans/busca_aleatória_cc        | no        | no  | no            | b^m      | b^m
plans/busca_ni_1                | no        | no  | no            | b^m      | b^m
plans/busca_ni_2                | yes       | yes | no            | b^d      | b^d
plans/busca_ni_3                | if finite | no  | no            | b·n      | b·n
modern/breadth_first            | yes       | yes | no            | n        | n
modern/depth_first              | if finite | no  | no            | n        | b·n
modern/iterative_deepening      | yes       | yes | no            | b^d      | b·d + t
modern/uniform_cost             | if finite | no  | yes           | n        | b·n
modern/greedy                   | if finite | no  | no            | n        | n
modern/astar                    | if finite | no  | if admissible | n … 2^n  | b·n
modern/ida_star                 | if finite | no  | if admissible | b^2m     | b·m + t
modern/bidirectional            | yes       | yes | no            | b^(d/2)  | b^(d/2)

modern/breadth_first allow       | yes       | yes | no            | b^d      | b^d
modern/breadth_first path        | yes       | yes | no            | b^d      | b^d
modern/depth_first allow         | no        | no  | no            | b^m      | b·m
modern/depth_first path          | if finite | no  | no            | b^m      | b·m + n
modern/iterative_deepening allow | yes       | yes | no            | b^d      | b·d
modern/iterative_deepening path  | yes       | yes | no            | b^d      | b·d
modern/uniform_cost allow        | if c > 0  | no  | yes           | b^m      | b^m
modern/uniform_cost path         | if finite | no  | yes           | b^m      | b^m
modern/greedy allow              | no        | no  | no            | b^m      | b^m
modern/greedy path               | if finite | no  | no            | b^m      | b^m
modern/astar allow               | if c > 0  | no  | if admissible | b^m      | b^m
modern/astar path                | if finite | no  | if admissible | b^m      | b^m
modern/astar closed              | if finite | no  | if consistent | n        | b·n
modern/ida_star allow            | if c > 0  | no  | if admissible | b^2m     | b·m
modern/ida_star path             | if finite | no  | if admissible | b^2m     | b·m
"""

GUARANTEES = {
    id: Guarantees._make(cells)
    for id, *cells in (map(str.strip, row.split("|")) for row in _TABLE.split("\n") if row)
}


def guarantees_under(id: str, convention: Convention) -> Guarantees:
    """Those of a modern procedure. An early test or a heavy heuristic can miss the cheapest."""
    guarantees = GUARANTEES.get(f"{id} {convention.repeated}", GUARANTEES[id])
    if convention.tests_early or convention.weight > 1:
        return guarantees._replace(optimal="no")
    return guarantees._replace(optimal="yes") if convention.weight == 0 else guarantees
