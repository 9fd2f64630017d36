% The 8-puzzle as students often write it: a compound for a state, a fact for each named move,
% and the Manhattan distance. own_files.py has its twin in Python.

inicial(t(2,8,3,1,6,4,7,h,5)).

meta(t(1,2,3,8,h,4,7,6,5)).

acao(derecha,   t(h,B,C,D,E,F,G,H,I), t(B,h,C,D,E,F,G,H,I)).
acao(abajo,     t(h,B,C,D,E,F,G,H,I), t(D,B,C,h,E,F,G,H,I)).
acao(izquierda, t(A,h,C,D,E,F,G,H,I), t(h,A,C,D,E,F,G,H,I)).
acao(derecha,   t(A,h,C,D,E,F,G,H,I), t(A,C,h,D,E,F,G,H,I)).
acao(abajo,     t(A,h,C,D,E,F,G,H,I), t(A,E,C,D,h,F,G,H,I)).
acao(izquierda, t(A,B,h,D,E,F,G,H,I), t(A,h,B,D,E,F,G,H,I)).
acao(abajo,     t(A,B,h,D,E,F,G,H,I), t(A,B,F,D,E,h,G,H,I)).
acao(arriba,    t(A,B,C,h,E,F,G,H,I), t(h,B,C,A,E,F,G,H,I)).
acao(derecha,   t(A,B,C,h,E,F,G,H,I), t(A,B,C,E,h,F,G,H,I)).
acao(abajo,     t(A,B,C,h,E,F,G,H,I), t(A,B,C,G,E,F,h,H,I)).
acao(izquierda, t(A,B,C,D,h,F,G,H,I), t(A,B,C,h,D,F,G,H,I)).
acao(arriba,    t(A,B,C,D,h,F,G,H,I), t(A,h,C,D,B,F,G,H,I)).
acao(derecha,   t(A,B,C,D,h,F,G,H,I), t(A,B,C,D,F,h,G,H,I)).
acao(abajo,     t(A,B,C,D,h,F,G,H,I), t(A,B,C,D,H,F,G,h,I)).
acao(izquierda, t(A,B,C,D,E,h,G,H,I), t(A,B,C,D,h,E,G,H,I)).
acao(arriba,    t(A,B,C,D,E,h,G,H,I), t(A,B,h,D,E,C,G,H,I)).
acao(abajo,     t(A,B,C,D,E,h,G,H,I), t(A,B,C,D,E,I,G,H,h)).
acao(arriba,    t(A,B,C,D,E,F,h,H,I), t(A,B,C,h,E,F,D,H,I)).
acao(derecha,   t(A,B,C,D,E,F,h,H,I), t(A,B,C,D,E,F,H,h,I)).
acao(izquierda, t(A,B,C,D,E,F,G,h,I), t(A,B,C,D,E,F,h,G,I)).
acao(arriba,    t(A,B,C,D,E,F,G,h,I), t(A,B,C,D,h,F,G,E,I)).
acao(derecha,   t(A,B,C,D,E,F,G,h,I), t(A,B,C,D,E,F,G,I,h)).
acao(izquierda, t(A,B,C,D,E,F,G,H,h), t(A,B,C,D,E,F,G,h,H)).
acao(arriba,    t(A,B,C,D,E,F,G,H,h), t(A,B,C,D,E,h,G,H,F)).

h(Board, H) :-
    meta(Goal),
    findall(D,
            ( arg(Here, Board, Tile), Tile \== h, arg(There, Goal, Tile), distance(Here, There, D) ),
            Ds),
    sum_list(Ds, H).

distance(A, B, D) :-
    D is abs((A-1) // 3 - (B-1) // 3) + abs((A-1) mod 3 - (B-1) mod 3).
