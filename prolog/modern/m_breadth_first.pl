:- module(m_breadth_first, [breadth_first/1, breadth_first/2]).
:- use_module(library(apply), [foldl/4]).
:- use_module(library(assoc)).
:- use_module(library(lists), [member/2]).
:- use_module(m_common).
:- use_module(m_convention).
:- use_module(m_frontiers).
:- use_module(m_tree_search).

/** <module> Breadth-first graph search

    ?- ['../classic/p_arbol', m_breadth_first], breadth_first(S).
    S = [a, c, f].
*/

%!  breadth_first(-States) is nondet.
%   A path of fewest moves. Each state is tested as soon as it is first reached.
breadth_first(States) :-
    breadth_first(convention(fifo, closed, generated, 1), States).
breadth_first(Convention, States) :-
    from_each_start(search, Convention, States).

search(Start, Convention, States) :-
    (   is_tree_search(Convention)
    ->  by_depth(Start, Convention, g_value, States)
    ;   goal_when(generated, Convention, Start)
    ->  States = [Start]
    ;   queue([Start], Frontier),
        list_to_assoc([Start-root], Parents),
        expand(Convention, Frontier, Parents, States)
    ).

expand(Convention, Frontier0, Parents0, States) :-
    Convention = convention(Ties, _, _, _),
    queue_take(State, Frontier0, Rest),
    (   goal_when(expanded, Convention, State)
    ->  retrace(Parents0, State, States)
    ;   successors(Ties, State, Successors),
        reach(Successors, parent(State), Parents0, Parents, New),
        (   member(Successor, New),
            goal_when(generated, Convention, Successor)
        ->  retrace(Parents, Successor, States)
        ;   foldl(queue_add, New, Rest, Frontier),
            expand(Convention, Frontier, Parents, States)
        )
    ).
