:- module(pysearch_state, []).
:- set_module(base(system)).

/** <module> The dynamic clauses of a problem, as its file left them

A successor relation may assert, as a list of visited states does. The next search must not see it.
*/

:- autoload(library(lists), [member/2]).

:- dynamic home/1, saved/3.

%!  remember(+Module) is det.
remember(Module) :-
    assertz(home(Module)),
    forall(changed(Head), save(Head)).

save(Module:Head) :-
    findall((Head :- Body), clause(Module:Head, Body), Clauses),
    predicate_property(Module:Head, last_modified_generation(Generation)),
    assertz(saved(Module:Head, Generation, Clauses)).

%!  changed(-Head) is nondet.
changed(Module:Head) :-
    home(Module),
    pysearch_inspect:defined(Module, Name, Arity, _),
    functor(Head, Name, Arity),
    predicate_property(Module:Head, dynamic),
    predicate_property(Module:Head, last_modified_generation(Generation)),
    \+ saved(Module:Head, Generation, _).

%!  restore is det.
restore :-
    forall(changed(Head), restore(Head)).

restore(Module:Head) :-
    retractall(Module:Head),
    forall(( retract(saved(Module:Head, _, Clauses)), member(Clause, Clauses) ),
           assertz(Module:Clause)),
    save(Module:Head).

%!  aside(:Goal) is nondet.
%   The answers that Goal had before any search. It leaves no trace, and prints nothing.
aside(Goal) :-
    snapshot(( restore, with_output_to(string(_), findall(Goal, Goal, Answers)) )),
    member(Goal, Answers).
