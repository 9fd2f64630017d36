:- module(pysearch_agenda, [empty_agenda/1, node/3, offer/6, take/3, blind_order/4]).
:- set_module(base(system)).
:- set_prolog_flag(optimise, true).

/** <module> The states that the scout has met, and the order in which it expands them

Each state has one node(State, Number, H, G, Expanded), whose arguments are variables until they are
known. An Order is `breadth`, `depth`, `greedy` or `cheapest`, which is that of A*.

An agenda is agenda(Heap, Front, Back). Breadth first, nodes wait in the queue Front-Back. In the
other orders they wait in the Heap. A node that has been expanded is dropped when its turn comes.
*/

:- use_module(library(heaps), [empty_heap/1, add_to_heap/4, get_from_heap/4]).

empty_agenda(agenda(Heap, Queue, Queue)) :-
    empty_heap(Heap).

%!  node(+State, +Nodes, -Node) is det.
%   Nodes is a hash table of lists with open ends, so memberchk/2 finds a node or else adds it.
node(State, Nodes, Node) :-
    term_hash(State, Hash),
    functor(Nodes, _, Size),
    Place is Hash mod Size + 1,
    arg(Place, Nodes, Bucket),
    memberchk(State-Node, Bucket),
    Node = node(State, _, _, _, _).

%!  offer(+Order, +Node, +From, +Time, +Agenda0, -Agenda) is det.
%   A move leads to Node. From is from(GBefore, Costs, Began), where Began is the Time of the
%   expansion. Time grows by 1 with each move.
offer(Order, Node, From, Time, Agenda0, Agenda) :-
    Node = node(_, _, H, Known, Expanded),
    (   var(Expanded),
        g(Order, From, G),
        ( var(Known) ; G < Known )
    ->  setarg(4, Node, G),
        add(Order, Node, G, H, Time, Agenda0, Agenda)
    ;   Agenda = Agenda0
    ).

%   Depth first, the successors of a later expansion go before those of an earlier one.
g(breadth,  from(Before, _, _), G) :- G is Before + 1.
g(depth,    from(_, _, Time), G)   :- G is -Time.
g(greedy,   _, 0).
g(cheapest, from(Before, Costs, _), G) :-
    ( Costs = [Cost|_] -> G is Before + Cost ; G is Before + 1 ).

add(breadth, Node, _, _, _, agenda(Heap, Front, [Node|Back]), agenda(Heap, Front, Back)) :-
    !.
add(Order, Node, G, H, Time, agenda(Heap0, Front, Back), agenda(Heap, Front, Back)) :-
    F is G + H,
    ( Order == depth -> Tie = Time ; Tie is -Time ),
    add_to_heap(Heap0, F-Tie, Node, Heap).

%!  take(+Agenda0, -Node, -Agenda) is semidet.
take(agenda(Heap0, Front0, Back), Node, Agenda) :-
    (   get_from_heap(Heap0, _, First, Heap)
    ->  Front = Front0
    ;   nonvar(Front0),
        Front0 = [First|Front],
        Heap = Heap0
    ),
    First = node(_, _, _, _, Expanded),
    (   var(Expanded)
    ->  Node = First,
        Agenda = agenda(Heap, Front, Back)
    ;   take(agenda(Heap, Front, Back), Node, Agenda)
    ).

%!  blind_order(+Wanted, -Order, +Agenda0, -Agenda) is det.
%   A search that wants a node while a much shallower one is waiting is not breadth first.
blind_order(Wanted, Order, agenda(Heap, Front0, Back), Agenda) :-
    nonvar(Front0),
    !,
    Front0 = [node(_, _, _, Least, Expanded)|Front],
    Wanted = node(_, _, _, Depth, _),
    (   nonvar(Expanded)
    ->  blind_order(Wanted, Order, agenda(Heap, Front, Back), Agenda)
    ;   ( nonvar(Depth), Depth > Least + 1 -> Order = depth ; Order = breadth ),
        Agenda = agenda(Heap, Front0, Back)
    ).
blind_order(_, breadth, Agenda, Agenda).
