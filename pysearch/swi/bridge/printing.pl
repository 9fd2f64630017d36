:- module(pysearch_printing, [redirect_standard_streams/0, flush_printers/0]).
:- set_module(base(system)).

/** <module> A program's standard streams: it prints to Python, and its input is empty
*/

:- use_module(library(prolog_stream), [open_prolog_stream/4]).
:- use_module(library(prolog_wrap), [wrap_predicate/4]).

:- dynamic printer/2.                   % Stream, the name of Python's stream

%!  redirect_standard_streams is det.

redirect_standard_streams :-
    open_printer(stdout),
    open_printer(stderr),
    keep_printers_open,
    open_string("", Input),
    set_stream(Input, eof_action(eof_code)),
    set_stream(Input, alias(user_input)),
    set_input(Input),
    prompt(_, '').

open_printer(Name) :-
    open_prolog_stream(pysearch_printing, write, Stream, []),
    set_stream(Stream, buffer(line)),
    (   Name == stdout
    ->  set_stream(Stream, alias(user_output)),
        set_output(Stream)
    ;   set_stream(Stream, alias(user_error))
    ),
    assertz(printer(Stream, Name)).

stream_write(Stream, Text) :-
    printer(Stream, Name),
    sig_atomic(pysearch_wire:write_line(Name, Text, [])).

stream_close(_).

%   As in swipl, a told/0 with no tell/1 leaves the standard output open.

keep_printers_open :-
    wrap_predicate(system:told, pysearch, Told,
                   pysearch_printing:unless_printer(current_output, Told)),
    wrap_predicate(system:close(Stream), pysearch, Close,
                   pysearch_printing:unless_printer(Stream, Close)).

unless_printer(Stream, Close) :-
    (   printer(Printer, _),
        (   Stream == Printer
        ;   Stream == current_output, current_output(Printer)
        ;   atom(Stream), stream_property(Printer, alias(Stream))
        )
    ->  true
    ;   call(Close)
    ).

%!  flush_printers is det.

flush_printers :-
    (   printer(Stream, _),
        catch(flush_output(Stream), error(_, _), true),
        fail
    ;   true
    ).
