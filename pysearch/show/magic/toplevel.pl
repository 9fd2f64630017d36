:- module(pysearch_toplevel, []).
:- set_module(base(system)).

/** <module> Answering a query as SWI-Prolog's toplevel does

Python defines keep/1, which is given the bindings of an answer.
*/

:- use_module(library(wfs), [call_delays/2]).

%   A notebook has no `w` key to show the rest of a long list, so abbreviate only after 1,000 items.

:- set_prolog_flag(answer_write_options,
                   [quoted(true), portray(true), max_depth(1000), spacing(next_argument)]).

%   Print warnings on the standard output too: Jupyter may show two streams out of order.

:- set_stream(user_output, alias(user_error)).

%!  ask(+Text, +Cell, +Line, +Most, +Keep, +Recorder) is semidet.
%
%   Print up to Most answers to the query in Text, which starts on that Line of the Cell. Succeeds
%   if there may be more. If Keep is true, each answer also goes to keep/1. Recorder is `none`, or
%   the text of the closure that records a resolution tree.

ask(Text, Cell, Line, Most, Keep, Recorder) :-
    read_query(Text, Cell, Line, Query, Bindings),
    goal_for(Recorder, Query, Bindings, Goal),
    cap_output,
    Count = count(0),
    (   catch(solve(Goal, Delays, Last), Ball, flush_and_throw(Ball)),
        arg(1, Count, Before),
        Number is Before+1,
        nb_setarg(1, Count, Number),
        (   Last == true -> Ending = '.'
        ;   Number =:= Most -> Ending = ' .'
        ;   Ending = ' ;'
        ),
        uncapped(print_answer(Bindings, Delays, Ending)),
        ( Keep == true -> keep(Bindings) ; true ),
        Ending \== ' ;'
    ->  Last == false
    ;   uncapped(format(user_output, '~Nfalse.~n', [])),
        fail
    ).

goal_for(none, Query, _, Goal) :-
    !,
    pysearch_tracer:in_trace_mode(Query, Traced),
    expand_goal(user:Traced, Goal).
goal_for(Recorder, Query, Bindings, call(Resolve, Goal, Bindings)) :-
    term_to_atom(Resolve, Recorder),
    expand_goal(user:Query, Expanded),
    ( pysearch_clauses:keeps_meaning(Query, Expanded) -> Goal = Query ; Goal = Expanded ).

%   A page that is sent much more than this stops responding, even to its stop button.

cap_output :-
    pysearch_printing:cap_output(5000).

%   While the cap still holds, so that a line that was being written does not get past it.

flush_and_throw(Ball) :-
    pysearch_printing:mend_streams,
    throw(Ball).

uncapped(Goal) :-
    pysearch_printing:uncapped(pysearch_toplevel:Goal).

solve(Goal, Delays, Last) :-
    call_delays(Goal, user:Delays),
    deterministic(Deterministic),
    Last = Deterministic.

read_query(Text, Cell, Line, Query, Bindings) :-
    setup_call_cleanup(
        open_string(Text, In),
        catch(read_term(In, Term, [module(user), variable_names(Bindings)]),
              error(syntax_error(What), Where),
              (   in_cell(Where, Text, Cell, Line, Place),
                  throw(error(syntax_error(What), Place))
              )),
        close(In)),
    ( Term = (?- Query) -> true ; throw(pysearch(empty_goal)) ).

in_cell(stream(_, Blamed, Column, Offset), Text, Cell, First, Place) :-
    (   pysearch_full_stops:lacks_full_stop(Text, user, LineInText)
    ->  Place = no_full_stop(Cell, Line)
    ;   LineInText-Place = Blamed-file(Cell, Line, Column, Offset)
    ),
    Line is First+LineInText-1.

%   No documented predicate writes an answer as the toplevel does, so this calls the toplevel's own.
%   The hook below captures its text, and Ending takes the place of the full stop.

print_answer(Bindings, Delays, Ending) :-
    '$toplevel':write_bindings(Bindings, [], Delays, true),
    nb_getval(pysearch_answer, Text),
    split_string(Text, "", "\n", [Sentence]),
    sub_string(Sentence, 0, _, 1, Answer),
    format(user_output, '~N~w~w~n', [Answer, Ending]).

:- multifile user:message_hook/3.
:- dynamic user:message_hook/3.

user:message_hook(query(_), query, Lines) :-
    with_output_to(string(Text), print_message_lines(current_output, '', Lines)),
    nb_setval(pysearch_answer, Text).
