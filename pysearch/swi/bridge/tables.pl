:- module(pysearch_tables, [column/2]).
:- set_module(base(system)).

/** <module> Many similar terms, as a few flat lists

Flat lists are quick to write and to read, and what the terms have in common is sent only once.
tables.py puts the terms together again.

    ?- column([f(a, 1), f(a, 2), f(a, 3), ...], Column).
    Column = compound(f, [same(a), each([1, 2, 3, ...])]).
*/

:- use_module(library(terms), [term_size/2]).

%!  column(+Terms, -Column) is semidet.
%
%   Fails unless Terms are ground and can be sent together. A Column is one of:
%
%     - each(Terms): the terms themselves;
%     - same(Term): they are all Term;
%     - list(Columns): they are lists of one length, with a column for each item;
%     - compound(Name, Columns): they have one name and arity, with a column for each argument;
%     - ragged(Lengths, Column): they are lists of those Lengths, with one column for all the items.

column(Terms, Column) :-
    column(Terms, outer, Column).

column(Terms, Level, Column) :-
    (   sample(Terms, Sample),
        fitted(Sample, Terms, Fitted, Parts)
    ->  Column = Fitted,
        finish(Parts, Level)
    ;   Column = each(Terms),
        sendable(Terms)
    ).

%   The first and the last, if there are enough terms to be worth the trouble.

sample([First|Others], [First, Last]) :-
    length(Others, Count),
    Count >= 100,
    '$seek_list'(Count, [First|Others], _, [Last]).

%   Check each part, and give it its column. Only the outer level is ever ragged, because shared
%   sublists could unfold to an enormous size.

finish([], _).
finish([same(_, Term)|Parts], Level) :-
    !,
    sendable([Term]),
    finish(Parts, Level).
finish([each(_, Terms, Column)|Parts], Level) :-
    sendable(Terms),
    (   Level == outer,
        Terms = [First|_],
        is_list(First),
        '$last'(Terms, [Item|_]),
        compound(Item),                 % Lists of atoms and numbers are flat already.
        joined(Terms, Lengths, Items),
        column(Items, inner, Joined)
    ->  Column = ragged(Lengths, Joined)
    ;   Column = each(Terms)
    ),
    finish(Parts, Level).

joined([], [], []).
joined([List|Lists], [Length|Lengths], Items) :-
    is_list(List),
    length(List, Length),
    '$append'(List, Later, Items),
    joined(Lists, Lengths, Later).

%   A term of few cells cannot be too deep for Python.

sendable(Terms) :-
    term_size(Terms, Cells),
    ( Cells < 9_900 -> true ; Cells < 200_000, all_small(Terms) ),
    ground(Terms),
    acyclic_term(Terms).

all_small([]).
all_small([Term|Terms]) :-
    term_size(Term, Cells),
    Cells < 9_900,
    all_small(Terms).

%   The shape comes from a Sample of the terms. One that does not fit it joins the sample.

fitted(Sample, Terms, Column, Parts) :-
    shape(Sample, 512, Pattern, Tried, TriedParts, []),
    split_all(Pattern, TriedParts, Terms, Unfit),
    (   Unfit = [Odd|_]
    ->  length(Sample, Size),
        Size < 8,
        fitted([Odd|Sample], Terms, Column, Parts)
    ;   Column-Parts = Tried-TriedParts
    ).

%!  shape(+Sample, +Room, -Pattern, -Column)// is det.
%
%   Pattern is what the Sample's terms share, with up to Room variables. For each variable there is
%   a part: same(Variable, Term), or each(Variable, Terms, Column), which is yet to be filled in.

shape([Term|Others], _, Variable, same(Term)) -->
    { all_identical(Others, Term) },
    !,
    [same(Variable, Term)].
shape(Sample, Room, Pattern, Column) -->
    { opened(Sample, Kind, Arity, Rows),
      Share is Room // (Arity+1),
      Share > 0
    },
    !,
    shapes(Rows, Share, Patterns, Columns),
    { closed(Kind, Patterns, Pattern, Columns, Column) }.
shape(_, _, Variable, Column) -->
    [each(Variable, _, Column)].

shapes(Rows, Room, [Pattern|Patterns], [Column|Columns]) -->
    { firsts(Rows, Sample, Rests) },
    !,
    shape(Sample, Room, Pattern, Column),
    shapes(Rests, Room, Patterns, Columns).
shapes(_, _, [], []) -->
    [].

all_identical([], _).
all_identical([Other|Others], Term) :-
    Other == Term,
    all_identical(Others, Term).

firsts([], [], []).
firsts([[First|Rest]|Rows], [First|Firsts], [Rest|Rests]) :-
    firsts(Rows, Firsts, Rests).

%   The terms are of one Kind and Arity, and Rows has the items or the arguments of each.

opened([], _, _, []).
opened([Term|Terms], Kind, Arity, [Row|Rows]) :-
    (   is_list(Term)
    ->  Kind-Row = list-Term
    ;   compound(Term),
        compound_name_arguments(Term, Name, Row),
        atom(Name),                     % The name of a dict is no atom.
        Name \== '[|]',
        Kind = compound(Name)
    ),
    length(Row, Length),
    Arity = Length,
    opened(Terms, Kind, Arity, Rows).

closed(list, Patterns, Patterns, Columns, list(Columns)).
closed(compound(Name), Patterns, Pattern, Columns, compound(Name, Columns)) :-
    compound_name_arguments(Pattern, Name, Patterns).

%   Fill in the Parts, as far as the first of Terms that is Unfit. That takes one call for each
%   term, of a rule made for the Pattern. For f(K, X), where K is the same in all, it is
%
%       split([f(K, X)|Later], Unfit, K, Found) => Found = [X|Xs], split(Later, Unfit, K, Xs).

split_all(Pattern, Parts, Terms, Unfit) :-
    arguments(Parts, Given, Before, After, Collect, Body),
    Goal =.. [split, Terms, Unfit|Given],
    Head =.. [split, [Pattern|Later], Left|Before],
    Body =.. [split, Later, Left|After],
    Last =.. [split, Rest, Left|Before],
    ends(Parts, Before, Finish),
    setup_call_cleanup(( assertz((Head => Collect), Step),
                         assertz((Last => Left = Rest, Finish), End) ),
                       Goal,
                       ( erase(Step), erase(End) )).

arguments([], [], [], [], Body, Body).
arguments([same(K, Term)|Parts], [Term|Given], [K|Before], [K|After], Collect, Body) :-
    !,
    arguments(Parts, Given, Before, After, Collect, Body).
arguments([each(X, Terms, _)|Parts], [Terms|Given], [Found|Before], [Xs|After],
          (Found = [X|Xs], Collect), Body) :-
    arguments(Parts, Given, Before, After, Collect, Body).

ends([], [], true).
ends([Part|Parts], [Found|Before], Finish) :-
    ( Part = each(_, _, _) -> Finish = (Found = [], Others) ; Finish = Others ),
    ends(Parts, Before, Others).
