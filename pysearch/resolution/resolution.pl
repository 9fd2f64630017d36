:- module(pysearch_resolution, []).
:- set_module(base(system)).

/** <module> A meta-interpreter that notes each step of resolution

It runs the query once, for real, on Prolog's own backtracking, cut and exceptions. A goal that it
cannot unfold is called, and each of its solutions is one step.

A goal stands in(Module, Cut, Clause). Cut is cut(Choice, Node): what a `!` there cuts back to, in
Prolog and in the tree. Rest is the list of the goals that come after it, and is only shown.
*/

:- use_module(library(apply), [maplist/3, include/3]).
:- use_module(clauses).
:- use_module(goals).
:- use_module(record).

%!  resolve(+Key, +MostSteps, +Query, +VariableNames) is nondet.
%
%   Call Query in `user`, and record its tree under Key.

resolve(Key, Most, Query, Names) :-
    begin(Key, Names, Most),
    enter(query, Query, in(user, none, none), [], []),
    answer(Names).

%!  enter(+How, +Goal, +In, +Rest, +Untried) is nondet.
%
%   Step to Goal, and prove it as call/1 does: a cut inside it goes no further.

enter(How, Goal, in(Module, _, Clause), Rest, Untried) :-
    (   as_body(Goal, Body)
    ->  step(How, [Body|Rest], Untried),
        with_cut_point(Cut, prove(Body, in(Module, Cut, Clause), Rest))
    ;   step(How, [Goal|Rest], Untried),
        in_one_step(built_in, Module:Goal, Clause, Rest)        % which throws
    ).

%   A cut goes back to a choice point that is made for it: one left by `*->` might vanish meanwhile.

with_cut_point(cut(Choice, Node), Goal) :-
    here(Node),
    prolog_current_choice(Choice),
    call(Goal),
    prolog_current_choice(Latest),
    ( Latest == Choice -> ! ; true ).
with_cut_point(_, _) :-
    fail.

%!  prove(+Goal, +In, +Rest) is nondet.

prove((First, Second), In, Rest) =>
    prove(First, In, [Second|Rest]),
    prove(Second, In, Rest).
prove(Module:Goal, in(_, Cut, Clause), Rest) =>
    prove(Goal, in(Module, Cut, Clause), Rest).
prove(!, in(_, cut(Choice, UpTo), _), Rest) =>
    prolog_cut_to(Choice),
    commit(cut, UpTo, Rest).
prove((If -> Then ; Else), In, Rest) =>
    here(Node),
    (   enter(if, If, In, ['$arrow'(->), Then|Rest], [else])
    ->  commit(then, Node, [Then|Rest]),
        prove(Then, In, Rest)
    ;   branch(else, Else, In, Rest, [])
    ).
prove((If *-> Then ; Else), In, Rest) =>
    here(Node),
    (   enter(if, If, In, ['$arrow'(*->), Then|Rest], [else])
    *-> prune(then, Node, Node),
        branch(then, Then, In, Rest, [])
    ;   branch(else, Else, In, Rest, [])
    ).
prove((Left ; Right), In, Rest) =>
    (   branch(left, Left, In, Rest, [right])
    ;   branch(right, Right, In, Rest, [])
    ).
prove((If -> Then), In, Rest) =>
    here(Node),
    once(enter(if, If, In, ['$arrow'(->), Then|Rest], [])),
    commit(then, Node, [Then|Rest]),
    prove(Then, In, Rest).
prove((If *-> Then), In, Rest) =>
    enter(if, If, In, ['$arrow'(*->), Then|Rest], []),
    branch(then, Then, In, Rest, []).
prove(Goal, In, Rest) =>
    In = in(Module, _, _),
    how_to_run(Module:Goal, How),
    run(How, Goal, In, Rest).

branch(How, Goal, In, Rest, Untried) :-
    step(How, [Goal|Rest], Untried),
    prove(Goal, In, Rest).

commit(How, UpTo, Goals) :-
    step(How, Goals, []),
    here(Node),
    prune(How, Node, UpTo).

run(clauses(Home), Goal, in(Module, _, Caller), Rest) =>
    most_steps(Most),
    (   clauses_for(Home:Goal, Most, Clauses)
    ->  unfold(Clauses, Home, Goal, Caller, Rest)
    ;   in_one_step(whole, Module:Goal, Caller, Rest)
    ).
run(How, Goal, In, Rest) =>
    In = in(Module, _, Clause),
    (   memberchk(How, [built_in, library]),
        meaning(Module:Goal, Meaning)
    ->  follow(Meaning, In, Rest)
    ;   in_one_step(How, Module:Goal, Clause, Rest)
    ).

%   Each clause whose head unifies with Goal is a branch.

unfold(Clauses, Home, Goal, Caller, Rest) :-
    ( length(Clauses, Count), Count =< 12 -> maplist(list_clause, Clauses, _) ; true ),
    copy_term_nat(Goal, Plain),
    include(matches(Plain), Clauses, Matching),
    with_cut_point(Cut, use_one_of(Matching, Goal, in(Home, Cut, Caller), Rest)).

use_one_of(Matching, Goal, in(Home, Cut, Caller), Rest) :-
    choose(Matching, Clause, Later),
    list_clause(Clause, Number),
    untried(Later, 3, Untried),
    Clause = clause(_, Head, Written, Names),
    clause_body(Written, Body),
    noting_errors(Head = Goal, Caller),
    (   Body == true
    ->  step(Number, Rest, Untried, Names)
    ;   step(Number, [Body|Rest], Untried, Names),
        prove(Body, in(Home, Cut, Number), Rest)
    ).

matches(Goal, clause(_, Head, _, _)) :-
    \+ Head \= Goal.

choose([Only], Clause, Later) =>
    Clause-Later = Only-[].
choose([First|Others], Clause, Later) =>
    ( Clause-Later = First-Others ; choose(Others, Clause, Later) ).
choose([], _, _) =>
    fail.

untried([], _, Untried) => Untried = [].
untried([_, _|_], 1, Untried) => Untried = [more].
untried([Clause|Clauses], Most, Untried) =>
    list_clause(Clause, Number),
    Untried = [Number|Others],
    Fewer is Most-1,
    untried(Clauses, Fewer, Others).

in_one_step(How, Goal, Clause, Rest) :-
    prolog_current_choice(Before),
    noting_errors(Goal, Clause),
    prolog_current_choice(After),
    ( Before == After -> Untried = [] ; Untried = [more] ),
    step(How, Rest, Untried).

%!  follow(+Meaning, +In, +Rest) is nondet.
%
%   Prove a goal that calls others. goals.pl lists the meanings.

follow(call(Goal), In, Rest) :-
    enter(call, Goal, In, Rest, []).
follow(not(Goal), In, Rest) :-
    here(Node),
    \+ ( enter(aside, Goal, In, [], []), here(Proof), prune(proof, Proof, Node) ),
    step(unprovable, Rest, []).
follow(gather(Gathering, Hole, Goal), in(Module, _, Clause), Rest) :-
    Hole = pysearch_resolution:enter(aside, Goal, in(Module, none, Clause), [], []),
    in_one_step(gathered, Module:Gathering, Clause, Rest).
follow(catch(Goal, Catcher, Recovery), In, Rest) :-
    catch(enter(call, Goal, In, Rest, []), Catcher, recover(Catcher, Recovery, In, Rest)).

recover(Ball, Recovery, In, Rest) :-
    ( is_stop(Ball) -> throw(Ball) ; enter(caught, Recovery, In, Rest, []) ).
