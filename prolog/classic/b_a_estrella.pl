:- encoding(utf8).
:- module(b_a_estrella, [a_estrella/1]).
:- use_module(library(lists), [append/3, reverse/2]).

/** <module> A* search: the open path of least F = G + H goes first

    ?- [p_viaje, b_a_estrella], a_estrella(S).
    S = [sevilla, málaga, granada, almería] .

Design: J. A. Alonso Jiménez, Universidad de Sevilla.
*/

%!  a_estrella(-Solucion) is nondet.
a_estrella(Solucion) :-
    estado_inicial(Estado),
    heuristica(Estado, H),
    a_estrella([H/0-[Estado]], Solucion).

%!  a_estrella(+Abiertos, -Solucion) is nondet.
a_estrella([_-[Estado|Ancestros]|_], Solucion) :-
    estado_final(Estado),
    reverse([Estado|Ancestros], Solucion).
a_estrella([Nodo|Resto], Solucion) :-
    expande(Nodo, Nuevos),
    append(Resto, Nuevos, Todos),
    sort(Todos, Abiertos),
    a_estrella(Abiertos, Solucion).

%!  expande(+Nodo, -Nuevos) is det.
expande(_/G0-[Estado|Ancestros], Nuevos) :-
    findall(F/G-[Sucesor,Estado|Ancestros],
            ( sucesor(Estado, Sucesor),
              \+ memberchk(Sucesor, Ancestros),
              coste(Estado, Sucesor, Coste),
              heuristica(Sucesor, H),
              G is G0 + Coste,
              F is G + H
            ),
            Nuevos).
