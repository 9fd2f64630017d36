:- module(pysearch_clauses, [how_to_run/2, clauses_for/3, keeps_meaning/2]).
:- set_module(base(system)).

/** <module> Which goals can be unfolded, and the clauses that unfold them

A clause is clause(Reference, Head, Body, VariableNames), as the user wrote it.
*/

:- use_module(library(apply), [foldl/5]).
:- use_module(library(lists), [append/3, member/2, nth1/3]).
:- use_module(library(occurs), [sub_term/2]).
:- use_module(goals).

%!  how_to_run(+Module:Goal, -How) is det.
%
%   How is clauses(Home) for a predicate whose clauses, in module Home, say all that it does. For
%   any other it is built_in, library, tabled or whole.

how_to_run(Goal, How) :-
    (   predicate_property(Goal, defined),
        predicate_property(Goal, implementation_module(Home)),
        \+ module_property(Home, class(system))
    ->  (   \+ pysearch_frames:users_module(Home)
        ->  How = library
        ;   predicate_property(Goal, tabled)
        ->  How = tabled
        ;   member(Special, [foreign, transparent, ssu, det, wrapped(_)]),
            predicate_property(Goal, Special)
        ->  How = whole
        ;   How = clauses(Home)
        )
    ;   How = built_in
    ).

%!  clauses_for(+Home:Goal, +MostSteps, -Clauses) is semidet.
%
%   All the clauses of a small predicate, or those of a large one that may match Goal and can be
%   reached in so many steps. Fails if one of them cannot be shown as it runs.

clauses_for(Home:Goal, MostSteps, Clauses) :-
    (   predicate_property(Home:Goal, number_of_clauses(Count)),
        Count > 100
    ->  copy_term_nat(Goal, Pattern),
        ( term_attvars(Goal, []) -> Enough is MostSteps+1 ; Enough = Count )
    ;   functor(Goal, Name, Arity),
        functor(Pattern, Name, Arity),
        Enough = 100
    ),
    once(findnsols(Enough, Reference, clause(Home:Pattern, _, Reference), References)),
    as_written_each(References, Home, Clauses).

as_written_each([], _, []).
as_written_each([Reference|References], Home, [Clause|Clauses]) :-
    once(as_written(Reference, Home, Clause)),
    as_written_each(References, Home, Clauses).

%   Only a static rule is compiled to something that clause/3 cannot give back.

as_written(Reference, Home, clause(Reference, Head, Body, Names)) :-
    clause(Home:Head0, Body0, Reference),
    \+ subsumes_term(pysearch_callbacks:_, Body0),
    (   \+ ( Body0 == true, ground(Head0), clause_property(Reference, fact) ),
        source_of(Reference, Home:Head0, Body0, Head, Written, Names)
    ->  clause_property(Reference, module(Module)),
        ( ( Module == Home ; Written == true ) -> Body = Written ; Body = Module:Written )
    ;   ( clause_property(Reference, fact) ; predicate_property(Home:Head0, dynamic) )
    ->  Head-Body-Names = Head0-Body0-[]
    ).

%   A line may hold several clauses. A rule that was compiled to another is known by its position.

source_of(Reference, Home:Head0, Body0, Head, Body, Names) :-
    place(Reference, Place),
    findall((H :- B)-Ns, written_at(Place, Head0, H, B, Ns), Sources),
    (   member((Head :- Body)-Names, Sources),
        (Head :- Body) =@= (Head0 :- Body0)
    ->  true
    ;   findall(Rule, ( member(Rule, Sources), Rule = (_ :- B)-_, B \== true ), Rules),
        (   Rules = [_]
        ->  Others = [Reference]
        ;   findall(Other, rule_at(Place, Home:Head0, Other), Others)
        ),
        length(Rules, Count),
        length(Others, Count),
        nth1(Position, Others, Reference),
        nth1(Position, Rules, (Head :- Body)-Names),
        keeps_meaning(Body, Head0-Body0)
    ).

place(Reference, File:Line) :-
    clause_property(Reference, file(File)),
    clause_property(Reference, line_count(Line)).

rule_at(Place, Predicate, Reference) :-
    nth_clause(Predicate, _, Reference),
    place(Reference, Place),
    \+ clause_property(Reference, fact).

written_at(File:Line, Like, Head, Body, Names) :-
    pysearch_written:written(File, Line, Written, Given),
    (   Written = (_ --> _)
    ->  translated(Written, Given, Clause, Names)
    ;   Clause-Names = Written-Given
    ),
    ( Clause = (Qualified :- Body) -> true ; Qualified-Body = Clause-true ),
    strip_module(Qualified, _, Plain),
    without_empty_brackets(Plain, Head),
    functor(Like, Name, Arity, _),
    functor(Head, Name, Arity, _).

%   The lists that a grammar rule passes along are named as textbooks name them: S0, S1... S.

translated(Rule, Given, Clause, Names) :-
    catch(dcg_translate_rule(Rule, Clause), error(_, _), fail),
    term_variables(Rule, Own),
    term_variables(Own-Clause, All),
    append(Own, Added, All),
    (   Added = [First, Last|Between],
        member(Stem, ['S', 'L', 'Rest']),
        \+ ( member(Name=_, Given), sub_atom(Name, 0, _, _, Stem) )
    ->  foldl(numbered(Stem), [First|Between], Numbered, 0, _),
        append(Given, [Stem=Last|Numbered], Names)
    ;   Names = Given
    ).

numbered(Stem, Variable, Name=Variable, Number, Next) :-
    atom_concat(Stem, Number, Name),
    Next is Number+1.

%!  keeps_meaning(+Body, +Compiled) is semidet.
%
%   Body can be run as it stands: no goal_expansion/2 has replaced a part of it, as happens with
%   dicts and lambdas. Unifications, constraints, maplist/3 and the like are only made faster.

keeps_meaning(Body, Compiled) :-
    forall(needed_part(Body, Part),
           (   functor(Part, Name, Arity, _),
               sub_term(Kept, Compiled),
               callable(Kept),
               functor(Kept, Name, Arity, _)
           )).

needed_part(Goal, _), var(Goal) => fail.
needed_part(Goal, Part), joins_goals(Goal, Goals) =>
    member(Inner, Goals),
    needed_part(Inner, Part).
needed_part(_:Goal, Part) => needed_part(Goal, Part).
needed_part(Goal, Part), is_only_made_faster(Goal) =>
    sub_term(Part, Goal),
    compound(Part),
    compound_name_arity(Part, Name, 2),
    memberchk(Name, ['.', >>]).
needed_part(Goal, Part) =>
    sub_term(Part, Goal),
    callable(Part).

joins_goals(Goal, Goals) :-
    compound(Goal),
    compound_name_arguments(Goal, Name, Goals),
    memberchk(Name, [',', ;, '|', ->, *->, \+]).

is_only_made_faster(Goal) :-
    functor(Goal, Name, Arity, _),
    (   memberchk(Name, [true, =, ==, \==, maplist, forall, once, ignore, phrase, call_dcg])
    ->  true
    ;   module_property(clpfd, exports(Constraints)),
        memberchk(Name/Arity, Constraints)
    ).
