% {{COMMENT_SEARCH}}
% {{COMMENT_PARTS}}
% goal/1, move/2.

solve(Start, Path) :-
    search([[Start]], [Start], Backwards),
    reverse(Backwards, Path).

% search(Open, Seen, Path)
% {{COMMENT_OPEN}}
search([[State|Before]|_], _, [State|Before]) :-
    goal(State).
search([[State|Before]|Rest], Seen, Path) :-
    findall(Next, (move(State, Next), \+ member(Next, Seen)), Found),
    list_to_set(Found, New),
    findall([Next, State|Before], member(Next, New), Longer),
    append(Rest, Longer, Open),
    append(New, Seen, NowSeen),
    search(Open, NowSeen, Path).
