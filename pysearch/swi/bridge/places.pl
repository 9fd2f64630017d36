:- module(pysearch_places, [place/3]).
:- set_module(base(system)).

/** <module> Which of the user's clauses an error came from

Usually one of the noted frames is running the clause. But a clause gives up its frame to its last
goal, so the frame of `h(S, H) :- H is S+1` is gone when is/2 throws. Such a clause is found by what
it calls and what calls it. If several fit, no line is named.
*/

:- use_module(frames).
:- autoload(library(apply), [maplist/3]).
:- autoload(library(lists), [member/2]).
:- autoload(library(occurs), [sub_term/2]).

%!  place(+Error, -File, -Line) is semidet.
%
%   Line is 0 if only the file is known. Any clause that calls an unknown procedure is at fault.

place(error(syntax_error(_), file(File0, Line0, _, _)), File, Line) =>
    File-Line = File0-Line0.
place(error(syntax_error(_), no_full_stop(File0, Line0)), File, Line) =>
    File-Line = File0-Line0.
place(Error, File, Line) =>
    take_frames(Error, Frames),
    call_with_inference_limit(suspects(Frames, Clauses), 2_000_000, Outcome),
    Outcome \== inference_limit_exceeded,
    maplist(clause_place, Clauses, Places),
    sort(Places, [File-First|Others]),
    forall(member(Other-_, Others), Other == File),
    (   ( Others == [] ; subsumes_term(error(existence_error(procedure, _), _), Error) )
    ->  Line = First
    ;   Line = 0
    ).

clause_place(Clause, File-Line) :-
    clause_property(Clause, file(File)),
    clause_property(Clause, line_count(Line)).

%   Levels count the frames that were given up too, so a jump in them shows how many are missing.

suspects([frame(_, _, Clause)|_], [Clause]) :-
    users_clause(Clause),
    !.
suspects([frame(Level, Goal, _), Parent|Outer], Clauses) :-
    Parent = frame(ParentLevel, _, _),
    Missing is Level-ParentLevel-1,
    (   Missing > 0,
        ( How = directly ; How = through_library ),
        findall(Clause, caller(How, Goal, Missing, Parent, Clause), Found),
        Found \== []
    ->  Clauses = Found
    ;   suspects([Parent|Outer], Clauses)
    ).

%   Clause may have called Goal, or a library predicate whose last call led to Goal.

caller(directly, _:Goal, Missing, Parent, Clause) :-
    known_part(Goal, Known),
    rule_ending(Head, _:Known, Clause),
    users_clause(Clause),
    called(Head, Missing, Parent).
caller(through_library, Goal, Missing, Parent, Clause) :-
    \+ predicate_property(Goal, foreign),
    (   rule_ending(Head, Last, Clause),
        users_clause(Clause),
        same_library(Last, Goal),
        called(Head, Missing, Parent)
    ;   Parent = frame(_, Module:_, Clause),
        users_clause(Clause),
        part(Parent, Part),
        same_library(Module:Part, Goal)
    ).

same_library(Call, Goal) :-
    predicate_property(Call, implementation_module(Library)),
    \+ ( Library == system ; users_module(Library) ),
    predicate_property(Goal, implementation_module(Home)),
    memberchk(Home, [Library, system]).

rule_ending(Head, Module:Last, Clause) :-
    module_property(Module, class(user)),
    current_predicate(_, Module:Head),
    \+ predicate_property(Module:Head, imported_from(_)),
    \+ predicate_property(Module:Head, number_of_rules(0)),
    \+ predicate_property(Module:Head, foreign),
    clause(Module:Head, Body, Clause),
    last_goal(Body, Goal),
    unify_with_occurs_check(Goal, Last).

last_goal(Goal, _), var(Goal) => fail.
last_goal((A ; B), Last) => ( last_goal(A, Last) ; last_goal(B, Last) ).
last_goal((_ , B), Last) => last_goal(B, Last).
last_goal((_ -> B), Last) => last_goal(B, Last).
last_goal((_ *-> B), Last) => last_goal(B, Last).
last_goal(_:Goal, Last) => last_goal(Goal, Last).
last_goal(Goal, Last) => Last = Goal.

%   Parent may have led to Head, by a chain of up to Missing last calls. A long chain is not traced.

called(Head, Missing, Parent) :-
    (   Missing > 4
    ;   mentions(Parent, Head)
    ;   Missing > 1,
        Fewer is Missing-1,
        rule_ending(Caller, _:Head, _),
        called(Caller, Fewer, Parent)
    ),
    !.

%   Head is in the frame's goal or clause: whole, as a closure for maplist/3 and the like, or
%   perhaps in an argument that is no longer known.

mentions(Frame, Head) :-
    part(Frame, Part),
    (   Part == '<garbage_collected>'
    ;   functor(Part, Name, Given, _),
        functor(Head, Name, Arity),
        ( Given < Arity ; Part = Head )
    ).

part(frame(_, Module:Goal, Clause), Part) :-
    known_part(Goal, Known),
    ignore(( Clause \== none, catch(clause(Module:Known, Body, Clause), error(_, _), fail) )),
    sub_term(Part, Goal-Body),
    callable(Part).

known_part(Goal, Known) :-
    Goal =.. Parts,
    maplist(known, Parts, KnownParts),
    Known =.. KnownParts.

known(Part, Known) :-
    ( Part == '<garbage_collected>' -> true ; Known = Part ).
