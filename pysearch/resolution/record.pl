:- module(pysearch_record,
          [ begin/3, here/1, step/3, step/4, list_clause/2, prune/3, answer/1, noting_errors/2,
            is_stop/1, most_steps/1
          ]).
:- set_module(base(system)).

/** <module> The record of a resolution tree, which `events.py` reads

Backtracking undoes the place in the tree, `$pysearch_branch`, and never the events. That place is
at(Run, Node, Renamed, Unnamed, Names): on the way to Node, so many clauses were Renamed apart and
so many Unnamed variables were numbered. Names has the variables that are still free, oldest first.
*/

:- use_module(library(apply), [maplist/3, include/3]).
:- use_module(library(lists), [append/3]).
:- use_module(answers).
:- use_module(writing).

:- meta_predicate noting_errors(0, +).

%   If one of these failed, an answer would be lost in silence.

:- det((step/4, list_clause/2, answer/1)).

:- dynamic
    event/2,                            % the Key of a tree, an Event
    listed/3.                           % a clause's Reference, the Key of a tree, its Number there

%!  begin(+Key, +VariableNames, +MostSteps) is det.

begin(Key, Names, Most) :-
    b_setval('$pysearch_branch', at(run(Key, Most, 0), -1, 0, 0, Names)).

%!  take_event(+Key, -Event) is nondet.

take_event(Key, Event) :-
    retractall(listed(_, Key, _)),
    retract(event(Key, Event)).

note(Event) :-
    b_getval('$pysearch_branch', at(run(Key, _, _), _, _, _, _)),
    assertz(event(Key, Event)).

%!  here(-Node) is det.

here(Node) :-
    b_getval('$pysearch_branch', at(_, Node, _, _, _)).

%!  most_steps(-Most) is det.

most_steps(Most) :-
    b_getval('$pysearch_branch', at(run(_, Most, _), _, _, _, _)).

%!  step(+How, +Goals, +Untried) is det.
%!  step(+How, +Goals, +Untried, +ClauseNames) is det.
%
%   Go down to a new node, where Goals are left to prove. Untried are the branches to its right.

step(How, Goals, Untried) :-
    step(How, Goals, Untried, []).

step(How, Goals, Untried, ClauseNames) :-
    b_getval('$pysearch_branch', at(Run, Parent, Renamed0, Unnamed0, Older)),
    new_node(Run, Parent, Node),
    ( ClauseNames == [] -> Renamed = Renamed0 ; Renamed is Renamed0+1 ),
    maplist(renamed(Renamed), ClauseNames, Newer),
    append(Older, Newer, Before),
    bindings(Before, Free, Bindings),
    first_goals(Goals, 8, Shown),
    number_unnamed(Bindings-Shown, Free, Unnamed0, Unnamed, Names),
    append(Bindings, Shown, Terms),
    texts(Terms, Names, 12, Texts),
    length(Bindings, Count),
    length(BindingTexts, Count),
    append(BindingTexts, GoalTexts, Texts),
    note([node, Parent, How, BindingTexts, GoalTexts, Untried]),
    oldest_and_newest(Names, Kept),
    b_setval('$pysearch_branch', at(Run, Node, Renamed, Unnamed, Kept)).

%   Each step looks at every name, so a long branch forgets some. They are numbered if they return.

oldest_and_newest(Names, Kept) :-
    length(Names, Count),
    (   Count > 150
    ->  length(Oldest, 50),
        append(Oldest, _, Names),
        length(Newest, 70),
        once(append(_, Newest, Names)),
        append(Oldest, Newest, Kept)
    ;   Kept = Names
    ).

new_node(Run, Parent, Node) :-
    Run = run(_, Most, Node),
    (   Node > Most
    ->  note([stopped, Parent]),
        throw(pysearch(too_many_steps))
    ;   Next is Node+1,
        nb_setarg(3, Run, Next)
    ).

%   SWI-Prolog 9 allows no subscript in a name. Python makes one of what follows this rare letter.

