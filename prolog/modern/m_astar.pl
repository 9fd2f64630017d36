:- module(m_astar, [uniform_cost/1, astar/1]).
:- use_module(library(apply), [foldl/4]).
:- use_module(library(assoc)).
:- use_module(library(lists), [reverse/2]).
:- use_module(m_common).
:- use_module(m_frontiers).

/** <module> A* graph search, and uniform-cost search, which is A* with no heuristic

    ?- ['../general/p_robot', m_astar], astar(S).
    S = [f103, f109, f119, f123, h123].

A node is G-Path. Best has the least G found for each state.
*/

%!  uniform_cost(-States) is nondet.
%   A cheapest path.
uniform_cost(States) :-
    from_each_start(g_value, States).

%!  astar(-States) is nondet.
%   A cheapest path, if the heuristic never overestimates. It need not be consistent.
astar(States) :-
    from_each_start(f_value, States).

from_each_start(Value, States) :-
    estado_inicial(Start),
    call(Value, 0, Start, F),
    priority_queue(F, 0-[Start], Frontier),
    list_to_assoc([Start-0], Best),
    search(Value, Frontier, Best, Path),
    reverse(Path, States).

%!  search(+Value, +Frontier, +Best, -Path) is semidet.
search(Value, Frontier0, Best0, Path) :-
    priority_take(Node, Frontier0, Rest),
    Node = G-[State|Ancestors],
    (   get_assoc(State, Best0, Least),
        Least < G
    ->  search(Value, Rest, Best0, Path)
    ;   estado_final(State)
    ->  Path = [State|Ancestors]
    ;   successors(State, Successors),
        foldl(relax(Value, Node), Successors, Rest-Best0, Frontier-Best),
        search(Value, Frontier, Best, Path)
    ).

%   Opens the successor if it is new, or if this path to it is cheaper.
relax(Value, G-[State|Ancestors], Successor, Frontier0-Best0, Frontier-Best) :-
    step_cost(State, Successor, Step),
    plus_cost(G, Step, Total),
    (   get_assoc(Successor, Best0, Known),
        Known =< Total
    ->  Frontier = Frontier0,
        Best = Best0
    ;   put_assoc(Successor, Best0, Total, Best),
        call(Value, Total, Successor, F),
        priority_add(F, Total-[Successor,State|Ancestors], Frontier0, Frontier)
    ).
