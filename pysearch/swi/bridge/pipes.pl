:- module(pysearch_pipes, []).
:- set_module(base(system)).

/** <module> The transport of a worker process: requests come down a pipe

See process_transport.py for the other side.
*/

:- use_module(serve).
:- use_module(wire).
:- use_module(errors).

:- dynamic abandoning/2.                % the Number of a request being unwound, Python's Attempt

%!  connect_pipes(+In, +Out) is det.

connect_pipes(In, Out) :-
    set_stream(In, encoding(utf8)),
    set_stream(In, newline(posix)),
    set_stream(In, record_position(false)),
    set_stream(In, alias(pysearch_in)),
    set_stream(Out, newline(posix)),
    receive(stack_limit(Bytes), _),
    start(Out, Bytes).

%!  serve is det.
%
%   Python takes all that comes before the line `ready` for what was printed while starting.

serve :-
    format(pysearch_out, '~nready~n', []),
    flush_output(pysearch_out),
    serve_until_reply(none, _).

pysearch_serve:await_reply(Number, Reply) :-
    serve_until_reply(Number, Reply).

%   Handle requests until a reply comes for the one that is Waiting.

serve_until_reply(Waiting, Reply) :-
    repeat,
    (   abandoning(Number, Attempt)
    ->  Request = abandon(Number, Attempt)
    ;   catch(receive(Request, Names), Error, Request = unreadable(Error))
    ),
    (   Request = reply(Reply0)
    ->  !,
        Reply = Reply0
    ;   Request == end_of_file
    ->  halt
    ;   Request = abandon(Number, Attempt)
    ->  abandon(Number, Attempt, Waiting),
        fail
    ;   Request = unreadable(Error)
    ->  report(Error),
        send(unreadable),
        fail
    ;   handle(Request, Names),
        fail
    ).

%   A request that is waiting for a reply is unwound first. The loop that started it then finds
%   abandoning/2, and comes here again to confirm.

abandon(Number, Attempt, Waiting) :-
    retractall(abandoning(Number, _)),
    assertz(abandoning(Number, Attempt)),
    (   Number == Waiting
    ->  throw(pysearch(stopped))
    ;   close_query(Number),
        retractall(abandoning(Number, _)),
        garbage_collect,
        trim_stacks,
        send(abandoned, Attempt)
    ).

%   Reading a term from a stream would make a file that is being loaded forget which line it is on.

receive(Request, Names) :-
    Options = [module(pysearch_wire), variable_names(Names)],
    (   source_location(_, _)
    ->  read_string(pysearch_in, "\n", "", _, Line),
        read_term_from_atom(Line, Request, Options)
    ;   poll_briefly,
        read_term(pysearch_in, Request, Options),
        get_code(pysearch_in, _Newline)
    ).

%   Look for the next request for a moment before sleeping, as Process.has_news does in Python.

poll_briefly :-
    get_flag('$pysearch_credit', Credit),
    (   ( Credit < 0 ; current_prolog_flag(windows, true) )
    ->  Left is Credit+1
    ;   between(1, 60, _),
        wait_for_input([pysearch_in], [_], 0)
    ->  Left is min(Credit+1, 200)
    ;   Left is Credit-50
    ),
    set_flag('$pysearch_credit', Left).

%!  interrupt(+Number) is det.
%
%   Stop request Number, wherever it is running. Called in the thread that listens for orders.

interrupt(Number) :-
    forall(( Thread = main ; pysearch_serve:running(Thread) ),
           catch(thread_signal(Thread, stop(Number)), error(_, _), true)).

stop(Number) :-
    (   nb_current('$pysearch_request', Number)
    ->  throw(pysearch(stopped))
    ;   true
    ).
