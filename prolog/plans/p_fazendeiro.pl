:- encoding(utf8).

% A farmer takes a wolf, a sheep and a cabbage across a river, at most one at a
% time. A state gives the bank of each, in that order: e (left) or d (right).
%
%     ?- findall(A, ação(A, [e, e, e, e], _), As).
%     As = [levaOvelha].
%
% The problem follows S. do Lago Pereira, "Busca no espaço de estados"
% (FATEC-SP).

inicial([e, e, e, e]).

meta([d, d, d, d]).

%!  ação(?Action, +Banks, -Next) is nondet.

ação(Action, Banks, Next) :-
    cruza(Action, Banks, Next),
    seguro(Next).

%!  cruza(?Action, ?Banks, ?Next) is nondet.
%
%   The farmer crosses, alone or with one passenger.

cruza(vai,         [e, W, S, C], [d, W, S, C]).
cruza(levaLobo,    [e, e, S, C], [d, d, S, C]).
cruza(levaOvelha,  [e, W, e, C], [d, W, d, C]).
cruza(levaRepolho, [e, W, S, e], [d, W, S, d]).
cruza(volta,       [d, W, S, C], [e, W, S, C]).
cruza(trazLobo,    [d, d, S, C], [e, e, S, C]).
cruza(trazOvelha,  [d, W, d, C], [e, W, e, C]).
cruza(trazRepolho, [d, W, S, d], [e, W, S, e]).

%!  seguro(+Banks) is semidet.
%
%   The sheep is with the farmer, or else with neither the wolf nor the cabbage.

seguro([Farmer, Wolf, Sheep, Cabbage]) :-
    (   Sheep == Farmer
    ->  true
    ;   Sheep \== Wolf,
        Sheep \== Cabbage
    ).

%!  predecesor(+Banks, -Previous) is nondet.
%
%   The successors that have a move back. From a safe state, all of them do.

predecesor(Banks, Previous) :-
    ação(_, Banks, Previous),
    ação(_, Previous, Banks).
