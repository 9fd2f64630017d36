:- module(pysearch_sites, [looked_up/1]).
:- set_module(base(system)).

/** <module> The calls that may make a search's move, as inside findall/3, and those that start it
*/

:- use_module(branches).
:- use_module(calls).
:- use_module(slices).
:- use_module(step_text).
:- use_module(library(apply), [exclude/3, include/3, maplist/2, maplist/3, partition/4]).
:- use_module(library(lists), [append/3, member/2]).

%!  call_step(+Holder, -Step) is nondet.
call_step([Name, Arity], Step) :-
    functor(Head, Name, Arity),
    functor(Call, Name, Arity),
    rule_of(Head, Body),
    scope(Body, Name/Arity, All, Around, Results),
    exclude(subsumes_term(Call), All, Goals),
    append(Before, [Goal|After], All),
    \+ subsumes_term(Call, Goal),
    ends(Goal, After, Head-Around, Before, From, To),
    include(subsumes_term(Call), Before, Earlier),
    term_variables(Head-Around-Earlier, Outside),
    move_in(Goals, From-To, Outside-Results, [], move(_, _, Kept, Summed, _)),
    exclude(subsumes_term(Call), After, Later),
    include(may_be_a_rule(To, Kept, Outside), Later, Tests),
    partition(is_comparison, Tests, Comparisons, Rules),
    maplist(left_out(From-To), Rules, Left),
    append(Comparisons, Left, Doubts),
    step([move(From, To, Kept, Summed, Doubts)], [Name, Arity], call, Step).

scope(Body, Indicator, Goals, Around, Results) :-
    branch(Body, Indicator, Outer),
    (   Goals = Outer,
        Around = [],
        include(is_call_of(Indicator), Outer, Results)
    ;   append(Around, [Collector|_], Outer),
        ( functor(Collector, forall, 2, _) -> true ; \+ is_test(Collector) ),
        \+ functor(Collector, ;, 2, _),
        pysearch_calls:inner_goal(Collector, Inner),
        arg(1, Collector, Results),
        branch(Inner, Indicator, Goals)
    ).

is_call_of(Name/Arity, Goal) :-
    functor(Goal, Name, Arity, _).

%   From is an argument that has a value by then, and To one that gets its value here or next.
ends(Goal, After, Given, Before, From, To) :-
    first_choice(Goal, Call),
    own(Call),
    \+ is_estimate(Call),
    compound(Call),
    arg(I, Call, From),
    \+ ground(From),
    term_variables(From, Variables),
    forall(member(Variable, Variables), shares(Variable, Given-Before)),
    (   arg(J, Call, Result),
        ( To = Result ; compound(Result), arg(_, Result, To), var(To) ),
        ( shares(To, Given) -> I < J ; true )
    ;   After = [Next|_],
        subsumes_term(member(_, _), Next),
        arg(1, Next, Item),
        ( To = Item ; compound(Item), arg(_, Item, To) )
    ),
    \+ \+ ( term_variables(To, New), member(Variable, New), \+ shares(Variable, From-Before) ).

%   A test of the next state that was left out may be one of the problem's rules, unless it only
%   looks in a list, which is how a search avoids the states that it has visited.
may_be_a_rule(To, Kept, Outside, Goal) :-
    \+ among(Kept, Goal),
    shares(Goal, To),
    (   is_comparison(Goal)
    ->  true
    ;   once(( called(Goal, Test), own(Test) )),
        term_variables(Goal, Variables),
        forall(member(Variable, Variables), shares(Variable, Kept-Outside)),
        \+ only_looks_in_a_list(Goal),
        \+ is_estimate(Test)
    ).

is_comparison(Goal) :-
    functor(Goal, Name, 2, _),
    memberchk(Name, [<, >, =<, >=]).

only_looks_in_a_list(Test) :-
    once(( reached(Test, 3, Look), looks_in_a_list(Look) )),
    \+ ( reached(Test, 3, Goal), is_a_table(Goal) ).

reached(Body, Depth, Goal) :-
    called(Body, Call),
    \+ is_estimate(Call),
    (   Goal = Call
    ;   Depth > 0,
        own(Call),
        functor(Call, Name, Arity),
        functor(Head, Name, Arity),
        rule_of(Head, Inner),
        Deeper is Depth - 1,
        reached(Inner, Deeper, Goal)
    ).

%   Facts about the problem, such as its walls, and not those that define a stack or a set.
is_a_table(Goal) :-
    own(Goal),
    home(Module),
    functor(Goal, Name, Arity),
    functor(Fact, Name, Arity),
    \+ rule_of(Fact, _),
    clause(Module:Fact, true),
    ground(Fact),
    compound(Fact),
    \+ arg(_, Fact, []).

%!  calls_in(+Callers, +Texts, -Calls) is det.
%   What those predicates call, and then those of the texts that read as terms.
calls_in(Callers, Texts, Calls) :-
    findall(Call, call_in(Callers, Texts, Call), Calls).

call_in(Callers, _, Call) :-
    member([Name, Arity], Callers),
    functor(Head, Name, Arity),
    rule_of(Head, Body),
    once(branch(Body, Name/Arity, Goals)),
    maplist(looked_up, Goals),
    member(Goal, Goals),
    called(Goal, Call),
    compound(Call),
    own(Call).
call_in(_, Texts, Call) :-
    member(Text, Texts),
    catch(pysearch_probe:parsed(Text, Call, _), error(_, _), fail),
    compound(Call),
    home(Module),
    ( own(Call) -> true ; \+ predicate_property(Module:Call, visible) ).

%   A main/0 may first fetch the map, or the start, from a fact.
looked_up(Goal) :-
    home(Module),
    (   own(Goal),
        predicate_property(Module:Goal, number_of_rules(0)),
        findall(Goal, Module:Goal, [Goal])
    ->  true
    ;   true
    ).
