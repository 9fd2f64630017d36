:- encoding(utf8).
:- module(b_optima_1, [óptima_1/1]).
:- use_module(b_profundidad_con_ciclos).

/** <module> The cheapest path, by brute force: an answer that no other answer beats

    ?- [p_viaje, b_optima_1], óptima_1(S).
    S = [sevilla, málaga, granada, almería] .

Design: J. A. Alonso Jiménez, Universidad de Sevilla.
*/

%!  óptima_1(-Solucion) is nondet.
óptima_1(Solucion) :-
    profundidad_con_ciclos(Solucion),
    coste_camino(Solucion, Coste),
    \+ ( profundidad_con_ciclos(Otra),
         coste_camino(Otra, OtroCoste),
         OtroCoste < Coste
       ).

%!  coste_camino(+Estados, -Coste) is nondet.
%   A path of one state has no answer, not even 0.
coste_camino([A,B], Coste) :-
    coste(A, B, Coste).
coste_camino([A,B,C|Estados], Coste) :-
    coste(A, B, Paso),
    coste_camino([B,C|Estados], Resto),
    Coste is Paso + Resto.
