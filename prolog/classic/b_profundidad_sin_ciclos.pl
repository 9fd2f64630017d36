:- encoding(utf8).
:- module(b_profundidad_sin_ciclos, [profundidad_sin_ciclos/1]).

/** <module> Depth-first search with no cycle check

    ?- [p_arbol, b_profundidad_sin_ciclos], profundidad_sin_ciclos(S).
    S = [a, b, e, j] .

Design: J. A. Alonso Jiménez, Universidad de Sevilla.
*/

%!  profundidad_sin_ciclos(-Solucion) is nondet.
profundidad_sin_ciclos(Solucion) :-
    estado_inicial(Estado),
    profundidad_sin_ciclos(Estado, Solucion).

%!  profundidad_sin_ciclos(+Estado, -Solucion) is nondet.
profundidad_sin_ciclos(Estado, [Estado]) :-
    estado_final(Estado).
profundidad_sin_ciclos(Estado, [Estado|Resto]) :-
    sucesor(Estado, Sucesor),
    profundidad_sin_ciclos(Sucesor, Resto).
