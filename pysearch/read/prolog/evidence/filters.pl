:- module(pysearch_filters, []).
:- set_module(base(system)).

/** <module> The goals with which a search may strike states from a list of successors
*/

:- use_module(branches).
:- use_module(calls).
:- use_module(sites, [looked_up/1]).
:- use_module(step_text).
:- use_module(library(apply), [include/3, maplist/2]).
:- use_module(library(lists), [member/2]).

%!  filter(+Holder, -Text) is nondet.
%   Text is a call that Holder makes, given a list of To alone. What it leaves of that is Kept.
%   Its other lists, such as the states visited, are empty.
filter([Name, Arity], Text) :-
    functor(Head, Name, Arity),
    rule_of(Head, Body),
    branch(Body, Name/Arity, Goals),
    maplist(looked_up, Goals),
    member(Goal, Goals),
    \+ functor(Goal, Name, Arity, _),
    may_filter(Goal),
    Goal =.. [_|Arguments],
    include(var, Arguments, Lists),
    member(Given, Lists),
    member(Kept, Lists),
    member(Item, [To, [To|_], _-To, To-_]),
    Given = [Item],
    var(Kept),
    maplist(empty_unless(Kept), Lists),
    goal_text([[once(Goal)]], ['To'=To, 'Kept'=Kept], Text).

may_filter(Goal) :-
    (   own(Goal)
    ->  walks_a_list(Goal)
    ;   functor(Goal, Name, 3, _),
        memberchk(Name, [delete, subtract, exclude, include])
    ).

empty_unless(Kept, List) :-
    ( var(List), List \== Kept -> List = [] ; true ).
