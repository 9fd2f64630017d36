:- module(pysearch_wire,
          [ connect/1, send/1, send/2, send/3, flush_lines/0, check_sendable/1 ]).
:- set_module(base(system)).

/** <module> Sending lines to Python

A line is a word, then a term with no operators.
*/

:- use_module(library(terms), [term_size/2]).
:- use_module(printing).

%!  connect(+Out) is det.
%
%   Send lines to Out. What programs print goes there too, and their input is empty.

connect(Out) :-
    set_stream(Out, encoding(utf8)),
    set_stream(Out, record_position(false)),
    set_stream(Out, alias(pysearch_out)),
    redirect_standard_streams.

%!  send(+Word) is det.
%!  send(+Word, +Term) is det.
%!  send(+Word, +Term, +VariableNames) is det.
%
%   Send a line, after anything that was printed. An order to stop waits until it is whole.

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

write_line(Word, Term, Options) :-
    with_mutex(pysearch_out, write_words(Word, Term, Options)).

%   Unlike format/3, write_term/3 sends an enormous text bit by bit, so Python can refuse it early.

write_words(Word, Term, Options) :-
    write(pysearch_out, Word),
    put_char(pysearch_out, ' '),
    write_term(pysearch_out, Term,
               [ quoted(true), ignore_ops(true), numbervars(false), module(pysearch_wire),
                 blobs(portray), portray_goal(pysearch_wire:write_blob)
               | Options
               ]),
    nl(pysearch_out),
    ( Word == rows -> true ; flush_lines ).

%!  flush_lines is det.
%
%   Lines of `rows` wait for this, or for another line.

flush_lines :-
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
%   Throw unless Python can take each of Terms. Only large terms need their depth checked.

check_sendable(Terms) :-
    term_size(Terms, Cells),
    (   \+ acyclic_term(Terms)
    ->  throw(pysearch(cyclic))
    ;   Cells =< 10_000
    ->  true
    ;   Cells > 10_000_000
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
