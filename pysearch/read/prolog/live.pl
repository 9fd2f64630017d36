:- encoding(utf8).
:- module(pysearch_live, []).
:- set_module(base(system)).

/** <module> Searching a problem that has side effects

Such a problem may not say the same thing twice. So it is asked only what the search asks, in one
engine, and what it says is kept for naming and pricing the answers.
*/

:- autoload(library(prolog_wrap), [wrap_predicate/4]).

:- dynamic said/3,                      % Hash of a Question, the Question, an Answer
           seed/1,                      % that of the latest search
           lent/1.                      % its global variables

%!  begin(+Seed) is det.
%   A search begins in this engine.
begin(Given) :-
    set_random(seed(Given)),
    ( Given == random -> Seed is random(1 << 30) ; Seed = Given ),
    set_random(seed(Seed)),
    retractall(seed(_)),
    assertz(seed(Seed)),
    retractall(said(_, _, _)),
    nb_setval(pysearch_listening, true),
    forall(( says(Head, Question, Answer), current_predicate(_, Head) ),
           wrap_predicate(Head, pysearch_live, Call,
                          ( Call, pysearch_live:keep(Question, Answer) ))).

says(user:estado_inicial(S),  start,         S).
says(pysearch_model:goal(S),  goal(S),       []).
says(user:sucesor(S, N),      successor(S),  N).
says(user:ação(A, S, N),      move(S),       [A, N]).
says(user:aplica(A, S, N),    move(S),       [A, N]).
says(user:coste(S, N, C),     cost(S, N),    C).

keep(Question, Answer) :-
    (   nb_current(pysearch_listening, true),
        ground(Question-Answer)
    ->  term_hash(Question, Hash),
        (   Question == start
        ->  retractall(said(Hash, start, Answer)),
            asserta(said(Hash, start, Answer))
        ;   said(Hash, Question, Answer)
        ->  true
        ;   assertz(said(Hash, Question, Answer))
        )
    ;   true
    ).

%!  said(+Question, -Answer) is nondet.
%   Of the starts, the latest comes first.
said(Question, Answer) :-
    term_hash(Question, Hash),
    said(Hash, Question, Answer).

%!  recall(+Question, -Answer) is nondet.
%   What the problem told the latest search. If that is not enough, what it would say at the start.
recall(Question, Answer) :-
    (   heard(Question, Answer)
    ;   \+ ( Question = cost(_, _), heard(Question, _) ),
        pysearch_state:aside(pysearch_live:at_the_start(Question, Answer)),
        \+ heard(Question, Answer)
    ).

heard(Question, Answer) :-
    said(Question, Answer).
heard(successor(State), Next) :-
    said(move(State), [_, Next]),
    \+ said(successor(State), Next).

at_the_start(Question, Answer) :-
    forall(seed(Seed), set_random(seed(Seed))),
    ignore(once(said(start, Start))),
    ignore(( user:estado_inicial(Each), Each = Start )),
    pysearch_model:answer(Question, Answer).

                /* A Python procedure's questions */

%!  converse(+Seed) is det.
%   Questions nest as the goals of a Prolog search do. Each keeps its choice points, and what it
%   gave to b_setval/2, until Python asks for another answer of it or of an earlier one.
converse(Seed) :-
    begin(Seed),
    reply([]),
    serve_until_redo(_).

serve_until_redo(Redo) :-
    engine_fetch(Request),
    (   Request = ask(Number, Question)
    ->  (   answer(Question, Answer),
            reply([Answer]),
            serve_until_redo(Redo),
            Redo \== Number
        ->  true
        ;   reply([]),
            serve_until_redo(Redo)
        )
    ;   Request = redo(Redo)
    ).

answer(lend_globals, []) :-
    !,
    pysearch_serve:global_variables(Globals),
    retractall(lent(_)),
    assertz(lent(Globals)).
answer(Question, Answer) :-
    pysearch_model:answer(Question, Answer).

%!  borrow_globals is det.
%   Give this engine the global variables that the conversation had when it was asked to lend them.
borrow_globals :-
    forall(lent(Globals), pysearch_serve:set_globals(Globals)).

reply(Answers) :-
    pysearch_queries:pause_with('Answers', Answers).
