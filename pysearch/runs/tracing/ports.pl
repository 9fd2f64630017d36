:- module(pysearch_ports, []).
:- set_module(base(system)).

/** <module> Recording the ports of a search, from SWI-Prolog's own tracer

A goal is shown if it is written in one of the procedure's files, runs a clause of theirs, or asks
the problem. What libraries and the problem do inside is not. in_prolog.py reads the moments.
*/

:- use_module(allowance).
:- use_module(sites).
:- use_module(choices).
:- use_module(texts).
:- use_module(library(solution_sequences), [limit/2]).

:- dynamic
    moment/2,                           % Number, its fields
    doubtful_redo/1.                    % the Frame of the newest moment

%!  begin(+Sources, +Most, +MostWaiting) is det.
%   Trace the rest of this engine's query, for Most moments.
begin(Sources, Most, MostWaiting) :-
    read_sources(Sources),
    forget_calls(MostWaiting),
    retractall(moment(_, _)),
    retractall(doubtful_redo(_)),
    set_flag(pysearch_moments, 0),
    set_flag(pysearch_cut, false),
    nb_setval(pysearch_most_moments, Most),
    allow(Most),
    pysearch_tracer:observe_ports(pysearch_ports:port),
    visible(+all),
    visible(+cut),
    trace.

%!  pause is multi.
%   Hear of no ports while an answer is on its way to Python, and go on when the next is asked for.
pause :-
    notrace.
pause :-
    get_flag(pysearch_cut, false),
    trace,
    fail.

%!  news(-Moments, -IsCut) is det.
%   The oldest that have not been fetched yet.
news(Moments, IsCut) :-
    get_flag(pysearch_cut, IsCut),
    findall(Moment, limit(1000, retract(moment(_, Moment))), Moments).

%   An exception cannot leave the tracer's hook. So one that comes here, such as an order to stop,
%   ends the trace. Python then gives its order again.
port(Port, Frame, Choice, Action) :-
    (   catch(traced(Port, Frame, Choice), _, fail)
    ->  Action = continue
    ;   set_flag(pysearch_cut, true),
        end_allowance,
        Action = nodebug
    ).

%   Fails once the trace is full, or has cost too much.
traced(Port, Frame, Choice) :-
    settle_redo(Port, Frame),
    get_flag(pysearch_moments, Number),
    \+ nb_getval(pysearch_most_moments, Number),
    \+ is_spent,
    \+ has_own_limit(Frame),
    statistics(inferences, Before),
    \+ \+ ignore(at(Port, Frame, Choice, Number)),
    ( get_flag(pysearch_moments, Number) -> true ; excuse_since(Before) ),
    ( enters_the_problem(Port, Frame, Level) -> true ; Level = very_deep ),
    prolog_skip_level(_, Level).

%   The tracer's work would count towards it.
has_own_limit(Frame) :-
    predicate_of(Frame, _:Predicate),
    memberchk(Predicate, [call_with_inference_limit/3, call_with_time_limit/2]).

%   The tracer is then told to skip what lies deeper, which keeps a large problem quick.
enters_the_problem(Port, Frame, Level) :-
    (   Port == call
    ->  Shown = Frame
    ;   Port = redo(_),
        shown_call(Frame, Shown, _)
    ),
    is_the_problems(Shown),
    prolog_frame_attribute(Shown, level, Level).

at(call, Frame, _, _) :-
    forget_calls_from(Frame),
    wrappers_call(Frame, Call),
    note_call(Frame, Call).
at(call, Frame, Choice, Number) :-
    calling_site(Frame, Owner, Site, Place),
    (   shown_call(Frame, _, call(Caller, _, _, _))
    ->  true
    ;   Caller = none
    ),
    record(call, Frame, Choice, Place, Number-Caller, Site),
    note_call(Frame, call(Number, Caller, Owner, Place)).
at(unify, Frame, Choice, _) :-
    in_clause(unify, Frame, Choice, head).
at(cut_exit(Counter), Frame, Choice, _) :-
    in_clause(cut, Frame, Choice, Counter).
at(exit, Frame, Choice, _) :-
    at_its_call(exit, Frame, Choice).
at(fail, Frame, Choice, _) :-
    at_its_call(fail, Frame, Choice).
at(exception(_), Frame, Choice, _) :-
    at_its_call(exception, Frame, Choice).
