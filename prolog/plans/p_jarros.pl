:- encoding(utf8).

% Measure 2 litres with a 3 litre jug, a 4 litre jug and a tap. A state [A, B]
% has A litres in jug 1, the smaller, and B in jug 2.
%
%     ?- findall(A-S, ação(A, [3, 0], S), Moves).
%     Moves = [esvaziar1-[0, 0], despejar1em2-[0, 3], encher2-[3, 4]].
%
% The problem follows S. do Lago Pereira, "Busca no espaço de estados"
% (FATEC-SP).

inicial([0, 0]).

meta([_, 2]).

%!  ação(?Action, +Jugs, -Next) is nondet.

ação(encher1, [A, B], [3, B]) :-
    A < 3.
ação(esvaziar1, [A, B], [0, B]) :-
    A > 0.
ação(despejar1em2, [A0, B0], [A, B]) :-
    despeja(A0, B0, 4, A, B).
ação(encher2, [A, B], [A, 4]) :-
    B < 4.
ação(esvaziar2, [A, B], [A, 0]) :-
    B > 0.
ação(despejar2em1, [A0, B0], [A, B]) :-
    despeja(B0, A0, 3, B, A).

%!  despeja(+From0, +To0, +Capacity, -From, -To) is semidet.
%
%   Pour from one jug until it is empty or the other holds its Capacity.

despeja(From0, To0, Capacity, From, To) :-
    From0 > 0,
    To0 < Capacity,
    Total is From0 + To0,
    (   Total < Capacity
    ->  From = 0,
        To = Total
    ;   From is Total - Capacity,
        To = Capacity
    ).
