:- module(m_greedy, [greedy/1]).
:- use_module(library(apply), [foldl/4]).
:- use_module(library(assoc)).
:- use_module(library(heaps)).
:- use_module(library(lists), [reverse/2]).
:- use_module(m_common).

/** <module> Greedy best-first graph search

    ?- ['../general/p_robot', m_greedy], greedy(S).
    S = [f103, f109, f119, f123, h123].
*/

%!  greedy(-States) is nondet.
%   Some path, always going on from the state that looks nearest to a goal.
greedy(States) :-
    estado_inicial(Start),
    singleton_heap(Frontier, 0-0, [Start]),
    list_to_assoc([Start-true], Reached),
    search(s(Frontier, Reached, 1), Path),
    reverse(Path, States).

%!  search(+S, -Path) is semidet.
%   S is s(Frontier, Reached, Serial), where Serial numbers the next node.
search(s(Frontier0, Reached, Serial), Path) :-
    get_from_heap(Frontier0, _, [State|Ancestors], Frontier),
    (   estado_final(State)
    ->  Path = [State|Ancestors]
    ;   successors(State, Successors),
        foldl(reach([State|Ancestors]), Successors, s(Frontier, Reached, Serial), S),
        search(S, Path)
    ).

reach(Parent, Successor, S0, S) :-
    S0 = s(Frontier0, Reached0, Serial0),
    (   get_assoc(Successor, Reached0, _)
    ->  S = S0
    ;   put_assoc(Successor, Reached0, true, Reached),
        estimate(Successor, H),
        priority(H, Serial0, Priority),
        add_to_heap(Frontier0, Priority, [Successor|Parent], Frontier),
        Serial is Serial0 + 1,
        S = s(Frontier, Reached, Serial)
    ).
