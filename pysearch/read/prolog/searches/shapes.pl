:- module(pysearch_shapes, [shape/4, unwrapped/3]).
:- set_module(base(system)).

/** <module> Finding the path inside an answer

A shape is at(Place, Kind), and a place is the argument numbers that lead to a subterm. That of
a list of printed terms is printed(Remarks, Shape).
*/

:- use_module(printed).
:- autoload(library(apply), [maplist/3]).
:- autoload(library(lists), [reverse/2]).

%!  shape(+Answer, +Sample, -Shape, -Items) is nondet.
%   The shapes that Answer may have, if one of its Items is Sample. The plainest come first.
shape(Answer, Sample, at(Place, Kind), Items) :-
    place(3, Answer, Place, Term),
    kind(Term, Sample, Kind),
    items(Kind, Term, Items).

kind(List, Sample, Kind) :-
    is_list(List),
    (   inside(List, Sample, Place),
        ( Kind = list(Place) ; Kind = reversed(Place) )
    ;   inside(List, Sample, To),
        inside(List, Sample, From),
        From @< To,
        ( Kind = steps(From, To) ; Kind = reversed_steps(From, To) )
    ).
kind(Node, _, chain(State, Parent)) :-
    compound(Node),
    \+ is_list(Node),
    arg(Parent, Node, Older),
    is_like(Node, Older),
    arg(State, Node, _).

inside([Item|Items], Sample, Place) :-
    (   place(3, Item, Place, Term),
        Term == Sample
    ;   inside(Items, Sample, Place)
    ).

%!  unwrapped(+Shape, +Answer, -Path) is semidet.
%   An answer that has another shape is left as it is. Printing only remarks is giving no answer.
unwrapped(printed(Remarks, Shape), Terms, Path) :-
    without(Remarks, Terms, Answer),
    Answer \== [],
    unwrapped(Shape, Answer, Path).
unwrapped(at(Place, Kind), Answer, Path) :-
    (   at(Place, Answer, Term),
        items(Kind, Term, Items)
    ->  Path = Items
    ;   Path = Answer
    ).

items(list(Place), List, Items) :-
    is_list(List),
    maplist(at(Place), List, Items).
items(reversed(Place), List, Items) :-
    items(list(Place), List, Reversed),
    reverse(Reversed, Items).
items(steps(From, To), Steps, States) :-
    items(list(To), Steps, Later),
    ( Steps = [First|_] -> at(From, First, Start), States = [Start|Later] ; States = [] ).
items(reversed_steps(From, To), Reversed, States) :-
    is_list(Reversed),
    reverse(Reversed, Steps),
    items(steps(From, To), Steps, States).
items(chain(State, Parent), Node, States) :-
    ancestors(Node, State, Parent, [], States).

ancestors(Node, StatePlace, ParentPlace, Later, States) :-
    at([StatePlace], Node, State),
    at([ParentPlace], Node, Parent),
    (   is_like(Node, Parent)
    ->  ancestors(Parent, StatePlace, ParentPlace, [State|Later], States)
    ;   States = [State|Later]
    ).

is_like(Node, Other) :-
    compound(Other),
    compound_name_arity(Node, Name, Arity),
    compound_name_arity(Other, Name, Arity).

%   A subterm at most Depth deep, the shallowest first.
place(Depth, Whole, Place, Term) :-
    between(0, Depth, Length),
    length(Place, Length),
    at(Place, Whole, Term).

at([], Term, Term).
at([Number|Place], Whole, Term) :-
    compound(Whole),
    arg(Number, Whole, Argument),
    at(Place, Argument, Term).
