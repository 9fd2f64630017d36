:- module(m_ida_star, [iterative_deepening/1, ida_star/1]).
:- use_module(library(apply), [foldl/4]).
:- use_module(library(assoc)).
:- use_module(library(lists), [reverse/2]).
:- use_module(m_common).

/** <module> IDA*, and iterative deepening, which is IDA* with unit costs and no heuristic

    ?- ['../general/p_robot', m_ida_star], ida_star(S).
    S = [f103, f109, f119, f123, h123].

A node is node(G, Path, Ancestors), with the ancestors in an assoc. The table is Size-Assoc, and
has G-Bound for each state: the least cost to it, and the bound at that visit.
*/

table_size(200_000).    % states remembered; beyond them, only the current path is

%!  iterative_deepening(-States) is nondet.
%   A path of fewest moves, in bounded memory.
iterative_deepening(States) :-
    from_each_start(by(unit_cost, no_estimate), States).

%!  ida_star(-States) is nondet.
%   A cheapest path, in bounded memory, if the heuristic never overestimates.
ida_star(States) :-
    from_each_start(by(step_cost, estimate), States).

unit_cost(_, _, 1).

from_each_start(By, States) :-
    estado_inicial(Start),
    empty_assoc(Empty),
    f_value(By, 0, Start, Bound),
    deepen(By, node(0, [Start], Empty), Bound, 0-Empty, Path),
    reverse(Path, States).

deepen(By, Root, Bound, Table0, Path) :-
    search([Root], By, Bound, Table0, none, Result),
    (   Result = found(Path)
    ->  true
    ;   Result = cut_off(Next, Table),
        Next \== none,
        deepen(By, Root, Next, Table, Path)
    ).

%!  search(+Frontier, +By, +Bound, +Table, +Next, -Result) is det.
%   Depth first while F =< Bound. Next is the least F cut off so far.
search([], _, _, Table, Next, cut_off(Next, Table)).
search([Node|Rest], By, Bound, Table0, Next0, Result) :-
    Node = node(G, [State|Path], Ancestors0),
    (   ( get_assoc(State, Ancestors0, _) ; no_better(State, G, Bound, Table0) )
    ->  search(Rest, By, Bound, Table0, Next0, Result)
    ;   f_value(By, G, State, F),
        F > Bound
    ->  ( Next0 \== none, Next0 =< F -> Next = Next0 ; Next = F ),
        search(Rest, By, Bound, Table0, Next, Result)
    ;   estado_final(State)
    ->  Result = found([State|Path])
    ;   put_assoc(State, Ancestors0, true, Ancestors),
        remember(State, G-Bound, Table0, Table),
        successors(State, Successors),
        foldl(child(By, node(G, [State|Path], Ancestors)), Successors, Frontier, Rest),
        search(Frontier, By, Bound, Table, Next0, Result)
    ).

f_value(by(_, Heuristic), G, State, F) :-
    call(Heuristic, State, H),
    plus_cost(G, H, F).

child(by(Cost, _), node(G0, [State|Path], Ancestors), Successor, [Child|Rest], Rest) :-
    call(Cost, State, Successor, Step),
    plus_cost(G0, Step, G),
    Child = node(G, [Successor,State|Path], Ancestors).

no_better(State, G, Bound, _-Visits) :-
    get_assoc(State, Visits, Least-VisitBound),
    ( Least < G ; Least =:= G, VisitBound =:= Bound ).

remember(State, Visit, Size0-Visits0, Size-Visits) :-
    (   get_assoc(State, Visits0, _, Visits, Visit)
    ->  Size = Size0
    ;   table_size(Most),
        Size0 < Most
    ->  Size is Size0 + 1,
        put_assoc(State, Visits0, Visit, Visits)
    ;   Size-Visits = Size0-Visits0
    ).