renamed(Number, Name=Variable, Renamed=Variable) :-
    atomic_list_concat([Name, '\x2CC\', Number], Renamed).

%   Of two names for one variable, the newer is bound to the older.

bindings(Names, Free, Bindings) :-
    maplist(variable_or_bound, Names, Variables),
    copy_term_nat(Variables, Marks),
    sort_out(Names, Marks, Free, Bindings).

variable_or_bound(_=Value, Mark) :-
    ( var(Value) -> Mark = Value ; Mark = bound ).

sort_out([], [], [], []).
sort_out([Name=Value|Names], [Mark|Marks], Free0, Bindings0) :-
    (   var(Mark)
    ->  Mark = bound,
        Free0-Bindings0 = [Name=Value|Free]-Bindings
    ;   Free0-Bindings0 = Free-['$binding'(Name, Value)|Bindings]
    ),
    sort_out(Names, Marks, Free, Bindings).

%   Name the first few other variables of Term _1, _2...

number_unnamed(Term, Free, Count0, Count, Names) :-
    term_variables(Free, Named),
    term_variables(Named-Term, All),
    append(Named, Unnamed, All),
    Last is Count0+12,
    numbered(Unnamed, Count0, Last, Count, New),
    append(Free, New, Names).

numbered([Variable|Variables], Before, Last, Count, Names), Before < Last =>
    Number is Before+1,
    atom_concat('_', Number, Name),
    Names = [Name=Variable|Others],
    numbered(Variables, Number, Last, Count, Others).
numbered(_, Before, _, Count, Names) =>
    Count-Names = Before-[].

%!  list_clause(+Clause, -Number) is det.
%
%   The Number by which events refer to Clause. Its text is noted the first time.

list_clause(clause(Reference, Head, Body, Given), Number) :-
    b_getval('$pysearch_branch', at(run(Key, _, _), _, _, _, _)),
    (   listed(Reference, Key, Number)
    ->  true
    ;   flag('$pysearch_listed', Number, Number+1),
        assertz(listed(Reference, Key, Number)),
        ( Body == true -> Goals = [] ; first_goals([Body], 30, Goals) ),
        term_singletons(Head-Body, Singletons),
        maplist(anonymous, Singletons, Anonymous),
        append(Given, Anonymous, Known),
        number_unnamed(Head-Body, Known, 0, _, Names),
        texts([Head|Goals], Names, 20, Texts),
        (   clause_property(Reference, file(File)), clause_property(Reference, line_count(Line))
        ->  true
        ;   File-Line = ''-0
        ),
        note([clause, Number, File, Line, Texts])
    ).

anonymous(Variable, '_'=Variable).

%!  prune(+Why, +From, +UpTo) is det.
%
%   No other branch will be tried at the node From, at its ancestor UpTo, or between them.

prune(Why, From, UpTo) :-
    note([prune, Why, From, UpTo]).

%!  answer(+QueryNames) is det.

answer(QueryNames) :-
    b_getval('$pysearch_branch', at(_, Node, _, _, Names0)),
    include(is_shown, QueryNames, Visible),
    constraints(Visible-Names0, Plain-Names, Goals),
    bindings(Plain, _, Bindings),
    first_goals(Goals, 8, Shown),
    append(Bindings, Shown, Terms),
    texts(Terms, Names, 30, Texts),
    note([answer, Node, Texts]).

%!  noting_errors(:Goal, +Clause) is nondet.
%
%   Call Goal, which stands in the clause of that number, or in `none`.

noting_errors(Goal, Clause) :-
    catch(Goal, Ball, ( note_thrown(Ball, Clause), throw(Ball) )).

note_thrown(Ball, Clause) :-
    b_getval('$pysearch_branch', at(_, Node, _, _, Names)),
    (   is_stop(Ball)
    ->  note([stopped, Node])
    ;   ( Ball = error(Formal, _) -> true ; Formal = Ball ),
        texts([Formal], Names, 12, [Text]),
        note([thrown, Node, Text, Clause])
    ).

%!  is_stop(+Ball) is semidet.
%
%   Ball ends the run, and the program must not catch it.

is_stop(Ball) :-
    subsumes_term(pysearch(_), Ball).
