:- module(pysearch_reach,
          [body_goal/3, callee/2, closure/3, is_written/1, written/2, clause_of/3, head_of/2]).
:- set_module(base(system)).

/** <module> What a program may call, found by reading its clauses

A predicate is Module:Name/Arity. A goal that is only known when the program runs is `unknown`.
*/

:- autoload(library(lists), [append/3, member/2]).

:- meta_predicate closure(2, +, -).

%!  closure(:Step, +Roots, -Reached) is det.
%   The Roots, and all that any number of steps lead to.
closure(Step, Roots, Reached) :-
    trie_new(Seen),
    forall(member(Root, Roots), visit(Step, Seen, Root)),
    findall(Each, trie_gen(Seen, Each), Found),
    sort(Found, Reached).

visit(Step, Seen, Each) :-
    (   trie_insert(Seen, Each)
    ->  findall(Next, call(Step, Each, Next), Nexts),
        forall(member(Next, Nexts), visit(Step, Seen, Next))
    ;   true
    ).

%!  callee(+Predicate, -Callee) is nondet.
callee(Predicate, Callee) :-
    body_goal(Predicate, _, Callee).

%!  body_goal(+Predicate, -Goal, -Callee) is nondet.
%   A rule of Predicate has Goal, which calls Callee.
body_goal(Module:Indicator, Goal, Callee) :-
    head_of(Module:Indicator, Head),
    is_written(Module:Indicator),
    \+ predicate_property(Head, number_of_rules(0)),
    clause(Head, Body),
    Body \== true,
    goal_in(Module, Body, Called),
    (   Called = Caller:Goal
    ->  functor(Goal, Name, Arity, _),
        ( predicate_property(Called, imported_from(Home)) -> true ; Home = Caller ),
        Callee = Home:Name/Arity
    ;   Callee = unknown
    ).

%!  is_written(+Predicate) is semidet.
%   It is defined in that module, and is not one of SWI-Prolog's own.
is_written(Module:Name/Arity) :-
    module_property(Module, class(user)),
    functor(Head, Name, Arity),
    current_predicate(Name, Module:Head),
    predicate_property(Module:Head, implementation_module(Module)),
    predicate_property(Module:Head, number_of_clauses(_)).

%!  written(+Module, -Predicate) is nondet.
written(Module, Module:Name/Arity) :-
    current_predicate(Name, Module:Head),
    \+ sub_atom(Name, 0, _, _, $),
    functor(Head, Name, Arity),
    is_written(Module:Name/Arity).

clause_of(Predicate, Head, Body) :-
    is_written(Predicate),
    head_of(Predicate, Module:Head),
    clause(Module:Head, Body).

head_of(Module:Name/Arity, Module:Head) :-
    functor(Head, Name, Arity).

goal_in(_, Goal, unknown) :-
    ( var(Goal) ; Goal = Module:_, var(Module) ; Goal = apply(_, _) ),
    !.
goal_in(_, Module:Goal, Called) :-
    !,
    goal_in(Module, Goal, Called).
goal_in(Module, _^Goal, Called) :-
    !,
    goal_in(Module, Goal, Called).
goal_in(Module, Goal, Module:Goal) :-
    callable(Goal).
goal_in(Module, Goal, Called) :-
    compound(Goal),
    predicate_property(Module:Goal, meta_predicate(Kinds)),
    arg(Place, Kinds, Kind),
    arg(Place, Goal, Argument),
    as_goal(Kind, Argument, Inner),
    goal_in(Module, Inner, Called).

%   An argument of findall/3, maplist/3 or the like, with the arguments that will be added to it.
as_goal(^, Goal, Goal).
as_goal(//, Body, (Goal, _Unknown)) :-
    as_goal(2, Body, Goal).
as_goal(Count, Closure, Goal) :-
    integer(Count),
    (   \+ callable(Closure)
    ->  Goal = Closure
    ;   Closure = Module:Inner
    ->  Goal = Module:Completed,
        as_goal(Count, Inner, Completed)
    ;   Closure = (Parameters>>Body), is_list(Parameters), length(Parameters, Count)
    ->  Goal = Body
    ;   Closure = (_>>Body)
    ->  Goal = (Body, _Unknown)
    ;   length(Added, Count),
        (   atom(Closure)
        ->  Name-Given = Closure-[]
        ;   compound_name_arguments(Closure, Name, Given)
        ),
        append(Given, Added, Arguments),
        Goal =.. [Name|Arguments]
    ).
