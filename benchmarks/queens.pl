/** <module> The course's queens, on a board of any size, with a cost and a heuristic

workloads.py has the twin, and adds size/1.
*/

estado_inicial([]).

estado_final(Queens) :-
    size(Size),
    length(Queens, Size).

sucesor(Queens, [Row|Queens]) :-
    size(Size),
    between(1, Size, Row),
    no_ataca(Queens, Row, 1).

no_ataca([], _, _).
no_ataca([Other|Queens], Row, Distance) :-
    Row =\= Other,
    abs(Row - Other) =\= Distance,
    Further is Distance + 1,
    no_ataca(Queens, Row, Further).

coste(_, _, 1).

heuristica(Queens, Left) :-
    size(Size),
    length(Queens, Placed),
    Left is Size - Placed.
