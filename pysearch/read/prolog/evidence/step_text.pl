:- module(pysearch_step_text, [step/4, left_out/3, goal_text/3, joined/3]).
:- set_module(base(system)).

/** <module> Writing the goals that were read from a search as text for --move
*/

:- use_module(calls).
:- use_module(slices).
:- use_module(library(apply), [exclude/3, foldl/4, include/3, maplist/2, maplist/3, maplist/4,
                               partition/4]).
:- use_module(library(lists), [append/2, append/3, list_to_set/2, member/2]).

%!  step(+Moves, +Holder, +Place, -Step) is semidet.
%   The step, as steps.pl describes it, that makes any of the Moves.
step(Found, Holder, Place, [Text, Holder, Summed, Doubt, Left, Unchanged]) :-
    Found \== [],
    findall(Cost, member(move(_, _, _, fixed(Cost), _), Found), Costs),
    ( sort(Costs, [_, _|_]) -> maplist(with_its_cost, Found, Moves) ; Moves = Found ),
    findall(Name=_, ( between(1, 9, N), atom_concat('Out', N, Name) ), Names),
    maplist(arg(2), Names, Outs),
    maplist(move_goals(From, To, Outs), Moves, Branches0, Sums),
    list_to_set(Branches0, Branches),
    goal_text(Branches, ['From'=From, 'To'=To|Names], Text),
    findall(Name, ( member(Name=Out, Names), shares(Out, Sums) ), Summed),
    findall(Test, doubt(Moves, left_out(Test)), Left),
    findall(Name, ( member(Name=Out, Names), once(is_unchanged(Moves, Out)) ), Unchanged),
    (   doubt(Moves, _)
    ->  Doubt = tests
    ;   Place = spread(_, _)
    ->  Doubt = spread
    ;   Doubt = none
    ).

doubt(Moves, Doubt) :-
    member(move(_, _, _, _, Doubts), Moves),
    member(Doubt, Doubts).

is_unchanged(Moves, Result) :-
    doubt(Moves, Doubt),
    subsumes_term(unchanged(_), Doubt),
    shares(Result, Doubt).

%!  left_out(+From-To, +Test, -Doubt) is det.
left_out(From-To, Test, left_out(Text)) :-
    goal_text([[Test]], ['From'=From, 'To'=To], Text).

%   Each clause of the search adds a different number to the cost.
with_its_cost(Move, Priced) :-
    (   Move = move(From, To, Kept, fixed(Number), Doubts)
    ->  append(Kept, [Cost = Number], Goals),
        Priced = move(From, To, Goals, [Cost], Doubts)
    ;   Priced = Move
    ).

move_goals(From, To, Outs, move(Source, Target, Kept0, Summed, _), Goals, Summed) :-
    named(Target, To, Kept0-Source, Kept1-Source, Last),
    named(Source, From, Kept1-Last, Kept2-Last, First),
    foldl(action_named(From-To-Source-Target), Kept2, Kept2, Kept),
    include(gives_results(Summed), Kept, Calls),
    term_variables(Calls, Variables),
    exclude(shares(From-To-Source-Target), Variables, Results),
    partition(shares(Summed), Results, Costs, Others),
    append(Costs, Others, Ordered),     % so that every branch has one name for its cost
    ( append(Ordered, _, Outs) -> true ; true ),
    append([First, Kept, Last], Goals).

%   A state that is only handed on whole, as s(A, B) in move(s(A, B), Next), needs no pattern.
named(State, Name, Goals-Others, Named-Others, Equations) :-
    (   var(State)
    ->  Name = State, Named = Goals, Equations = []
    ;   is_a_frame(State),
        replaced(State, Name, Goals, Named),
        Named \== Goals,
        \+ shares(State, Named-Others)
    ->  Equations = []
    ;   Named = Goals, Equations = [Name = State]
    ).

%   The same for an action, as take(M, C) in move(take(M, C), From, To).
action_named(States, Goal, Goals, Named) :-
    (   own(Goal),
        compound(Goal),
        arg(_, Goal, Action),
        is_a_frame(Action),
        \+ shares(Action, States),
        replaced(Action, _, Goals, Named),
        \+ shares(Action, Named)
    ->  true
    ;   Named = Goals
    ).

is_a_frame(Term) :-
    compound(Term),
    ( is_list(Term) -> Parts = Term ; Term =.. [_|Parts] ),
    term_variables(Parts, Variables),
    Variables == Parts.

replaced(Old, New, Term, Changed) :-
    (   Term == Old
    ->  Changed = New
    ;   compound(Term)
    ->  compound_name_arguments(Term, Name, Arguments),
        maplist(replaced(Old, New), Arguments, Others),
        compound_name_arguments(Changed, Name, Others)
    ;   Changed = Term
    ).

gives_results(Summed, Goal) :-
    ( first_choice(Goal, Call), own(Call) -> true ; shares(Goal, Summed) ).

%!  goal_text(+Branches, +Names, -Text) is det.
%   The disjunction of lists of goals. Variables with no name in Names get a letter, or `_`.
goal_text(Branches, Names, Text) :-
    maplist(joined(','), Branches, Conjunctions),
    term_singletons(Conjunctions, Singletons),
    term_variables(Conjunctions, Variables),
    include(is_unset, Names, Unset),
    exclude(among_named(Unset), Variables, Others),
    lettered(Others, Singletons, 0, Letters),
    append(Unset, Letters, All),
    home(Module),
    Options = [quoted(true), spacing(next_argument), module(Module), variable_names(All)],
    maplist(written(Options), Conjunctions, Texts),
    atomic_list_concat(Texts, ' ; ', Text).

is_unset(_=Variable) :-
    var(Variable).

written(Options, Goal, Text) :-
    format(atom(Text), '~W', [Goal, Options]).

among_named(Names, Variable) :-
    shares(Variable, Names).

lettered([], _, _, []).
lettered([Variable|Variables], Singletons, Number, [Name=Variable|Names]) :-
    (   among(Singletons, Variable)
    ->  Name = '_',
        Next = Number
    ;   Next is Number + 1,
        format(atom(Name), 'X~d', [Next])
    ),
    lettered(Variables, Singletons, Next, Names).

joined(_, [], true).
joined(Operator, [First|Rest], Term) :-
    (   Rest == []
    ->  Term = First
    ;   joined(Operator, Rest, Others),
        Term =.. [Operator, First, Others]
    ).
