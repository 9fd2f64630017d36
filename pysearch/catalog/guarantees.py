"""The table of what each procedure truly guarantees. docs/procedures.md explains its terms."""

from pysearch.catalog.entries import Guarantees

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
modern/astar                    | if finite | no  | if admissible | n or 2^n | b·n
modern/ida_star                 | if finite | no  | if admissible | b^2m     | b·m + t
modern/bidirectional            | yes       | yes | no            | b^(d/2)  | b^(d/2)
"""

GUARANTEES = {
    id: Guarantees._make(cells)
    for id, *cells in (map(str.strip, row.split("|")) for row in _TABLE.strip().splitlines())
}
