:- encoding(utf8).
:- module(pysearch_model, []).
:- set_module(base(system)).

/** <module> The problem, as procedures see it

The problem is loaded into `problem`, and procedures find it in `user`, through the clauses of
adapters.py. So a goal test by a procedure is counted, and one by a heuristic is not.
*/

:- autoload(library(prolog_wrap), [wrap_predicate/4]).
:- import(pysearch_watch:step/1).

:- dynamic by_operators/0.

:- set_module(problem:base(system)),
   add_import_module(user, problem, end).

grounded(State) :-
    ( ground(State) -> true ; throw(pysearch_not_ground(State)) ).

evaluated(Value, Number) :-
    (   number(Value)
    ->  Number = Value
    ;   catch(Number is Value, error(_, _), throw(pysearch_not_a_number(Value)))
    ).

                /* Answering a Python procedure */

%!  answer(+Question, -Answer) is nondet.
answer(start, State)                  :- user:estado_inicial(State).
answer(goals, State)                  :- goal(State).
answer(goal(State), [])               :- goal(State).
answer(successor(State), Next)        :- user:sucesor(State, Next).
answer(move(State), [Action, Next])   :- user:ação(Action, State, Next).
answer(previous(State), Previous)     :- user:predecesor(State, Previous).
answer(cost(State, Next), Cost)       :- user:coste(State, Next, Cost).
answer(cost(State, Action, Next), Cost) :- move_cost(State, Action, Next, Cost).
answer(estimate(State), H)            :- user:heuristica(State, H).
answer(random(Below), Draw)           :- Draw is random(Below).

                /* Tying procedures to the problem */

%!  adapt_operators(+Module) is det.
%   A problem of another convention has no list of operators, so movimiento/3 asks for its moves.
adapt_operators(Module) :-
    (   current_predicate(Module:movimiento/3),
        pysearch_inspect:defined(Module, busqueda_general, 4, _)
    ->  wrap_predicate(Module:movimiento(Action, State, Next), pysearch, Own,
                       pysearch_model:( by_operators
                                      ->  Own, grounded(Next)
                                      ;   user:ação(Action, State, Next)
                                      ))
    ;   true
    ).
