:- module(m_common,
          [successors/2, step_cost/3, estimate/2, no_estimate/2, plus_cost/3, priority/3]).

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
        least(user:coste(State, Successor), Least)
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
    (   least(heuristica(State), Least)
    ->  H = Least
    ;   H = 0
    ).

no_estimate(_, 0).

least(Relation, Least) :-
    findall(Value, call(Relation, Value), Values),
    msort(Values, [Least|_]).

%!  plus_cost(+G, +More, -Sum) is det.
%   No way on costs less than 0, and one may cost `inf`, which is/2 refuses to add.
plus_cost(G, More, Sum) :-
    (   More =< 0
    ->  Sum = G
    ;   ( infinite(G) ; infinite(More) )
    ->  Sum = 1.0Inf
    ;   Sum is G + More
    ).

%!  priority(+Value, +Serial, -Priority) is det.
%   Least value first, and the newest first among equals. A heap would put 1.0 before 1.
priority(Value, Serial, Exact-Age) :-
    (   infinite(Value)
    ->  Exact = Value
    ;   Exact is rational(Value)
    ),
    Age is -Serial.

infinite(Number) :-
    float(Number),
    float_class(Number, infinite).
