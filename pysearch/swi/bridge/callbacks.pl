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

%   Python replies with a list of solutions. If there may be more, its tail is not [] but a number,
%   by which to ask for them.

call_python(Key, Inputs, Outputs) :-
    check_sendable(Inputs),
    pysearch_serve:ask_python([call, Key|Inputs], Solutions),
    '$skip_list'(_, Solutions, Tail),
    (   Tail == []
    ->  '$member'(Outputs, Solutions)
    ;   Unfinished = number(Tail),
        call_cleanup(solution(Solutions, Unfinished, Found), cut(Unfinished)),
        Outputs = Found
    ).

solution([Solution|Solutions], Unfinished, Found) :-
    (   Found = Solution
    ;   solution(Solutions, Unfinished, Found)
    ).
solution(Number, Unfinished, Found) :-
    integer(Number),
    pysearch_serve:ask_python([redo, Number], Solutions),
    '$skip_list'(_, Solutions, Tail),
    nb_setarg(1, Unfinished, Tail),
    solution(Solutions, Unfinished, Found).

cut(number(Number)) :-
    ( Number == [] -> true ; send(cut, Number) ).
