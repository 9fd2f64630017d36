:- encoding(utf8).
:- module(pysearch_entries, []).
:- set_module(base(system)).

/** <module> The ways in which a user's search might be called, and how each does on the sample

A way is a goal over the variables Start, Goal and Path. entries.py chooses among them.
*/

:- use_module(attempts).
:- use_module('../reach').
:- use_module(shapes).
:- use_module(ties).
:- autoload(library(apply), [exclude/3, maplist/2]).
:- autoload(library(lists), [append/3, member/2, nth1/3, select/3]).
:- autoload(library(prolog_code), [comma_list/2]).

%!  candidate(+Home, -Name, -Arity, -Reached, -Exported) is nondet.
%   The rules of the file, in their order. Each reaches the predicates Reached, as [Name, Arity].
candidate(Home, Name, Arity, Reached, Exported) :-
    predicates(Home, Predicates),
    findall(Line-Each, ( member(Each, Predicates), rule_at(Home, Each, Line) ), Lines),
    keysort(Lines, Sorted),
    member(_-(Home:Name/Arity), Sorted),
    closure(callee, [Home:Name/Arity], All),
    findall([N, A], ( member(Home:N/A, All), N/A \== Name/Arity ), Reached),
    module_property(Home, exports(Exports)),
    ( memberchk(Name/Arity, Exports) -> Exported = true ; Exported = false ).

rule_at(Home, Home:Indicator, Line) :-
    is_written(Home:Indicator),
    head_of(Home:Indicator, Head),
    \+ predicate_property(Head, number_of_rules(0)),
    ( predicate_property(Head, line_count(Line)) -> true ; Line = 0 ).

%!  stated(+Home, +Text, -Way) is det.
%   How a goal that a user wrote does. With no Path, its answer is what it prints.
stated(Home, Text, Way) :-
    term_string(Goal, Text, [module(Home), variable_names(Names)]),
    ignore(memberchk('Start'=Start, Names)),
    ignore(memberchk('Goal'=End, Names)),
    ignore(memberchk('Bound'=20, Names)),
    (   ( memberchk('Path'=Path, Names) ; memberchk('Answer'=Path, Names) )
    ->  tried(Home, Goal, Start, End, [Path], Way)
    ;   tried(Home, Goal, Start, End, printed, Way)
    ).

%!  found(+Home, +Name, +Arity, +Extras, -Way) is nondet.
%   How each way of calling a predicate does, if Extras of its arguments are for the search to use.
found(Home, Name, Arity, Extras, Way) :-
    between(1, 7, Arity),
    length(Arguments, Arity),
    Goal =.. [Name|Arguments],
    member(Ends, [[Start, End], [Start], [End], []]),
    placed(Ends, Start, Arguments, Extras, Outputs),
    Outputs \== [],
    \+ is_spent,
    tried(Home, Goal, Start, End, Outputs, Way).

placed(Ends, Start, Arguments, Extras, Outputs) :-
    (   Extras > 0,
        Ends = [First|Others],
        First == Start,
        member(Wrapped, [[Start], [[Start]]]),
        Inputs = [Wrapped|Others],
        Left is Extras - 1
    ;   Inputs = Ends,
        Left = Extras
    ),
    given(Inputs, Arguments, Rest),
    filled(Left, Start, Rest, Outputs).

given([], Arguments, Arguments).
given([Input|Inputs], Arguments, Rest) :-
    select(Input, Arguments, Others),
    given(Inputs, Others, Rest).

%   With a list of visited states, a cost so far, or a bound.
filled(0, _, Outputs, Outputs).
filled(Count, Start, Arguments, Outputs) :-
    Count > 0,
    append(Before, [Extra|After], Arguments),
    member(Extra, [[Start], [], 0, 20]),
    Left is Count - 1,
    filled(Left, Start, After, Later),
    append(Before, Later, Outputs).

