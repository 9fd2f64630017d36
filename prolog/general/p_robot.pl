:- encoding(utf8).

% The delivery robot of Poole, Mackworth and Goebel (1998) goes from the corridor
% outside room 103 into room 123. A state is a place, and moves are one-way.
%
%     ?- heuristica(f103, H).
%     H = 21.
%
% The problem follows Alonso, Gutiérrez Naranjo and Martín Mateos, "Búsqueda y
% programación lógica" (Universidad de Sevilla).

estado_inicial(f103).

estado_final(h123).

%!  sucesor(?Place, ?Next) is nondet.

sucesor(f103, fe).
sucesor(f103, l2p3).
sucesor(f103, f109).
sucesor(fe, correo).
sucesor(f109, f111).
sucesor(f109, f119).
sucesor(f119, almacén).
sucesor(f119, f123).
sucesor(f123, h123).
sucesor(f123, f125).
sucesor(l2p1, l3p2).
sucesor(l2p1, l2p2).
sucesor(l2p2, l2p4).
sucesor(l2p3, l2p1).
sucesor(l2p3, l2p4).
sucesor(l2p4, f109).
sucesor(l3p2, l3p3).
sucesor(l3p2, l3p1).
sucesor(l3p1, l3p3).

%!  coste(+From, +To, -Cost) is semidet.

coste(From, To, Cost) :-
    distancia(From, To, Cost).

%!  heuristica(+Place, -Estimate) is semidet.

heuristica(Place, Estimate) :-
    estado_final(Goal),
    distancia(Place, Goal, Estimate).

%!  distancia(+From, +To, -Distance) is semidet.
%
%   The Manhattan distance between two places.

distancia(From, To, Distance) :-
    posicion(From, X1, Y1),
    posicion(To, X2, Y2),
    Distance is abs(X1 - X2) + abs(Y1 - Y2).

%!  posicion(?Place, ?X, ?Y) is nondet.

posicion(correo, 17, 43).
posicion(fe, 23, 43).
posicion(f103, 31, 43).
posicion(f109, 43, 43).
posicion(f111, 47, 43).
posicion(f119, 42, 58).
posicion(f123, 33, 58).
posicion(f125, 29, 58).
posicion(h123, 33, 62).
posicion(l2p1, 33, 49).
posicion(l2p2, 39, 49).
posicion(l2p3, 32, 46).
posicion(l2p4, 39, 46).
posicion(l3p1, 34, 55).
posicion(l3p2, 33, 52).
posicion(l3p3, 39, 52).
posicion(almacén, 45, 62).
