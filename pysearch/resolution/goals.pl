:- module(pysearch_goals, [as_body/2, clause_body/2, meaning/2, without_empty_brackets/2]).
:- set_module(base(system)).

/** <module> Goals that are made of other goals
*/

:- use_module(library(apply), [maplist/3]).
:- use_module(library(lists), [append/3]).

%!  as_body(+Term, -Body) is semidet.
%
%   Term as call/1 compiles it: a variable G in the place of a goal is call(G), whatever it is bound
%   to later. Fails where call/1 throws.

as_body(Term, Body) :-
    nonvar(Term),
    \+ ( Term = Module:Goal, ( var(Module) ; var(Goal) ) ),
    part(Term, Body).

%!  clause_body(+Written, -Body) is det.
%
%   The same for the body of a clause, which may be one variable.

:- det(clause_body/2).

clause_body(Written, Body) :-
    part(Written, Body).

part(Goal, Body), var(Goal) => Body = call(Goal).
part(Module:Goal, Body), atom(Module), nonvar(Goal) => Body = Module:Inner, part(Goal, Inner).
part(Module:Goal, Body) => Body = call(Module:Goal).
part('|'(Left, Right), Body) => part((Left ; Right), Body).
part(Goal, Body), compound(Goal), compound_name_arity(Goal, Name, 2), joins(Name) =>
    Goal =.. [Name|Goals],
    maplist(part, Goals, Parts),
    Body =.. [Name|Parts].
part(\+ Goal, Body), nonvar(Goal) => Body = (\+ Inner), part(Goal, Inner).
part(Goal, Body) => callable(Goal), without_empty_brackets(Goal, Body).

joins(',').
joins(;).
joins(->).
joins(*->).

%!  without_empty_brackets(+Goal, -Plain) is det.
%
%   As a goal or a head, `go()` is `go`.

without_empty_brackets(Goal, Plain) :-
    ( compound(Goal), compound_name_arity(Goal, Name, 0) -> Plain = Name ; Plain = Goal ).

%!  meaning(+Module:Goal, -Meaning) is semidet.
%
%   What a predicate of the system or the library does with the goals that it is given:
%
%     - call(Goal)
%     - not(Goal)
%     - catch(Goal, Catcher, Recovery)
%     - gather(Gathering, Hole, Goal), where Gathering is a call such as findall(X, Hole, List)

meaning(_:(\+ Goal), Meaning) => Meaning = not(Goal).
meaning(_:not(Goal), Meaning) => Meaning = not(Goal).
meaning(_:forall(Each, Test), Meaning) =>
    as_body(Each, _), as_body(Test, _),
    Meaning = not((Each, \+ Test)).
meaning(_:once(Goal), Meaning) => as_body(Goal, _), Meaning = call((Goal, !)).
meaning(_:ignore(Goal), Meaning) => as_body(Goal, _), Meaning = call((Goal -> true ; true)).
meaning(_:catch(Goal, Catcher, Recovery), Meaning) => Meaning = catch(Goal, Catcher, Recovery).
meaning(Module:phrase(Body, List), Meaning) => meaning(Module:phrase(Body, List, []), Meaning).
meaning(_:phrase(Body, List, Rest), Meaning) =>
    nonvar(Body), may_be_list(List), may_be_list(Rest),
    catch(dcg_translate_rule((phrase --> Body), (phrase(Before, After) :- Goal)), error(_, _), fail),
    var(Before), var(After), Before \== After,
    Before-After = List-Rest,
    Meaning = call(Goal).
meaning(_:Call, Meaning), compound(Call), compound_name_arguments(Call, call, [Closure|Extra]) =>
    extended(Closure, Extra, Goal),
    Meaning = call(Goal).
meaning(_:Call, Meaning), compound(Call), functor(Call, Name, Arity, _), gathers(Name/Arity) =>
    Call =.. [Name, Template, Quantified|Results],
    with_hole(Quantified, Holed, Hole, Goal),
    Gathering =.. [Name, Template, Holed|Results],
    Meaning = gather(Gathering, Hole, Goal).
meaning(_, _) => fail.

gathers(findall/3).
gathers(findall/4).
gathers(bagof/3).
gathers(setof/3).
gathers(aggregate/3).
gathers(aggregate_all/3).

may_be_list(List) :-
    \+ \+ ( List = [] ; List = [_|_] ).

extended(Closure, [], Goal) => as_body(Closure, _), Goal = Closure.
extended(Module:Closure, Extra, Goal) =>
    atom(Module),
    Goal = Module:Inner,
    extended(Closure, Extra, Inner).
extended(Closure, Extra, Goal) =>
    callable(Closure),
    ( atom(Closure) -> Name-Given = Closure-[] ; compound_name_arguments(Closure, Name, Given) ),
    append(Given, Extra, Arguments),
    compound_name_arguments(Goal, Name, Arguments).

with_hole(Variables^Inner, Holed, Hole, Goal) =>
    Holed = Variables^Rest,
    with_hole(Inner, Rest, Hole, Goal).
with_hole(_:Inner, _, _, _), ( subsumes_term(_^_, Inner) ; subsumes_term(_:_, Inner) ) =>
    fail.
with_hole(Inner, Holed, Hole, Goal) =>
    as_body(Inner, _),
    Holed-Goal = Hole-Inner.
