:- module(pysearch_full_stops, [keep_text/2, forget_texts/0, without_full_stop/2]).
:- set_module(base(system)).

/** <module> Telling a missing full stop from other syntax errors

SWI-Prolog reads on into the next clause, and blames the line before that, which may be blank.
*/

:- autoload(library(lists), [append/3, last/2]).

:- dynamic source_text/2.               % the Stream of a source that is being loaded, its Text

%!  keep_text(+Stream, +Source) is det.
%!  forget_texts is det.
%
%   A source's text is kept until its stream is closed.

keep_text(Stream, Source) :-
    atom_string(Text, Source),
    assertz(source_text(Stream, Text)).

forget_texts :-
    forall(( source_text(Stream, _), \+ is_stream(Stream) ), retractall(source_text(Stream, _))).

%!  without_full_stop(+Error, -Placed) is semidet.
%
%   Error is a syntax error in the clause just read, which seems to lack its full stop.

without_full_stop(error(syntax_error(What), Context), error(syntax_error(What), Placed)) :-
    subsumes_term(file(_, _, _, _), Context),
    source_location(File, First),
    prolog_load_context(stream, In),
    prolog_load_context(module, Module),
    source_text(In, Source),
    line_count(In, Last),
    character_count(In, End),
    Breaks is Last-First,
    lines_start(Source, End, Breaks, Start),
    Length is End-Start,
    sub_string(Source, Start, Length, _, Text),
    lacks_full_stop(Text, Module, LineInText),
    Line is First+LineInText-1,
    Placed = no_full_stop(File, Line).

%   Start is where a line begins, so many line Breaks before the offset End.

lines_start(Source, End, Breaks, Start) :-
    Before is End-1,
    (   End =:= 0
    ->  Start = 0
    ;   \+ sub_atom(Source, Before, 1, _, '\n')
    ->  lines_start(Source, Before, Breaks, Start)
    ;   Breaks =:= 0
    ->  Start = End
    ;   Fewer is Breaks-1,
        lines_start(Source, Before, Fewer, Start)
    ).

%!  lacks_full_stop(+Text, +Module, -Line) is semidet.
%
%   Text has a syntax error, but its first lines would read well with a full stop on that Line. What
%   follows them must look like a new clause: if it is indented, a comma is as likely to be missing.

lacks_full_stop(Text, Module, Line) :-
    split_string(Text, "\n", "", Lines),
    length(Lines, Count),
    Most is min(Count, 100),
    between(1, Most, Step),
    Taken is Most+1-Step,
    length(Before, Taken),
    append(Before, After, Lines),
    atomic_list_concat(Before, '\n', Start),
    last_term_ends(Start, Module, End),
    !,
    sub_string(Start, 0, End, _, Clauses),
    split_string(Clauses, "\n", "", ClauseLines),
    length(ClauseLines, Line),
    (   After = [Next|_],
        Line =:= Taken
    ->  string_code(1, Next, First),
        \+ code_type(First, space)
    ;   true
    ).

last_term_ends(Text, Module, End) :-
    string_concat(Text, "\n.", Closed),
    setup_call_cleanup(
        open_string(Closed, In),
        catch(findall(Each, term_end(In, Module, Each), Ends), error(syntax_error(_), _), fail),
        close(In)),
    last(Ends, End).

term_end(In, Module, End) :-
    repeat,
    read_term(In, Term, [module(Module), subterm_positions(Span), quasi_quotations(_)]),
    (   Term == end_of_file
    ->  !,
        fail
    ;   arg(2, Span, End)
    ).
