:- module(m_depth_first, [depth_first/1]).
:- use_module(library(apply), [exclude/3, maplist/3]).
:- use_module(library(assoc)).
:- use_module(library(lists), [append/3, reverse/2]).
:- use_module(m_common).

/** <module> Depth-first graph search

    ?- ['../classic/p_grafo', m_depth_first], depth_first(S).
    S = [a, b, e, j].
*/

%!  depth_first(-States) is nondet.
%   Some path, trying successors in their order. No state is expanded twice.
depth_first(States) :-
    estado_inicial(Start),
    empty_assoc(Closed),
    search([[Start]], Closed, Path),
    reverse(Path, States).

%!  search(+Frontier, +Closed, -Path) is semidet.
search([[State|Ancestors]|Rest], Closed0, Path) :-
    (   closed(Closed0, State)
    ->  search(Rest, Closed0, Path)
    ;   estado_final(State)
    ->  Path = [State|Ancestors]
    ;   put_assoc(State, Closed0, true, Closed),
        successors(State, Successors),
        exclude(closed(Closed), Successors, New),
        maplist(child([State|Ancestors]), New, Children),
        append(Children, Rest, Frontier),
        search(Frontier, Closed, Path)
    ).

closed(Closed, State) :-
    get_assoc(State, Closed, _).

child(Path, Successor, [Successor|Path]).
