:- module(pysearch_toplevel, []).
:- set_module(base(system)).

/** <module> Answering a query as SWI-Prolog's toplevel does, and with its messages

Python defines keep/1, which is given the bindings of an answer.
*/

%   There is no `w` key to show the rest of a list, so little is abbreviated.

:- set_prolog_flag(answer_write_options,
                   [quoted(true), portray(true), max_depth(1000), spacing(next_argument)]).

%   Jupyter keeps the order of what is printed only within one stream.

:- set_stream(user_output, alias(user_error)).

%!  ask(+Text, +Cell, +Line, +Most, +Keep) is semidet.
%
%   Print the answers to the query in Text. Succeeds if it was left after Most, with choices open.

ask(Text, Cell, Line, Most, Keep) :-
    read_query(Text, Cell, Line, Query, Bindings),
    expand_goal(user:Query, Goal),
    Count = count(0),
    (   solve(Goal, Delays, Last),
        arg(1, Count, Before),
        Number is Before+1,
        nb_setarg(1, Count, Number),
        (   Last == true -> Ending = '.'
        ;   Number =:= Most -> Ending = ' .'
        ;   Ending = ' ;'
        ),
        \+ \+ print_answer(Bindings, Delays, Ending),
        ( Keep == true -> keep(Bindings) ; true ),
        Ending \== ' ;'
    ->  Last == false
    ;   format(user_output, '~Nfalse.~n', []),
        fail
    ).

solve(Goal, Delays, Last) :-
    '$wfs_call'(Goal, user:Delays),
    deterministic(Deterministic),
    Last = Deterministic.

read_query(Text, Cell, Line, Query, Bindings) :-
    setup_call_cleanup(
        open_string(Text, In),
        (   set_stream(In, file_name(Cell)),
            set_stream_position(In, '$stream_position'(0, Line, 0, 0)),
            read_term(In, Term, [module(user), variable_names(Bindings)])
        ),
        close(In)),
    ( Term = (?- Query) -> true ; throw(pysearch(empty_goal)) ).

%   The toplevel writes each answer as if it were the last. The hook takes its text.

print_answer(Bindings, Delays, Ending) :-
    '$toplevel':write_bindings(Bindings, [], Delays, true),
    nb_getval('$pysearch_answer', Text),
    split_string(Text, "", "\n", [Sentence]),
    sub_string(Sentence, 0, _, 1, Answer),
    format(user_output, '~N~w~w~n', [Answer, Ending]).

:- multifile user:message_hook/3.
:- dynamic user:message_hook/3.

user:message_hook(query(_), query, Lines) :-
    with_output_to(string(Text), print_message_lines(current_output, '', Lines)),
    nb_setval('$pysearch_answer', Text).
