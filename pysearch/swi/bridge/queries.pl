:- module(pysearch_queries, [first_answer/3, all_answers/3, answer/4, send_answer/1]).
:- set_module(base(system)).

/** <module> Goals and their answers

A goal comes as Text, with Values for some of its variables; Names names the variables inside
those values. A Row has the values of the variables that Columns names. One answer leaves as
[Columns, Row], and many as [Columns, Count, Rows], where Rows is in the form of tables.pl.
*/

:- use_module(library(terms), [term_size/2]).
:- use_module(tables).
:- use_module(tracer).
:- use_module(wire).

%!  first_answer(+Text, +Values, +Names) is semidet.

first_answer(Text, Values, Names) :-
    answer(Text, Values, Names, Answer),
    !,
    send_answer(Answer).

%!  answer(+Text, +Values, +Names, -Answer) is nondet.

answer(Text, Values, Names0, answer([Columns, Row], Names)) :-
    read_goal(Text, Values, Names0, Goal, Columns, Row, Names1),
    solve(Goal, Row),
    (   ground(Row)
    ->  Names = []
    ;   Names = Names1
    ).

%   A clause of its own, so that places.pl finds Goal in its frame.

solve(Goal, Row) :-
    call(user:Goal),
    check_sendable(Row).

%!  pause_with(+Column, +Value) is det.
%
%   Give a lazy query an answer from the midst of its goal, which goes on when the next is wanted.

pause_with(Column, Value) :-
    check_sendable([Value]),
    engine_yield(answer([[Column], [Value]], [])).

%!  pause_with_tables(+Column, +Tables) is det.
%
%   The same for some long lists of similar terms. Each leaves as [Count, Terms], as in tables.pl.

pause_with_tables(Column, Tables) :-
    packed(Tables, Packed),
    engine_yield(answer([[Column], [Packed]], [])).

packed([], []).
packed([Terms|Tables], [[Count, Column]|Packed]) :-
    length(Terms, Count),
    ( column(Terms, Column) -> true ; check_sendable(Terms), Column = each(Terms) ),
    packed(Tables, Packed).

%!  send_answer(+Answer) is det.

send_answer(answer(Table, Names)) :-
    send(last, Table, Names).

%!  all_answers(+Text, +Values, +Names) is failure.
%
%   Send the answers in batches, so that Python reads one while Prolog finds the next. An error goes
%   at the end of its batch, so no answer is lost.

all_answers(Text, Values, Names0) :-
    read_goal(Text, Values, Names0, Goal, Columns, Row, Names),
    Size = count(200),
    findnsols(Size, Found, catch(found(Goal, Row, Found), Error, Found = thrown(Error)), Batch),
    Batch = [First|_],
    send_rows(Batch, Columns, Row, Names),
    length(Batch, Count),
    Size = count(Count),                % A shorter batch is the last, and leaves with `done`.
    flush_lines,
    term_size(First, Cells),
    ( Cells < 100 -> nb_setarg(1, Size, 1000) ; nb_setarg(1, Size, 200) ),
    fail.

found(Goal, Row, Found) :-
    call(user:Goal),
    Found = Row.

%   Rows that cannot go together are halved, down to the one that is large or has variables.

send_rows(Rows, Columns, _, _) :-
    \+ memberchk(thrown(_), Rows),
    column(Rows, Column),
    !,
    length(Rows, Count),
    send(rows, [Columns, Count, Column]).
send_rows([thrown(Error)], _, _, _) :-
    !,
    throw(Error).
send_rows([Found], Columns, Row, Names) :-
    !,
    check_sendable(Found),
    copy_term_nat(Found, Plain),
    \+ \+ ( Row = Plain,
            send(rows, [Columns, 1, same(Row)], Names) ).
send_rows(Rows, Columns, Row, Names) :-
    length(Rows, Count),
    Half is Count // 2,
    length(Front, Half),
    '$append'(Front, Back, Rows),
    send_rows(Front, Columns, Row, Names),
    send_rows(Back, Columns, Row, Names).

read_goal(Text, Values, Names0, Goal, Columns, Row, Names) :-
    parse(Text, Query, Variables),
    in_trace_mode(Query, Goal),
    give_values(Values, Variables),
    columns(Variables, Values, Columns, Row),
    share(Names0, Variables, Names).

%   The full stop is optional, and nothing may follow it.

parse(Text, Goal, Variables) :-
    read_term_from_atom(Text, Goal,
                        [module(user), variable_names(Variables), subterm_positions(Span)]),
    (   Goal == end_of_file
    ->  throw(pysearch(empty_goal))
    ;   arg(2, Span, End),
        sub_string(Text, End, _, 0, Rest),
        Rest \== "",
        string_concat("a ", Rest, Padded),
        \+ catch(one_term(Padded), error(syntax_error(_), _), fail)
    ->  throw(pysearch(several_goals))
    ;   true
    ).

one_term(Text) :-
    setup_call_cleanup(
        open_string(Text, In),
        (   catch(read_term(In, _, []), error(syntax_error(end_of_file), _), true),
            read_term(In, end_of_file, [])
        ),
        close(In)).

give_values([], _).
give_values([Text=Value|Values], Variables) :-
    atom_string(Name, Text),
    (   memberchk(Name=Variable, Variables)
    ->  Variable = Value
    ;   throw(pysearch(no_variable(Name)))
    ),
    give_values(Values, Variables).

columns([], _, [], []).
columns([Name=Variable|Variables], Values, Columns0, Row0) :-
    atom_string(Name, Text),
    (   ( string_code(1, Text, 0'_) ; memberchk(Text=_, Values) )
    ->  Columns0 = Columns, Row0 = Row
    ;   Columns0 = [Name|Columns], Row0 = [Variable|Row]
    ),
    columns(Variables, Values, Columns, Row).

%   A variable in a value is the goal's variable of the same name, if there is one.

share([], Variables, Variables).
share([Name=Variable|Given], Variables, [Name=Variable|Names]) :-
    ignore(memberchk(Name=Variable, Variables)),
    share(Given, Variables, Names).
