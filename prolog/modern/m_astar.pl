:- module(m_astar, [uniform_cost/1, uniform_cost/2, astar/1, astar/2]).
:- use_module(library(assoc)).
:- use_module(library(lists), [reverse/2]).
:- use_module(m_common).
:- use_module(m_convention).
:- use_module(m_frontiers).
:- use_module(m_tree_search).

/** <module> A* graph search, and uniform-cost search, which is A* with no heuristic

    ?- ['../general/p_robot', m_astar], astar(S).
    S = [f103, f109, f119, f123, h123].

A node is G-Path. Best has the least G found for each state.
*/

%!  uniform_cost(-States) is nondet.
%   A cheapest path.
uniform_cost(States) :-
    uniform_cost(convention(lifo, reopen, expanded, 1), States).
uniform_cost(Convention, States) :-
    from_each_start(search(g_value), Convention, States).

%!  astar(-States) is nondet.
%   A cheapest path, if the heuristic never overestimates. It need not be consistent.
astar(States) :-
    astar(convention(lifo, reopen, expanded, 1), States).
astar(Convention, States) :-
    Convention = convention(_, _, _, Weight),
    from_each_start(search(f_value(Weight)), Convention, States).

search(Value, Start, Convention, States) :-
    (   is_tree_search(Convention)
    ->  tree_search(Start, Convention, step_cost, Value, States)
    ;   call(Value, 0, Start, F),
        priority_queue(Convention, F, Start, 0-[Start], Frontier),
        list_to_assoc([Start-0], Best),
        (   goal_when(generated, Convention, Start)
        ->  States = [Start]
        ;   expand(Value, Convention, Frontier, Best, States)
        )
    ).

expand(Value, Convention, Frontier, Best0, States) :-
    priority_take(G-[State|Path], Frontier, Rest),
    (   get_assoc(State, Best0, Least),
        Least < G
    ->  expand(Value, Convention, Rest, Best0, States)
    ;   goal_when(expanded, Convention, State)
    ->  reverse([State|Path], States)
    ;   (   Convention = convention(_, closed, _, _)
        ->  put_assoc(State, Best0, -1, Best)   % No path is cheaper, so none will open it again.
        ;   Best = Best0
        ),
        successors(State, Successors),
        relax(Successors, G-[State|Path], Value, Convention, Rest, Best, States)
    ).

%   Opens each successor if it is new, or if this path to it is cheaper.
relax([], _, Value, Convention, Frontier, Best, States) :-
    expand(Value, Convention, Frontier, Best, States).
relax([Successor|Others], Node, Value, Convention, Frontier0, Best0, States) :-
    Node = G-[State|Path],
    step_cost(State, Successor, Step),
    plus_cost(G, Step, Total),
    (   get_assoc(Successor, Best0, Known),
        Known =< Total
    ->  relax(Others, Node, Value, Convention, Frontier0, Best0, States)
    ;   goal_when(generated, Convention, Successor)
    ->  reverse([Successor,State|Path], States)
    ;   put_assoc(Successor, Best0, Total, Best),
        call(Value, Total, Successor, F),
        priority_add(F, Successor, Total-[Successor,State|Path], Frontier0, Frontier),
        relax(Others, Node, Value, Convention, Frontier, Best, States)
    ).
