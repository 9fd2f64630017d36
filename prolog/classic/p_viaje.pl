:- encoding(utf8).

% A journey by road across Andalusia, from Sevilla to Almería. A state is a city.
%
%     ?- findall(S, sucesor(huelva, S), Ss).
%     Ss = [sevilla, cádiz].
%
% The problem follows J. A. Alonso Jiménez, "Resolución de problemas de
% espacios de estados" (Universidad de Sevilla).

estado_inicial(sevilla).

estado_final(almería).

%!  sucesor(?City, ?Next) is nondet.

sucesor(City, Next) :-
    conectado(City, Next).
sucesor(City, Next) :-
    conectado(Next, City).

%!  predecesor(+City, -Previous) is nondet.
%
%   Every move can be undone.

predecesor(City, Previous) :-
    sucesor(City, Previous).

%!  coste(+From, +To, -Cost) is semidet.

coste(From, To, Cost) :-
    distancia(From, To, Cost).

%!  heuristica(+City, -Estimate) is semidet.

heuristica(City, Estimate) :-
    estado_final(Goal),
    distancia(City, Goal, Estimate).

%!  distancia(+From, +To, -Distance) is semidet.
%
%   The straight line between two cities.

distancia(From, To, Distance) :-
    coordenadas(From, X1-Y1),
    coordenadas(To, X2-Y2),
    Distance is sqrt((X1 - X2)**2 + (Y1 - Y2)**2).

%!  conectado(?City, ?Other) is nondet.
%
%   The roads. Each is listed once and runs both ways.

conectado(huelva, sevilla).
conectado(huelva, cádiz).
conectado(sevilla, córdoba).
conectado(sevilla, málaga).
conectado(sevilla, cádiz).
conectado(córdoba, jaén).
conectado(córdoba, granada).
conectado(córdoba, málaga).
conectado(cádiz, málaga).
conectado(málaga, granada).
conectado(jaén, granada).
conectado(granada, almería).

%!  coordenadas(?City, ?Point) is nondet.

coordenadas(almería, 409.5-93).
coordenadas(cádiz, 63-57).
coordenadas(córdoba, 198-207).
coordenadas(granada, 309-127.5).
coordenadas(huelva, 3-139.5).
coordenadas(jaén, 295.5-192).
coordenadas(málaga, 232.5-75).
coordenadas(sevilla, 90-153).
