:- encoding(utf8).

% A walk along the integers, from 0 to -3. The line has no end, and the first
% move leads away from the goal.
%
%     ?- aplica(mover_a_izquierda, 0, S).
%     S = -1.
%
% The problem follows Alonso, Martín Mateos and Ruiz Reina, "Técnicas básicas
% de búsqueda" (Universidad de Sevilla).

estado_inicial(0).

estado_final(-3).

%!  operador(?Operator) is nondet.
%
%   The operators, in the order in which they are tried.

operador(mover_a_derecha).
operador(mover_a_izquierda).

%!  aplica(?Operator, +Position, -Next) is nondet.

aplica(mover_a_derecha, Position, Next) :-
    Next is Position + 1.
aplica(mover_a_izquierda, Position, Next) :-
    Next is Position - 1.

%!  predecesor(+Position, -Previous) is multi.
%
%   Every move can be undone.

predecesor(Position, Previous) :-
    operador(Operator),
    aplica(Operator, Position, Previous).
