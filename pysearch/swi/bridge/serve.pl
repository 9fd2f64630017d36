:- module(pysearch_serve, [start/2, handle/2, close_query/1]).
:- set_module(base(system)).

/** <module> Serving Python's requests

Each request has a number. While one runs, the global variable `$pysearch_request` holds that
number, and only then may it be stopped, by throwing pysearch(stopped).

A transport, such as pipes.pl, calls start/2 once and handle/2 for each request, and defines
await_reply/2.
*/

:- use_module(wire).
:- use_module(queries).
:- use_module(loading).
:- use_module(callbacks).
:- use_module(errors).
:- use_module(tracer).

:- dynamic
    engine/2,                           % Number, the Engine of that open query
    running/1.                          % an Engine that is computing an answer

%!  await_reply(+Number, -Reply) is det.
%
%   Python's reply to the question that request Number has just sent. Python may make requests of
%   its own first. Throws pysearch(stopped) if Python has abandoned the request.

:- multifile await_reply/2.

%!  start(+Out, +Bytes) is det.
%
%   From now on, lines for Python go to Out, and the stacks may take Bytes.

start(Out, Bytes) :-
    connect(Out),
    set_prolog_flag(debug_on_error, false),
    set_prolog_flag(color_term, false),
    set_prolog_flag(stack_limit, Bytes),
    nb_setval('$pysearch_request', none),
    at_halt(report_end(halt)).

%!  ask_python(+Question, -Reply) is det.

ask_python(Question, Reply) :-
    (   nb_current('$pysearch_request', Number),
        Number \== none
    ->  true
    ;   throw(pysearch(other_thread))
    ),
    b_setval('$pysearch_request', none),
    send(ask, Question),
    await_reply(Number, Reply),
    b_setval('$pysearch_request', Number).

%!  handle(+Request, +VariableNames) is det.
%
%   Carry out a request. The last line that it sends is `last` or `done`.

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
handle(next(Number, Term), _) :-
    (   engine(Number, Engine)
    ->  engine_post(Engine, Term),
        handle(next(Number), [])
    ;   send(done)
    ).
handle(close(Number), _) :-
    finish(Number, (close_query(Number), fail)).

%   Run Goal and report its error, if any. A Goal that succeeds has sent `last` itself.

finish(Number, Goal) :-
    (   catch(stoppable(Number, Goal), Error, (stop_tracing, report(Error), fail))
    ->  stop_tracing
    ;   stop_tracing,
        send(done)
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
