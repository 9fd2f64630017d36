:- module(pysearch_serve, []).
:- set_module(base(system)).

/** <module> Serving Python's requests

Each request has a number. While one runs, the global variable `$pysearch_request` holds that
number, and only then can an interruption stop it. See session.py for the other side.
*/

:- use_module(wire).
:- use_module(queries).
:- use_module(loading).
:- use_module(callbacks).
:- use_module(errors).

:- dynamic
    engine/2,                           % Number, the Engine of that open query
    running/1,                          % an Engine that is computing an answer
    abandoning/1.                       % the Number of a request that is being unwound

%   The tracer needs a terminal, so trace/0 does nothing.

:- multifile user:prolog_trace_interception/4.

user:prolog_trace_interception(_, _, _, nodebug).

%!  serve(+In, +Out) is det.

serve(In, Out) :-
    connect(In, Out),
    set_prolog_flag(debug_on_error, false),
    set_prolog_flag(color_term, false),
    nb_setval('$pysearch_request', none),
    at_halt(report_end(halt)),
    receive(stack_limit(Bytes), _),
    set_prolog_flag(stack_limit, Bytes),
    format(Out, 'ready~n', []),
    flush_output(Out),
    catch(serve_until_reply(none, _), '$aborted', report_end(abort)).

%!  ask_python(+Question, -Reply) is det.
%
%   Python may make requests of its own before it replies.

ask_python(Question, Reply) :-
    (   nb_current('$pysearch_request', Number),
        Number \== none
    ->  true
    ;   throw(pysearch(other_thread))
    ),
    b_setval('$pysearch_request', none),
    send(ask, Question),
    keeping_source_location(serve_until_reply(Number, Reply)),
    b_setval('$pysearch_request', Number).

%   Reading a reply must not make a file that is being loaded forget which line it is on.

keeping_source_location(Goal) :-
    (   source_location(_, _)
    ->  setup_call_cleanup('$push_input_context'(see), Goal, '$pop_input_context')
    ;   call(Goal)
    ).

serve_until_reply(Waiting, Reply) :-
    repeat,
    (   abandoning(Number)
    ->  Request = abandon(Number)
    ;   catch(receive(Request, Names), Error, Request = unreadable(Error))
    ),
    (   Request = reply(Reply0)
    ->  !,
        Reply = Reply0
    ;   Request == end_of_file
    ->  halt
    ;   Request = abandon(Waiting)
    ->  ( abandoning(Waiting) -> true ; assertz(abandoning(Waiting)) ),
        throw(pysearch(stopped))
    ;   handle(Request, Names),
        fail
    ).

handle(once(Number, Text, Values), Names) :-
    finish(Number, first_answer(Text, Values, Names)).
handle(all(Number, Text, Values), Names) :-
    finish(Number, all_answers(Text, Values, Names)).
handle(load(Number, Source, [Name, Module]), _) :-
    finish(Number, (load_source(Source, Name, Module), fail)).
handle(register(Number, [Key, Module, Name, Inputs, Outputs]), _) :-
    finish(Number, (register(Key, Module:Name, Inputs, Outputs), fail)).
handle(open(Number, Text, Values), Names) :-
    global_variables(Globals),
    current_prolog_flag(stack_limit, Bytes),
    Answers = answer(Text, Values, Names, Answer),
    engine_create(Answer, in_engine(Number, Globals, Answers), Engine, [stack_limit(Bytes)]),
    assertz(engine(Number, Engine)),
    handle(next(Number), []).
handle(next(Number), _) :-
    engine(Number, Engine),
    !,
    asserta(running(Engine), Running),
    (   catch(engine_next(Engine, Answer), Error, (report(Error), fail))
    ->  erase(Running),
        send_answer(Answer)
    ;   erase(Running),
        close_query(Number),
        send(done)
    ).
handle(close(Number), _) :-
    finish(Number, (close_query(Number), fail)).
handle(abandon(Number), _) :-
    retractall(abandoning(Number)),
    close_query(Number),
    garbage_collect,
    trim_stacks,
    send(abandoned, Number).
handle(unreadable(Error), _) :-
    report(Error),
    send(unreadable).

%   Goal succeeds if it has sent the request's last line.

finish(Number, Goal) :-
    (   catch(stoppable(Number, Goal), Error, (report(Error), fail))
    ->  true
    ;   send(done)
    ).

stoppable(Number, Goal) :-
    b_setval('$pysearch_request', Number),
    call(Goal),
    b_setval('$pysearch_request', none).

close_query(Number) :-
    forall(retract(engine(Number, Engine)),
           catch(engine_destroy(Engine), error(existence_error(_, _), _), true)).

%   An engine has global variables of its own. It starts with a copy of the program's.

global_variables(Globals) :-
    findall(Key-Value, (nb_current(Key, Value), \+ sub_atom(Key, 0, _, _, $)), Globals).

in_engine(Number, Globals, Goal) :-
    set_globals(['$pysearch_request'-none|Globals]),
    stoppable(Number, Goal).

set_globals([]).
set_globals([Key-Value|Globals]) :-
    nb_setval(Key, Value),
    set_globals(Globals).

%!  interrupt(+Number) is det.
%
%   Called in the watchdog's thread.

interrupt(Number) :-
    forall(( Thread = main ; running(Thread) ),
           catch(thread_signal(Thread, stop(Number)), error(_, _), true)).

stop(Number) :-
    (   nb_current('$pysearch_request', Number)
    ->  throw(pysearch(stopped))
    ;   true
    ).

report_end(How) :-
    (   source_location(File, Line)
    ->  send(ended, [How, File, Line])
    ;   send(ended, [How, '', 0])
    ).
