:- module(m_depth_first, [depth_first/1, depth_first/2]).
:- use_module(library(apply), [exclude/3, maplist/3]).
:- use_module(library(assoc)).
:- use_module(library(lists), [append/3, member/2, reverse/2]).
:- use_module(m_common).
:- use_module(m_convention).
:- use_module(m_tree_search).

/** <module> Depth-first graph search

    ?- ['../classic/p_grafo', m_depth_first], depth_first(S).
    S = [a, b, e, j].
*/

%!  depth_first(-States) is nondet.
%   Some path, trying successors in their order. No state is expanded twice.
depth_first(States) :-
    depth_first(convention(fifo, closed, expanded, 1), States).
depth_first(Convention, States) :-
    from_each_start(search, Convention, States).

search(Start, Convention, States) :-
    (   is_tree_search(Convention)
    ->  by_depth(Start, Convention, deepest_first, States)
    ;   goal_when(generated, Convention, Start)
    ->  States = [Start]
    ;   empty_assoc(Closed),
        expand([[Start]], Convention, Closed, States)
    ).

expand([[State|Path]|Rest], Convention, Closed0, States) :-
    Convention = convention(Ties, _, _, _),
    (   closed(Closed0, State)
    ->  expand(Rest, Convention, Closed0, States)
    ;   goal_when(expanded, Convention, State)
    ->  reverse([State|Path], States)
    ;   put_assoc(State, Closed0, true, Closed),
        successors(Ties, State, Successors),
        exclude(closed(Closed), Successors, New),
        (   member(Successor, New),
            goal_when(generated, Convention, Successor)
        ->  reverse([Successor,State|Path], States)
        ;   maplist(child([State|Path]), New, Children),
            append(Children, Rest, Frontier),
            expand(Frontier, Convention, Closed, States)
        )
    ).

closed(Closed, State) :-
    get_assoc(State, Closed, _).

child(Path, Successor, [Successor|Path]).

deepest_first(Moves, _, Value) :-
    Value is -Moves.
