:- module(pysearch_branches, [branch/3, looks_in_a_list/1]).
:- set_module(base(system)).

/** <module> The ways through a clause of a search, each as a plain list of goals
*/

:- use_module(calls).

%!  branch(+Body, +Name/Arity, -Goals) is nondet.
%   The goals of one way through Body, with its unifications made. A disjunction is split only if
%   it holds a call of Name/Arity, a look in a list or an assert.
branch(Body, Indicator, Goals) :-
    unfolded(Body, Indicator, Whole),
    phrase(goals(Whole, Indicator), Goals).

%   A search may go round through a second predicate, of one clause.
unfolded(Body, Name/Arity, Whole) :-
    (   nonvar(Body),
        Body = (First, Rest)
    ->  unfolded(First, Name/Arity, A),
        unfolded(Rest, Name/Arity, B),
        Whole = (A, B)
    ;   own(Body),
        \+ functor(Body, Name, Arity, _),
        home(Module),
        predicate_property(Module:Body, number_of_clauses(1)),
        rule_of(Body, Inner),
        functor(Call, Name, Arity),
        \+ \+ called(Inner, Call)
    ->  Whole = Inner
    ;   Whole = Body
    ).

goals(Goal, _) --> { var(Goal) }, !.
goals((A, B), P) --> !, goals(A, P), goals(B, P).
goals((If -> Then ; Else), P) -->
    { is_split((If, Then, Else), P) },
    !,
    ( goals((If, Then), P) ; [\+ If], goals(Else, P) ).
goals((A ; B), P) --> { is_split((A, B), P) }, !, ( goals(A, P) ; goals(B, P) ).
goals((If -> Then), P) --> !, goals((If, Then), P).
goals(_^Goal, P) --> !, goals(Goal, P).
goals(A = B, _) --> !, { unify_with_occurs_check(A, B) }.
goals(Goal, _) --> ( { is_noise(Goal) } -> [] ; [Goal] ).

is_split(Body, Name/Arity) :-
    called(Body, Goal),
    ( functor(Goal, Name, Arity, _) ; looks_in_a_list(Goal) ; effect(Goal, asserts) ),
    !.

is_noise(Goal) :-
    (   ( Goal == ! ; Goal == true )
    ;   effect(Goal, Effect),
        memberchk(Effect, [prints, asserts])
    ;   memberchk(Goal, [read(_), get_char(_), get(_), sleep(_)])
    ),
    !.

looks_in_a_list(Goal) :-
    (   functor(Goal, Name, _, _),
        memberchk(Name, [member, memberchk, ord_memberchk, get_assoc, maplist])
    ;   own(Goal),
        walks_a_list(Goal)
    ),
    !.
