:- module(pysearch_printing,
          [ redirect_standard_streams/0, flush_printers/0, cap_output/1, uncapped/1,
            forget_input/0, mend_streams/0
          ]).
:- set_module(base(system)).

/** <module> A program's standard streams: it prints to Python, and reads from it
*/

:- use_module(library(prolog_stream), [open_prolog_stream/4]).
:- use_module(library(prolog_wrap), [wrap_predicate/4]).

:- meta_predicate uncapped(0).

:- dynamic standard/2.                  % Stream, the name of Python's stream

%!  redirect_standard_streams is det.

redirect_standard_streams :-
    open_standard(stdout, write, user_output),
    open_standard(stderr, write, user_error),
    set_output(user_output),
    set_stream(user_output, buffer(line)),
    set_stream(user_error, buffer(line)),
    open_input,
    set_prolog_flag(tty_control, false),        % so get_single_char/1 takes a line
    keep_streams_open.

open_input :-
    open_standard(stdin, read, user_input),
    set_stream(user_input, eof_action(reset)),
    set_input(user_input).

open_standard(Name, Mode, Alias) :-
    open_prolog_stream(pysearch_printing, Mode, Stream, []),
    set_stream(Stream, newline(posix)),
    set_stream(Stream, alias(Alias)),
    asserta(standard(Stream, Name)).

stream_close(_).

%   As in swipl, a told/0 with no tell/1 leaves the standard output open, and so does seen/0.

keep_streams_open :-
    wrap_predicate(system:told, pysearch, Told,
                   (current_output(Out), pysearch_printing:unless_standard(Out, Told))),
    wrap_predicate(system:seen, pysearch, Seen,
                   (current_input(In), pysearch_printing:unless_standard(In, Seen))),
    wrap_predicate(system:close(Stream), pysearch, Close,
                   pysearch_printing:unless_standard(Stream, Close)).

unless_standard(Stream, Close) :-
    (   standard(Standard, _),
        (   Stream == Standard
        ;   atom(Stream), stream_property(Standard, alias(Stream))
        )
    ->  true
    ;   call(Close)
    ).

%!  flush_printers is det.

flush_printers :-
    (   standard(Stream, Name),
        Name \== stdin,
        catch(flush_output(Stream), error(_, _), true),
        fail
    ;   true
    ).

stream_write(Stream, Text) :-
    (   nb_current('$pysearch_prompting', true)
    ->  to_python(prompt, Text)
    ;   nb_current('$pysearch_cap', Cap),
        Cap = cap(_, _)
    ->  write_within(Cap, Stream, Text)
    ;   standard(Stream, Name),
        to_python(Name, Text)
    ).

to_python(Word, Term) :-
    sig_atomic(pysearch_wire:write_line(Word, Term, [])).

%!  cap_output(+Lines) is det.
%!  uncapped(:Goal) is semidet.
%
%   Until backtracking undoes this, what is printed after so many Lines is dropped. A long line
%   counts as several. What Goal prints is never dropped.

cap_output(Lines) :-
    b_setval('$pysearch_cap', cap(Lines, 0)).

uncapped(Goal) :-
    flush_printers,
    \+ \+ ( b_setval('$pysearch_cap', none), call(Goal), flush_printers ).

write_within(Cap, Stream, Text) :-
    Cap = cap(Most, Before),
    (   Before >= Most
    ->  true
    ;   string_length(Text, Length),
        ( sub_string(Text, _, 1, 0, "\n") -> Lines is max(1, Length/100) ; Lines is Length/100 ),
        After is Before+Lines,
        nb_setarg(2, Cap, After),
        standard(Stream, Name),
        to_python(Name, Text),
        ( After >= Most -> to_python(output_stopped, Most) ; true )
    ).

%   The unfinished line goes to Python as the prompt. Python replies typed(Text) if the user's
%   screen shows the text, and so is on a new line; piped(Text) if not; or `nobody`, for good.
%   "" is the end of the file.

stream_read(Stream, Text) :-
    \+ \+ ( b_setval('$pysearch_prompting', true), flush_printers ),
    prolog_current_frame(Frame),
    ( reads_a_term(Frame, 3) -> Wanted = term ; Wanted = text ),
    prompt(Prompt, Prompt),
    pysearch_serve:ask_python([input, Wanted, Prompt], Reply),
    (   Reply = typed(Text)
    ->  set_stream(user_output, line_position(0)),
        ( nb_current('$pysearch_cap', Cap), Cap = cap(_, _) -> nb_setarg(2, Cap, 0) ; true )
    ;   Reply = piped(Text)
    ->  true
    ;   set_stream(Stream, eof_action(eof_code)),
        Text = ""
    ).

reads_a_term(Frame, Levels) :-
    Levels > 0,
    prolog_frame_attribute(Frame, parent, Parent),
    prolog_frame_attribute(Parent, predicate_indicator, Predicate),
    (   strip_module(Predicate, _, Name/_),
        memberchk(Name, [read, read_term])
    ->  true
    ;   Fewer is Levels-1,
        reads_a_term(Parent, Fewer)
    ).

%!  forget_input is det.
%
%   Drop what Python has sent and no goal has read, such as the rest of a line.

forget_input :-
    once(standard(Stream, stdin)),
    (   stream_property(Stream, end_of_stream(not))
    ->  read_pending_codes(Stream, _, _)
    ;   open_input
    ).

%!  mend_streams is det.
%
%   In SWI-Prolog 9.0, a stream remembers that it was stopped in the midst of its work. The next
%   write would throw again, so that happens here. The next read would fail, so it gets a new stream.

mend_streams :-
    forall(( standard(Printer, Name), Name \== stdin ),
           ignore(catch(flush_output(Printer), _, true))),
    once(standard(Stream, stdin)),
    ( stream_property(Stream, error(true)) -> open_input ; true ).