at(redo(_), Frame, Choice, _) :-
    shown_call(Frame, Shown, _),
    (   has_source(Frame)
    ->  ( may_branch(Frame, Shown) -> true ; assertz(doubtful_redo(Frame)) )
    ;   has_exited(Shown)
    ),
    at_its_call(redo, Shown, Choice).

%   The tracer also calls it a redo when \+ succeeds or an else-branch begins. Only the next port
%   tells, on every version, whether it was really trying another clause.
settle_redo(Port, Frame) :-
    (   retract(doubtful_redo(Redone)),
        \+ ( Frame == Redone, memberchk(Port, [unify, fail]) )
    ->  flag(pysearch_moments, Next, Next - 1),
        Newest is Next - 1,
        retractall(moment(Newest, _))
    ;   true
    ).

in_clause(Port, Frame, Choice, Where) :-
    source_frame(Frame, Clause),
    shown_call(Frame, _, call(Caller, _, _, _)),
    bound_site(Frame-Clause-Where, Site),
    Site = site(File, Offset, _, _, _),
    record(Port, Frame, Choice, File-Offset, none-Caller, Site).

at_its_call(Port, Frame, Choice) :-
    called(Frame, call(Began, Caller, Owner, Place)),
    note_port(Frame, Port),
    bound_site(Owner, Site),
    record(Port, Frame, Choice, Place, Began-Caller, Site).

%!  calling_site(+Frame, -Owner, -Site, -Place) is semidet.
%   Fails for a goal that is not shown. Owner is the nearest frame above that runs a source clause.
calling_site(Frame, Owner, Site, Place) :-
    owner(Frame, Child, Owner),
    bound_site(Owner, Site),
    Site = site(File, Start, _, _, _),
    (   Owner \== none, Child == Frame
    ->  Place = File-Start
    ;   goal_of(Frame, Goal),
        inner_goal(Site, Goal, Offset)
    ->  Place = File-Offset
    ;   ( has_source(Frame) ; is_the_problems(Frame), \+ is_hook(Frame) )
    ->  ( shown_call(Frame, _, call(_, _, Owner, Place)) -> true ; Place = File-Start )
    ).

%   A wrapped predicate is called twice. The second call carries on the first, which has no exit.
wrappers_call(Frame, Call) :-
    shown_call(Frame, Shown, Call),
    predicate_of(Frame, Predicate),
    predicate_of(Shown, Predicate),
    \+ source_frame(Shown, _),
    has_source(Frame).

%   Fails inside the problem.
owner(Frame, Child, Owner) :-
    (   prolog_frame_attribute(Frame, parent, Parent)
    ->  \+ is_the_problems(Parent),
        (   source_frame(Parent, Clause)
        ->  ( prolog_frame_attribute(Frame, pc, Counter) -> true ; Counter = head ),
            Child-Owner = Frame-(Parent-Clause-Counter)
        ;   owner(Parent, Child, Owner)
        )
    ;   Owner = none
    ).

bound_site(none, site(none, 0, true-none, [], [])).
bound_site(Frame-Clause-Where, Site) :-
    site(Clause, Where, Site),
    bind_variables(Site, Frame).

has_source(Frame) :-
    prolog_frame_attribute(Frame, goal, Goal),
    once(nth_clause(Goal, _, Clause)),
    source_clause(Clause).

%   A search reaches its problem only through the clauses in `user`.
is_the_problems(Frame) :-
    predicate_of(Frame, user:_).

is_hook(Frame) :-
    prolog_frame_attribute(Frame, goal, Goal),
    predicate_property(user:Goal, multifile).

goal_of(Frame, Goal) :-
    prolog_frame_attribute(Frame, goal, Qualified),
    strip_module(Qualified, _, Running),
    predicate_of(Frame, _:Name/_),
    Running =.. [_|Arguments],
    Goal =.. [Name|Arguments].

record(Port, Frame, Choice, File-Offset, Began-Caller, site(_, _, _, Names, _)) :-
    goal_of(Frame, Goal),
    prolog_frame_attribute(Frame, context_module, Module),
    in_words(Module:Goal, Names, Text, Variables),
    open_choices(Choice, Waiting, Count),
    ( is_the_problems(Frame) -> functor(Goal, Name, _), Asked = [Name, Began] ; Asked = [] ),
    get_flag(pysearch_steps, Tests),
    flag(pysearch_moments, Number, Number + 1),
    Fields = [Port, File, Offset, Text, Caller, Variables, Waiting, Count, Tests, Asked],
    assertz(moment(Number, Fields)).
