:- encoding(utf8).
:- module(b_optima_2, [óptima/1]).
:- use_module(library(lists), [append/3, reverse/2]).

/** <module> Uniform-cost search: the cheapest open path goes first

    ?- [p_viaje, b_optima_2], óptima(S).
    S = [sevilla, málaga, granada, almería] .

Design: J. A. Alonso Jiménez, Universidad de Sevilla.
*/

%!  óptima(-Solucion) is nondet.
óptima(Solucion) :-
    estado_inicial(Estado),
    óptima([0-[Estado]], Solucion).

%!  óptima(+Abiertos, -Solucion) is nondet.
óptima([_-[Estado|Ancestros]|_], Solucion) :-
    estado_final(Estado),
    reverse([Estado|Ancestros], Solucion).
óptima([Nodo|Resto], Solucion) :-
    expande(Nodo, Nuevos),
    append(Resto, Nuevos, Todos),
    sort(Todos, Abiertos),
    óptima(Abiertos, Solucion).

%!  expande(+Nodo, -Nuevos) is det.
expande(G0-[Estado|Ancestros], Nuevos) :-
    findall(G-[Sucesor,Estado|Ancestros],
            ( sucesor(Estado, Sucesor),
              \+ memberchk(Sucesor, [Estado|Ancestros]),
              coste(Estado, Sucesor, Coste),
              G is G0 + Coste
            ),
            Nuevos).
