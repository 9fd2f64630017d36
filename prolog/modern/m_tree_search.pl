:- module(m_tree_search, [by_depth/4, tree_search/5]).
:- use_module(library(assoc)).
:- use_module(library(lists), [reverse/2]).
:- use_module(m_common).
:- use_module(m_convention).
:- use_module(m_frontiers).

/** <module> Tree search, which any strategy becomes when it keeps no table of the states reached

A node is node(G, Path, Ancestors). If cycles are forbidden, Ancestors has the states of the path
in an assoc, which makes the check quick. If they are allowed, it stays empty.
*/

:- meta_predicate by_depth(+, +, 3, -), tree_search(+, +, 3, 3, -).

%!  by_depth(+Start, +Convention, :Value, -States) is semidet.
%   The value depends on the depth alone, and ties put each node's successors in order.
by_depth(Start, convention(Ties, Repeated, When, Weight), Value, States) :-
    search(Start, how(convention(fifo, Repeated, When, Weight), Ties, unit_cost, Value), States).

%!  tree_search(+Start, +Convention, :Cost, :Value, -States) is semidet.
%   The node of least value goes first.
tree_search(Start, Convention, Cost, Value, States) :-
    search(Start, how(Convention, fifo, Cost, Value), States).

search(Start, How, States) :-
    How = how(Convention, _, _, Value),
    call(Value, 0, Start, F),
    empty_assoc(Ancestors),
    priority_queue(Convention, F, Start, node(0, [Start], Ancestors), Frontier),
    (   goal_when(generated, Convention, Start)
    ->  States = [Start]
    ;   expand(How, Frontier, States)
    ).

expand(How, Frontier, States) :-
    How = how(Convention, Order, _, _),
    priority_take(node(G, [State|Path], Ancestors0), Frontier, Rest),
    (   goal_when(expanded, Convention, State)
    ->  reverse([State|Path], States)
    ;   (   Convention = convention(_, path, _, _)
        ->  put_assoc(State, Ancestors0, true, Ancestors)
        ;   Ancestors = Ancestors0
        ),
        successors(Order, State, Successors),
        generate(Successors, node(G, [State|Path], Ancestors), How, Rest, States)
    ).

generate([], _, How, Frontier, States) :-
    expand(How, Frontier, States).
generate([Successor|Others], Node, How, Frontier0, States) :-
    How = how(Convention, _, Cost, Value),
    Node = node(G, [State|Path], Ancestors),
    (   get_assoc(Successor, Ancestors, _)
    ->  generate(Others, Node, How, Frontier0, States)
    ;   call(Cost, State, Successor, Step),
        plus_cost(G, Step, Total),
        (   goal_when(generated, Convention, Successor)
        ->  reverse([Successor,State|Path], States)
        ;   call(Value, Total, Successor, F),
            Child = node(Total, [Successor,State|Path], Ancestors),
            priority_add(F, Successor, Child, Frontier0, Frontier),
            generate(Others, Node, How, Frontier, States)
        )
    ).
