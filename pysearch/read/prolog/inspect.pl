:- module(pysearch_inspect, []).
:- set_module(base(system)).

/** <module> What a loaded file defines, and what calls what
*/

:- autoload(library(lists), [append/3, member/2]).
:- autoload(library(occurs), [sub_term/2]).

%!  home(+File, +Default, -Module) is det.
%   Module has the clauses of File, which was loaded into Default.
home(File, Default, Module) :-
    (   source_file_property(Loaded, load_context(Default, _, _)),
        ( Loaded == File ; atomic_list_concat([File, Default], ' in ', Loaded) ),
        source_file_property(Loaded, module(Own))
    ->  Module = Own
    ;   Module = Default
    ).

%!  defined(+Module, -Name, -Arity, -Clauses) is nondet.
defined(Module, Name, Arity, Clauses) :-
    current_predicate(Found, Module:Head),  % Given a Name, it would look in other modules too.
    Found = Name,
    \+ ( predicate_property(Module:Head, imported_from(From)),
         \+ module_property(From, class(user))
       ),
    \+ sub_atom(Name, 0, _, _, $),
    functor(Head, Name, Arity),
    predicate_property(Module:Head, number_of_clauses(Clauses)).

%!  forget_asserted(+Module) is det.
%   Loading a text again replaces its clauses, but not those that it asserted.
forget_asserted(Module) :-
    forall(( defined(Module, Name, Arity, _),
             functor(Head, Name, Arity),
             predicate_property(Module:Head, dynamic)
           ),
           retractall(Module:Head)).

%!  index_large_predicates_only is det.
%   SWI-Prolog 10.1 can crash as it unloads a predicate that has several indexes. The texts that are
%   loaded one after another are small problems, which lose nothing by having none.
index_large_predicates_only :-
    ( current_prolog_flag(ci_min_clauses, _) -> set_prolog_flag(ci_min_clauses, 200) ; true ).

%!  unlink(+Home) is det.
%   A search that ran while the problem was loading has imported the problem's predicates. Remove
%   those imports, so that its later calls go through the adapters.
unlink(Home) :-
    forall(( module_property(Module, class(user)),
             \+ memberchk(Module, [problem, Home]),
             current_predicate(_, Module:Head),
             predicate_property(Module:Head, imported_from(From)),
             memberchk(From, [problem, Home]),
             functor(Head, Name, Arity)
           ),
           abolish(Module:Name/Arity)).

%!  ground_facts(+Module, +Indicator) is semidet.
ground_facts(Module, [Name, Arity]) :-
    functor(Head, Name, Arity),
    predicate_property(Module:Head, number_of_rules(0)),
    \+ ( Module:Head, \+ ground(Head) ).

%!  calls(+Module, +Caller, +Callee, +How) is semidet.
%   Caller reaches Callee. With How = asks, a call that only tests the caller's own argument, as
%   in `h(S, 0) :- goal(S)`, does not count.
calls(Module, Caller, Callee, How) :-
    reaches([Caller], [Caller], Module, Callee, How).

reaches([Caller|Waiting], Seen, Module, Callee, How) :-
    (   mentions(Module, Caller, Callee, Head, Goal),
        \+ ( How == asks, compound(Goal), arg(1, Goal, Tested), arg(1, Head, Own), Tested == Own )
    ->  true
    ;   findall(Next, ( mentions(Module, Caller, Next, _, _), \+ memberchk(Next, Seen) ), Found),
        sort(Found, New),
        append(New, Waiting, Callers),
        append(New, Seen, AllSeen),
        reaches(Callers, AllSeen, Module, Callee, How)
    ).

mentions(Module, [Name, Arity], [Callee, CalleeArity], Head, Goal) :-
    functor(Head, Name, Arity),
    \+ predicate_property(Module:Head, number_of_rules(0)),
    clause(Module:Head, Body),
    sub_term(Goal, Body),
    callable(Goal),
    functor(Goal, Callee, Given, _),
    (   defined(Module, Callee, Given, _)
    ->  CalleeArity = Given
    ;   defined(Module, Callee, CalleeArity, _),    % a closure, as for maplist/3
        Given < CalleeArity
    ).
