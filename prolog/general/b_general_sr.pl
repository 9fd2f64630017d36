:- encoding(utf8).
:- module(b_general_sr, [busqueda/2]).
:- use_module(library(lists), [append/3, reverse/2]).

/** <module> The general procedure "sin reevaluaciones": each node keeps its value

    ?- [p_robot, b_general_sr], busqueda(a_estrella, S).
    S = [f103, f109, f119, f123, h123] .

Design: Alonso, Gutiérrez Naranjo and Martín Mateos, Universidad de Sevilla.
*/

%!  busqueda(+Metodo, -Solucion) is nondet.
%   Metodo is optimal, primero_el_mejor or a_estrella.
busqueda(Metodo, Solucion) :-
    estado_inicial(Estado),
    valor(Metodo, _, [Estado], Valor),
    busqueda(Metodo, [Valor-[Estado]], Solucion).

%!  busqueda(+Metodo, +Abiertos, -Solucion) is nondet.
busqueda(_, [_-[Estado|Ancestros]|_], Solucion) :-
    estado_final(Estado),
    reverse([Estado|Ancestros], Solucion).
busqueda(Metodo, [Nodo|Resto], Solucion) :-
    sucesores(Metodo, Nodo, Nuevos),
    append(Resto, Nuevos, Todos),
    sort(Todos, Abiertos),
    busqueda(Metodo, Abiertos, Solucion).

%!  sucesores(+Metodo, +Nodo, -Nuevos) is det.
sucesores(Metodo, Valor0-[Estado|Ancestros], Nuevos) :-
    findall(Valor-[Sucesor,Estado|Ancestros],
            ( sucesor(Estado, Sucesor),
              valor(Metodo, Valor0, [Sucesor,Estado|Ancestros], Valor)
            ),
            Nuevos).

%!  valor(+Metodo, ?Valor0, +Camino, -Valor) is nondet.
%   The value of a path whose parent has the value Valor0.
valor(primero_el_mejor, _, [Estado|_], H) :-
    heuristica(Estado, H).
valor(optimal, _, [_], 0).
valor(optimal, G0, [Estado,Padre|_], G) :-
    coste(Padre, Estado, Coste),
    G is G0 + Coste.
valor(a_estrella, _+G0, [Estado|Ancestros], F+G) :-
    valor(optimal, G0, [Estado|Ancestros], G),
    heuristica(Estado, H),
    F is G + H.
