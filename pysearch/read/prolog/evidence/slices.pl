:- module(pysearch_slices,
          [ move_in/5, tests_in/4, first_choice/2, is_test/1, is_equality_with/2,
            is_estimate/1, among/2, shares/2
          ]).
:- set_module(base(system)).

/** <module> The part of a search's clause that makes a move

A clause of a search makes a move, tests it, and does some bookkeeping: the states visited, the
depth, the path. The bookkeeping goals, called Books here, are those that need a variable which the
move does not give.
*/

:- use_module(calls).
:- use_module(library(apply), [exclude/3, include/3]).
:- use_module(library(lists), [append/3, member/2]).

%   The predicates that are named as heuristics. What a search does with those is its strategy.
:- dynamic estimates/2.

%!  move_in(+Goals, +From-To, +Outside-Passed, +Parameters, -Move) is semidet.
%   Outside has the variables that come from the rest of the search, and Passed what goes on to it.
%   Parameters never change. Move is move(From, To, Kept, Summed, Doubts): the goals that give To
%   or test it, their variables that the search adds up, and the tests that could not be kept.
move_in(Goals, From-To, Outside-Passed, Parameters, move(From, To, Kept, Summed, Doubts)) :-
    term_variables(From, Given),
    givers(Goals, Given, To, Givers, Needed),
    term_variables(Given-Givers, Known0),
    \+ ( member(Variable, Needed), \+ shares(Variable, Known0) ),
    exclude(among(Known0), Outside, Foreign),
    sorted_out(Goals, Givers, Known0, Foreign, Chosen, Books),
    term_variables(Chosen, Variables),
    exclude(shares(From-To), Variables, Results),
    include(is_summed(Books), Results, Summed),
    without_values(Chosen, Givers, From-To, Outside-Passed-Books, Summed, Plain),
    (   toll(Chosen, Summed, Books, Plain, Toll)
    ->  append(Plain, [Toll], Kept),
        Doubts = [Toll]
    ;   Kept = Plain,
        include(is_doubtful(From-To, Parameters), Books, Doubts)
    ).

%   A number for To alone, in the search's only sum, is a cost for entering it or else an estimate.
toll(Chosen, Summed, Books, Kept, Toll) :-
    Summed = [Value],
    \+ shares(Value, Kept),
    findall(Sum, ( member(Goal, Books), called(Goal, _ is Sum) ), [A + B]),
    var(A),
    var(B),
    \+ ( member(Goal, Books), called(Goal, length(_, _)) ),
    member(Toll, Chosen),
    shares(Value, Toll),
    !.

%   The goals that are the first to bind a variable of To, or one that such a goal needs.
givers([], _, To, [], Needed) :-
    term_variables(To, Needed).
givers([Goal|Goals], Bound0, To, Givers, Needed) :-
    new_variables(Goal, Bound0, New),
    append(New, Bound0, Bound),
    givers(Goals, Bound, To, Later, Needed0),
    (   shares(New, Needed0)
    ->  Givers = [Goal|Later],
        term_variables(Needed0-Goal, Needed)
    ;   Givers = Later,
        Needed = Needed0
    ).

new_variables(Goal, Bound, New) :-
    (   is_test(Goal)
    ->  New = []
    ;   term_variables(Goal, Variables),
        exclude(among(Bound), Variables, New)
    ).

is_test(Goal) :-
    functor(Goal, Name, _, _),
    memberchk(Name, [\+, not, \=, ==, \==, <, >, =<, >=, =:=, =\=, @<, @>, dif, forall]).

sorted_out([], _, _, _, [], []).
sorted_out([Goal|Goals], Givers, Known, Foreign, Chosen, Books) :-
    (   (   among(Givers, Goal)
        ;   \+ shares(Goal, Foreign), \+ is_estimate(Goal), may_test(Goal, Known, Goals)
        )
    ->  Chosen = [Goal|Others],
        term_variables(Known-Goal, Known1),
        sorted_out(Goals, Givers, Known1, Foreign, Others, Books)
    ;   Books = [Goal|Others],
        new_variables(Goal, Known, New),
        append(New, Foreign, Foreign1),
        sorted_out(Goals, Givers, Known, Foreign1, Chosen, Others)
    ).

