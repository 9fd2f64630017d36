:- module(m_common,
          [ successors/2, successors/3, step_cost/3, unit_cost/3, h_value/3, f_value/4, g_value/3,
            plus_cost/3, infinite/1, reach/5, retrace/3
          ]).
:- use_module(library(assoc), [get_assoc/3, put_assoc/4]).
:- use_module(m_convention, [in_order/3]).

/** <module> What the modern procedures share

They find the problem in `user`, under the classic names: estado_inicial/1, estado_final/1,
sucesor/2 and, if it has them, coste/3 and heuristica/2. A path lists states, newest first.
*/

%!  successors(+State, -Successors) is det.
successors(State, Successors) :-
    findall(Successor, sucesor(State, Successor), Successors).

%!  successors(+Ties, +State, -Ordered) is det.
%   In the order in which a search with no priority takes them.
successors(Ties, State, Ordered) :-
    successors(State, Successors),
    in_order(Ties, Successors, Ordered).

%!  step_cost(+State, +Successor, -Cost) is det.
%   The least cost given, or 1 in a problem with no costs. A missing or negative one is an error.
step_cost(State, Successor, Cost) :-
    (   \+ current_predicate(user:coste/3)
    ->  Cost = 1
    ;   least(user:coste(State, Successor), Least)
    ->  Cost = Least
    ;   throw(error(existence_error(cost, coste(State, Successor, _)), _))
    ),
    (   Cost >= 0
    ->  true
    ;   throw(error(domain_error(non_negative_cost, coste(State, Successor, Cost)), _))
    ).

unit_cost(_, _, 1).

%!  h_value(?G, +State, -H) is det.
%   The least estimate given, whatever G is. A missing one counts as 0.
h_value(_, State, H) :-
    (   least(heuristica(State), Least)
    ->  H = Least
    ;   H = 0
    ).

least(Relation, Least) :-
    findall(Value, call(Relation, Value), Values),
    msort(Values, [Least|_]).

%!  f_value(+Weight, +G, +State, -F) is det.
%   F = G + Weight * H. A negative H counts as 0, since no path costs less than that.
f_value(Weight, G, State, F) :-
    (   Weight > 0,
        h_value(G, State, H),
        H > 0
    ->  ( infinite(H) -> Weighted = H ; Weighted is Weight * H ),
        plus_cost(G, Weighted, F)
    ;   F = G
    ).

%!  g_value(+G, +State, -F) is det.
%   F = G, for a search with no heuristic.
g_value(G, _, G).

%!  plus_cost(+A, +B, -Sum) is det.
%   Sum is A + B, except that is/2 raises an error if either is infinite.
plus_cost(A, B, Sum) :-
    (   ( infinite(A) ; infinite(B) )
    ->  Sum = 1.0Inf
    ;   Sum is A + B
    ).

infinite(Number) :-
    float(Number),
    float_class(Number, infinite).

%!  reach(+States, +From, +Parents0, -Parents, -New) is det.
%   New has the States that were not reached before, in order. Parents maps each state reached
%   to where it came From: parent(State), or `root` if the search began there.
reach([], _, Parents, Parents, []).
reach([State|States], From, Parents0, Parents, New) :-
    (   get_assoc(State, Parents0, _)
    ->  reach(States, From, Parents0, Parents, New)
    ;   put_assoc(State, Parents0, From, Parents1),
        New = [State|Others],
        reach(States, From, Parents1, Parents, Others)
    ).

%!  retrace(+Parents, +State, -States) is det.
%   The states from the root to State.
retrace(Parents, State, States) :-
    retrace(Parents, State, [], States).

retrace(Parents, State, Later, States) :-
    (   get_assoc(State, Parents, parent(Parent))
    ->  retrace(Parents, Parent, [State|Later], States)
    ;   States = [State|Later]
    ).
