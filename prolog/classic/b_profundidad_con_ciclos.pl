:- encoding(utf8).
:- module(b_profundidad_con_ciclos, [profundidad_con_ciclos/1]).
:- use_module(library(lists), [reverse/2]).

/** <module> Depth-first search that never returns to an ancestor

    ?- [p_grafo, b_profundidad_con_ciclos], profundidad_con_ciclos(S).
    S = [a, b, e, j] .

Design: J. A. Alonso Jiménez, Universidad de Sevilla.
*/

%!  profundidad_con_ciclos(-Solucion) is nondet.
profundidad_con_ciclos(Solucion) :-
    estado_inicial(Estado),
    profundidad_con_ciclos([Estado], Solucion).

%!  profundidad_con_ciclos(+Camino, -Solucion) is nondet.
profundidad_con_ciclos([Estado|Ancestros], Solucion) :-
    estado_final(Estado),
    reverse([Estado|Ancestros], Solucion).
profundidad_con_ciclos([Estado|Ancestros], Solucion) :-
    sucesor(Estado, Sucesor),
    \+ memberchk(Sucesor, Ancestros),
    profundidad_con_ciclos([Sucesor,Estado|Ancestros], Solucion).
