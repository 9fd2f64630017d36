:- module(pysearch_wire,
          [ connect/2, receive/2, send/1, send/2, send/3, check_sendable/1 ]).
:- set_module(base(system)).

/** <module> The pipes to Python

A request is a term. A reply is a line: a word, then a term with no operators.
*/

:- use_module(library(prolog_stream), [open_prolog_stream/4]).

:- dynamic printer/2.                   % Stream, the name of Python's stream

%!  connect(+In, +Out) is det.
%
%   Talk over In and Out. What programs print goes there too, and their input is empty.

connect(In, Out) :-
    forall(( Pipe-Alias = In-pysearch_in ; Pipe-Alias = Out-pysearch_out ),
           ( set_stream(Pipe, encoding(utf8)),
             set_stream(Pipe, record_position(false)),
             set_stream(Pipe, alias(Alias)) )),
    open_printer(stdout, Output),
    open_printer(stderr, Error),
    open_string("", Input),
    set_stream(Input, eof_action(eof_code)),
    set_stream(Input, alias(user_input)),
    set_stream(Output, alias(user_output)),
    set_stream(Error, alias(user_error)),
    set_input(Input),
    set_output(Output),
    prompt(_, '').

open_printer(Name, Stream) :-
    open_prolog_stream(pysearch_wire, write, Stream, []),
    set_stream(Stream, buffer(line)),
    assertz(printer(Stream, Name)).

stream_write(Stream, Text) :-
    printer(Stream, Name),
    sig_atomic(write_line(Name, Text, [])).

stream_close(_).

%!  receive(-Request, -VariableNames) is det.

receive(Request, Names) :-
    read_term(pysearch_in, Request, [module(pysearch_wire), variable_names(Names)]).

%!  send(+Word) is det.
%!  send(+Word, +Term) is det.
%!  send(+Word, +Term, +VariableNames) is det.
%
%   Send a line, after anything that was printed. No interruption leaves half of it.

send(Word) :-
    send(Word, []).

send(Word, Term) :-
    send(Word, Term, []).

send(Word, Term, Names) :-
    flush_printers,
    (   ground(Term)
    ->  sig_atomic(write_line(Word, Term, []))
    ;   copy_term_nat(Term-Names, Plain-Known),
        name_variables(Plain, Known, All),
        sig_atomic(write_line(Word, Plain, [variable_names(All)]))
    ).

flush_printers :-
    (   printer(Stream, _),
        catch(flush_output(Stream), error(_, _), true),
        fail
    ;   true
    ).

write_line(Word, Term, Options) :-
    format(pysearch_out, '~a ~W~n',
           [ Word, Term,
             [ quoted(true), ignore_ops(true), numbervars(false), module(pysearch_wire),
               blobs(portray), portray_goal(pysearch_wire:write_blob)
             | Options
             ]
           ]),
    flush_output(pysearch_out).

write_blob(Blob, _) :-
    format(atom(Text), '~w', [Blob]),
    writeq(Text).

%   A variable keeps the name that the request gave it. The others are _1, _2...

name_variables(Term, Known, All) :-
    term_variables(Term, Variables),
    findall(Variables, give_names(Known, Variables), [Names]),
    pair_names(Names, Variables, All).

give_names(Known, Variables) :-
    give_known_names(Known),
    give_new_names(Variables, 1, Known).

give_known_names([]).
give_known_names([Name=Value|Known]) :-
    ignore(Value = Name),
    give_known_names(Known).

give_new_names([], _, _).
give_new_names([Variable|Variables], N0, Known) :-
    atom_concat('_', N0, Name),
    N is N0+1,
    (   nonvar(Variable)
    ->  give_new_names(Variables, N0, Known)
    ;   memberchk(Name=_, Known)
    ->  give_new_names([Variable|Variables], N, Known)
    ;   Variable = Name,
        give_new_names(Variables, N, Known)
    ).

pair_names([], [], []).
pair_names([Name|Names], [Variable|Variables], [Name=Variable|Pairs]) :-
    pair_names(Names, Variables, Pairs).

%!  check_sendable(+Terms) is det.
%
%   Throw unless Python can take each of Terms. A small term cannot be a deep one.

check_sendable(Terms) :-
    (   \+ acyclic_term(Terms)
    ->  throw(pysearch(cyclic))
    ;   '$term_size'(Terms, 10_000, _)
    ->  true
    ;   \+ '$term_size'(Terms, 10_000_000, _)
    ->  throw(pysearch(too_large))
    ;   shallow_items(Terms, 5000)
    ->  true
    ;   throw(pysearch(too_deep))
    ).

shallow(Term, Depth0) :-
    (   compound(Term)
    ->  Depth0 > 0,
        Depth is Depth0-1,
        (   Term = [_|_]
        ->  shallow_items(Term, Depth)
        ;   compound_name_arguments(Term, _, Arguments),
            shallow_items(Arguments, Depth)
        )
    ;   true
    ).

shallow_items(Items, Depth) :-
    (   nonvar(Items),
        Items = [Item|Rest]
    ->  shallow(Item, Depth),
        shallow_items(Rest, Depth)
    ;   shallow(Items, Depth)
    ).
