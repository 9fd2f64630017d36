:- encoding(utf8).
:- module(b_anchura, [anchura/1]).
:- use_module(library(lists), [append/3, reverse/2]).

/** <module> Breadth-first search: the open paths wait in a queue

    ?- [p_arbol, b_anchura], anchura(S).
    S = [a, c, f] .

Design: J. A. Alonso Jiménez, Universidad de Sevilla.
*/

%!  anchura(-Solucion) is nondet.
anchura(Solucion) :-
    estado_inicial(Estado),
    anchura([[Estado]], Solucion).

%!  anchura(+Abiertos, -Solucion) is nondet.
anchura([[Estado|Ancestros]|_], Solucion) :-
    estado_final(Estado),
    reverse([Estado|Ancestros], Solucion).
anchura([Camino|Resto], Solucion) :-
    expande([Camino|Resto], Nuevos),
    append(Resto, Nuevos, Abiertos),
    anchura(Abiertos, Solucion).

%!  expande(+Abiertos, -Nuevos) is det.
expande([[Estado|Ancestros]|Resto], Nuevos) :-
    findall([Sucesor,Estado|Ancestros],
            ( sucesor(Estado, Sucesor),
              \+ memberchk(Sucesor, [Estado|Ancestros]),
              \+ memberchk([Sucesor|_], Resto)
            ),
            Nuevos).
