:- encoding(utf8).

% The 8-puzzle. A state lists the board row by row, with h for the hole, and an
% operator says which way the hole moves.
%
%     2 8 3        1 2 3
%     1 6 4   to   8 h 4
%     7 h 5        7 6 5
%
%     ?- estado_inicial(E), aplica(mover_arriba, E, S).
%     E = [2, 8, 3, 1, 6, 4, 7, h, 5],
%     S = [2, 8, 3, 1, h, 4, 7, 6, 5].
%
% The problem follows Alonso, Martín Mateos and Ruiz Reina, "Técnicas básicas
% de búsqueda" (Universidad de Sevilla).

estado_inicial([2, 8, 3, 1, 6, 4, 7, h, 5]).

estado_final([1, 2, 3, 8, h, 4, 7, 6, 5]).

%!  operador(?Operator) is nondet.
%
%   The operators, in the order in which they are tried.

operador(mover_izquierda).
operador(mover_arriba).
operador(mover_derecha).
operador(mover_abajo).

%!  aplica(?Operator, +Board, -Next) is nondet.

aplica(Operator, Board, Next) :-
    Board = [_, _, _, _, _, _, _, _, _],
    once(nth0(Hole, Board, h)),
    vecina(Operator, Hole, Cell),
    intercambia(Hole, Cell, Board, Next).

%!  vecina(?Operator, +Hole, -Cell) is nondet.
%
%   Operator takes the hole to Cell without leaving the board.

vecina(mover_izquierda, Hole, Cell) :- Hole mod 3 > 0, Cell is Hole - 1.
vecina(mover_arriba,    Hole, Cell) :- Hole > 2,       Cell is Hole - 3.
vecina(mover_derecha,   Hole, Cell) :- Hole mod 3 < 2, Cell is Hole + 1.
vecina(mover_abajo,     Hole, Cell) :- Hole < 6,       Cell is Hole + 3.

%!  intercambia(+Hole, +Cell, +Board, -Next) is semidet.
%
%   The tile at Cell moves to Hole and leaves the hole behind. Cells count from 0.

intercambia(Hole, Cell, Board, Next) :-
    nth0(Hole, Board, h, Tiles),
    nth0(Hole, Filled, Tile, Tiles),
    nth0(Cell, Filled, Tile, Others),
    nth0(Cell, Next, h, Others).

%!  predecesor(+Board, -Previous) is nondet.
%
%   Every move can be undone.

predecesor(Board, Previous) :-
    operador(Operator),
    aplica(Operator, Board, Previous).

%!  coste(+Board, +Next, -Cost) is det.

coste(_, _, 1).

%!  heuristica(+Board, -Misplaced) is semidet.
%
%   The tiles that stand where the goal wants something else. The hole is not a
%   tile, and any tile may stand where the goal has a variable.

heuristica(Board, Misplaced) :-
    estado_final(Goal),
    foldl(descolocada, Board, Goal, 0, Misplaced).

descolocada(Tile, Wanted, Count0, Count) :-
    (   Tile \== h,
        Tile \= Wanted
    ->  Count is Count0 + 1
    ;   Count = Count0
    ).
