:- module(pysearch_choices,
          [ forget_calls/1, forget_calls_from/1, note_call/2, note_port/2, called/2, shown_call/3,
            has_exited/1, predicate_of/2, source_frame/2, may_branch/2, open_choices/3
          ]).
:- set_module(base(system)).

/** <module> The calls that are shown, and the choice points that they have left

A call is call(Moment, Caller, Owner, Place). Frames and choice points are known by their
addresses on one stack, so whatever lies at or above a new frame has gone.
*/

:- use_module(sites).
:- use_module(library(lists), [append/3]).
:- use_module(library(occurs), [sub_term/2]).

:- dynamic
    frame/3,                            % Frame, its Predicate, Call; the newest first
    exited/1,                           % a Frame that has given an answer and not been redone
    choices/4,                          % Choice, what identifies it, the newest Waiting, Count
    most_waiting/1.

forget_calls(MostWaiting) :-
    forget_calls_from(0),
    retractall(choices(_, _, _, _)),
    retractall(most_waiting(_)),
    assertz(most_waiting(MostWaiting)).

forget_calls_from(Address) :-
    (   once(frame(Newest, _, _)),
        Newest >= Address
    ->  retractall(frame(Newest, _, _)),
        retractall(exited(Newest)),
        forget_calls_from(Address)
    ;   true
    ).

note_call(Frame, Call) :-
    predicate_of(Frame, Predicate),
    asserta(frame(Frame, Predicate, Call)).

note_port(Frame, Port) :-
    retractall(exited(Frame)),
    ( Port == exit -> assertz(exited(Frame)) ; true ).

has_exited(Frame) :-
    exited(Frame).

called(Frame, Call) :-
    frame(Frame, Predicate, Call),
    predicate_of(Frame, Predicate),
    !.

%!  predicate_of(+Frame, ?Predicate) is semidet.
%   A frame keeps its name when a wrapper takes it over, as one does to tie a search to its problem.
predicate_of(Frame, Module:Name/Arity) :-
    prolog_frame_attribute(Frame, predicate_indicator, Indicator),
    strip_module(user:Indicator, Module, Running/Arity),
    ( atom_concat('$wrap$', Wrapped, Running) -> Name = Wrapped ; Name = Running ).

%!  shown_call(+Frame, -Shown, -Call) is semidet.
%   Shown is Frame, or else the nearest frame above it that is shown.
shown_call(Frame, Shown, Call) :-
    (   called(Frame, Call0)
    ->  Shown-Call = Frame-Call0
    ;   prolog_frame_attribute(Frame, parent, Parent),
        shown_call(Parent, Shown, Call)
    ).

source_frame(Frame, Clause) :-
    prolog_frame_attribute(Frame, clause, Clause),
    source_clause(Clause).

%!  may_branch(+Frame, +Shown) is semidet.
%   A jump in Frame may be to another answer. \+ and if-then-else jump too, but leave none.
may_branch(Frame, Shown) :-
    (   source_frame(Frame, Clause)
    ->  clause(_, Body, Clause),
        once(( sub_term(Part, Body), subsumes_term((_;_), Part), \+ subsumes_term((_->_;_), Part) ))
    ;   exited(Shown)
    ).

%!  open_choices(+Choice, -Waiting, -Count) is det.
%   Those at Choice and before it, each as [Moment, File, Offset], the newest first.
open_choices(Choice, Waiting, Count) :-
    (   prolog_choice_attribute(Choice, parent, Older)
    ->  prolog_choice_attribute(Choice, type, Type),
        prolog_choice_attribute(Choice, frame, Frame),
        (   shown_call(Frame, Shown, Call)
        ->  ( waiting(Type, Choice, Frame, Shown, Call, Entry) -> true ; Entry = none ),
            arg(1, Call, Moment),
            remembered(Choice, key(Older, Moment, Entry), Waiting, Count)
        ;   Waiting-Count = []-0
        )
    ;   Waiting-Count = []-0
    ).

%   The chain is as long as the search is deep, so each link is followed once.
remembered(Choice, Key, Waiting, Count) :-
    (   choices(Choice, Key, Waiting, Count)
    ->  true
    ;   Key = key(Older, _, Entry),
        open_choices(Older, Waiting0, Count0),
        added(Entry, Waiting0, Count0, Waiting, Count),
        retractall(choices(Choice, _, _, _)),
        assertz(choices(Choice, Key, Waiting, Count))
    ).

%   Several choice points inside one goal count as one.
added(Entry, Waiting0, Count0, Waiting, Count) :-
    (   ( Entry == none ; Waiting0 = [Entry|_] )
    ->  Waiting-Count = Waiting0-Count0
    ;   Count is Count0 + 1,
        most_waiting(Most),
        Length is min(Count, Most),
        length(Waiting, Length),
        once(append(Waiting, _, [Entry|Waiting0]))
    ).

%   A source predicate is marked at the clause in which it will go on, any other where it is called.
waiting(Type, Choice, Frame, Shown, call(Moment, _, _, Place), [Moment, File, Offset]) :-
    (   Type == jump
    ->  may_branch(Frame, Shown)
    ;   memberchk(Type, [clause, foreign])
    ),
    (   (   Type == clause
        ->  prolog_choice_attribute(Choice, clause, Clause),
            source_clause(Clause)
        ;   source_frame(Frame, Clause)
        )
    ->  site(Clause, head, site(File, Offset, _, _, _))
    ;   Place = File-Offset
    ).
