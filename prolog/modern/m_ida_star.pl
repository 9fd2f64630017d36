:- module(m_ida_star, [iterative_deepening/1, iterative_deepening/2, ida_star/1, ida_star/2]).
:- use_module(library(apply), [maplist/3]).
:- use_module(library(assoc)).
:- use_module(library(error), [must_be/2]).
:- use_module(library(lists), [append/3, reverse/2]).
:- use_module(m_common).
:- use_module(m_convention).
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
    iterative_deepening(convention(fifo, reopen, expanded, 1), States).
iterative_deepening(Convention, States) :-
    from_each_start(deepen(unit_cost, g_value), Convention, States).

%!  ida_star(-States) is nondet.
%   A cheapest path, in bounded memory, if the heuristic never overestimates.
ida_star(States) :-
    ida_star(convention(fifo, reopen, expanded, 1), States).
ida_star(Convention, States) :-
    Convention = convention(_, _, _, Weight),
    from_each_start(deepen(step_cost, f_value(Weight)), Convention, States).

deepen(Cost, Value, Start, Convention, States) :-
    Convention = convention(_, Repeated, When, _),
    must_be(oneof([allow-expanded, path-expanded, reopen-expanded]), Repeated-When),
    call(Value, 0, Start, Bound),
    no_visits(Visits),
    rounds(Start, round(Convention, Cost, Value, Bound), Visits, States).

%!  rounds(+Start, +Round, +Visits, -States) is semidet.
%   Searches again and again, with a greater bound each time, until nothing is cut off.
rounds(Start, Round, Visits0, States) :-
    empty_assoc(Ancestors),
    search([node(0, [Start], Ancestors)], Round, Visits0, none, Result),
    (   Result = found(Path)
    ->  reverse(Path, States)
    ;   Result = cut_off(NextBound, Visits),
        NextBound \== none,
        Round = round(Convention, Cost, Value, _),
        rounds(Start, round(Convention, Cost, Value, NextBound), Visits, States)
    ).

%!  search(+Frontier, +Round, +Visits, +NextBound, -Result) is det.
%   Depth first while F =< Bound. NextBound is the least F cut off so far, or `none`.
search([], _, Visits, NextBound, cut_off(NextBound, Visits)).
search([node(G, [State|Path], Ancestors0)|Rest], Round, Visits0, NextBound0, Result) :-
    Round = round(convention(Ties, Repeated, _, _), Cost, Value, Bound),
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
    ;   ( Repeated == allow -> Ancestors = Ancestors0 ; put_assoc(State, Ancestors0, true, Ancestors) ),
        ( Repeated == reopen -> remember(State, G, Bound, Visits0, Visits) ; Visits = Visits0 ),
        successors(Ties, State, Successors),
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
