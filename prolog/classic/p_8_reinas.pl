:- encoding(utf8).

% Place eight queens on an 8 x 8 board so that none attacks another. They go in
% column by column, and a state lists the rows taken, newest first.
%
%     ?- findall(S, sucesor([2], S), Ss).
%     Ss = [[4, 2], [5, 2], [6, 2], [7, 2], [8, 2]].
%
% The problem follows J. A. Alonso Jiménez, "Resolución de problemas de
% espacios de estados" (Universidad de Sevilla).

estado_inicial([]).

estado_final([_, _, _, _, _, _, _, _]).

%!  sucesor(+Queens, -Next) is nondet.

sucesor(Queens, [Row|Queens]) :-
    between(1, 8, Row),
    no_ataca(Row, Queens).

%!  no_ataca(+Row, +Queens) is semidet.
%!  no_ataca(+Row, +Queens, +Distance) is semidet.
%
%   A new queen in Row shares no row or diagonal with Queens, the first of
%   which stands Distance columns away.

no_ataca(Row, Queens) :-
    no_ataca(Row, Queens, 1).

no_ataca(_, [], _).
no_ataca(Row, [Other|Queens], Distance) :-
    Row =\= Other,
    abs(Row - Other) =\= Distance,
    Further is Distance + 1,
    no_ataca(Row, Queens, Further).
