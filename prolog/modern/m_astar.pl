:- module(m_astar, [uniform_cost/1, astar/1]).
:- use_module(library(apply), [foldl/4]).
:- use_module(library(assoc)).
:- use_module(library(heaps)).
:- use_module(library(lists), [reverse/2]).
:- use_module(m_common).

/** <module> A* graph search, and uniform-cost search, which is A* with no heuristic

    ?- ['../general/p_robot', m_astar], astar(S).
    S = [f103, f109, f119, f123, h123].
*/

%!  uniform_cost(-States) is nondet.
%   A cheapest path.
uniform_cost(States) :-
    from_each_start(no_estimate, States).

%!  astar(-States) is nondet.
%   A cheapest path, if the heuristic never overestimates. It need not be consistent.
astar(States) :-
    from_each_start(estimate, States).

from_each_start(Heuristic, States) :-
    estado_inicial(Start),
    singleton_heap(Frontier, 0-0, 0-[Start]),
    list_to_assoc([Start-0], Best),
    search(Heuristic, s(Frontier, Best, 1), Path),
    reverse(Path, States).

%!  search(+Heuristic, +S, -Path) is semidet.
%   S is s(Frontier, Best, Serial): Best has the least G of each state, Serial numbers the nodes.
search(Heuristic, s(Frontier0, Best, Serial), Path) :-
    get_from_heap(Frontier0, _, G-[State|Ancestors], Frontier),
    S0 = s(Frontier, Best, Serial),
    (   get_assoc(State, Best, Least),
        Least < G
    ->  search(Heuristic, S0, Path)
    ;   estado_final(State)
    ->  Path = [State|Ancestors]
    ;   successors(State, Successors),
        foldl(relax(Heuristic, G-[State|Ancestors]), Successors, S0, S),
        search(Heuristic, S, Path)
    ).

%   A state is opened again whenever a cheaper path reaches it.
relax(Heuristic, G-[State|Ancestors], Successor, S0, S) :-
    S0 = s(Frontier0, Best0, Serial0),
    step_cost(State, Successor, Step),
    plus_cost(G, Step, Total),
    (   get_assoc(Successor, Best0, Known),
        Known =< Total
    ->  S = S0
    ;   put_assoc(Successor, Best0, Total, Best),
        call(Heuristic, Successor, H),
        plus_cost(Total, H, F),
        priority(F, Serial0, Priority),
        add_to_heap(Frontier0, Priority, Total-[Successor,State|Ancestors], Frontier),
        Serial is Serial0 + 1,
        S = s(Frontier, Best, Serial)
    ).
