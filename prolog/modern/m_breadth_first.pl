:- module(m_breadth_first, [breadth_first/1]).
:- use_module(library(assoc)).
:- use_module(library(lists), [reverse/2]).
:- use_module(m_common).

/** <module> Breadth-first graph search

    ?- ['../classic/p_arbol', m_breadth_first], breadth_first(S).
    S = [a, c, f].
*/

%!  breadth_first(-States) is nondet.
%   A path of fewest moves. Each state is tested as soon as it is first reached.
breadth_first(States) :-
    estado_inicial(Start),
    empty_assoc(Reached),
    search([Start], [], Queue-Queue, Reached, Path),
    reverse(Path, States).

%!  search(+Successors, +Parent, +Frontier, +Reached, -Path) is semidet.
%   Parent is the path being expanded, and Frontier is a difference list of paths.
search([], _, Front-Back, Reached, Path) :-
    nonvar(Front),
    Front = [[State|Ancestors]|Rest],
    successors(State, Successors),
    search(Successors, [State|Ancestors], Rest-Back, Reached, Path).
search([Successor|Others], Parent, Front-Back0, Reached0, Path) :-
    (   get_assoc(Successor, Reached0, _)
    ->  search(Others, Parent, Front-Back0, Reached0, Path)
    ;   estado_final(Successor)
    ->  Path = [Successor|Parent]
    ;   put_assoc(Successor, Reached0, true, Reached),
        Back0 = [[Successor|Parent]|Back],
        search(Others, Parent, Front-Back, Reached, Path)
    ).
