:- encoding(utf8).

% Measure 2 litres with a 4 litre jug, a 3 litre jug and a tap. A state X-Y
% has X litres in the 4 litre jug and Y in the other.
%
%     ?- findall(S, sucesor(4-0, S), Ss).
%     Ss = [4-3, 0-0, 1-3].
%
% The problem follows J. A. Alonso Jiménez, "Resolución de problemas de
% espacios de estados" (Universidad de Sevilla).

estado_inicial(0-0).

estado_final(2-_).

%!  sucesor(+Jugs, -Next) is nondet.

sucesor(X-Y, 4-Y) :-            % fill the 4
    X < 4.
sucesor(X-Y, X-3) :-            % fill the 3
    Y < 3.
sucesor(X-Y, 0-Y) :-            % empty the 4
    X > 0.
sucesor(X-Y, X-0) :-            % empty the 3
    Y > 0.
sucesor(X-Y0, 4-Y) :-           % top up the 4 from the 3
    X < 4,
    X + Y0 >= 4,
    Y is X + Y0 - 4.
sucesor(X0-Y, X-3) :-           % top up the 3 from the 4
    Y < 3,
    X0 + Y >= 3,
    X is X0 + Y - 3.
sucesor(X0-Y, X-0) :-           % pour all of the 3 into the 4
    Y > 0,
    X is X0 + Y,
    X < 4.
sucesor(X-Y0, 0-Y) :-           % pour all of the 4 into the 3
    X > 0,
    Y is X + Y0,
    Y < 3.
