% {{COMMENT_PROBLEM}}
% {{COMMENT_MOVES}}

% {{COMMENT_ENDS}}
start(1).
goal(10).

% {{COMMENT_MOVE}}
move(N, Next) :- N < 10, Next is N + 1.
move(N, Next) :- N < 10, Next is N * 2.

% {{COMMENT_COST}}
cost(_State, _Next, 1).

% {{COMMENT_HEURISTIC}}
h(N, 0) :- goal(N).
h(N, 1) :- \+ goal(N).
