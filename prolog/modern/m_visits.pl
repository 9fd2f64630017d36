:- module(m_visits, [no_visits/1, no_better/4, remember/5]).
:- use_module(library(assoc)).

/** <module> IDA*'s table of visits, which saves it from searching below a state twice in one round

The table is visits(Size, Assoc). It has G-Bound for each state, as they were when the state was
last expanded.
*/

table_size(200_000).    % the most states that the table holds

no_visits(visits(0, Empty)) :-
    empty_assoc(Empty).

%!  no_better(+State, +G, +Bound, +Visits) is semidet.
%   The state was expanded by a cheaper path, or in this round by one as cheap.
no_better(State, G, Bound, visits(_, Assoc)) :-
    get_assoc(State, Assoc, OldG-OldBound),
    (   OldG < G
    ->  true
    ;   OldG =:= G,
        OldBound =:= Bound
    ).

%!  remember(+State, +G, +Bound, +Visits0, -Visits) is det.
%   A full table takes no new states, but still updates those that it has.
remember(State, G, Bound, visits(Size0, Assoc0), Visits) :-
    (   get_assoc(State, Assoc0, _)
    ->  Size = Size0
    ;   Size is Size0 + 1
    ),
    (   table_size(Most),
        Size =< Most
    ->  put_assoc(State, Assoc0, G-Bound, Assoc),
        Visits = visits(Size, Assoc)
    ;   Visits = visits(Size0, Assoc0)
    ).
