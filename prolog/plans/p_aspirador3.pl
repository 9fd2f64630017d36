:- encoding(utf8).

% A vacuum cleaner and three rooms in a row. A state is [Room, First, Second,
% Third]: where the cleaner is, and whether each room is dirty (s) or clean (l).
%
%     ?- findall(A, ação(A, [2, s, l, s], _), As).
%     As = [entrar1, entrar3].
%
% The problem follows S. do Lago Pereira, "Busca no espaço de estados"
% (FATEC-SP).

inicial([2, s, l, s]).

meta([1, l, l, l]).

%!  ação(?Action, ?State, ?Next) is nondet.

ação(entrar1, [2, A, B, C], [1, A, B, C]).
ação(entrar2, [1, A, B, C], [2, A, B, C]).
ação(entrar2, [3, A, B, C], [2, A, B, C]).
ação(entrar3, [2, A, B, C], [3, A, B, C]).
ação(aspirar, [1, s, B, C], [1, l, B, C]).
ação(aspirar, [2, A, s, C], [2, A, l, C]).
ação(aspirar, [3, A, B, s], [3, A, B, l]).
