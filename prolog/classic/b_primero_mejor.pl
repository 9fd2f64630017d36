:- encoding(utf8).
:- module(b_primero_mejor, [primero_el_mejor/1]).
:- use_module(library(lists), [append/3, reverse/2]).

/** <module> Greedy best-first search: the open path that looks nearest to the goal goes first

    ?- [p_viaje, b_primero_mejor], primero_el_mejor(S).
    S = [sevilla, málaga, granada, almería] .

Design: J. A. Alonso Jiménez, Universidad de Sevilla.
*/

%!  primero_el_mejor(-Solucion) is nondet.
primero_el_mejor(Solucion) :-
    estado_inicial(Estado),
    heuristica(Estado, H),
    primero_el_mejor([H-[Estado]], [], Solucion).

%!  primero_el_mejor(+Abiertos, +Cerrados, -Solucion) is nondet.
primero_el_mejor([_-[Estado|Ancestros]|_], _, Solucion) :-
    estado_final(Estado),
    reverse([Estado|Ancestros], Solucion).
primero_el_mejor([H-[Estado|Ancestros]|Resto], Cerrados, Solucion) :-
    expande([H-[Estado|Ancestros]|Resto], Cerrados, Nuevos),
    append(Resto, Nuevos, Todos),
    sort(Todos, Abiertos),
    primero_el_mejor(Abiertos, [Estado|Cerrados], Solucion).

%!  expande(+Abiertos, +Cerrados, -Nuevos) is det.
expande([_-[Estado|Ancestros]|Resto], Cerrados, Nuevos) :-
    findall(H-[Sucesor,Estado|Ancestros],
            ( sucesor(Estado, Sucesor),
              \+ memberchk(Sucesor, [Estado|Cerrados]),
              \+ memberchk(_-[Sucesor|_], Resto),
              heuristica(Sucesor, H)
            ),
            Nuevos).
