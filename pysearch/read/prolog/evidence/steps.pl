:- module(pysearch_steps, []).
:- set_module(base(system)).

/** <module> The moves that a file's own search makes, and the goal at which it stops

This file reads a predicate that calls itself on the next state, and sites.pl reads the rest.
These are candidates, read from the clauses. Only running one from a start shows that it is a move.
A step is [Text, Holder, Summed, Doubt, Left, Unchanged]. Text is a goal over From and To, whose
other results are Out1, Out2... Holder is the predicate that it was read from, and Summed names the
results that the search adds up. Doubt is `none`, or why the user must confirm it. Left has the
tests that it leaves out, because no query gives a value that they need. Unchanged names the
results that the search keeps the same along a path.
*/

:- use_module(branches).
:- use_module(calls).
:- use_module(filters, []).
:- use_module(parameters, []).
:- use_module(slices).
:- use_module(step_text).
:- use_module(sites, []).
:- use_module(library(apply), [exclude/3, include/3, maplist/2, maplist/3]).
:- use_module(library(lists), [append/3, max_member/2, member/2, reverse/2]).

%!  round_step(+Holder, +Queries, +Shape, -Step, -Starts, -GoalTests) is nondet.
%   Queries are calls that the file shows, which may give the start and the search's parameters.
%   A state that is spread over several arguments is made into a term like Shape, or else a list.
round_step([Name, Arity], Queries, Shape, Step, Starts, GoalTests) :-
    functor(Head, Name, Arity),
    findall(Round, round(Head, Round), Rounds),
    Rounds \== [],
    place(Rounds, Arity, Shape, Place),
    findall(K, is_parameter(Rounds, Arity, K), Fixed),
    ( member(Query, Queries), subsumes_term(Head, Query) -> true ; Query = Head ),
    exclude(has_one_name(Head, Queries), Fixed, Unsettled),
    maplist(round_move(Place, Fixed, Query-Unsettled), Rounds, Found),
    exclude(==(none), Found, Moves),
    step(Moves, [Name, Arity], Place, Step),
    findall(Start, ( member(Head, Queries), state_at(Place, Head, Start), ground(Start) ), Starts),
    findall(Test, goal_test(Head, Place, Fixed, Query, Test), GoalTests).

round(Head, round(Head, Before, Call, After)) :-
    functor(Head, Name, Arity),
    functor(Call, Name, Arity),
    rule_of(Head, Body),
    branch(Body, Name/Arity, All),
    exclude(is_memory(Head), All, Goals),
    once(append(Before, [Call|After], Goals)).

%   A look at the facts that the search itself asserts, or at the goal that it stops for.
is_memory(Head, Goal) :-
    ( Goal = (\+ Test) ; Goal = not(Test) ),
    own(Test),
    functor(Head, Name, Arity),
    functor(Other, Name, Arity),
    functor(Test, Tested, Size, _),
    functor(Fact, Tested, Size),
    rule_of(Other, Body),
    (   called(Body, Assert),
        effect(Assert, asserts),
        arg(1, Assert, Asserted),
        subsumes_term(Fact, Asserted)
    ;   functor(Call, Name, Arity),
        \+ called(Body, Call),
        \+ called(Body, fail),
        ( Body = Fact ; Body = (Fact, _) )
    ),
    !.

%   Where the state is: an argument, the first of a list, or every argument that changes.
place(Rounds, Arity, Shape, Place) :-
    findall(K, ( between(1, Arity, K), \+ is_parameter(Rounds, Arity, K) ), Changing),
    (   member(K, Changing),
        member(Place, [argument(K), first(K)])
    ;   exclude(holds_a_list(Rounds), Changing, Plain),
        reverse(Plain, Backwards),
        append(_, Kept, Backwards),     % The last may count the depth or the cost.
        reverse(Kept, Positions),
        Positions = [_, _|_],
        Place = spread(Positions, Shape)
    ).

is_parameter(Rounds, Arity, K) :-
    between(1, Arity, K),
    forall(member(round(Head, _, Call, _), Rounds), ( arg(K, Head, A), arg(K, Call, B), A == B )).

holds_a_list(Rounds, K) :-
    member(round(Head, _, Call, _), Rounds),
    ( arg(K, Head, Term) ; arg(K, Call, Term) ),
    subsumes_term([_|_], Term),
    !.

state_at(argument(K), Goal, State) :-
    arg(K, Goal, State).
