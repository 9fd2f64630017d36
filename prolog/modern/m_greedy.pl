:- module(m_greedy, [greedy/1, greedy/2]).
:- use_module(library(apply), [foldl/4]).
:- use_module(library(assoc)).
:- use_module(library(lists), [member/2, reverse/2]).
:- use_module(m_common).
:- use_module(m_convention).
:- use_module(m_frontiers).
:- use_module(m_tree_search).

/** <module> Greedy best-first graph search

    ?- ['../general/p_robot', m_greedy], greedy(S).
    S = [f103, f109, f119, f123, h123].
*/

%!  greedy(-States) is nondet.
%   Some path, always going on from the state that looks nearest to a goal.
greedy(States) :-
    greedy(convention(lifo, closed, expanded, 1), States).
greedy(Convention, States) :-
    from_each_start(search, Convention, States).

search(Start, Convention, States) :-
    (   is_tree_search(Convention)
    ->  tree_search(Start, Convention, unit_cost, h_value, States)
    ;   h_value(_, Start, H),
        priority_queue(Convention, H, Start, [Start], Frontier),
        list_to_assoc([Start-root], Reached),
        (   goal_when(generated, Convention, Start)
        ->  States = [Start]
        ;   expand(Convention, Frontier, Reached, States)
        )
    ).

expand(Convention, Frontier0, Reached0, States) :-
    priority_take([State|Path], Frontier0, Rest),
    (   goal_when(expanded, Convention, State)
    ->  reverse([State|Path], States)
    ;   successors(State, Successors),
        reach(Successors, parent(State), Reached0, Reached, New),
        (   member(Successor, New),
            goal_when(generated, Convention, Successor)
        ->  reverse([Successor,State|Path], States)
        ;   foldl(add_child([State|Path]), New, Rest, Frontier),
            expand(Convention, Frontier, Reached, States)
        )
    ).

add_child(Path, Successor, Frontier0, Frontier) :-
    h_value(_, Successor, H),
    priority_add(H, Successor, [Successor|Path], Frontier0, Frontier).
