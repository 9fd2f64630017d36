:- encoding(utf8).
:- module(b_general, [busqueda/2]).
:- use_module(library(lists), [append/3, member/2, reverse/2, select/3]).

/** <module> One search procedure whose strategy is a parameter

    ?- [p_robot, b_general], busqueda(anchura, S).
    S = [f103, f109, f119, f123, h123] .

Design: Alonso, Gutiérrez Naranjo and Martín Mateos, Universidad de Sevilla.
*/

%!  busqueda(+Metodo, -Solucion) is nondet.
%   Metodo is anchura, profundidad, optimal, primero_el_mejor or a_estrella.
busqueda(Metodo, Solucion) :-
    estado_inicial(Estado),
    busqueda(Metodo, [[Estado]], Solucion).

%!  busqueda(+Metodo, +Abiertos, -Solucion) is nondet.
%   It tests the first path, even if it then selects another.
busqueda(_, [[Estado|Ancestros]|_], Solucion) :-
    estado_final(Estado),
    reverse([Estado|Ancestros], Solucion).
busqueda(Metodo, Abiertos0, Solucion) :-
    selecciona(Metodo, Abiertos0, Camino, Resto),
    sucesores(Camino, Nuevos),
    expande(Metodo, Resto, Nuevos, Abiertos),
    busqueda(Metodo, Abiertos, Solucion).

%!  selecciona(+Metodo, +Abiertos, -Camino, -Resto) is nondet.
selecciona(Metodo, Abiertos, Camino, Resto) :-
    (   memberchk(Metodo, [anchura, profundidad])
    ->  Abiertos = [Camino|Resto]
    ;   selecciona_con_valor(Metodo, Abiertos, Camino, Resto)
    ).

selecciona_con_valor(Metodo, Abiertos, Camino, Resto) :-
    member(Camino, Abiertos),
    valor(Metodo, Camino, Valor),
    \+ ( member(Otro, Abiertos),
         valor(Metodo, Otro, Menor),
         Menor < Valor
       ),
    select(Camino, Abiertos, Resto).

%!  sucesores(+Camino, -Nuevos) is det.
sucesores([Estado|Ancestros], Nuevos) :-
    findall([Sucesor,Estado|Ancestros], sucesor(Estado, Sucesor), Nuevos).

%!  expande(+Metodo, +Resto, +Nuevos, -Abiertos) is det.
expande(Metodo, Resto, Nuevos, Abiertos) :-
    (   Metodo == anchura
    ->  append(Resto, Nuevos, Abiertos)
    ;   append(Nuevos, Resto, Abiertos)
    ).

%!  valor(+Metodo, +Camino, -Valor) is nondet.
valor(optimal, Camino, G) :-
    coste_camino(Camino, G).
valor(primero_el_mejor, [Estado|_], H) :-
    heuristica(Estado, H).
valor(a_estrella, [Estado|Ancestros], F) :-
    coste_camino([Estado|Ancestros], G),
    heuristica(Estado, H),
    F is G + H.

%!  coste_camino(+Camino, -Coste) is nondet.
%   Each cost is asked for backwards, from a state to the one before it.
coste_camino([_], 0).
coste_camino([Estado,Anterior|Ancestros], Coste) :-
    coste(Estado, Anterior, Paso),
    coste_camino([Anterior|Ancestros], Resto),
    Coste is Paso + Resto.
