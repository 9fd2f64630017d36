:- module(pysearch_callbacks, [register/4]).
:- set_module(base(system)).

/** <module> Python functions as predicates
*/

:- use_module(wire).

%!  register(+Key, +Module:Name, +Inputs, +Outputs) is det.
%
%   Define a predicate by the function that Python knows as Key, in place of any clauses it had.

register(Key, Module:Name, InputCount, OutputCount) :-
    Arity is InputCount+OutputCount,
    functor(Head, Name, Arity),
    Head =.. [_|Arguments],
    split(InputCount, Arguments, Inputs, Outputs),
    (   current_predicate(Module:Name/Arity),
        \+ predicate_property(Module:Head, dynamic)
    ->  abolish(Module:Name/Arity)
    ;   true
    ),
    dynamic(Module:Name/Arity),
    retractall(Module:Head),
    assertz(Module:(Head :- pysearch_callbacks:call_python(Key, Inputs, Outputs))).

split(0, Outputs, [], Outputs) :-
    !.
split(N0, [Input|Arguments], [Input|Inputs], Outputs) :-
    N is N0-1,
    split(N, Arguments, Inputs, Outputs).

%   Python replies none, last(Outputs), or more(Outputs) if it keeps an iterator under Call.

call_python(Key, Inputs, Outputs) :-
    check_sendable(Inputs),
    flag('$pysearch_calls', Call, Call+1),
    pysearch_serve:ask_python([call, Key, Call, Inputs], Reply),
    solution(Reply, Call, Outputs).

solution(last(Outputs), _, Outputs).
solution(more(First), Call, Outputs) :-
    setup_call_catcher_cleanup(
        true,
        ( Found = First ; later_solution(Call, Found) ),
        Ending,
        ( Ending == fail -> true ; send(cut, Call) )),
    Outputs = Found.

later_solution(Call, Outputs) :-
    repeat,
    pysearch_serve:ask_python([redo, Call], Reply),
    (   Reply = more(Outputs)
    ->  true
    ;   !,
        fail
    ).
