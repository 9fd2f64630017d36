:- encoding(utf8).

% The tree of p_arbol.pl with one more edge, from h back to d. That cycle traps
% a depth-first search that does not look for cycles.
%
%     ?- findall(S, sucesor(h, S), Ss).
%     Ss = [d].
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
sucesor(h, d).
