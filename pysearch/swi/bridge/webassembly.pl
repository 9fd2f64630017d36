:- module(pysearch_webassembly, []).
:- set_module(base(system)).

/** <module> The transport of a browser: Python and Prolog call each other, in one thread

Text passes through the device /dev/python. See webassembly.py for the other side.
*/

:- use_module(library(prolog_wrap), [wrap_predicate/4]).
:- use_module(serve).
:- use_module(wire).
:- use_module(errors).

%!  boot is det.

boot :-
    open('/dev/python', read, _, [alias(pysearch_in), encoding(utf8), bom(false)]),
    set_stream(pysearch_in, record_position(false)),
    open('/dev/python', append, Out),
    current_prolog_flag(stack_limit, Bytes),
    start(Out, Bytes),
    thread_initialization(set_prolog_flag(heartbeat, 10_007)),
    wrap_predicate(system:sleep(Seconds), pysearch, Sleep,
                   pysearch_webassembly:light_sleep(Seconds, Sleep)).

%!  serve is det.
%
%   Handle the request that Python has just written.

serve :-
    (   catch(receive(Request, Names), Error, (report(Error), fail))
    ->  ignore(handle(Request, Names))
    ;   send(unreadable)
    ).

pysearch_serve:await_reply(_, Reply) :-
    js_run_script("Module.awaitReply()"),
    receive(Said, _),
    (   Said = reply(Reply0)
    ->  Reply = Reply0
    ;   throw(pysearch(stopped))
    ).

receive(Term, Names) :-
    read_string(pysearch_in, "\n", "", _, Line),
    read_term_from_atom(Line, Term, [module(pysearch_wire), variable_names(Names)]).

%   No other thread can stop a request, so Prolog asks whether to stop, every so many inferences.
%   It asks only as a goal succeeds. The page ends a loop in which none does.

:- multifile pysearch_tracer:at_heartbeat/0.

pysearch_tracer:at_heartbeat :-
    heartbeat.

heartbeat :-
    (   nb_current('$pysearch_request', Number),
        Number \== none,
        js_run_script("Module.heartbeat()"),
        read_string(pysearch_in, "\n", "", _, Said),
        Said == "stop"
    ->  throw(pysearch(stopped))
    ;   true
    ).

light_sleep(Seconds, Sleep) :-
    (   number(Seconds),
        Seconds > 0.05
    ->  sleep(0.05),
        heartbeat,
        Left is Seconds-0.05,
        sleep(Left)
    ;   call(Sleep)
    ).
