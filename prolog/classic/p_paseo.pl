:- encoding(utf8).

% A walk along the integers, from 0 to -3. The line has no end, and the first
% move leads away from the goal.
%
%     ?- findall(S, sucesor(0, S), Ss).
%     Ss = [1, -1].
%
% The problem follows J. A. Alonso Jiménez, "Resolución de problemas de
% espacios de estados" (Universidad de Sevilla).

estado_inicial(0).

estado_final(-3).

%!  sucesor(+Position, -Next) is multi.

sucesor(Position, Next) :-
    Next is Position + 1.
sucesor(Position, Next) :-
    Next is Position - 1.

%!  predecesor(+Position, -Previous) is multi.
%
%   Every move can be undone.

predecesor(Position, Previous) :-
    sucesor(Position, Previous).