state_at(first(K), Goal, State) :-
    arg(K, Goal, List),
    nonvar(List),
    List = [State|_].
state_at(spread(Positions, Shape), Goal, State) :-
    maplist(argument_of(Goal), Positions, Parts),
    ( shaped(Shape, Parts, Term) -> State = Term ; State = Parts ).

argument_of(Goal, K, Argument) :-
    arg(K, Goal, Argument).

shaped(Shape, Parts, Term) :-
    compound(Shape),
    \+ is_list(Shape),
    compound_name_arity(Shape, Name, Arity),
    (   length(Parts, Arity)
    ->  Term =.. [Name|Parts]
    ;   Name == ',',
        joined(',', Parts, Term)
    ).

%   A round that only takes the state apart, or leaves it as it is, makes no move.
round_move(Place, Fixed, Query-Unsettled, Round, Move) :-
    copy_term(Round, round(Head, Before, Call, After)),
    state_at(Place, Head, From),
    state_at(Place, Call, To),
    \+ is_inside(From, To),
    (   ( From == To ; is_inside(To, From) )
    ->  Move = none
    ;   once(( shares(To, From-Before) ; ground(To) )),
        maplist(argument_of(Head), Fixed, Parameters),
        exclude(is_equality_with(Parameters), Before, Useful),
        include(matters_later(To), After, Late),
        append(Useful, Late, Goals),
        (   is_sure(Goals, From-To, Head-Call, Parameters, Unsettled)
        ->  Doubts = []
        ;   Doubts = [unchanged(Parameters)|Left]
        ),
        maplist(given_by(Query, Head), Fixed),
        term_variables(Head, Outside),
        move_in(Goals, From-To, Outside-Call, Parameters, move(_, _, Kept, Sums, Tests)),
        exclude(among(Kept), Tests, Dropped),
        maplist(left_out(From-To), Dropped, Left),
        ( Sums == [], fixed_cost(Goals, Kept, Cost) -> Summed = fixed(Cost) ; Summed = Sums ),
        Move = move(From, To, Kept, Summed, Doubts)
    ).

%   The move is the same, whatever the query. A parameter may name the problem, if it has one name.
is_sure(Goals, States, Head-Call, Parameters, Unsettled) :-
    term_variables(Head, Outside),
    move_in(Goals, States, Outside-Call, Parameters, move(_, _, Kept, _, [])),
    maplist(argument_of(Head), Unsettled, Unknown),
    \+ shares(Unknown, Kept).

has_one_name(Head, Queries, K) :-
    findall(Value, ( member(Head, Queries), arg(K, Head, Value) ), Values),
    sort(Values, [Name]),
    atom(Name).

is_inside(Part, Whole) :-
    compound(Whole),
    arg(_, Whole, Argument),
    ( Argument == Part -> true ; is_inside(Part, Argument) ),
    !.

%   After the recursive call come the sums, and sometimes a test.
matters_later(To, Goal) :-
    (   subsumes_term(_ is _, Goal)
    ->  true
    ;   shares(Goal, To),
        ( own(Goal) -> true ; is_test(Goal) )
    ).

fixed_cost(Goals, Kept, Cost) :-
    findall(Number,
            ( member(Goal, Goals),
              \+ among(Kept, Goal),
              subsumes_term(_ is _ + _, Goal),
              Goal = (_ is A + B),
              member(Number, [A, B]),
              number(Number)
            ),
            Numbers),
    max_member(Cost, Numbers).

given_by(Query, Head, K) :-
    arg(K, Query, Value),
    ( nonvar(Value), copy_term(Value, Copy), arg(K, Head, Copy) -> true ; true ).

%   A clause that does not recurse says what a goal is.
goal_test(Head, Place, Fixed, Query, Text) :-
    home(Module),
    functor(Head, Name, Arity),
    functor(Call, Name, Arity),
    clause(Module:Head, Body),
    branch(Body, Name/Arity, Goals),
    \+ ( member(Goal, Goals), ( called(Goal, Call) ; Goal == fail ) ),
    maplist(given_by(Query, Head), Fixed),
    state_at(Place, Head, State),
    term_variables(Head, Outside),
    tests_in(Goals, State, Outside, Tests),
    (   var(State)
    ->  Tests \== [],
        goal_text([Tests], ['State'=State], Text)
    ;   goal_text([[Whole = State|Tests]], ['State'=Whole], Text)
    ).