%!  short_of_printing(+Home, +Name, +Arity, -Way) is nondet.
%   A predicate that prints its answer: how the goals of its clause do, short of the printing.
%   Seen has `prints` if it has no argument in which it could have returned the answer.
short_of_printing(Home, Name, Arity, [Mark, Text, Shape, Ties, Seen]) :-
    clause_of(Home:Name/Arity, Head, Body),
    comma_list(Body, All),
    exclude(loads_a_problem, All, Goals),
    append(First, [_|_], Goals),
    First = [_|_],
    comma_list(Goal, First),
    term_variables(Head, Arguments),
    member(Ends, [[Start, End], [Start], []]),
    given(Ends, Arguments, Others),
    term_variables(Goal, Variables),
    exclude(is_among(Ends), Variables, Outputs),
    Outputs \== [],
    \+ is_spent,
    tried(Home, Goal, Start, End, Outputs, [Mark, Text, Shape, Ties, Known]),
    ( Others == [] -> Seen = [prints|Known] ; Seen = Known ).

loads_a_problem(Goal) :-
    subsumes_term(consult(_), Goal),
    \+ ground(Goal).

%!  printing(+Home, +Name, +Arity, -Way) is nondet.
%   A predicate that takes at most a start and a goal, with what it prints as its answer.
printing(Home, Name, Arity, Way) :-
    member(Arguments, [[], [Start], [Start, End]]),
    length(Arguments, Arity),
    Goal =.. [Name|Arguments],
    tried(Home, Goal, Start, End, printed, Way).

is_among(Variables, Variable) :-
    member(Each, Variables),
    Each == Variable.

%   Way is [Mark, Text, Shape, Ties, Seen]. Seen is the attempt's, with `plan` if the answer lists
%   actions, and `mode` if an output came back as an atom. That is really an input, such as the
%   name of a strategy, so Text has the atom in its place.
tried(Home, Goal, Start, End, Wanted, [Mark, Text, Shape, Ties, Seen]) :-
    (   Wanted == printed
    ->  Search = pysearch_printed:printed_by(Home:Goal, Terms),
        Outputs = ['$printed'(Terms)]
    ;   Search = Home:Goal,
        Outputs = Wanted
    ),
    Call = ( pysearch_sample:start(Start), pysearch_sample:goal(End), Search ),
    functor(Goal, Name, Arity),
    pysearch_state:silently(pysearch_attempts:best_attempt(Name/Arity, Call, Outputs, Attempt)),
    Attempt = attempt(Mark, Found, Ties, Asked, Values),
    ( Found = Number-Shape -> true ; Number = 1, Shape = at([], list([])) ),
    nth1(Number, Outputs, Path),
    (   Mark >= 3, nth1(Place, Values, Mode), is_mode(Mode), Place \== Number
    ->  nth1(Place, Outputs, Mode),
        Known = [mode|Asked]
    ;   Known = Asked
    ),
    nth1(Number, Values, Answer),
    ( is_plan(Shape, Answer) -> Seen = [plan|Known] ; Seen = Known ),
    text(Goal, ['Start'=Start, 'Goal'=End, 'Path'=Path], Text).

is_plan(Shape, Output) :-
    ( Shape = printed(_, _) -> arg(1, Output, Answer) ; Answer = Output ),
    unwrapped(Shape, Answer, Items),
    ground(Items),
    pysearch_sample:solves(plan, _, Items).

is_mode(Term) :-
    atom(Term),
    \+ pysearch_sample:is_state(Term),
    \+ pysearch_sample:is_action(Term).

text(Goal, Names, Text) :-
    copy_term(Goal-Names, Copy-Copies),
    maplist(named, Copies),
    numbervars(Copy, 0, _, [singletons(true)]),
    format(atom(Text), '~W', [Copy, [quoted(true), numbervars(true), spacing(next_argument)]]).

named(Name=Variable) :-
    ignore(Variable = '$VAR'(Name)).
