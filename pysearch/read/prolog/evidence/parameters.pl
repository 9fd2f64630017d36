:- module(pysearch_parameters, []).
:- set_module(base(system)).

/** <module> The values that a query hands to the moves, such as the sizes of the jugs
*/

:- use_module(calls).
:- use_module(step_text).
:- use_module(library(apply), [maplist/3]).
:- use_module(library(lists), [member/2]).
:- use_module(library(solution_sequences), [distinct/2, limit/2]).

%!  filled(+Texts, +Queries, -Rows) is det.
%   A row is [Text, Filled]: that move, with the values of one of the queries in place of Out1...
filled(Texts, Queries, Rows) :-
    handed_down(4, Queries, Calls),
    findall([Text, Filled], ( member(Text, Texts), fill(Text, Calls, Filled) ), Rows).

%   The calls, and those to which their clauses hand a value, down to that depth.
handed_down(0, Calls, Calls) :- !.
handed_down(Depth, Calls, All) :-
    findall(Call, ( member(Caller, Calls), ( Call = Caller ; hands(Caller, Call) ) ), Found),
    findall(Call, limit(200, distinct(Call, member(Call, Found))), Distinct),
    Deeper is Depth - 1,
    handed_down(Deeper, Distinct, All).

hands(Caller, Call) :-
    own(Caller),
    rule_of(Caller, Body),
    called(Body, Call),
    own(Call),
    compound(Call),
    acyclic_term(Call),
    once(( arg(_, Call, Value), ground(Value) )).

fill(Text, Calls, Filled) :-
    pysearch_probe:parsed(Text, Move, Names),
    once(( called(Move, Goal), own(Goal) )),
    functor(Goal, Name, Arity, _),
    functor(Call, Name, Arity),
    member(Call, Calls),
    Goal =.. [_|Arguments],
    Call =.. [_|Values],
    maplist(take(Names), Arguments, Values),
    once(( member(_=Value, Names), nonvar(Value) )),
    goal_text([[Move]], Names, Filled).

take(Names, Argument, Value) :-
    (   ground(Value),
        member(Name=Variable, Names),
        Variable == Argument,
        var(Variable),
        sub_atom(Name, 0, _, _, 'Out')
    ->  Argument = Value
    ;   true
    ).
