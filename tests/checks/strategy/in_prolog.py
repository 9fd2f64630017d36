"""Searches as students write them in Prolog: sound ones, and each of those with one slip."""

from tests.checks.strategy.in_python import edit

PATHS = r"""
solve(Path) :- estado_inicial(S), search([[S]], Back), reverse(Back, Path).

search([[S|P]|_], [S|P]) :- estado_final(S).
search([[S|P]|Rest], Path) :-
    findall([N,S|P], (sucesor(S, N), \+ member(N, [S|P])), New),
    append(Rest, New, Open),
    search(Open, Path).
"""

BACKTRACKING = r"""
solve(Path) :- estado_inicial(S), deeper([], S, Path).

deeper(P, S, [S|P]) :- estado_final(S).
deeper(P, S, Path) :- sucesor(S, N), \+ member(N, P), deeper([S|P], N, Path).
"""

EVER_LONGER = r"""
solve([Goal|Path]) :- estado_inicial(S), path(S, Goal, [Goal|Path]), estado_final(Goal).

path(S, S, [S]).
path(S, Last, [Last|Path]) :-
    path(S, Before, Path), sucesor(Before, Last), \+ member(Last, Path).
"""

BY_LENGTH = r"""
solve(Path) :- estado_inicial(S), between(1, 40, N), length(Path, N), walk(S, Path).

walk(S, [S]) :- estado_final(S).
walk(S, [S,N|Path]) :- sucesor(S, N), walk(N, [N|Path]).
"""

SORTING = r"""
solve(Path) :- estado_inicial(S), best([0-n(0,[S])], Path).

best([_-n(_,[S|P])|_], [S|P]) :- estado_final(S), !.
best([_-n(G,[S|P])|Rest], Path) :-
    findall(F-n(G1,[N,S|P]),
            ( sucesor(S, N), \+ member(N, [S|P]),
              coste(S, N, C), G1 is G + C, heuristica(N, H), F is G1 + H ),
            New),
    append(New, Rest, All),
    keysort(All, Open),
    best(Open, Path).
"""

CLOSED = r"""
solve(Path) :- estado_inicial(S), list_to_heap([0-(0/[S])], Heap), loop(Heap, [], Path).

loop(Heap, Closed, Path) :-
    get_from_heap(Heap, _, G/[S|P], Rest),
    (   estado_final(S) -> reverse([S|P], Path)
    ;   memberchk(S, Closed) -> loop(Rest, Closed, Path)
    ;   findall(N, sucesor(S, N), Next),
        foldl(push(G, [S|P]), Next, Rest, Open),
        loop(Open, [S|Closed], Path)
    ).

push(G, [S|P], N, Heap, Open) :-
    coste(S, N, C), heuristica(N, H), G1 is G + C, F is G1 + H,
    add_to_heap(Heap, F, G1/[N,S|P], Open).
"""

# It asks for moves again whenever it wants the cost of a path.
LOOKING_UP = r"""
solve(Path) :- estado_inicial(S), cheapest([[S]], Path).

cheapest(Paths, Path) :-
    map_list_to_pairs(price, Paths, Priced), min_member(_-[S|P], Priced),
    (   estado_final(S) -> Path = [S|P]
    ;   selectchk([S|P], Paths, Rest),
        findall([N,S|P], (s(S, N, _), \+ member(N, [S|P])), Open, Rest),
        cheapest(Open, Path)
    ).

price([_], 0).
price([N,S|P], G) :- once(s(S, N, C)), price([S|P], G0), G is G0 + C.
"""

CONTOURS = r"""
solve(Path) :- estado_inicial(S), heuristica(S, H), round(S, H, Path).

round(S, Bound, Path) :-
    nb_setval(next, inf),
    (   within([S], 0, Bound, Path) -> true
    ;   nb_getval(next, Next), Next \== inf, round(S, Next, Path)
    ).

within([S|_], G, Bound, _) :-
    heuristica(S, H), F is G + H, F > Bound, !,
    nb_getval(next, Next), F < Next, nb_setval(next, F), fail.
within([S|P], _, _, [S|P]) :- estado_final(S).
within([S|P], G, Bound, Path) :-
    sucesor(S, N), \+ member(N, [S|P]), coste(S, N, C), G1 is G + C,
    within([N,S|P], G1, Bound, Path).
"""

STACK = edit(PATHS, "(Rest, New,", "(New, Rest,")
UNIFORM = edit(SORTING, "heuristica(N, H), F is G1 + H", "F = G1")
GREEDY = edit(SORTING, "F is G1 + H", "F = H")

SOUND = {
    ("breadth_first", "a list of paths"): PATHS,
    ("depth_first", "a list of paths"): STACK,
    ("depth_first", "backtracking"): BACKTRACKING,
    ("iterative_deepening", "ever longer paths"): EVER_LONGER,
    ("iterative_deepening", "lists of each length"): BY_LENGTH,
    ("uniform_cost", "keysort"): UNIFORM,
    ("uniform_cost", "costs looked up as moves"): LOOKING_UP,
    ("greedy", "keysort"): GREEDY,
    ("astar", "keysort"): SORTING,
    ("astar", "sort"): edit(SORTING, "keysort", "sort"),
    ("ida_star", "a global for the next bound"): CONTOURS,
}

WITH_A_CAVEAT = {("astar", "a heap and a closed list"): CLOSED}

UNSOUND = {
    ("breadth_first", "appended in front"): (STACK, "stack"),
    ("breadth_first", "a dead end ends it"): (edit(PATHS, "findall", "bagof"), None),
    ("depth_first", "appended behind"): (PATHS, "queue"),
    ("depth_first", "a cut after the first move"): (
        edit(BACKTRACKING, "P), deep", "P), !, deep"),
        None,
    ),
    ("depth_first", "no cycle check"): (edit(BACKTRACKING, r" \+ member(N, P),", ""), None),
    ("iterative_deepening", "plain backtracking"): (BACKTRACKING, "stack"),
    ("uniform_cost", "only the last cost"): (edit(UNIFORM, "G + C", "C + 0*G"), "last cost only"),
    ("greedy", "A*"): (SORTING, "adds costs"),
    ("astar", "no heuristic"): (UNIFORM, "never estimates"),
    ("astar", "never sorted"): (edit(SORTING, "keysort(All, Open)", "Open = All"), "stack"),
    ("astar", "f carried as g"): (edit(SORTING, "F-n(G1,", "F-n(F,"), "sums estimates"),
    ("astar", "equal keys are dropped"): (edit(SORTING, "keysort(", "sort(1, @<, "), None),
    ("astar", "costs truncated"): (edit(CLOSED, "G + C", "G + truncate(C)"), "truncates"),
    ("ida_star", "the bound is doubled"): (
        edit(CONTOURS, "round(S, Next,", "round(S, 2*Next,"),
        None,
    ),
}
