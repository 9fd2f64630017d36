:- module(pysearch_foresight, []).
:- set_module(base(system)).

/** <module> What Python has sent along with a state's successors

See foresight.py. States are numbers, and the last list that came is kept:

    [NotGoals, State, Next, Cost, H, Next, Cost, H...]

No state below NotGoals is a goal. A Cost or an H that was not sent is `unknown`.
*/

%!  successor(+Sent, -Next) is semidet.
%   Python sends each successor's number, and then the list.
successor(Sent, Next) :-
    (   integer(Sent)
    ->  Next = Sent
    ;   nb_setval('$pysearch_foreseen', Sent),
        fail
    ).

%!  may_be_goal(+State) is semidet.
%   If so, Python is about to test it, which might change the costs and the estimates.
may_be_goal(State) :-
    (   nb_current('$pysearch_foreseen', [NotGoals|_])
    ->  State >= NotGoals,
        nb_setval('$pysearch_foreseen', [NotGoals])
    ;   true
    ).

%!  cost(+State, +Next, -Cost) is semidet.
cost(State, Next, Cost) :-
    nb_current('$pysearch_foreseen', [_, State|Moves]),
    move(Moves, Next, Cost, _),
    Cost \== unknown.

%!  estimate(+State, -H) is semidet.
estimate(State, H) :-
    nb_current('$pysearch_foreseen', [_, _|Moves]),
    move(Moves, State, _, H),
    H \== unknown.

move([Next0, Cost0, H0|Moves], Next, Cost, H) :-
    (   Next0 == Next
    ->  Cost = Cost0,
        H = H0
    ;   move(Moves, Next, Cost, H)
    ).
