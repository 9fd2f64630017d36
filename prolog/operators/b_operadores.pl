:- encoding(utf8).
:- module(b_operadores,
          [ busqueda_en_anchura/1, busqueda_en_anchura/2,
            busqueda_en_profundidad/1, busqueda_en_profundidad/2,
            busqueda_en_profundidad_acotada/1, busqueda_en_profundidad_acotada/3,
            busqueda_en_profundidad_iterativa/1, busqueda_en_profundidad_iterativa/3,
            busqueda_general/2, busqueda_general/4
          ]).
:- use_module(library(lists), [append/3, reverse/2]).
:- meta_predicate busqueda_general(3, -), busqueda_general(3, +, -, -).

/** <module> Search with open and closed lists, in which a queue policy places the new nodes

    ?- [p_op_viaje, b_operadores], busqueda_en_anchura(S, Cuenta).
    S = [ir_a(córdoba), ir_a(granada), ir_a(almería)],
    Cuenta = cuenta(8, 4, 3) .

A node is nodo(Estado, Operadores, Profundidad). Cuenta holds the nodes analysed, the greatest
length of the open list and the greatest depth.

Design: Alonso, Martín Mateos and Ruiz Reina, Universidad de Sevilla (in Lisp).
*/

busqueda_en_anchura(S)               :- busqueda_en_anchura(S, _).
busqueda_en_profundidad(S)           :- busqueda_en_profundidad(S, _).
busqueda_en_profundidad_acotada(S)   :- busqueda_en_profundidad_acotada(5, S, _).
busqueda_en_profundidad_iterativa(S) :- busqueda_en_profundidad_iterativa(5, S, _).
busqueda_general(Politica, S)        :- busqueda_general(Politica, inf, S, _).

%!  busqueda_en_anchura(-Solucion, -Cuenta) is nondet.
busqueda_en_anchura(Solucion, Cuenta) :-
    busqueda_general(al_final, inf, Solucion, Cuenta).

%!  busqueda_en_profundidad(-Solucion, -Cuenta) is nondet.
busqueda_en_profundidad(Solucion, Cuenta) :-
    busqueda_general(al_principio, inf, Solucion, Cuenta).

%!  busqueda_en_profundidad_acotada(+Cota, -Solucion, -Cuenta) is nondet.
busqueda_en_profundidad_acotada(Cota, Solucion, Cuenta) :-
    busqueda_general(al_principio, Cota, Solucion, Cuenta).

%!  busqueda_en_profundidad_iterativa(+Cota, -Solucion, -Cuenta) is nondet.
busqueda_en_profundidad_iterativa(Cota, Solucion, Cuenta) :-
    estado_inicial(Estado),
    itera(Cota, Estado, cuenta(0,0,0), Cuenta, Solucion).

itera(Cota, Estado, Cuenta0, Cuenta, Solucion) :-
    busca(al_principio, Cota, [nodo(Estado,[],0)], [], Cuenta0, Cuenta1, Resultado),
    (   Resultado = exito(Solucion)
    ->  Cuenta = Cuenta1
    ;   Siguiente is Cota + 1,
        itera(Siguiente, Estado, Cuenta1, Cuenta, Solucion)
    ).

%!  busqueda_general(:Politica, +Cota, -Solucion, -Cuenta) is nondet.
%   call(Politica, Abiertos, Nuevos, Siguientes) gives the next open list.
busqueda_general(Politica, Cota, Solucion, Cuenta) :-
    estado_inicial(Estado),
    busca(Politica, Cota, [nodo(Estado,[],0)], [], cuenta(0,0,0), Cuenta, Resultado),
    Resultado = exito(Solucion).

al_final(Abiertos, Nuevos, Siguientes)     :- append(Abiertos, Nuevos, Siguientes).
al_principio(Abiertos, Nuevos, Siguientes) :- append(Nuevos, Abiertos, Siguientes).

%!  busca(:Politica, +Cota, +Abiertos, +Cerrados, +Cuenta0, -Cuenta, -Resultado) is det.
busca(_, _, [], _, Cuenta, Cuenta, fracaso) :- !.
busca(Politica, Cota, [Nodo|Resto], Cerrados, Cuenta0, Cuenta, Resultado) :-
    Nodo = nodo(Estado, Operadores, Profundidad),
    anota([Nodo|Resto], Profundidad, Cuenta0, Cuenta1),
    (   estado_final(Estado)
    ->  reverse(Operadores, Solucion),
        Resultado = exito(Solucion),
        Cuenta = Cuenta1
    ;   (   Profundidad < Cota
        ->  nuevos_sucesores(Nodo, Resto, [Estado|Cerrados], Nuevos)
        ;   Nuevos = []
        ),
        once(call(Politica, Resto, Nuevos, Abiertos)),
        busca(Politica, Cota, Abiertos, [Estado|Cerrados], Cuenta1, Cuenta, Resultado)
    ).

%!  nuevos_sucesores(+Nodo, +Abiertos, +Cerrados, -Nuevos) is det.
nuevos_sucesores(nodo(Estado,Operadores,P0), Abiertos, Cerrados, Nuevos) :-
    P is P0 + 1,
    findall(nodo(Sucesor,[Operador|Operadores],P),
            ( movimiento(Operador, Estado, Sucesor),
              \+ memberchk(Sucesor, Cerrados),
              \+ memberchk(nodo(Sucesor,_,_), Abiertos)
            ),
            Nuevos).

movimiento(Operador, Estado, Sucesor) :-
    operador(Operador),
    once(aplica(Operador, Estado, Sucesor)).

anota(Abiertos, Profundidad, cuenta(N0,A0,P0), cuenta(N,A,P)) :-
    length(Abiertos, Longitud),
    N is N0 + 1,
    A is max(A0, Longitud),
    P is max(P0, Profundidad).
