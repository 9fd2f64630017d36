:- encoding(utf8).
:- module(pysearch_model, []).
:- set_module(base(system)).

/** <module> The problem, as procedures see it

The problem is loaded into `problem`, and procedures find it in `user`, through the clauses of
adapters.py. So a goal test by a procedure is counted, and one by a heuristic is not.
*/

:- use_module(library(lists), [member/2]).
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

%!  expansions(+Direction, +States, +Wanted, -Expansions) is semidet.
%   Each state's moves, with what a procedure is about to ask of their next states. That runs ahead
%   of the search, so it fails, leaving no trace, if the problem prints, asserts, throws or is slow.
expansions(Direction, States, Wanted, Expansions) :-
    catch(snapshot(( with_output_to(string(Printed),
                                    expand(States, Direction, Wanted, Expansions)),
                     Printed == "",
                     \+ problem_changed
                   )),
          Ball,
          ( Ball = pysearch(_) -> throw(Ball) ; fail )).

expand([], _, _, []).
expand([State|States], Direction, Wanted, [Moves|Expansions]) :-
    call_with_inference_limit(findall(Move, move(Direction, State, Wanted, Move), Moves),
                              500000, Outcome),
    Outcome \== inference_limit_exceeded,
    expand(States, Direction, Wanted, Expansions).

%   Autoloading a library asserts too, but not in the problem.
problem_changed :-
    transaction_updates(Updates),
    member(Update, Updates),
    arg(1, Update, Clause),
    \+ ( clause_property(Clause, predicate(Module:_)),
         \+ module_property(Module, class(user))
       ).

move(backward, State, _, [Previous]) :-
    user:predecesor(State, Previous).
move(Direction, State, [Costs, Estimates], [Next, Action, Successes, Values, Hs]) :-
    (   Direction == named
    ->  user:ação(Action, State, Next)
    ;   Direction == unnamed,
        user:sucesor(State, Next),
        Action = []
    ),
    findall(0, goal(Next), Successes),
    ( Costs == true -> findall(Value, user:coste(State, Next, Value), Values) ; Values = [] ),
    ( Estimates == true -> findall(H, user:heuristica(Next, H), Hs) ; Hs = [] ).

                /* Tying procedures to the problem */

%!  redirect(+Module, +Name, +Arity, +Ours) is det.
%   Calls of Name/Arity in Module go to the problem being searched, which calls it Ours.
redirect(Module, Name, Arity, Ours) :-
    length(Arguments, Arity),
    Head =.. [Name|Arguments],
    Goal =.. [Ours|Arguments],
    wrap_predicate(Module:Head, pysearch, _, user:Goal).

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
