% A problem: get from 1 to 10.
% Each move adds one or doubles.

% Where to start, and where to get to.
start(1).
goal(10).

% move(State, Next): a clause for each kind.
move(N, Next) :- N < 10, Next is N + 1.
move(N, Next) :- N < 10, Next is N * 2.

% What a move costs.
cost(_State, _Next, 1).

% An estimate of the cost that is left, for A*.
h(N, 0) :- goal(N).
h(N, 1) :- \+ goal(N).
