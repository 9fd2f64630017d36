:- encoding(utf8).
:- module(b_escalada, [escalada/1]).
:- use_module(library(lists), [reverse/2]).

/** <module> Hill climbing: always step to a best successor, and only if it improves

    ?- [p_viaje, b_escalada], escalada(S).
    S = [sevilla, málaga, granada, almería] .

Design: J. A. Alonso Jiménez, Universidad de Sevilla.
*/

%!  escalada(-Solucion) is nondet.
escalada(Solucion) :-
    estado_inicial(Estado),
    heuristica(Estado, H),
    escalada(H-[Estado], Solucion).

%!  escalada(+Nodo, -Solucion) is nondet.
escalada(_-[Estado|Ancestros], Solucion) :-
    estado_final(Estado),
    reverse([Estado|Ancestros], Solucion).
escalada(H0-[Estado|Ancestros], Solucion) :-
    mejor_sucesor(Estado, H0, Sucesor, H),
    escalada(H-[Sucesor,Estado|Ancestros], Solucion).

%!  mejor_sucesor(+Estado, +H0, -Sucesor, -H) is nondet.
mejor_sucesor(Estado, H0, Sucesor, H) :-
    sucesor(Estado, Sucesor),
    heuristica(Sucesor, H),
    H < H0,
    \+ ( sucesor(Estado, Hermano),
         heuristica(Hermano, Menor),
         Menor < H
       ).
