:- module(m_common, [successors/2, step_cost/3, estimate/2, plus_cost/3, priority/3]).
:- use_module(library(aggregate), [aggregate_all/3]).

/** <module> What the modern procedures share

They find the problem in `user`, under the classic names: estado_inicial/1, estado_final/1,
sucesor/2 and, if it has them, coste/3 and heuristica/2. A path lists states, newest first.
*/

%!  successors(+State, -Successors) is det.
successors(State, Successors) :-
    findall(Successor, sucesor(State, Successor), Successors).

%!  step_cost(+State, +Successor, -Cost) is det.
%   The least cost given. A missing one counts as 1, and a negative one is refused.
step_cost(State, Successor, Cost) :-
    (   current_predicate(user:coste/3),
        aggregate_all(min(Given), user:coste(State, Successor, Given), Least)
    ->  Cost = Least
    ;   Cost = 1
    ),
    (   Cost >= 0
    ->  true
    ;   throw(error(domain_error(non_negative_cost, coste(State, Successor, Cost)), _))
    ).

%!  estimate(+State, -H) is det.
%   The least estimate given. A missing one counts as 0.
estimate(State, H) :-
    (   aggregate_all(min(Given), heuristica(State, Given), Least)
    ->  H = Least
    ;   H = 0
    ).

%!  plus_cost(+G, +More, -Sum) is det.
%   No way on costs less than 0, and one may cost `inf`, which is/2 refuses to add.
plus_cost(G, More, Sum) :-
    (   More =< 0
    ->  Sum = G
    ;   max(G, More) =:= inf
    ->  Sum is inf
    ;   Sum is G + More
    ).

%!  priority(+Value, +Serial, -Priority) is det.
%   Least value first, and the newest first among equals. A heap would put 1.0 before 1.
priority(Value, Serial, Exact-Age) :-
    (   abs(Value) < inf
    ->  Exact is rational(Value)
    ;   Exact = Value
    ),
    Age is -Serial.