is_estimate(Goal) :-
    functor(Goal, Name, Arity, _),
    estimates(Name, Arity).

%   It is about the move, or it looks up a fact that a later test needs, such as a board's size.
may_test(Goal, Known, Later) :-
    (   shares(Goal, Known)
    ->  true
    ;   own(Goal),
        shares(Goal, Later)
    ).

%   Leave out what only computes a value for the books, such as an estimate. A cost stays.
without_values([], _, _, _, _, []).
without_values([Goal|Goals], Givers, From-To, Rest, Summed, Kept) :-
    without_values(Goals, Givers, From-To, Rest, Summed, Later),
    term_variables(From-To-Givers, Known),
    new_variables(Goal, Known, New),
    (   \+ among(Givers, Goal),
        \+ shares(New, Later),
        ( shares(New, Rest) ; \+ shares(Goal, Known), \+ is_test(Goal) ),
        \+ ( shares(New, Summed), is_about_more_than(To, Goal, Known) )
    ->  Kept = Later
    ;   Kept = [Goal|Later]
    ).

is_about_more_than(To, Goal, Known) :-
    member(Variable, Known),
    shares(Variable, Goal),
    \+ shares(Variable, To),
    !.

is_summed(Books, Variable) :-
    member(Goal, Books),
    called(Goal, _ is Sum),
    compound(Sum),
    addend(Sum, Addend),
    Addend == Variable,
    !.

%   A search may add each cost to a total, or take it from a budget.
addend(Sum, Addend) :-
    (   nonvar(Sum), Sum = A + B
    ->  ( addend(A, Addend) ; addend(B, Addend) )
    ;   nonvar(Sum), Sum = Budget - Spent, var(Budget)
    ->  Addend = Spent
    ;   Addend = Sum
    ).

%   A test of the move against something that is neither the path so far nor the goal.
is_doubtful(States, Parameters, Goal) :-
    shares(Goal, States),
    shares(Goal, Parameters),
    \+ is_equality(Goal),
    (   is_test(Goal)
    ->  true
    ;   \+ ( arg(_, Goal, Result), var(Result), \+ shares(Result, States-Parameters) )
    ).

is_equality_with(Parameters, Goal) :-
    is_equality(Goal),
    shares(Goal, Parameters).

is_equality(Goal) :-
    (   ( Goal = (\+ Inner) ; Goal = not(Inner) )
    ->  nonvar(Inner),
        is_equality(Inner)
    ;   functor(Goal, Name, 2, _),
        memberchk(Name, [=, \=, ==, \==, =:=, =\=, dif])
    ).

%!  tests_in(+Goals, +State, +Outside, -Tests) is semidet.
%   The goals that are about State alone. It fails if one compares State with something else.
tests_in(Goals, State, Outside, Tests) :-
    term_variables(State, Known),
    exclude(among(Known), Outside, Foreign),
    sorted_out(Goals, [], Known, Foreign, Tests, Books),
    \+ ( member(Goal, Books), shares(Goal, State), is_equality(Goal) ).

%!  first_choice(+Goal, -Call) is det.
first_choice(Goal, Call) :-
    (   nonvar(Goal),
        ( Goal = (First ; _) ; Goal = (First, _) )
    ->  first_choice(First, Call)
    ;   Call = Goal
    ).

among(Terms, Term) :-
    member(Other, Terms),
    Other == Term,
    !.

%!  shares(+A, +B) is semidet.
%   Some variable is in both.
shares(A, B) :-
    term_variables(A, InA),
    term_variables(B, InB),
    member(Variable, InA),
    among(InB, Variable),
    !.
