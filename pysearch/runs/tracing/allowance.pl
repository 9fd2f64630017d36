:- module(pysearch_allowance, [allow/1, excuse_since/1, is_spent/0, end_allowance/0]).
:- set_module(base(system)).

/** <module> Ending a trace before its cost decides how the run ends

Under the tracer Prolog is slower, and a loop fills the stack. So a trace may have only so many
inferences that show nothing, as inside the problem or a library, and only part of the stack.
*/

%!  allow(+Moments) is det.
%   Give this engine the allowance for a trace of that length.
allow(Moments) :-
    statistics(inferences, Now),
    Last is Now + 1_000_000 + 2_500*Moments,
    nb_setval(pysearch_last_inference, Last),
    current_prolog_flag(heartbeat, Usual),
    nb_setval(pysearch_usual_heartbeat, Usual),
    set_prolog_flag(heartbeat, 10_007).

%!  end_allowance is det.
end_allowance :-
    nb_delete(pysearch_last_inference),
    nb_getval(pysearch_usual_heartbeat, Usual),
    set_prolog_flag(heartbeat, Usual).

%!  excuse_since(+Before) is det.
%   The inferences since there were Before went to record a moment, and do not count.
excuse_since(Before) :-
    statistics(inferences, Now),
    nb_getval(pysearch_last_inference, Last),
    Later is Last + Now - Before,
    nb_setval(pysearch_last_inference, Later).

%!  is_spent is semidet.
is_spent :-
    nb_current(pysearch_last_inference, Last),
    statistics(inferences, Now),
    statistics(localused, Frames),
    current_prolog_flag(stack_limit, Stack),
    ( Now > Last -> true ; Frames > Stack/8 ).

%   No port is heard inside the problem. Ask for the next one, at which ports.pl ends the trace.

:- multifile pysearch_tracer:at_heartbeat/0.

pysearch_tracer:at_heartbeat :-
    is_spent,
    prolog_skip_level(_, very_deep).
