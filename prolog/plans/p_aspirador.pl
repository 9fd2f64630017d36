:- encoding(utf8).

% A vacuum cleaner and two rooms. A state is [Room, First, Second]: where the
% cleaner is, and whether each room is dirty (s) or clean (l).
%
%     ?- findall(A-S, ação(A, [1, s, s], S), Moves).
%     Moves = [entrar2-[2, s, s], aspirar-[1, l, s]].
%
% The problem follows S. do Lago Pereira, "Busca no espaço de estados"
% (FATEC-SP).

inicial([1, s, s]).

meta([_, l, l]).

%!  ação(?Action, ?State, ?Next) is nondet.

ação(entrar1, [2, A, B], [1, A, B]).
ação(entrar2, [1, A, B], [2, A, B]).
ação(aspirar, [1, s, B], [1, l, B]).
ação(aspirar, [2, A, s], [2, A, l]).
