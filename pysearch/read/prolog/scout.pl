:- encoding(utf8).
:- module(pysearch_scout, []).
:- set_module(base(system)).
:- set_prolog_flag(optimise, true).

/** <module> Expanding the states that a Python search will probably want next

The scout searches the problem too, in much the same order, and sends what it finds to scout.py in
batches. Its order only affects speed, since Python asks for any state that it lacks.

Open is Agenda-Time: see agenda.pl. A state is sent once, and after that only its number, which is
the Time at which it was met. The grammar rules list the new states.
*/

:- use_module(library(terms), [term_size/2]).
:- use_module(agenda).

most_inferences(500_000).               % for a wanted state, and for the guesses of one batch

%!  scout(+Direction) is det.
%   Direction is `named`, `unnamed` or `backward`. A lazy query, with a batch for each request.
scout(Direction) :-
    nb_setval(pysearch_scouting, true),
    functor(Nodes, nodes, 65536),
    empty_agenda(Agenda),
    pysearch_queries:pause_with('Ready', true),
    serve(Direction, Nodes, breadth, usual(0, 0), Agenda-0).

%   Wanted lists at most one state. Blind is the order of a search that asks for no costs or
%   estimates. Usual has the inferences that wanted states took of late, and their largest size.
serve(Direction, Nodes, Blind0, Usual0, Agenda0-Time) :-
    engine_fetch([Wanted, Guesses, Given, Priced, Estimated]),
    (   Given-Blind0 == blind-breadth, Wanted = [State]
    ->  node(State, Nodes, Node),
        blind_order(Node, Blind, Agenda0, Agenda)
    ;   Blind-Agenda = Blind0-Agenda0
    ),
    ( Given == blind -> Order = Blind ; Order = Given ),
    Job = job(Direction, Priced, Estimated, Order, Nodes),
    wanted(Wanted, Job, Answer, Usual0, Usual, Agenda-Time, Open0, New, Newer),
    statistics(inferences, Now),
    most_inferences(Most),
    Stop is Now + Most,
    guesses(Guesses, Spare, Stop, Job, Usual, Guessed, Open0, Open, Newer, []),
    term_size(Answer-New-Guessed, Cells),
    pysearch_queries:pause_with_tables('Batch', [[[Answer, Spare, Cells]], Guessed, New]),
    serve(Direction, Nodes, Blind, Usual, Open).

%   Answer is the state's moves, or `error`, or `slow`.
wanted([], _, none, Usual, Usual, Open, Open) -->
    [].
wanted([State], Job, Answer, usual(Effort0, Size0), usual(Effort, Size), Open0, Open) -->
    { arg(5, Job, Nodes),
      node(State, Nodes, Node),
      most_inferences(Most),
      statistics(inferences, Before)
    },
    attempt(Node, Job, Most, Answer, Open0, Open),
    { statistics(inferences, After),
      term_size(State, Cells),
      Effort is max(Effort0 // 2, After - Before),
      Size is max(Size0, Cells)
    }.

%   Try the next Count nodes of the agenda, or all but Spare of them. The search may never come to
%   them, so one that is much larger or slower than usual, or raises an error, waits to be wanted.
guesses(Count, Spare, Stop, Job, Usual, Guessed0, Agenda0-Time, Open) -->
    { Count > 0,
      statistics(inferences, Now),
      Now < Stop,
      take(Agenda0, Node, Agenda)
    },
    !,
    { Node = node(State, Number, _, _, _),
      Usual = usual(Effort, Size),
      term_size(State, Cells),
      Most is 4*Effort + 1000,
      Left is Count - 1
    },
    (   { Cells =< 2*Size + 100 },
        attempt(Node, Job, Most, Moves, Agenda-Time, Open1),
        { is_list(Moves) }
    ->  { Guessed0 = [[Number, Moves]|Guessed] }
    ;   { Guessed0 = Guessed, Open1 = Agenda-Time }
    ),
    guesses(Left, Spare, Stop, Job, Usual, Guessed, Open1, Open).
guesses(Spare, Spare, _, _, _, [], Open, Open) -->
    [].

%   A limit on inferences could leave a library half loaded, so another engine autoloads it.
:- multifile user:exception/3.
:- dynamic user:exception/3.

user:exception(undefined_predicate, Predicate, Action) :-
    nb_current(pysearch_scouting, true),
    strip_module(user:Predicate, Module, Name/Arity),
    functor(Head, Name, Arity),
    Load = ( predicate_property(Module:Head, defined) -> Result = retry ; Result = error ),
    setup_call_cleanup(engine_create(Result, Load, Engine),
                       engine_next(Engine, Action),
                       engine_destroy(Engine)).

%   An expansion that goes wrong is undone. Only an order to stop gets through.
attempt(Node, Job, Inferences, Answer, Open0, Open, New0, New) :-
    Node = node(_, _, _, _, true),
    catch(call_with_inference_limit(expand(Node, Job, Moves, Open0, Open, New0, New),
                                    Inferences, Result),
          Ball, true),
    !,
    (   nonvar(Ball)
    ->  ( ( Ball = pysearch(_) ; Ball = unwind(_) ) -> throw(Ball) ; true ),
        Answer = error, Open = Open0, New = New0
    ;   Result == inference_limit_exceeded
    ->  Answer = slow, Open = Open0, New = New0
    ;   Answer = Moves
    ).

                /* One expansion */

%   Each of Moves is [Number, Action, Costs].
expand(node(State, _, _, Known, _), Job, Moves, Agenda-Time, Open) -->
    { Job = job(Direction, Priced, _, _, _),
      ( var(Known) -> G = 0 ; G = Known ),
      findall(Move, move(Direction, Priced, State, Move), Found)
    },
    meet(Found, G, Time, Job, Moves, Agenda-Time, Open).

move(Direction, Priced, State, move(Next, Action, Costs)) :-
    step(Direction, State, Action, Next, Cost, Pricing),
    ( Priced == true -> findall(Cost, user:Pricing, Costs) ; Costs = [] ).

step(named,    S, Action, Next, C, coste(S, Next, C)) :- user:ação(Action, S, Next).
step(unnamed,  S, [],     Next, C, coste(S, Next, C)) :- user:sucesor(S, Next).
step(backward, S, [],     Last, C, coste(Last, S, C)) :- user:predecesor(S, Last).

meet([], _, _, _, [], Open, Open) -->
    [].
meet([move(State, Action, Costs)|Found], G, Began, Job, [[Number, Action, Costs]|Moves],
     Agenda0-Before, Open) -->
    { Job = job(_, _, Estimated, Order, Nodes),
      Time is Before + 1,
      node(State, Nodes, Node),
      Node = node(_, Number, H, _, _)
    },
    (   { var(Number) }
    ->  { Number = Time,
          describe(State, Estimated, Successes, Estimates),
          ( Estimates = [H|_] -> true ; H = 0 )
        },
        [[Number, State, Successes, Estimates]]
    ;   []
    ),
    { offer(Order, Node, from(G, Costs, Began), Time, Agenda0, Agenda) },
    meet(Found, G, Began, Job, Moves, Agenda-Time, Open).

describe(State, Estimated, Successes, Estimates) :-
    findall(0, pysearch_model:goal(State), Successes),
    ( Estimated == true -> findall(H, user:heuristica(State, H), Estimates) ; Estimates = [] ).
