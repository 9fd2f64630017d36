:- module(m_ida_star, [iterative_deepening/1, ida_star/1]).
:- use_module(library(apply), [maplist/3]).
:- use_module(library(assoc)).
:- use_module(library(lists), [append/3, reverse/2]).
:- use_module(m_common).
:- use_module(m_visits).

/** <module> IDA*, and iterative deepening, which is IDA* with unit costs and no heuristic

    ?- ['../general/p_robot', m_ida_star], ida_star(S).
    S = [f103, f109, f119, f123, h123].

A node is node(G, Path, Ancestors). Ancestors has the states of the path's tail in an assoc,
which makes the cycle check quick.
*/

%!  iterative_deepening(-States) is nondet.
%   A path of fewest moves, in bounded memory.
iterative_deepening(States) :-
    from_each_start(unit_cost, g_value, States).

%!  ida_star(-States) is nondet.
%   A cheapest path, in bounded memory, if the heuristic never overestimates.
ida_star(States) :-
    from_each_start(step_cost, f_value, States).

from_each_start(Cost, Value, States) :-
    estado_inicial(Start),
    call(Value, 0, Start, Bound),
    no_visits(Visits),
    deepen(Start, Cost, Value, Bound, Visits, Path),
    reverse(Path, States).

%!  deepen(+Start, +Cost, +Value, +Bound, +Visits, -Path) is semidet.
%   Searches again and again, with a greater bound each time, until nothing is cut off.
deepen(Start, Cost, Value, Bound, Visits0, Path) :-
    empty_assoc(Ancestors),
    search([node(0, [Start], Ancestors)], round(Cost, Value, Bound), Visits0, none, Result),
    (   Result = found(Path)
    ->  true
    ;   Result = cut_off(NextBound, Visits),
        NextBound \== none,
        deepen(Start, Cost, Value, NextBound, Visits, Path)
    ).

%!  search(+Frontier, +Round, +Visits, +NextBound, -Result) is det.
%   Depth first while F =< Bound. NextBound is the least F cut off so far, or `none`.
search([], _, Visits, NextBound, cut_off(NextBound, Visits)).
search([node(G, [State|Path], Ancestors0)|Rest], Round, Visits0, NextBound0, Result) :-
    Round = round(Cost, Value, Bound),
    (   get_assoc(State, Ancestors0, _)
    ->  search(Rest, Round, Visits0, NextBound0, Result)
    ;   no_better(State, G, Bound, Visits0)
    ->  search(Rest, Round, Visits0, NextBound0, Result)
    ;   call(Value, G, State, F),
        F > Bound
    ->  lower(NextBound0, F, NextBound),
        search(Rest, Round, Visits0, NextBound, Result)
    ;   estado_final(State)
    ->  Result = found([State|Path])
    ;   put_assoc(State, Ancestors0, true, Ancestors),
        remember(State, G, Bound, Visits0, Visits),
        successors(State, Successors),
        maplist(child(Cost, G, [State|Path], Ancestors), Successors, Children),
        append(Children, Rest, Frontier),
        search(Frontier, Round, Visits, NextBound0, Result)
    ).

child(Cost, G0, [State|Path], Ancestors, Successor, node(G, [Successor,State|Path], Ancestors)) :-
    call(Cost, State, Successor, Step),
    plus_cost(G0, Step, G).

lower(Bound0, F, Bound) :-
    (   ( Bound0 == none ; F < Bound0 )
    ->  Bound = F
    ;   Bound = Bound0
    ).
