"""Small models in the styles that people write, each with the cost of its cheapest path."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import NamedTuple


class Case(NamedTuple):
    source: str
    cost: float
    options: Mapping = MappingProxyType({})
    asks: bool = False  # it stops first, and its first suggestion gives that cost


ROADS = """
road(inn, oak, 10). road(bay, oak, 10). road(inn, bay, 50). road(bay, end, 1).
"""
PATHS = """
link(dock, swamp). link(swamp, camp). link(dock, dune). link(dune, hill). link(hill, camp).
"""
TREK = {"start": "dock", "goal": "camp"}
TRIP = {"start": "inn", "goal": "end"}
SWAMP = "start(dock). goal(camp).\n" + PATHS.replace("link", "move")
GRID = """
wall(2, 1). wall(2, 2).
free(X, Y) :- between(1, 3, X), between(1, 3, Y), \\+ wall(X, Y).
"""
STEPS = """
step(X, Y, U, Y) :- ( U is X + 1 ; U is X - 1 ), free(U, Y).
step(X, Y, X, V) :- ( V is Y + 1 ; V is Y - 1 ), free(X, V).
"""
FLOORS = """
move(floor(_), two). move(floor(_), one).
update(floor(A), one, floor(B)) :- B is A + 1.
update(floor(A), two, floor(B)) :- B is A + 2.
legal(floor(F)) :- F =< 6, F =\\= 4.
initial_state(lift, floor(0)). final_state(floor(6)).
"""
LEAPS = """
leap(Longest, End, at(X), at(Y)) :- between(1, Longest, D), Y is X + D, Y =< End.
"""
LEAP = {"start": "at(0)", "goal": "at(7)"}

CASES = {
    "a test after the move": Case(
        SWAMP + "dry(P) :- P \\== swamp.\n"
        "trek(S, [S]) :- goal(S).\ntrek(S, [S|P]) :- move(S, T), dry(T), trek(T, P).",
        3,
    ),
    "a test inside findall": Case(
        SWAMP + "wet(swamp).\nbfs([[S|P]|_], [S|P]) :- goal(S).\n"
        "bfs([[S|P]|Ps], R) :- findall([T,S|P], (move(S, T), \\+ wet(T), \\+ member(T, P)), New),"
        " append(Ps, New, Qs), bfs(Qs, R).",
        3,
    ),
    "a test after findall": Case(
        SWAMP + "wet(swamp).\nbfs([S|_]) :- goal(S).\n"
        "bfs([S|Ss]) :- findall(T, move(S, T), Ts), exclude(wet, Ts, Ok),"
        " append(Ss, Ok, Q), bfs(Q).",
        3,
        asks=True,
    ),
    "a test in a clause of its own": Case(
        SWAMP + "wet(swamp).\ngo(S) :- wet(S), !, fail.\ngo(S) :- goal(S).\n"
        "go(S) :- move(S, T), go(T).",
        3,
        asks=True,
    ),
    "a test that nothing calls": Case(SWAMP + "unsafe(swamp).", 3, asks=True),
    "a test written in the search": Case(
        SWAMP + "go(G, G, _).\n"
        "go(S, G, V) :- move(S, T), T \\= swamp, \\+ memberchk(T, V), go(T, G, [T|V]).",
        3,
    ),
    "a test in a search whose moves keep a counter": Case(
        "start(dock). goal(camp).\n" + PATHS + "move(S, T) :- flag(n, N, N + 1), link(S, T).\n"
        "dry(P) :- P \\== swamp.\ngo(S) :- goal(S).\ngo(S) :- move(S, T), dry(T), go(T).",
        3,
        asks=True,
    ),
    "walls that nothing calls": Case(
        "start(1/1). goal(3/1). wall(2, 1).\n"
        "move(X/Y, U/V) :- between(1, 3, U), between(1, 2, V), abs(X - U) + abs(Y - V) =:= 1.",
        4,
        asks=True,
    ),
    "a safer move beside the plain one": Case(
        SWAMP + "good(S, T) :- move(S, T), T \\== swamp.", 3, asks=True
    ),
    "a list of places to avoid": Case(
        PATHS + "go(G, G, _).\ngo(S, G, Bad) :- link(S, T), \\+ member(T, Bad), go(T, G, Bad).\n"
        "main :- go(dock, camp, [swamp]).",
        3,
        asks=True,
    ),
    "a search that builds its path backwards": Case(
        PATHS + "path(A, Z, P) :- back(A, [Z], P).\nback(A, [A|P], [A|P]).\n"
        "back(A, [Y|P], R) :- link(X, Y), \\+ member(X, P), back(A, [X,Y|P], R).",
        2,
        TREK,
        asks=True,
    ),
    "a search that recurses first": Case(
        PATHS + "path(A, A, [A]).\n"
        "path(A, Z, [Z|P]) :- path(A, Y, P), link(Y, Z), Z \\== swamp, \\+ member(Z, P).",
        3,
        TREK,
    ),
    "a closure": Case(PATHS + "r(X, Y) :- link(X, Y).\nr(X, Y) :- link(X, Z), r(Z, Y).", 2, TREK),
    "a clause for each direction": Case(
        ROADS + "go(G, G, _, 0).\n"
        "go(S, G, V, C) :- road(S, T, D), \\+ member(T, V), go(T, G, [T|V], E), C is D + E.\n"
        "go(S, G, V, C) :- road(T, S, D), \\+ member(T, V), go(T, G, [T|V], E), C is D + E.",
        21,
        TRIP,
    ),
    "a best-first search": Case(
        ROADS + "next(A, B, C) :- road(A, B, C) ; road(B, A, C).\n"
        "far(inn, 20). far(oak, 10). far(bay, 1). far(end, 0).\n"
        "best([n(_, G, [Z|P])|_], Z, G-[Z|P]).\n"
        "best([n(_, G, [S|P])|Ns], Z, R) :- findall(n(F, G1, [T,S|P]), (next(S, T, C),"
        " \\+ member(T, P), G1 is G + C, far(T, H), F is G1 + H), New), append(Ns, New, All),"
        " sort(All, Open), best(Open, Z, R).",
        21,
        TRIP,
    ),
    "a greedy search": Case(
        "start(a). goal(z).\nmove(a, b). move(a, c). move(b, d). move(d, z). move(c, z).\n"
        "h(a, 3). h(b, 2). h(c, 4). h(d, 1). h(z, 0).\nclimb(S) :- goal(S).\n"
        "climb(S) :- move(S, T), h(S, A), h(T, B), B < A, climb(T).\n"
        "pick(S) :- goal(S).\npick(S) :- setof(H-T, (move(S, T), h(T, H)), [_-N|_]), pick(N).",
        2,
    ),
    "numbered places": Case(
        "e(1, 2, 3). e(2, 3, 1). e(1, 3, 7). e(3, 4, 2).\np(X, X, 0).\n"
        "p(X, Y, C) :- e(X, Z, A), p(Z, Y, B), C is A + B.",
        6,
        {"start": 1, "goal": 4},
    ),
    "numbered places and no search": Case(
        "edge(1, 2, 3). edge(2, 3, 1). edge(1, 3, 7). edge(3, 4, 2).", 6, {"start": 1, "goal": 4}
    ),
    "the cost first": Case("e(2, a, b). e(2, b, c). e(9, a, c). begin(a). finish(c).", 4),
    "costs in a table of their own": Case(
        "start(a). goal(c). move(a, b). move(b, c). move(a, c).\n"
        "cost(a, b, 2). cost(b, c, 2). cost(a, c, 100).",
        4,
    ),
    "costs under no known name": Case(
        "start(a). goal(c). move(a, b). move(b, c). move(a, c).\n"
        "km(a, b, 2). km(b, c, 2). km(a, c, 100).",
        4,
        asks=True,
    ),
    "a cost for each action": Case(
        "start(a). goal(c). go(a, walk, b). go(b, walk, c). go(a, fly, c).\n"
        "cost(walk, 2). cost(fly, 9).",
        4,
    ),
    "a cost for entering each place": Case(
        SWAMP + "toll(swamp, 9). toll(dune, 1). toll(hill, 1). toll(camp, 1).\n"
        "go(S, G, G) :- goal(S).\ngo(S, G, R) :- move(S, T), toll(T, C), H is G + C, go(T, H, R).",
        3,
        asks=True,
    ),
    "a cost written in each clause": Case(
        "bus(a, b). bus(b, c). taxi(a, c).\ngo(G, G, 0).\n"
        "go(S, G, C) :- bus(S, T), go(T, G, D), C is D + 2.\n"
        "go(S, G, C) :- taxi(S, T), go(T, G, D), C is D + 9.",
        4,
        {"start": "a", "goal": "c"},
    ),
    "costs written for one direction": Case(
        "start(a). goal(c). arc(a, b, 2). arc(b, c, 2). arc(c, a, 100).\n"
        "move(X, Y) :- arc(X, Y, _) ; arc(Y, X, _).",
        4,
    ),
    "roads that must run both ways": Case(
        "road(a, b, 2). road(c, b, 3).", 5, {"start": "a", "goal": "c"}, asks=True
    ),
    "lists of neighbours": Case(
        "near(a, [b-2, c-9]). near(b, [c-2]). near(c, []).", 4, {"start": "a", "goal": "c"}
    ),
    "lists of neighbours in a search": Case(
        "near(a, [b, d]). near(b, [c]). near(d, []). near(c, []).\ngo(G, G).\n"
        "go(S, G) :- near(S, L), member(T, L), go(T, G).",
        2,
        {"start": "a", "goal": "c"},
    ),
    "an action, then its effect": Case(
        FLOORS + "go(S, []) :- final_state(S).\n"
        "go(S, [A|P]) :- move(S, A), update(S, A, T), legal(T), go(T, P).",
        4,
    ),
    "an action and its effect, with no search": Case(FLOORS, 4, asks=True),
    "actions that are possible, and their effects": Case(
        "iniziale(pos(1, 1)). finale(pos(3, 1)).\n" + GRID + "possibile(est, pos(X, Y)) :-"
        " U is X + 1, free(U, Y).\npossibile(nord, pos(X, Y)) :- V is Y + 1, free(X, V).\n"
        "possibile(sud, pos(X, Y)) :- V is Y - 1, free(X, V).\n"
        "trasforma(est, pos(X, Y), pos(U, Y)) :- U is X + 1.\n"
        "trasforma(nord, pos(X, Y), pos(X, V)) :- V is Y + 1.\n"
        "trasforma(sud, pos(X, Y), pos(X, V)) :- V is Y - 1.",
        6,
        asks=True,
    ),
    "a move that gives a pair": Case(
        "inicial([0]). meta([3]).\nmover([N], [M]-up) :- N < 5, M is N + 1.\n"
        "bfs([[S-_|_]|_]) :- meta(S).\nbfs([[S-A|P]|Ps]) :-"
        " findall([T-B, S-A|P], (mover(S, T-B), \\+ member(T-_, P)), N),"
        " append(Ps, N, Q), bfs(Q).",
        3,
    ),
    "a convention's name for a move that gives a pair": Case(
        "inicial(n(0)). meta(n(3)).\nsucessor(n(N), (up, n(M))) :- N < 5, M is N + 1.", 3, asks=True
    ),
    "a search that stops one move early": Case(
        ROADS + "way(X, Y, L) :- road(X, Y, L) ; road(Y, X, L).\n"
        "trip(A, B, P, L) :- on(A, B, [A], Q, L), reverse(Q, P).\n"
        "on(A, B, P, [B|P], L) :- way(A, B, L).\n"
        "on(A, B, V, P, L) :- way(A, C, D), C \\== B, \\+ member(C, V), on(C, B, [C|V], P, M),"
        " L is D + M.\nbest(A, B, P) :- setof([L, Q], trip(A, B, Q, L), [P|_]).",
        21,
        TRIP,
    ),
    "a search that tests where it is": Case(
        PATHS + "walk(A, B, V) :- \\+ member(A, V), A \\== swamp, link(A, X),"
        " ( B = X ; walk(X, B, [A|V]) ).",
        3,
        TREK,
    ),
    "a search through helpers": Case(
        PATHS + "shut(swamp).\nkid(S, Open, Closed, T) :- link(S, T), not(shut(T)),"
        " not(has(T, Open)), not(has(T, Closed)).\nhas(X, [X|_]).\nhas(X, [_|L]) :- has(X, L).\n"
        "kids(S, O, C, Ks) :- bagof(K, kid(S, O, C, K), Ks), !.\nkids(_, _, _, []).\n"
        "pop(X, [X|L], L).\nrun(O, _, G) :- pop(G, O, _).\n"
        "run(O, C, G) :- pop(S, O, R), kids(S, R, C, Ks), append(R, Ks, N), run(N, [S|C], G).",
        3,
        TREK,
    ),
    "two searches of one map": Case(
        ROADS + "two(A, B, C) :- road(A, B, C) ; road(B, A, C).\ndfs(G, G, _).\n"
        "dfs(S, G, V) :- two(S, T, _), \\+ member(T, V), dfs(T, G, [T|V]).\nucs([_-G|_], G).\n"
        "ucs([C-S|R], G) :- findall(D-T, (two(S, T, E), D is C + E), N), append(R, N, A),"
        " sort(A, O), ucs(O, G).",
        21,
        TRIP,
    ),
    "a board that is a list": Case(
        "begin([0, 1, 2]). goal([1, 2, 0]).\n"
        "slide([0, X|T], [X, 0|T]). slide([X, 0|T], [0, X|T]).\n"
        "slide([H|T], [H|U]) :- slide(T, U).\n"
        "conc([], L, L).\nconc([H|T], L, [H|U]) :- conc(T, L, U).\n"
        "rev([], []).\nrev([H|T], R) :- rev(T, U), conc(U, [H], R).\n"
        "grow([S|P], New) :- findall([T, S|P], (slide(S, T), \\+ member(T, P)), New).\n"
        "bfs([[S|P]|_], R) :- goal(S), rev([S|P], R).\n"
        "bfs([P|Ps], R) :- grow(P, N), conc(Ps, N, Q), bfs(Q, R).",
        2,
    ),
    "a number that names an action": Case(
        "do(s(N), 5, s(M)) :- N < 4, M is N + 1.\ndo(s(N), 7, s(M)) :- N < 4, M is N + 2.\n"
        "go(s(4), []).\ngo(S, [A|P]) :- do(S, A, T), go(T, P).",
        2,
        {"start": "s(0)", "goal": "s(4)"},
        asks=True,
    ),
    "a time that the search adds up at the end": Case(
        "begin(s(0)). end(s(2)).\ndo(s(N), s(M), 2) :- N < 2, M is N + 1.\ndo(s(0), s(2), 9).\n"
        "go(S, []) :- end(S).\ngo(S, [A|P]) :- do(S, T, A), go(T, P).\n"
        "time(T) :- begin(S), go(S, P), sum_list(P, T).",
        4,
        asks=True,
    ),
    "an estimate that is called a cost": Case(
        "start(s(0)). goal(s(3)).\nmove(s(N), s(M)) :- N < 3, M is N + 1.\n"
        "cost(s(N), C) :- C is 9 - 3 * N.",
        3,
    ),
    "walls that the query hands to the moves": Case(
        PATHS + "hop(S, T, Walls) :- link(S, T), \\+ member(T, Walls).\ngo(G, G, _).\n"
        "go(S, G, W) :- hop(S, T, W), go(T, G, W).\n% ?- go(dock, camp, [swamp]).",
        3,
        TREK,
        asks=True,
    ),
    "a depth limit": Case(
        PATHS + "go(G, G, _, _).\n"
        "go(S, G, D, Max) :- D < Max, link(S, T), T \\== swamp, E is D + 1, go(T, G, E, Max).",
        3,
        TREK,
    ),
    "a search that asserts its open list": Case(
        SWAMP + ":- dynamic todo/1.\nwet(swamp).\nrun :- retract(todo(S)), visit(S).\n"
        "visit(S) :- goal(S), !.\n"
        "visit(S) :- forall((move(S, T), \\+ wet(T)), assertz(todo(T))), run.",
        3,
    ),
    "a loop that fails to go on": Case(
        SWAMP + ":- dynamic todo/1.\n"
        "run :- repeat, retract(todo(S)), ( goal(S) -> ! ; move(S, T), T \\== swamp,"
        " assertz(todo(T)), fail ).",
        3,
    ),
    "two predicates that call each other": Case(
        SWAMP + "at(S) :- goal(S).\nat(S) :- move(S, T), enter(T).\n"
        "enter(T) :- T \\== swamp, at(T).",
        3,
    ),
    "a test in a loop over the successors": Case(
        SWAMP + "wet(swamp).\nkeep([], []).\nkeep([T|Ts], Ks) :- wet(T), !, keep(Ts, Ks).\n"
        "keep([T|Ts], [T|Ks]) :- keep(Ts, Ks).\nbfs([S|_]) :- goal(S).\n"
        "bfs([S|Ss]) :- findall(T, move(S, T), Ts), keep(Ts, Ks), append(Ss, Ks, Q), bfs(Q).",
        3,
        asks=True,
    ),
    "a pattern in a loop over the successors": Case(
        SWAMP + "keep([], []).\nkeep([swamp|Ts], Ks) :- !, keep(Ts, Ks).\n"
        "keep([T|Ts], [T|Ks]) :- keep(Ts, Ks).\nbfs([S|_]) :- goal(S).\n"
        "bfs([S|Ss]) :- findall(T, move(S, T), Ts), keep(Ts, Ks), append(Ss, Ks, Q), bfs(Q).",
        3,
        asks=True,
    ),
    "a pattern in a loop over the new paths": Case(
        SWAMP + "keep([], _, []).\nkeep([[swamp|_]|Ps], V, Ks) :- !, keep(Ps, V, Ks).\n"
        "keep([[T|_]|Ps], V, Ks) :- member(T, V), !, keep(Ps, V, Ks).\n"
        "keep([P|Ps], V, [P|Ks]) :- keep(Ps, V, Ks).\nbfs([[S|_]|_]) :- goal(S).\n"
        "bfs([[S|P]|Ps]) :- findall([T,S|P], move(S, T), New), keep(New, P, Ks),"
        " append(Ps, Ks, Q), bfs(Q).",
        3,
        asks=True,
    ),
    "a list that is taken from the successors": Case(
        SWAMP + "shut([swamp, pit]).\nbfs([S|_]) :- goal(S).\n"
        "bfs([S|Ss]) :- findall(T, move(S, T), Ts), shut(Bad), subtract(Ts, Bad, Ks),"
        " append(Ss, Ks, Q), bfs(Q).",
        3,
        asks=True,
    ),
    "a loop that only strikes the states visited": Case(
        SWAMP + "new([], _, []).\nnew([T|Ts], V, Ks) :- member(T, V), !, new(Ts, V, Ks).\n"
        "new([T|Ts], V, [T|Ks]) :- new(Ts, V, Ks).\nbfs([S|_], _) :- goal(S).\n"
        "bfs([S|Ss], V) :- findall(T, move(S, T), Ts), new(Ts, V, Ks), append(Ss, Ks, Q),"
        " bfs(Q, [S|V]).",
        2,
    ),
    "a cost that is taken from a budget": Case(
        "do(2, s(0), s(1)). do(2, s(1), s(2)). do(9, s(0), s(2)).\ngo(0, G, G).\n"
        "go(Left, S, G) :- Left > 0, do(C, S, T), Less is Left - C, go(Less, T, G).",
        4,
        {"start": "s(0)", "goal": "s(2)"},
    ),
    "an estimate that takes the goal, beside the move": Case(
        PATHS + "x(dock, 0). x(swamp, 9). x(dune, 1). x(hill, 2). x(camp, 3).\n"
        "cost(A, B, C) :- x(A, X), x(B, Y), C is abs(X - Y) + 1.\n"
        "heuristic(A, B, H) :- x(A, X), x(B, Y), H is abs(X - Y).\nbest([[_, G, _]|_], G).\n"
        "best([[_, S, D]|Ns], G) :- findall([F, T, E], (link(S, T), cost(S, T, C),"
        " heuristic(T, G, H), E is D + C, F is E + H), New), append(New, Ns, All),"
        " sort(All, Open), best(Open, G).",
        6,
        TREK,
    ),
    "a query that gives the move its parameters": Case(
        LEAPS + "% ?- leap(2, 7, at(0), Next).", 4, LEAP, asks=True
    ),
    "parameters that a query hands down": Case(
        LEAPS + "go(_, _, G, G).\ngo(A, B, S, G) :- leap(A, B, S, T), go(A, B, T, G).\n"
        "run(A, B) :- go(A, B, at(0), at(7)).\n% ?- run(2, 7).",
        4,
        LEAP,
        asks=True,
    ),
    "parameters that a query hands down to findall": Case(
        LEAPS + "bfs(_, _, [at(7)|_]).\nbfs(A, B, [S|Ss]) :- findall(T, leap(A, B, S, T), Ts),"
        " append(Ss, Ts, Q), bfs(A, B, Q).\nrun(A, B) :- bfs(A, B, [at(0)]).\n% ?- run(2, 7).",
        4,
        LEAP,
        asks=True,
    ),
    "numbered roads": Case(
        "road(1, a, b). road(2, b, c). road(3, c, d). road(4, b, d).\n"
        "go(G, G).\ngo(S, G) :- road(_, S, T), go(T, G).",
        2,
        {"start": "a", "goal": "d"},
        asks=True,
    ),
    "numbered roads with their lengths": Case(
        "road(1, a, b, 10). road(2, b, c, 10). road(3, c, d, 10). road(4, b, d, 50).",
        30,
        {"start": "a", "goal": "d"},
        asks=True,
    ),
    "several maps in one table": Case(
        "via(bus, a, b). via(bus, b, c). via(bus, c, d). via(rail, a, c). via(rail, c, e).\n"
        "go(_, G, G).\ngo(Map, S, G) :- via(Map, S, T), go(Map, T, G).",
        3,
        {"start": "a", "goal": "d"},
        asks=True,
    ),
    "instructions pasted at the end": Case(
        PATHS + "go(G, G).\ngo(S, G) :- link(S, T), go(T, G).\nTo run it: go(dock, camp).", 2, TREK
    ),
    "a loop over a list that has no end for one state": Case(
        "start(0). goal(3). move(A, B) :- B is A + 1.\nmove(A, B) :- B is A - 1.\n"
        "rank([], []).\nrank([X|Xs], Ys) :- rank([X|Xs], Ys), rank(Xs, _).\n"
        "bfs([S|_]) :- goal(S).\nbfs([S|Ss]) :- findall(T, move(S, T), Ts), rank(Ts, Ks),"
        " append(Ss, Ks, Q), bfs(Q).",
        3,
    ),
    "a grammar": Case(
        PATHS + "way(G, G) --> [].\nway(S, G) --> { link(S, T), T \\== swamp }, [T], way(T, G).",
        3,
        TREK,
    ),
    "a tabled search": Case(
        ROADS + ":- table d(_, _, min).\ntwo(A, B, C) :- road(A, B, C) ; road(B, A, C).\n"
        "d(A, B, C) :- two(A, B, C).\nd(A, B, C) :- d(A, X, D), two(X, B, E), C is D + E.",
        21,
        TRIP,
    ),
    "both directions in one clause": Case(
        "by(train, a, b). by(bus, b, c). by(train, d, c).\ngo(G, G, _).\n"
        "go(S, G, V) :- ( by(_, S, T) ; by(_, T, S) ), \\+ member(T, V), go(T, G, [T|V]).",
        3,
        {"start": "a", "goal": "d"},
    ),
    "a search that chooses with if-then-else": Case(
        SWAMP + "go(S, V) :- ( goal(S) -> true ; move(S, T), ( T == swamp -> fail"
        " ; member(T, V) -> fail ; go(T, [T|V]) ) ).",
        3,
    ),
    "move/2 is a table of offsets": Case(
        "start(0/0). goal(3/3). move(1, 2). move(2, 1).\n"
        "jump(X/Y, U/V) :- move(A, B), U is X + A, V is Y + B, U =< 3, V =< 3.",
        2,
    ),
    "the action in the middle of a convention": Case(
        "inicial(0-0). meta(1-1). acao(0-Y, x, 1-Y). acao(X-0, y, X-1).", 2
    ),
    "a convention's name for a step of the search": Case(
        PATHS + "sucessor([S|P], [T,S|P]) :- link(S, T), \\+ member(T, P).\n"
        "go([camp|P], P).\ngo(P, R) :- sucessor(P, Q), go(Q, R).",
        2,
        TREK,
    ),
    "a predicate for each kind of move": Case(
        "start(p(0, 0)). goal(p(2, 1)).\nright(p(X, Y), p(U, Y)) :- X < 2, U is X + 1.\n"
        "up(p(X, Y), p(X, V)) :- Y < 2, V is Y + 1.",
        3,
        asks=True,
    ),
    "a move that takes the states visited": Case(
        GRID + STEPS + "hop([X, Y], [U, V], Seen) :- step(X, Y, U, V), \\+ member([U, V], Seen).\n"
        "go(G, G, _).\ngo(S, G, Seen) :- hop(S, T, Seen), go(T, G, [T|Seen]).",
        6,
        {"start": (1, 1), "goal": (3, 1)},
    ),
    "coordinates as arguments": Case(GRID + STEPS, 6, {"start": "(1, 1)", "goal": "(3, 1)"}),
    "coordinates as arguments of the start too": Case(
        GRID + STEPS + "start(1, 1). goal(3, 1).", 6, asks=True
    ),
    "coordinates as arguments of the search": Case(
        GRID + STEPS + "go(X, Y, X, Y, _).\n"
        "go(X, Y, A, B, S) :- step(X, Y, U, V), \\+ member(U-V, S), go(U, V, A, B, [U-V|S]).\n"
        "% ?- go(1, 1, 3, 1, []).",
        6,
        asks=True,
    ),
    "moves written in a search that asserts": Case(
        ":- dynamic seen/2.\njug(2, _) :- write(done).\n"
        "jug(X, Y) :- X < 4, \\+ seen(4, Y), assertz(seen(X, Y)), write(fill), nl, jug(4, Y).\n"
        "jug(X, Y) :- Y > 0, \\+ seen(X, 0), assertz(seen(X, Y)), jug(X, 0).\n"
        "jug(X, Y) :- M is min(X, 3 - Y), M > 0, U is X - M, V is Y + M, \\+ seen(U, V),"
        " assertz(seen(X, Y)), jug(U, V).\n/* jug(0, 0). */",
        6,
        asks=True,
    ),
    "a state that the search takes apart": Case(
        "move([A, B], [C, B]) :- A < 2, C is A + 1.\nmove([A, B], [A, C]) :- B < 2, C is B + 1.\n"
        "path([A, B], [A, B], _).\npath([A, B], [Y, Z], Seen) :- move([A, B], [C, D]),"
        " not(member([C, D], Seen)), path([C, D], [Y, Z], [[C, D]|Seen]).\n"
        "find :- path([0, 0], [2, 1], []).",
        3,
        asks=True,
    ),
    "a planner over lists of facts": Case(
        "act(wake, [asleep], [awake], [asleep]). act(dress, [awake], [dressed], []).\n"
        "plan(S, G, _, []) :- subset(G, S).\n"
        "plan(S, G, V, [A|P]) :- act(A, Pre, Add, Del), subset(Pre, S), subtract(S, Del, R),"
        " union(Add, R, U), sort(U, T), \\+ member(T, V), plan(T, G, [T|V], P).\n"
        "test(P) :- plan([asleep], [dressed], [], P).",
        2,
        asks=True,
    ),
    "a graph that is an argument": Case(
        "map([a-b, b-c, c-d]).\ngo(_, G, G).\ngo(M, S, G) :- member(S-T, M), go(M, T, G).\n"
        "main :- map(M), go(M, a, d).",
        3,
        asks=True,
    ),
    "a start/1 that runs the search": Case(
        PATHS + "go(camp, []).\ngo(S, [T|P]) :- link(S, T), go(T, P).\nstart(P) :- go(dock, P).",
        2,
        asks=True,
    ),
    "a query in a directive that halts": Case(
        PATHS + "go(G, G).\ngo(S, G) :- link(S, T), go(T, G).\n:- go(dock, hill), halt.",
        2,
        asks=True,
    ),
    "several starts": Case(PATHS + "start1(dune). start2(dock). goal(camp).", 2, asks=True),
    "strings": Case(
        'from("A", "B", 2). from("B", "C", 2). from("A", "C", 5). init("A"). end("C").', 4
    ),
    "a variable that a later move fills in": Case(
        "start(at(gate)). goal(drunk).\nmove(at(well), drunk).\nmove(at(_), at(_)).", 2, asks=True
    ),
}
