:- encoding(utf8).
:- module(pysearch_attempts, [watch/1, best_attempt/4, is_spent/0]).
:- set_module(base(system)).

/** <module> Trying one way of calling a search on the sample problem

The first time that the search calls something that could be a part of the problem, the attempt
stops. It is then made again for each part that fits the arguments of that call.
*/

:- use_module('../reach').
:- use_module(printed).
:- use_module(shapes).
:- use_module(ties).
:- autoload(library(apply), [maplist/3]).
:- autoload(library(lists), [append/3, max_member/2, member/2, nth1/3, reverse/2, subtract/3]).
:- autoload(library(prolog_wrap), [wrap_predicate/4]).

:- dynamic undecided/1,                 % the call that stopped an attempt
           attempted/1.                 % see attempt/4

inferences(100_000).                    % for one attempt
all_inferences(10_000_000).

is_spent :-
    all_inferences(Most),
    get_flag(pysearch_spent, Spent),
    Spent > Most.

%!  watch(+Home) is det.
%   Be told of calls to whatever may belong to a problem: the search's own, or one that it expects.
watch(Home) :-
    predicates(Home, Predicates),
    findall(Name/Arity, ( member(Each, Predicates), asserts(Each, Name/Arity) ), Kept),
    findall(Predicate-Kind, ( member(Predicate, Predicates), kind(Predicate, Kept, Kind) ), Kinds),
    forall(member(Predicate-Kind, Kinds), intercept(Predicate, Kind)),
    pysearch_state:remember.

%   What a clause asserts is the search's memory. That of a main/0 may be an example.
asserts(Predicate, Name/Arity) :-
    Predicate \= _:_/0,
    body_goal(Predicate, Goal, _:Assert/1),
    memberchk(Assert, [assert, asserta, assertz]),
    arg(1, Goal, Fact),
    callable(Fact),
    functor(Fact, Name, Arity).

kind(Predicate, Kept, Kind) :-
    Predicate = Module:Name/Arity,
    between(1, 4, Arity),
    \+ memberchk(Name/Arity, Kept),
    \+ ( module_property(Module, file(File)), pysearch_files:ours(_, File) ),
    (   is_open(Predicate, Kept)
    ->  \+ is_the_samples(Predicate),
        Kind = open
    ;   is_written(Predicate),
        findall(Callee, callee(Predicate, Callee), Callees),
        closure(callee, Callees, Reached),
        \+ memberchk(Predicate, Reached),
        \+ ( member(Each, Reached), is_open(Each, Kept) ),
        own_kind(Predicate, Reached, Kind)
    ).

%   A formula may be the example's heuristic, unless it only builds on one with a usual name.
own_kind(Predicate, Reached, Kind) :-
    (   Reached == [],
        clause_of(Predicate, Head, _),
        arg(1, Head, First),
        nonvar(First)
    ->  Kind = facts
    ;   memberchk(_:(is)/2, Reached),
        \+ ( member(_:Name/_, Reached), usual(Name, heuristic) )
    ->  Kind = formula
    ;   Kind = rules
    ).

%   It is left for a problem to define.
is_open(Module:Name/Arity, Kept) :-
    module_property(Module, class(user)),
    \+ memberchk(Name/Arity, Kept),
    functor(Head, Name, Arity),
    (   is_the_samples(Module:Name/Arity)
    ->  true
    ;   is_written(Module:Name/Arity)
    ->  \+ clause(Module:Head, _)
    ;   \+ predicate_property(Module:Head, visible)
    ).

is_the_samples(Predicate) :-
    head_of(Predicate, Head),
    predicate_property(Head, implementation_module(pysearch_sample)).

intercept(Predicate, Kind) :-
    head_of(Predicate, Module:Head),
    ( is_written(Predicate) -> true ; tie(Module:Head, throw(error(existence_error(Head), _))) ),
    wrap_predicate(Module:Head, pysearch_attempts, Own, pysearch_attempts:called(Head, Kind, Own)).

called(Head, Kind, Own) :-
    functor(Head, Name, Arity),
    nb_getval(pysearch_ties, Ties),
    (   memberchk(Name/Arity-Tie, Ties)
    ->  ( Tie == own -> Goal = Own ; meaning(Tie, Kind, Head, Goal) )
    ;   options(Head, Kind, Ties, Options),
        Options \== [own]
    ->  assertz(undecided(Name/Arity-Options)),
        Goal = throw(pysearch_undecided)
    ;   Goal = Own
    ),
    call(Goal).

%   A table, or a predicate with a usual name, is first taken for a part of an example.
options(Head, Kind, Ties, Options) :-
    Head =.. [Name|Arguments],
    findall(Tie, ( fits(Arguments, Ties, Tie), Tie = Part-_, usual(Name, Part) ), Usual),
    findall(Tie, ( fits(Arguments, Ties, Tie), Tie = Part-_, needs_no_name(Part, Kind) ), Any),
    (   Usual \== []
    ->  append(Usual, [own], Options)
    ;   ( Kind == open ; Kind == facts, member(State, Arguments), is_state(State) )
    ->  append(Any, [own], Options)
    ;   findall(heuristic-Letters, ( Kind == formula, member(heuristic-Letters, Any) ), First),
        subtract(Any, First, Later),
        append(First, [own|Later], Options)
    ).

