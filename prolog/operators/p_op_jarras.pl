:- encoding(utf8).

% Measure 2 litres with a 4 litre jug, a 3 litre jug and a tap. A state X-Y
% has X litres in the 4 litre jug and Y in the other.
%
%     ?- aplica(llenar_jarra_3_con_jarra_4, 4-0, S).
%     S = 1-3.
%
% The problem follows Alonso, Martín Mateos and Ruiz Reina, "Técnicas básicas
% de búsqueda" (Universidad de Sevilla).

estado_inicial(0-0).

estado_final(2-_).

%!  operador(?Operator) is nondet.
%
%   The operators, in the order in which they are tried.

operador(llenar_jarra_4).
operador(llenar_jarra_3).
operador(vaciar_jarra_4).
operador(vaciar_jarra_3).
operador(llenar_jarra_4_con_jarra_3).
operador(llenar_jarra_3_con_jarra_4).
operador(vaciar_jarra_3_en_jarra_4).
operador(vaciar_jarra_4_en_jarra_3).

%!  aplica(?Operator, +Jugs, -Next) is nondet.

aplica(llenar_jarra_4, X-Y, 4-Y) :-
    X < 4.
aplica(llenar_jarra_3, X-Y, X-3) :-
    Y < 3.
aplica(vaciar_jarra_4, X-Y, 0-Y) :-
    X > 0.
aplica(vaciar_jarra_3, X-Y, X-0) :-
    Y > 0.
aplica(llenar_jarra_4_con_jarra_3, X-Y0, 4-Y) :-
    X < 4,
    X + Y0 >= 4,
    Y is X + Y0 - 4.
aplica(llenar_jarra_3_con_jarra_4, X0-Y, X-3) :-
    Y < 3,
    X0 + Y >= 3,
    X is X0 + Y - 3.
aplica(vaciar_jarra_3_en_jarra_4, X0-Y, X-0) :-
    Y > 0,
    X is X0 + Y,
    X < 4.
aplica(vaciar_jarra_4_en_jarra_3, X-Y0, 0-Y) :-
    X > 0,
    Y is X + Y0,
    Y < 3.
