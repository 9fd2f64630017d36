:- encoding(utf8).

% The blocks world: stack a on b on c, moving one block at a time. A state is
% three piles, each with its top block first.
%
%     ?- findall(S, sucesor([[a, b], [], []], S), Ss).
%     Ss = [[[b], [a], []], [[b], [], [a]]].
%
% The problem follows J. A. Alonso Jiménez, "Resolución de problemas de
% espacios de estados" (Universidad de Sevilla).

estado_inicial([[c, a, b], [], []]).

%!  estado_final(+Piles) is semidet.

estado_final(Piles) :-
    Piles = [_, _, _],
    memberchk([a, b, c], Piles).

%!  sucesor(?Piles, ?Next) is nondet.

sucesor([A0, B0, C], [A, B, C]) :- mueve(A0, B0, A, B).
sucesor([A0, B, C0], [A, B, C]) :- mueve(A0, C0, A, C).
sucesor([A0, B0, C], [A, B, C]) :- mueve(B0, A0, B, A).
sucesor([A, B0, C0], [A, B, C]) :- mueve(B0, C0, B, C).
sucesor([A0, B, C0], [A, B, C]) :- mueve(C0, A0, C, A).
sucesor([A, B0, C0], [A, B, C]) :- mueve(C0, B0, C, B).

%!  mueve(?From0, ?To0, ?From, ?To) is semidet.
%
%   The top block of one pile goes on top of another.

mueve([Block|From], To, From, [Block|To]).
