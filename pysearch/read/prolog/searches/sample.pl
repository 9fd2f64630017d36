:- encoding(utf8).
:- module(pysearch_sample,
          [ estado_inicial/1, estado_final/1, sucesor/2, ação/3, operador/1, aplica/3, coste/3,
            heuristica/2, predecesor/2 ]).
:- set_module(base(system)).

/** <module> The problem on which a user's search is tried, to see how it is called

Any strategy solves it. It forks, so that a search has nodes to choose between. The move from the
goal back to the start shows up a search that takes moves both ways.
*/

:- dynamic asked/1.

move(act_1, 'sample 0', 'sample 1', 2).
move(act_2, 'sample 0', 'sample 2', 3).
move(act_3, 'sample 1', 'sample 3', 2).
move(act_4, 'sample 2', 'sample 3', 2).
move(act_5, 'sample 3', 'sample 4', 2).
move(act_6, 'sample 4', 'sample 0', 2).

start('sample 0').
goal('sample 4').

%!  solves(?Kind, ?Sample, ?Items) is nondet.
%   Items are a path or a plan. Every one of that Kind has Sample in it.
solves(path, 'sample 3', ['sample 0', 'sample 1', 'sample 3', 'sample 4']).
solves(path, 'sample 3', ['sample 0', 'sample 2', 'sample 3', 'sample 4']).
solves(path, 'sample 3', ['sample 4', 'sample 3', 'sample 1', 'sample 0']).
solves(path, 'sample 3', ['sample 4', 'sample 3', 'sample 2', 'sample 0']).
solves(plan, act_5, [act_1, act_3, act_5]).
solves(plan, act_5, [act_2, act_4, act_5]).

is_state(Term)  :- atom(Term), once(move(_, Term, _, _)).
is_action(Term) :- atom(Term), move(Term, _, _, _).

estado_inicial(State) :-
    note(start),
    start(State).

estado_final(State) :-
    ( var(State) -> note(goal_state) ; note(goal_test) ),
    goal(State).

sucesor(State, Next) :-
    ação(_, State, Next).

ação(Action, State, Next) :-
    ( is_state(State) -> note(moves) ; true ),
    move(Action, State, Next, _).

operador(Action) :-
    move(Action, _, _, _).

aplica(Action, State, Next) :-
    ação(Action, State, Next).

predecesor(State, Previous) :-
    note(moves),
    move(_, Previous, State, _).

coste(State, Next, Cost) :-
    once(( move(_, State, Next, Cost) ; move(_, Next, State, Cost) )).

heuristica('sample 0', 4).
heuristica('sample 1', 2).
heuristica('sample 2', 3).
heuristica('sample 3', 1).
heuristica('sample 4', 0).

note(Question) :-
    ( asked(Question) -> true ; assertz(asked(Question)) ).
