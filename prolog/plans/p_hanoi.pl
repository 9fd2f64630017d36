:- encoding(utf8).

% The towers of Hanoi, with any number of discs. A state is three pegs, each with
% its top disc first, and a disc is its size. The action m13 moves a disc from
% peg 1 to peg 3.
%
%     ?- findall(A, ação(A, [[2, 3], [1], []], _), As).
%     As = [m13, m21, m23].
%
% The problem follows S. do Lago Pereira, "Busca no espaço de estados"
% (FATEC-SP).

inicial([[1, 2, 3], [], []]).

meta([[], [], [1, 2, 3]]).

%!  ação(?Action, +Pegs, -Next) is nondet.

ação(m12, [A0, B0, C], [A, B, C]) :- transfere(A0, B0, A, B).
ação(m13, [A0, B, C0], [A, B, C]) :- transfere(A0, C0, A, C).
ação(m21, [A0, B0, C], [A, B, C]) :- transfere(B0, A0, B, A).
ação(m23, [A, B0, C0], [A, B, C]) :- transfere(B0, C0, B, C).
ação(m31, [A0, B, C0], [A, B, C]) :- transfere(C0, A0, C, A).
ação(m32, [A, B0, C0], [A, B, C]) :- transfere(C0, B0, C, B).

%!  transfere(+From0, +To0, -From, -To) is semidet.
%
%   The top disc of one peg goes on top of another.

transfere([Disc|From], To, From, [Disc|To]) :-
    cabe(Disc, To).

%!  cabe(+Disc, +Peg) is semidet.
%
%   Peg is empty or has a larger disc on top.

cabe(_, []).
cabe(Disc, [Top|_]) :-
    Disc < Top.

%!  predecesor(+Pegs, -Previous) is nondet.
%
%   The successors that have a move back. From a legal state, all of them do.

predecesor(Pegs, Previous) :-
    ação(_, Pegs, Previous),
    ação(_, Previous, Pegs).
