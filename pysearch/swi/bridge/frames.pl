:- module(pysearch_frames, [take_frames/2, users_clause/1, users_module/1]).
:- set_module(base(system)).

/** <module> Noting what was running when an error was thrown

This costs nothing until there is an exception, and little if the user's program catches it.
*/

:- use_module(library(terms), [term_size/2]).

%!  take_frames(+Ball, -Frames) is semidet.
%
%   Frames were running when Ball was thrown. Each is frame(Level, Goal, Clause), innermost first.

take_frames(Ball, Frames) :-
    noted(Ball, Frames),
    forget.

%   The hook has the first name in SWI-Prolog 9.0, and the second since.

:- multifile user:prolog_exception_hook/4, prolog:prolog_exception_hook/5.
:- dynamic user:prolog_exception_hook/4, prolog:prolog_exception_hook/5.

user:prolog_exception_hook(Ball, _, Frame, Catcher) :-
    note(Ball, Frame, Catcher).
prolog:prolog_exception_hook(Ball, _, Frame, Catcher, _) :-
    note(Ball, Frame, Catcher).

%   Always fails, which leaves the exception as it is. The note is a record, because a lazy query's
%   engine shares those and no transaction undoes them. A ball that is thrown again keeps its note.

note(Ball, Frame, Catcher) :-
    \+ subsumes_term(pysearch(_), Ball),
    \+ is_users(Catcher),
    \+ ( noted(Ball, _), throws_again(Frame) ),
    frames(Frame, 20, Frames),
    forget,
    recorda(pysearch_places, Ball-Frames),
    fail.

throws_again(Frame) :-
    prolog_frame_attribute(Frame, predicate_indicator, Predicate),
    strip_module(Predicate, _, Indicator),
    memberchk(Indicator, [throw/1, engine_next/2]).

noted(Ball, Frames) :-
    recorded(pysearch_places, Noted-Frames),
    Noted =@= Ball.

forget :-
    forall(recorded(pysearch_places, _, Record), erase(Record)).

%   Frame runs the user's code, or library code that the user's has called.

is_users(Frame) :-
    integer(Frame),
    (   prolog_frame_attribute(Frame, clause, Clause),
        clause_property(Clause, module(Module)),
        module_property(Module, class(user))
    ->  users_module(Module)
    ;   prolog_frame_attribute(Frame, parent, Parent),
        is_users(Parent)
    ).

%   Up to Most frames, from Frame outwards, ending at the first that runs a clause of the user's.

frames(Frame, Most, [frame(Level, Module:Goal, Clause)|Outer]) :-
    prolog_frame_attribute(Frame, level, Level),
    prolog_frame_attribute(Frame, goal, Running),
    strip_module(user:Running, Visible, Whole),
    small_copy(Whole, Goal),
    (   prolog_frame_attribute(Frame, clause, Clause),
        clause_property(Clause, predicate(Module:_))
    ->  true
    ;   Clause-Module = none-Visible
    ),
    (   Most > 1,
        \+ users_clause(Clause),
        prolog_frame_attribute(Frame, parent, Parent)
    ->  Fewer is Most-1,
        frames(Parent, Fewer, Outer)
    ;   Outer = []
    ).

%   A goal that is too large to copy has its arguments marked as the garbage collector marks those
%   that it has discarded.

small_copy(Whole, Goal) :-
    (   acyclic_term(Whole), term_size(Whole, Cells), Cells < 10_000
    ->  copy_term_nat(Whole, Goal)
    ;   functor(Whole, Name, Arity),
        findall('<garbage_collected>', between(1, Arity, _), Unknown),
        Goal =.. [Name|Unknown]
    ).

users_clause(Clause) :-
    Clause \== none,
    clause_property(Clause, file(_)),
    clause_property(Clause, module(Module)),
    users_module(Module).

users_module(Module) :-
    module_property(Module, class(user)),
    \+ sub_atom(Module, 0, _, _, pysearch_).
