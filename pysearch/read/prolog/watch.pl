:- encoding(utf8).
:- module(pysearch_watch, [step/1]).
:- set_module(base(system)).

/** <module> Counting and noting what a procedure asks of its problem

A search runs in an engine that begins with begin/4. The same calls from any other engine are
neither counted nor noted. runs/prolog_engine.py turns the notes into events.
*/

:- autoload(library(lists), [member/2]).
:- autoload(library(prolog_wrap), [wrap_predicate/4]).

:- dynamic noted/1.

%!  begin(+Counted, +Most, +Detail, +Seed) is det.
%   Counted is `tests` or `expansions`. Detail is `outcome`, `tests` or `everything`.
begin(Counted, Most, Detail, Seed) :-
    set_flag(pysearch_steps, 0),
    set_flag(pysearch_stopped, false),
    retractall(noted(_)),
    nb_setval(pysearch_watch, watch(Counted, Most, Detail)),
    ( Detail == everything -> follow_results ; true ),
    set_random(seed(Seed)).

%!  step(+Call) is det.
%   The procedure is about to test or expand a state. With no state, it only asks what there is.
step(Call) :-
    (   nb_current(pysearch_watch, watch(Counted, Most, Detail)),
        arg(1, Call, State),
        nonvar(State)
    ->  (   counts_as(Call, Counted)
        ->  count(Most),
            ( Detail == outcome -> true ; note(Call) )
        ;   note_detail(Call)
        )
    ;   true
    ).

counts_as(tested(_), tests).
counts_as(expanded(_), expansions).
counts_as(expanded_backwards(_), expansions).

%   The flag still tells of the limit if the procedure catches the exception.
count(Most) :-
    get_flag(pysearch_steps, Before),
    (   Before < Most
    ->  Steps is Before + 1,
        set_flag(pysearch_steps, Steps)
    ;   set_flag(pysearch_stopped, true),
        throw(pysearch_too_many_tests)
    ).

note_detail(Note) :-
    ( nb_current(pysearch_watch, watch(_, _, everything)) -> note(Note) ; true ).

%   Python gets the notes in batches as the search goes, and asks for the last few with news/3.
note(Note) :-
    assertz(noted(Note)),
    get_flag(pysearch_notes, Before),
    Waiting is Before + 1,
    (   Waiting < 500
    ->  set_flag(pysearch_notes, Waiting)
    ;   news(Steps, _, Notes),
        python:hear(Steps, Notes)
    ).

%!  news(-Steps, -Stopped, -Notes) is det.
news(Steps, Stopped, Notes) :-
    get_flag(pysearch_steps, Steps),
    get_flag(pysearch_stopped, Stopped),
    set_flag(pysearch_notes, 0),
    findall(Note, retract(noted(Note)), Notes).

                /* What the problem answers */

follow_results :-
    forall(( result(Head, State, Success, Failure), current_predicate(_, user:Head) ),
           wrap_predicate(user:Head, pysearch_watch, Call,
                          pysearch_watch:followed(Call, State, Success, Failure))).

%!  result(?Head, ?State, ?Success, ?Failure) is nondet.
%   What to note at each success of a call about State, and when it has no more.
result(estado_final(S), S, [reached(S)],          []).
result(sucesor(S, N),   S, [generated(S, N)],     [exhausted(S)]).
result(predecesor(S, N), S, [generated(S, N)],    [exhausted(S)]).
result(ação(A, S, N),   S, [generated(S, N, A)],  [exhausted(S)]).
result(aplica(A, S, N), S, [generated(S, N, A)],  []).
result(coste(S, N, C),  S, [priced(S, N, C)],     []).
result(heuristica(S, H), S, [estimated(S, H)],    []).

followed(Call, State, Success, Failure) :-
    (   var(State)
    ->  call(Call)
    ;   catch(Call, error(Kind, Context), ( note_detail(broke(State)), throw(error(Kind, Context)) )),
        note_details(Success)
    ;   nonvar(State),
        note_details(Failure),
        fail
    ).

note_details(Notes) :-
    forall(member(Note, Notes), note_detail(Note)).

                /* Random numbers, which the Python side of a comparison repeats */

:- multifile user:goal_expansion/2.
:- dynamic user:goal_expansion/2.

user:goal_expansion(Goal, pysearch_watch:draw(Below, Draw)) :-
    subsumes_term(_ is random(_), Goal),
    Goal = (Draw is random(Below)),
    \+ prolog_load_context(module, problem).

draw(Below, Draw) :-
    Draw is random(Below),
    ( nb_current(pysearch_watch, watch(_, _, tests)) -> note(Draw) ; true ).
