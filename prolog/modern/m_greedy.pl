:- module(m_greedy, [greedy/1]).
:- use_module(library(apply), [foldl/4]).
:- use_module(library(assoc)).
:- use_module(library(lists), [reverse/2]).
:- use_module(m_common).
:- use_module(m_frontiers).

/** <module> Greedy best-first graph search

    ?- ['../general/p_robot', m_greedy], greedy(S).
    S = [f103, f109, f119, f123, h123].
*/

%!  greedy(-States) is nondet.
%   Some path, always going on from the state that looks nearest to a goal.
greedy(States) :-
    estado_inicial(Start),
    estimate(Start, H),
    priority_queue(H, [Start], Frontier),
    list_to_assoc([Start-root], Reached),
    search(Frontier, Reached, Path),
    reverse(Path, States).

%!  search(+Frontier, +Reached, -Path) is semidet.
search(Frontier0, Reached0, Path) :-
    priority_take([State|Ancestors], Frontier0, Rest),
    (   estado_final(State)
    ->  Path = [State|Ancestors]
    ;   successors(State, Successors),
        reach(Successors, parent(State), Reached0, Reached, New),
        foldl(add_child([State|Ancestors]), New, Rest, Frontier),
        search(Frontier, Reached, Path)
    ).

add_child(Path, Successor, Frontier0, Frontier) :-
    estimate(Successor, H),
    priority_add(H, [Successor|Path], Frontier0, Frontier).