needs_no_name(Part, Kind) :-
    (   memberchk(Part, [legal, illegal])
    ->  Kind == facts
    ;   \+ memberchk(Part, [operators, applies, predecessors])
    ).

fits(Arguments, Ties, Part-Letters) :-
    form(Part, Letters),
    (   Part == moves
    ->  \+ memberchk(_-(moves-_), Ties)
    ;   Part == result
    ->  memberchk(_-(moves-[s,a]), Ties)
    ;   true
    ),
    maplist(can_be(Part), Letters, Arguments).

can_be(Part, s, Term) :-
    ( var(Term) -> memberchk(Part, [start, goal, predecessors]) ; is_state(Term) ).
can_be(Part, n, Term) :- ( var(Term) -> Part \== cost ; is_state(Term) ).
can_be(Part, a, Term) :- ( var(Term) -> memberchk(Part, [moves, operators]) ; is_action(Term) ).
can_be(_, g, Term)    :- ( var(Term) -> true ; pysearch_sample:goal(Term) ).
can_be(_, c, Term)    :- var(Term).
can_be(_, l, Term)    :- var(Term).
can_be(_, x, Term)    :- \+ is_state(Term), \+ compound(Term).

is_state(Term) :- pysearch_sample:is_state(Term).
is_action(Term) :- pysearch_sample:is_action(Term).

%!  best_attempt(+Entry, +Goal, +Outputs, -Attempt) is det.
%   Attempt is attempt(Mark, Found, Ties, Seen, Values): see mark/4. Seen is how it ended and what
%   it asked the sample, and Values are those of Outputs. Of equal marks, the first is kept.
%   Entry, the predicate that is being tried, is never taken for a part of the problem.
best_attempt(Entry, Goal, Outputs, Best) :-
    retractall(attempted(_)),
    (   attempt(Goal, Outputs, [Entry-own], Attempt),
        assertz(attempted(Attempt)),
        arg(1, Attempt, 4)
    ->  Best = Attempt
    ;   findall(Mark, attempted(attempt(Mark, _, _, _, _)), Marks),
        max_member(Highest, Marks),
        Best = attempt(Highest, _, _, _, _),
        once(attempted(Best))
    ).

attempt(Goal, Outputs, Ties, Attempt) :-
    copy_term(Goal-Outputs, Copy-Values),
    run(Copy, Ties, End),
    (   once(undecided(Predicate-Options))
    ->  ( is_spent -> Tie = own ; member(Tie, Options) ),
        attempt(Goal, Outputs, [Predicate-Tie|Ties], Attempt)
    ;   findall(Question, pysearch_sample:asked(Question), Asked),
        once(mark(End-Asked, Values, Mark, Found)),
        findall([Name, Part, Letters], member(Name/_-(Part-Letters), Ties), Newest),
        reverse(Newest, Made),
        Attempt = attempt(Mark, Found, Made, [End|Asked], Values)
    ).

run(Goal, Ties, End) :-
    pysearch_state:restore,
    abolish_all_tables,
    retractall(undecided(_)),
    retractall(pysearch_sample:asked(_)),
    nb_setval(pysearch_ties, Ties),
    set_random(seed(0)),
    inferences(Most),
    statistics(inferences, Before),
    (   b_setval(pysearch_attempting, true),
        catch(call_with_inference_limit(Goal, Most, Result), Ball, stopped(Ball))
    ->  ( nonvar(Result), Result \== inference_limit_exceeded -> End = answer ; End = stopped )
    ;   End = failure
    ),
    b_setval(pysearch_attempting, false),
    statistics(inferences, After),
    flag(pysearch_spent, Spent, Spent + After - Before + 2000).

stopped(Ball) :-
    ( ( Ball = pysearch(_) ; Ball = unwind(_) ) -> throw(Ball) ; true ).

%!  mark(+End-Asked, +Values, -Mark, -Found) is multi.
%   4: an output holds the path. 3: an output is a wrong path. 2: it asked for moves. 1: it was
%   stopped before it could. 0: it ended without. Found is the output's number, and its shape.
mark(answer-Asked, Values, 4, Number-Shape) :-
    memberchk(moves, Asked),
    acyclic_term(Values),
    member(Kind, [path, plan]),
    once(pysearch_sample:solves(Kind, Sample, _)),
    nth1(Number, Values, Value),
    output_shape(Value, Sample, Shape, Items),
    ground(Items),
    pysearch_sample:solves(Kind, _, Items).
mark(answer-Asked, Values, 3, Number-at([], list([]))) :-
    memberchk(moves, Asked),
    nth1(Number, Values, List),
    is_list(List),
    List = [_, _|_],
    forall(member(Item, List), ( is_state(Item) ; is_action(Item) )).
mark(_-Asked, _, 2, none) :-
    memberchk(moves, Asked).
mark(stopped-_, _, 1, none).
mark(_, _, 0, none).

output_shape(Value, Sample, Shape, Items) :-
    (   subsumes_term('$printed'(_), Value)
    ->  arg(1, Value, Terms),
        findall(Term, ( member(Term, Terms), is_remark(Term) ), Remarks),
        without(Remarks, Terms, Rest),
        Shape = printed(Remarks, Inner),
        shape(Rest, Sample, Inner, Items)
    ;   shape(Value, Sample, Shape, Items)
    ).

is_remark(Term) :-
    atomic(Term),
    \+ is_state(Term),
    \+ is_action(Term).
