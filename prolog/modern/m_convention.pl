:- module(m_convention, [from_each_start/3, is_tree_search/1, goal_when/3, in_order/3]).
:- use_module(library(error), [must_be/2]).
:- use_module(library(lists), [reverse/2]).

/** <module> The choices on which textbooks differ

Each procedure may be given convention(Ties, Repeated, TestWhen, Weight) as a first argument.

  - Ties: among nodes of equal priority, `lifo` takes the newest, `fifo` the oldest, and
    `alphabetical` the least state. A search with no priority takes successors in that order.
  - Repeated: `allow` is a tree search, `path` one with no cycles, `closed` never expands a state
    twice, and `reopen` expands it again by a cheaper path.
  - TestWhen: the goal is tested when a node is `expanded`, or when it is `generated`.
  - Weight: F = G + Weight * H.
*/

:- meta_predicate from_each_start(3, +, -).

%!  from_each_start(:Search, +Convention, -States) is nondet.
%   At most one answer for each start state.
from_each_start(Search, Convention, States) :-
    Convention = convention(Ties, Repeated, TestWhen, Weight),
    must_be(oneof([lifo, fifo, alphabetical]), Ties),
    must_be(oneof([allow, path, closed, reopen]), Repeated),
    must_be(oneof([expanded, generated]), TestWhen),
    must_be(number, Weight),
    estado_inicial(Start),
    call(Search, Start, Convention, States).

is_tree_search(convention(_, allow, _, _)).
is_tree_search(convention(_, path, _, _)).

%!  goal_when(+When, +Convention, +State) is nondet.
%   This is when the convention tests a state, and State is a goal.
goal_when(When, convention(_, _, When, _), State) :-
    estado_final(State).

%!  in_order(+Ties, +States, -Ordered) is det.
in_order(fifo, States, States).
in_order(lifo, States, Ordered) :-
    reverse(States, Ordered).
in_order(alphabetical, States, Ordered) :-
    msort(States, Ordered).
