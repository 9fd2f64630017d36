:- module(m_frontiers,
          [ queue/2, queue_length/2, queue_add/3, queue_take/3,
            priority_queue/5, priority_add/5, priority_take/3
          ]).
:- use_module(library(apply), [foldl/4]).
:- use_module(library(heaps), [add_to_heap/4, empty_heap/1, get_from_heap/4]).
:- use_module(m_common, [infinite/1]).

/** <module> The open lists of the modern procedures

A stack is a plain list, and needs no code.

A queue is queue(Length, Front, Back). Front lists the states and ends in the variable Back, so
binding Back adds a state at the end in constant time.

A priority queue is priorities(Ties, Heap, Added), where Added counts the nodes ever added.
*/

%!  queue(+States, -Queue) is det.
%   First in, first out.
queue(States, Queue) :-
    foldl(queue_add, States, queue(0, Back, Back), Queue).

%!  queue_length(+Queue, -Length) is det.
queue_length(queue(Length, _, _), Length).

%!  queue_add(+State, +Queue0, -Queue) is det.
queue_add(State, queue(Length0, Front, [State|Back]), queue(Length, Front, Back)) :-
    Length is Length0 + 1.

%!  queue_take(-State, +Queue0, -Queue) is semidet.
queue_take(State, queue(Length0, [State|Front], Back), queue(Length, Front, Back)) :-
    Length0 > 0,
    Length is Length0 - 1.

%!  priority_queue(+Convention, +Priority, +State, +Node, -Queue) is det.
%   A queue of one node. The least priority goes first, and the convention breaks ties.
priority_queue(convention(Ties, _, _, _), Priority, State, Node, Queue) :-
    empty_heap(Heap),
    priority_add(Priority, State, Node, priorities(Ties, Heap, 0), Queue).

%!  priority_add(+Priority, +State, +Node, +Queue0, -Queue) is det.
priority_add(Priority, State, Node, priorities(Ties, Heap0, Added0), priorities(Ties, Heap, Added)) :-
    Added is Added0 + 1,
    rank(Ties, State, Added, Rank),
    exact(Priority, Exact),
    add_to_heap(Heap0, Exact-Rank, Node, Heap).

%!  priority_take(-Node, +Queue0, -Queue) is semidet.
priority_take(Node, priorities(Ties, Heap0, Added), priorities(Ties, Heap, Added)) :-
    get_from_heap(Heap0, _, Node, Heap).

%!  rank(+Ties, +State, +Added, -Rank) is det.
%   Among equal priorities, the least rank goes first.
rank(lifo, _, Added, Rank) :-
    Rank is -Added.
rank(fifo, _, Added, Added).
rank(alphabetical, State, Added, State-Added).

%!  exact(+Number, -Exact) is det.
%   A heap compares terms, and so puts 1.0 before 1. As rational numbers, the two are a tie.
exact(Number, Exact) :-
    (   infinite(Number)
    ->  Exact = Number
    ;   Exact is rational(Number)
    ).
