:- module(m_breadth_first, [breadth_first/1]).
:- use_module(library(apply), [foldl/4]).
:- use_module(library(assoc)).
:- use_module(library(lists), [member/2]).
:- use_module(m_common).
:- use_module(m_frontiers).

/** <module> Breadth-first graph search

    ?- ['../classic/p_arbol', m_breadth_first], breadth_first(S).
    S = [a, c, f].
*/

%!  breadth_first(-States) is nondet.
%   A path of fewest moves. Each state is tested as soon as it is first reached.
breadth_first(States) :-
    estado_inicial(Start),
    (   estado_final(Start)
    ->  States = [Start]
    ;   queue([Start], Frontier),
        list_to_assoc([Start-root], Parents),
        search(Frontier, Parents, States)
    ).

%!  search(+Frontier, +Parents, -States) is semidet.
search(Frontier0, Parents0, States) :-
    queue_take(State, Frontier0, Rest),
    successors(State, Successors),
    reach(Successors, parent(State), Parents0, Parents, New),
    (   member(Successor, New),
        estado_final(Successor)
    ->  retrace(Parents, Successor, States)
    ;   foldl(queue_add, New, Rest, Frontier),
        search(Frontier, Parents, States)
    ).
