:- module(m_bidirectional, [bidirectional/1, bidirectional/2]).
:- use_module(library(apply), [foldl/4]).
:- use_module(library(assoc)).
:- use_module(library(error), [must_be/2]).
:- use_module(library(lists), [append/3, member/2, reverse/2]).
:- use_module(m_common).
:- use_module(m_convention).
:- use_module(m_frontiers).

/** <module> Breadth-first search from both ends

    ?- ['../classic/p_paseo', m_bidirectional], bidirectional(S).
    S = [0, -1, -2, -3].

The problem must define predecesor(State, Previous), and estado_final/1 must list ground states.
Each of the two searches is side(Neighbours, Layer, Parents). Neighbours is successors(Ties) or
predecessors(Ties), Layer queues the states not yet expanded, and Parents is as in reach/5.
*/

%!  bidirectional(-States) is nondet.
%   A path of fewest moves.
bidirectional(States) :-
    bidirectional(convention(fifo, closed, generated, 1), States).
bidirectional(Convention, States) :-
    from_each_start(from_both_ends, Convention, States).

from_both_ends(Start, convention(Ties, Repeated, When, _), States) :-
    must_be(oneof([closed-generated]), Repeated-When),
    findall(Goal, estado_final(Goal), Goals),
    must_be(ground, Goals),
    side([Start], successors(Ties), Forward),
    side(Goals, predecessors(Ties), Backward),
    (   reached(Start, Backward)
    ->  States = [Start]
    ;   search(Forward, Backward, States)
    ).

%!  search(+Forward, +Backward, -States) is semidet.
search(Forward, Backward, States) :-
    width(Forward, Ahead),
    width(Backward, Behind),
    Ahead > 0,
    Behind > 0,
    (   Ahead =< Behind
    ->  grow(Ahead, Forward, Backward, States)
    ;   grow(Behind, Backward, Forward, States)
    ).

%!  grow(+Count, +Near, +Far, -States) is semidet.
%   Expands Count states of the Near side. Unless it meets the Far side, the search then goes on.
grow(0, Near, Far, States) :-
    !,
    forward_and_backward(Near, Far, Forward, Backward),
    search(Forward, Backward, States).
grow(Count, Near0, Far, States) :-
    expand(Near0, Near, New),
    (   member(Meeting, New),
        reached(Meeting, Far)
    ->  forward_and_backward(Near, Far, Forward, Backward),
        join(Meeting, Forward, Backward, States)
    ;   Left is Count - 1,
        grow(Left, Near, Far, States)
    ).

%!  expand(+Side0, -Side, -New) is det.
expand(side(Neighbours, Layer0, Parents0), side(Neighbours, Layer, Parents), New) :-
    queue_take(State, Layer0, Rest),
    call(Neighbours, State, States),
    reach(States, parent(State), Parents0, Parents, New),
    foldl(queue_add, New, Rest, Layer).

%!  join(+Meeting, +Forward, +Backward, -States) is det.
join(Meeting, side(_, _, StartParents), side(_, _, GoalParents), States) :-
    retrace(StartParents, Meeting, FromStart),
    retrace(GoalParents, Meeting, FromGoal),
    reverse(FromGoal, [Meeting|ToGoal]),
    append(FromStart, ToGoal, States).

side(Roots, Neighbours, side(Neighbours, Layer, Parents)) :-
    empty_assoc(Empty),
    reach(Roots, root, Empty, Parents, Distinct),
    queue(Distinct, Layer).

width(side(_, Layer, _), Width) :-
    queue_length(Layer, Width).

reached(State, side(_, _, Parents)) :-
    get_assoc(State, Parents, _).

forward_and_backward(Near, Far, Forward, Backward) :-
    (   Near = side(successors(_), _, _)
    ->  Forward-Backward = Near-Far
    ;   Forward-Backward = Far-Near
    ).

predecessors(Ties, State, Ordered) :-
    findall(Previous, predecesor(State, Previous), Predecessors),
    in_order(Ties, Predecessors, Ordered).
