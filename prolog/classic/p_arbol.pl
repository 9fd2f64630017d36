:- encoding(utf8).

% A small tree with two goals: j is deep on the left, f is shallow on the right.
%
%     ?- findall(S, sucesor(b, S), Ss).
%     Ss = [d, e].
%
% The problem follows J. A. Alonso Jiménez, "Resolución de problemas de
% espacios de estados" (Universidad de Sevilla).

estado_inicial(a).

estado_final(f).
estado_final(j).

%!  sucesor(?Node, ?Next) is nondet.

sucesor(a, b).
sucesor(a, c).
sucesor(b, d).
sucesor(b, e).
sucesor(c, f).
sucesor(c, g).
sucesor(d, h).
sucesor(e, i).
sucesor(e, j).
sucesor(f, k).
