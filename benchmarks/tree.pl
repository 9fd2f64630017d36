/** <module> A ternary tree, whose last leaf is the goal

A state is a node's number. A depth-first search visits them all, and moves cost almost nothing to
compute, so the time is the procedure's own. workloads.py has the twin, and adds
first_leaf/1 and last_leaf/1.
*/

estado_inicial(0).

estado_final(Node) :-
    last_leaf(Node).

sucesor(Node, Child) :-
    first_leaf(Leaf),
    Node < Leaf,
    First is 3 * Node + 1,
    Last is First + 2,
    between(First, Last, Child).

coste(_, _, 1).

heuristica(Node, Levels) :-
    (   first_leaf(Leaf),
        Node < Leaf
    ->  Child is 3 * Node + 1,
        heuristica(Child, Below),
        Levels is Below + 1
    ;   Levels = 0
    ).
