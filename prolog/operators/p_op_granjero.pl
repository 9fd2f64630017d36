:- encoding(utf8).

% A farmer takes a wolf, a goat and a cabbage across a river, at most one at a
% time. A state gives the bank of each, in that order: i (left) or d (right).
%
%     ?- findall(O, aplica(O, [i, i, i, i], _), Os).
%     Os = [pasan_granjero_cabra].
%
% The problem follows Alonso, Martín Mateos and Ruiz Reina, "Técnicas básicas
% de búsqueda" (Universidad de Sevilla).

estado_inicial([i, i, i, i]).

estado_final([d, d, d, d]).

%!  operador(?Operator) is nondet.
%
%   The operators, in the order in which they are tried.

operador(pasa_granjero_solo).
operador(pasan_granjero_lobo).
operador(pasan_granjero_cabra).
operador(pasan_granjero_col).

%!  aplica(?Operator, +Banks, -Next) is nondet.

aplica(Operator, Banks, Next) :-
    Banks = [Here|_],
    Next = [There|_],
    opuesta(Here, There),
    cruza(Operator, Banks, Next),
    seguro(Next).

opuesta(i, d).
opuesta(d, i).

%!  cruza(?Operator, ?Banks, ?Next) is nondet.
%
%   The farmer goes from bank X to bank Y, alone or with one passenger.

cruza(pasa_granjero_solo,   [_, W, G, C], [_, W, G, C]).
cruza(pasan_granjero_lobo,  [X, X, G, C], [Y, Y, G, C]).
cruza(pasan_granjero_cabra, [X, W, X, C], [Y, W, Y, C]).
cruza(pasan_granjero_col,   [X, W, G, X], [Y, W, G, Y]).

%!  seguro(+Banks) is semidet.
%
%   The goat is with the farmer, or else with neither the wolf nor the cabbage.

seguro([Farmer, Wolf, Goat, Cabbage]) :-
    (   Goat == Farmer
    ->  true
    ;   Goat \== Wolf,
        Goat \== Cabbage
    ).

%!  predecesor(+Banks, -Previous) is nondet.
%
%   The successors that have a move back. From a safe state, all of them do.

predecesor(Banks, Previous) :-
    aplica(_, Banks, Previous),
    aplica(_, Previous, Banks).
