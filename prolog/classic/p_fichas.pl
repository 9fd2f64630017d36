:- encoding(utf8).

% Three white tiles (b) and three green ones (v) must change sides. A tile slides
% into the hole (h), or jumps into it over one or two others.
%
%     ?- heuristica([b, v, b, h, v, v, b], H).
%     H = 5.
%
% The problem follows J. A. Alonso Jiménez, "Resolución de problemas de
% espacios de estados" (Universidad de Sevilla).

estado_inicial([b, b, b, h, v, v, v]).

estado_final([v, v, v, h, b, b, b]).

%!  sucesor(+Board, -Next) is nondet.

sucesor(Board, Next) :-
    once(nth0(Hole, Board, h)),
    member(Jump, [-1, -2, -3, 1, 2, 3]),
    Cell is Hole + Jump,
    Cell >= 0,
    intercambia(Hole, Cell, Board, Next).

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
    sucesor(Board, Previous).

%!  heuristica(+Board, -Pairs) is det.
%
%   How many pairs have a white tile to the left of a green one. Only for the
%   usual goal.

heuristica(Board, Pairs) :-
    foldl(cuenta, Board, 0-0, _-Pairs).

cuenta(Tile, Whites0-Pairs0, Whites-Pairs) :-
    (   Tile == b
    ->  Whites is Whites0 + 1,
        Pairs = Pairs0
    ;   Tile == v
    ->  Whites = Whites0,
        Pairs is Pairs0 + Whites0
    ;   Whites-Pairs = Whites0-Pairs0
    ).
