:- module(pysearch_probe, [alike/2]).
:- set_module(base(system)).

/** <module> Trying goals on a problem's file, to see what they give

A goal comes as text, in the file's own syntax. Every trial is bounded, prints nothing and leaves
the database as it was.
*/

:- use_module(calls).
:- autoload(library(lists), [member/2, nth0/3]).
:- autoload(library(solution_sequences), [limit/2]).
:- autoload(library(terms), [term_size/2]).

%!  described(+Text, -Canonical, -Names, -Callees, -Effects) is det.
%   Canonical reads the same under any operators.
described(Text, Canonical, Names, Callees, Effects) :-
    parsed(Text, Goal, Variables),
    must_be_goal(Goal),
    findall(Name, member(Name=_, Variables), Names),
    pysearch_calls:uses([Goal], Callees, Effects),
    format(atom(Canonical), '~W',
           [Goal, [quoted(true), ignore_ops(true), variable_names(Variables)]]).

must_be_goal(Goal) :-
    ( callable(Goal), Goal \== end_of_file -> true ; throw(error(type_error(callable, Goal), _)) ).

%!  unknown(+Goal, -Name, -Arity) is nondet.
%   Goal calls that predicate, and nothing defines it.
unknown(Goal, Name, Arity) :-
    home(Module),
    called(Goal, Call),
    \+ predicate_property(Module:Call, defined),
    \+ ( current_predicate(_, Other:Call), Other \== Module, called_in(Other, Goal) ),
    functor(Call, Name, Arity, _).

called_in(Module, Goal) :-
    compound(Goal),
    ( Goal = Named:_, Named == Module -> true ; arg(_, Goal, Part), called_in(Module, Part) ).

%   Text is one term, with or without a full stop.
parsed(Text, Goal, Variables) :-
    home(Module),
    split_string(Text, "", " \t\n", [Trimmed]),
    ( string_concat(Bare, ".", Trimmed) -> true ; Bare = Trimmed ),
    atomic_list_concat(['(', Bare, '\n)'], Whole),
    term_string(Goal, Whole, [module(Module), variable_names(Variables)]).

%   A goal, and the variables that have those Names. A name that it lacks is a new variable.
parsed(Text, Module:Goal, Names, Values) :-
    home(Module),
    parsed(Text, Goal, Variables),
    named(Names, Variables, Values).

named([], _, []).
named([Name|Names], Variables, [Value|Values]) :-
    ( memberchk(Name=Value, Variables) -> true ; true ),
    named(Names, Variables, Values).

quietly(Goal) :-
    snapshot(with_output_to(string(_), Goal)).

%!  answers(+Template, :Goal, +Most, -Answers) is semidet.
%   Up to Most answers. It fails if Goal raises an error or takes too long.
answers(Template, Goal, Most, Answers) :-
    answers(Template, Goal, Most, 100 000, Answers).

answers(Template, Goal, Most, Inferences, Answers) :-
    Listing = once(findnsols(Most, Template, ( Goal, is_small(Template) ), Found)),
    catch(call_with_inference_limit(Listing, Inferences, Outcome),
          Ball,
          ( ( Ball = pysearch(_) ; Ball = unwind(_) ) -> throw(Ball) ; fail )),
    Outcome \== inference_limit_exceeded,
    copy_term(Found, Answers, _).

%   A term that doubles at each step takes few inferences, and soon all of the memory.
%   One that is little but variables is a growing list of unknowns, and no state.
is_small(Term) :-
    (   acyclic_term(Term),
        write_length(Term, _, [max_length(4000)]),
        term_variables(Term, Variables),
        length(Variables, Count),
        Count =< 30
    ->  true
    ;   throw(too_large)
    ).

%!  values(+Text, +Inputs, +Rows, +Output, +Most, -Values) is det.
%   For each row of values for the Inputs, the answers for Output. An error gives none.
values(Text, Inputs, Rows, Output, Most, Values) :-
    parsed(Text, Goal, [Output|Inputs], [Value|Given]),
    quietly(findall(Answers,
                    ( member(Given, Rows),
                      ( answers(Value, Goal, Most, Answers) -> true ; Answers = [] )
                    ),
                    Values)).

