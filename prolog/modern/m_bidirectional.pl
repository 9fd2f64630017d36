:- module(m_bidirectional, [bidirectional/1]).
:- use_module(library(apply), [foldl/4]).
:- use_module(library(assoc)).
:- use_module(library(error), [must_be/2]).
:- use_module(library(lists), [append/3, list_to_set/2, reverse/2]).
:- use_module(m_common).

/** <module> Breadth-first search from both ends

    ?- ['../classic/p_paseo', m_bidirectional], bidirectional(S).
    S = [0, -1, -2, -3].

The problem must define predecesor(State, Previous), and estado_final/1 must list ground states.
A side is side(Neighbours, Layer, Paths): its outermost states, and the path to each one reached.
*/

%!  bidirectional(-States) is nondet.
%   A path of fewest moves.
bidirectional(States) :-
    findall(Goal, estado_final(Goal), Listed),
    must_be(ground, Listed),
    list_to_set(Listed, Goals),
    estado_inicial(Start),
    side(successors, [Start], Forward),
    side(predecessors, Goals, Backward),
    (   memberchk(Start, Goals)
    ->  States = [Start]
    ;   search(Forward, Backward, States)
    ).

predecessors(State, Predecessors) :-
    findall(Previous, predecesor(State, Previous), Predecessors).

side(Neighbours, Roots, side(Neighbours, Roots, Paths)) :-
    empty_assoc(Empty),
    foldl(root, Roots, Empty, Paths).

root(State, Paths0, Paths) :-
    put_assoc(State, Paths0, [State], Paths).

search(Forward0, Backward0, States) :-
    width(Forward0, Ahead),
    width(Backward0, Behind),
    (   Ahead =< Behind
    ->  grow(Forward0, Backward0, Forward, Meeting),
        Backward = Backward0
    ;   grow(Backward0, Forward0, Backward, Meeting),
        Forward = Forward0
    ),
    (   Meeting = at(State)
    ->  join(State, Forward, Backward, States)
    ;   search(Forward, Backward, States)
    ).

%   Fails for a side that has nowhere left to go.
width(side(_, [_|Layer], _), Width) :-
    length([_|Layer], Width).

join(State, side(_, _, FromStart), side(_, _, FromGoal), States) :-
    get_assoc(State, FromStart, Path),
    get_assoc(State, FromGoal, [State|Onwards]),
    reverse(Path, SoFar),
    append(SoFar, Onwards, States).

%!  grow(+Near0, +Far, -Near, -Meeting) is det.
%   Expands a whole layer. Meeting is at(State) for the first state that both have reached.
grow(side(Neighbours, Layer0, Paths0), side(_, _, Far), side(Neighbours, Layer, Paths), Meeting) :-
    foldl(expand(Neighbours, Far), Layer0, s(Layer, Paths0, none), s([], Paths, Meeting)).

expand(Neighbours, Far, State, S0, S) :-
    (   S0 = s(_, Paths, none)
    ->  get_assoc(State, Paths, Path),
        call(Neighbours, State, States),
        foldl(reach(Far, Path), States, S0, S)
    ;   S = S0
    ).

reach(Far, Path, State, S0, S) :-
    (   S0 = s([State|Layer], Paths0, none),
        \+ get_assoc(State, Paths0, _)
    ->  put_assoc(State, Paths0, [State|Path], Paths),
        ( get_assoc(State, Far, _) -> Meeting = at(State) ; Meeting = none ),
        S = s(Layer, Paths, Meeting)
    ;   S = S0
    ).
