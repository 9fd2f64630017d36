:- encoding(utf8).

% The 8-puzzle of p_op_8_puzzle.pl from a harder start, twelve moves from the goal.
%
%     4 8 1        1 2 3
%     3 h 2   to   8 h 4
%     7 6 5        7 6 5
%
%     ?- estado_inicial(E), heuristica(E, H).
%     E = [4, 8, 1, 3, h, 2, 7, 6, 5],
%     H = 5.
%
% The problem follows Alonso, Martín Mateos and Ruiz Reina, "Técnicas básicas
% de búsqueda" (Universidad de Sevilla).

:- dynamic estado_inicial/1.

:- include(p_op_8_puzzle).

:- retractall(estado_inicial(_)),
   assertz(estado_inicial([4, 8, 1, 3, h, 2, 7, 6, 5])).
