:- encoding(utf8).
:- module(b_planos,
          [ busca_largura/0, busca_largura/3,
            busca_profundidade/0, busca_profundidade/3,
            busca_aleatória/0, busca_aleatória/3,
            busca_aleatória_cc/0, busca_aleatória_cc/2,
            busca_ni/1, busca_ni/4,
            insere/4, tipo/2, sucessores/2, sucessores/3, embaralha/3
          ]).
:- use_module(library(lists), [append/3, delete/3, nth0/3, reverse/2]).

/** <module> Search for a plan: one loop, and three ways to insert the new nodes

    ?- [p_aspirador, b_planos], busca_largura.
    Plano: [aspirar,entrar2,aspirar]

A node is Estado:Ações, with the newest action first.

Design: S. do Lago Pereira, FATEC-SP.
*/

busca_largura      :- inicial(E), busca_largura([E:[]], [], Plano), mostra(Plano).
busca_profundidade :- inicial(E), busca_profundidade([E:[]], [], Plano), mostra(Plano).
busca_aleatória    :- inicial(E), busca_aleatória([E:[]], [], Plano), mostra(Plano).
busca_aleatória_cc :- inicial(E), busca_aleatória_cc([E:[]], Plano), mostra(Plano).

busca_ni(Tipo) :-
    tipo(Tipo, Nome),
    format("Busca: ~w", [Nome]),
    inicial(Estado),
    busca_ni(Tipo, [Estado:[]], [], Plano),
    mostra(Plano).

mostra(Plano) :-
    format("~nPlano: ~q~n", [Plano]).

tipo(1, aleatória).
tipo(2, largura).
tipo(3, profundidade).

busca_aleatória(Abertos, Visitados, Plano)    :- busca_ni(1, Abertos, Visitados, Plano).
busca_largura(Abertos, Visitados, Plano)      :- busca_ni(2, Abertos, Visitados, Plano).
busca_profundidade(Abertos, Visitados, Plano) :- busca_ni(3, Abertos, Visitados, Plano).

%!  busca_aleatória_cc(+Abertos, -Plano) is semidet.
busca_aleatória_cc(Abertos, Plano) :-
    busca_ni(1, Abertos, nenhum, Plano).

%!  busca_ni(+Tipo, +Abertos, +Visitados, -Plano) is semidet.
%   With `nenhum` for Visitados, nothing is remembered.
busca_ni(_, [Estado:Ações|_], _, Plano) :-
    meta(Estado),
    !,
    reverse(Ações, Plano).
busca_ni(Tipo, [Estado:Ações|Resto], Visitados0, Plano) :-
    (   Visitados0 == nenhum
    ->  sucessores(Estado:Ações, Novos),
        Visitados = nenhum
    ;   sucessores(Estado:Ações, Visitados0, Novos),
        Visitados = [Estado|Visitados0]
    ),
    insere(Tipo, Novos, Resto, Abertos),
    busca_ni(Tipo, Abertos, Visitados, Plano).

%!  sucessores(+Nó, -Novos) is det.
%!  sucessores(+Nó, +Visitados, -Novos) is det.
sucessores(Nó, Novos) :-
    sucessores(Nó, [], Novos).

sucessores(Estado:Ações, Visitados, Novos) :-
    findall(Sucessor:[Ação|Ações],
            ( ação(Ação, Estado, Sucessor),
              \+ memberchk(Sucessor, Visitados)
            ),
            Novos).

%!  insere(+Tipo, +Novos, +Resto, -Abertos) is semidet.
insere(1, Novos, Resto, Abertos) :-
    append(Novos, Resto, Todos),
    length(Todos, Quantos),
    embaralha(Quantos, Todos, Abertos).
insere(2, Novos, Resto, Abertos) :-
    append(Resto, Novos, Abertos).
insere(3, Novos, Resto, Abertos) :-
    append(Novos, Resto, Abertos).

%!  embaralha(+Faltam, +Lista, -Embaralhada) is semidet.
%   Draws Faltam nodes at random. Drawing a node deletes all its copies, so a list with a
%   repeated node runs out too soon, and the shuffle fails.
embaralha(0, _, []) :- !.
embaralha(Faltam, Lista, [Nó|Embaralhada]) :-
    Índice is random(Faltam),
    nth0(Índice, Lista, Nó),
    delete(Lista, Nó, Restantes),
    Menos is Faltam - 1,
    embaralha(Menos, Restantes, Embaralhada).