%!  leads(+Texts, +Starts, -Pairs) is det.
%   The positions of each move and start such that the move leads to another term like the start.
leads(Texts, Starts, Pairs) :-
    findall([Move, Start],
            ( nth0(Move, Texts, Text),
              parsed(Text, Goal, ['From', 'To'], [From, To]),
              nth0(Start, Starts, From),
              quietly(answers(To, leading(Goal, From, To), 1, 20 000, [_]))
            ),
            Pairs).

leading(Goal, From, To) :-
    limit(30, Goal),
    To \== From,
    alike(From, To).

%!  alike(+State, +Other) is semidet.
alike(State, Other) :-
    nonvar(Other),
    (   is_list(State)
    ->  is_list(Other)
    ;   compound(State)
    ->  compound(Other),
        compound_name_arity(State, Name, Arity),
        compound_name_arity(Other, Name, Arity)
    ;   atomic(Other),
        Other \== []
    ).

%!  explore(+Text, +Outputs, +Start, +Most, -States, -Moves, -End) is det.
%   Breadth first, until Most states have been expanded. A move is [From, To, Values], with states
%   by their position in States and a value for each of the Outputs. End is `complete`, `partial`,
%   or `broken` if some state raised an error or had no end of moves.
explore(Text, Outputs, Start, Most, States, Moves, End) :-
    parsed(Text, Goal, ['From', 'To'|Outputs], [From, To|Values]),
    trie_new(Seen),
    trie_insert(Seen, Start, 0),
    States = [Start|Tail],
    quietly(expand(States, Tail, 0-1, Most, move(From, To-Values, Goal), Seen, Moves, Ends)),
    ( memberchk(broken, Ends) -> End = broken ; Ends = [End|_] -> true ; End = complete ).

expand(Open, Tail, _, _, _, _, [], []) :-
    Open == Tail,
    !,
    Tail = [].
expand(_, [], Number-Count, Most, _, _, [], [partial]) :-
    ( Number >= Most ; Count > 10 * Most ),
    !.
expand([State|Open], Tail0, Number-Count0, Most, Move, Seen, Moves, Ends) :-
    copy_term(Move, move(State, Result, Goal)),
    (   answers(Result, Goal, 500, Results)
    ->  Ends = LaterEnds,
        ( is_bulky(Results) -> Left is Most // 4 ; Left = Most )
    ;   Results = [],
        Ends = [broken|LaterEnds],
        Left is Most * 3 // 4
    ),
    numbered(Results, Number, Seen, Count0-Count, Tail0-Tail, Moves-Later),
    Next is Number + 1,
    expand(Open, Tail, Next-Count, Left, Move, Seen, Later, LaterEnds).

%   As when a whole search is tried as a move, and gives every path. A few of those are enough.
is_bulky(Results) :-
    term_size(Results, Cells),
    Cells > 20 000.

numbered([], _, _, Count-Count, Tail-Tail, Moves-Moves).
numbered([State-Values|Results], From, Seen, Count0-Count, Tail0-Tail, [Move|Moves]-Later) :-
    Move = [From, To, Values],
    (   trie_lookup(Seen, State, To)
    ->  Count1-Tail1 = Count0-Tail0
    ;   To = Count0,
        trie_insert(Seen, State, To),
        Count1 is Count0 + 1,
        Tail0 = [State|Tail1]
    ),
    numbered(Results, From, Seen, Count1-Count, Tail1-Tail, Moves-Later).

%!  written(-Term) is nondet.
%   Each term that is written in an argument of a clause of the file.
written(Term) :-
    home(Module),
    pysearch_calls:own(Name, Arity),
    functor(Head, Name, Arity),
    clause(Module:Head, Body),
    ( Goal = Head ; called(Body, Goal) ),
    inside(Goal, Term).

inside(Whole, Term) :-
    compound(Whole),
    arg(_, Whole, Part),
    nonvar(Part),
    ( Term = Part ; inside(Part, Term) ).

%!  written_like(+State, -Terms) is det.
written_like(State, Terms) :-
    findall(Term, ( written(Term), alike(State, Term) ), All),
    sort(All, Terms).
