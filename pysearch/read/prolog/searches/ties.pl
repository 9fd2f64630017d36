:- encoding(utf8).
:- module(pysearch_ties, [form/2, usual/2, meaning/4, tie/2, predicates/2]).
:- set_module(base(system)).

/** <module> Tying the predicates of a user's search to the problem that is being searched

A tie is Part-Letters. Each letter tells what an argument is: s a state, n the next state, a an
action, c a cost or an estimate, g the goal, l a list of next states, and x something that the
problem has no use for.
*/

:- use_module('../reach').
:- use_module(printed).
:- use_module(shapes).
:- autoload(library(apply), [maplist/3]).
:- autoload(library(lists), [member/2]).
:- autoload(library(pairs), [pairs_keys_values/3]).
:- autoload(library(prolog_code), [comma_list/2]).
:- autoload(library(prolog_wrap), [wrap_predicate/4]).

:- dynamic loaded_early/2.              % a Module, and a file as a clause of it names it

%!  form(?Part, ?Letters) is nondet.
%   The more usual forms come first.
form(start, [s]).
form(start, [x,s]).
form(goal, [s]).
form(goal, [x,s]).
form(moves, Letters) :-
    member(Word, [sn, snc, sna, san, scn, asn, csn, sanc, snac, snca, asnc, sacn, sa, sl]),
    atom_chars(Word, Letters).
form(cost, [s,n,c]).
form(cost, [s,a,n,c]).
form(cost, [s,a,c]).
form(heuristic, [s,c]).
form(heuristic, [s,g,c]).
form(heuristic, [g,s,c]).
form(result, [s,a,n]).                  % of an action that the moves gave, in the form sa
form(result, [a,s,n]).
form(legal, [s]).
form(illegal, [s]).
form(predecessors, [n,s]).
form(operators, [a]).
form(applies, [a,s,n]).

%!  usual(+Name, +Part) is semidet.
%   A name only says which part to try: what the search then does decides.
usual(Name, Part) :-
    names(Part, Names),
    memberchk(Name, Names).

names(start, [estado_inicial, inicial, inicio, start, initial, initial_state, start_state, init]).
names(goal, [estado_final, meta, objetivo, objectivo, goal, final, final_state, goal_state]).
names(moves, [sucesor, sucessor, successor, s, move, arc, arco, edge, aresta, arista, ação,
              acao, op]).
names(cost, [coste, costo, custo, cost]).
names(heuristic, [heuristica, heurística, heuristic, h, estimate]).
names(legal, [legal, safe, valid, seguro, valido, válido]).
names(illegal, [illegal, unsafe, inseguro, ilegal]).
names(predecessors, [predecesor, predecessor]).
names(operators, [operador]).
names(applies, [aplica]).

%!  meaning(+Tie, +Kind, +Head, -Goal) is det.
%   Kind is `open` if the search's file leaves the predicate undefined. A map of its own may be read
%   backwards too, to make each road two-way, but the problem's moves are complete as they are.
meaning(Part-Letters, Kind, Head, Goal) :-
    Head =.. [_|Arguments],
    pairs_keys_values(Given, Letters, Arguments),
    Values = [State|_],
    maplist(argument(Given), [s,n,a,c], Values),
    (   memberchk(l-List, Given)
    ->  Ask = findall(Next, user:sucesor(State, Next), List)
    ;   once(goal(Part, Letters, Values, Ask))
    ),
    ( Part == moves, Kind \== open -> Goal = (nonvar(State), Ask) ; Goal = Ask ).

argument(Given, Letter, Value) :-
    ignore(memberchk(Letter-Value, Given)).

goal(start, _, [S,_,_,_], user:estado_inicial(S)).
goal(goal, _, [S,_,_,_], user:estado_final(S)).
goal(moves, Letters, [S,N,A,C], (Move, Cost)) :-
    ( memberchk(a, Letters) -> Move = user:ação(A, S, N) ; Move = user:sucesor(S, N) ),
    (   \+ memberchk(c, Letters)
    ->  Cost = true
    ;   memberchk(a, Letters)
    ->  Cost = pysearch_ties:price(S, A, N, C)
    ;   Cost = user:coste(S, N, C)
    ).
goal(cost, [s,a,c], [S,_,A,C], pysearch_ties:price_of_action(S, A, C)).
goal(cost, _, [S,N,_,C], user:coste(S, N, C)).
goal(heuristic, _, [S,_,_,C], user:heuristica(S, C)).
goal(result, _, [S,N,A,_], user:ação(A, S, N)).
goal(legal, _, _, true).                % The problem's moves lead to legal states only.
goal(illegal, _, _, fail).
goal(predecessors, _, [S,N,_,_], user:predecesor(N, S)).
goal(operators, _, [_,_,A,_], user:operador(A)).
goal(applies, _, [S,N,A,_], user:aplica(A, S, N)).

price(State, Action, Next, Cost) :-
    (   clause_of(pysearch_model:move_cost/4, _, _)
    ->  pysearch_model:move_cost(State, Action, Next, Cost)
    ;   user:coste(State, Next, Cost)
    ).

price_of_action(State, Action, Cost) :-
    (   user:ação(Action, State, Next)
    ->  price(State, Action, Next, Cost)
    ;   user:coste(State, Action, Cost)
    ).

%!  enter(+Home, +Text, +Shape, +Bound, -Path) is nondet.
%   Call a search by a goal over Path and perhaps Start, Goal and Bound. With no Path, it prints.
enter(Home, Text, Shape, Bound, Path) :-
    term_string(Search, Text, [module(Home), variable_names(Names)]),
    ignore(memberchk('Bound'=Bound, Names)),
    ( memberchk('Start'=Start, Names) -> user:estado_inicial(Start) ; true ),
    ( memberchk('Goal'=Goal, Names) -> once(pysearch_model:goal(Goal)) ; true ),
    ( memberchk('Path'=Answer, Names) -> call(Home:Search) ; printed_by(Home:Search, Answer) ),
    unwrapped(Shape, Answer, Path).

%!  tie_all(+Home, +Ties) is det.
%   Each of Ties is [Name, Part, Letters].
tie_all(Home, Ties) :-
    predicates(Home, Predicates),
    forall(( member([Name, Part, Letters], Ties),
             length(Letters, Arity),
             member(Module:Name/Arity, Predicates),
             module_property(Module, class(user))
           ),
           (   functor(Head, Name, Arity),
               ( clause_of(Module:Name/Arity, _, _) -> Kind = own ; Kind = open ),
               meaning(Part-Letters, Kind, Head, Goal),
               tie(Module:Head, Goal)
           )).

is_the_problems(Module) :-
    ( memberchk(Module, [user, problem]) ; sub_atom(Module, 0, _, _, pysearch_) ),
    !.

%!  tie(+Module:Head, +Goal) is det.
%   Goal runs in place of the predicate, which need not be defined.
tie(Module:Head, Goal) :-
    functor(Head, Name, Arity),
    (   is_written(Module:Name/Arity)
    ->  true
    ;   abolish(Module:Name/Arity),
        dynamic(Module:Name/Arity)
    ),
    wrap_predicate(Module:Head, pysearch, _, Goal).

%!  predicates(+Home, -Predicates) is det.
%   Those of a search's module, and all that they call, short of the problem.
predicates(Home, Predicates) :-
    findall(Predicate, written(Home, Predicate), Own),
    closure(own_callee, Own, Predicates).

own_callee(Caller, Callee) :-
    callee(Caller, Module:Indicator),
    Caller = Home:_,
    ( is_the_problems(Module) -> Callee = Home:Indicator ; Callee = Module:Indicator ).

                /* A search that consults its siblings each time it is called */

%!  load_early(+Home, +File) is det.
load_early(Home, File) :-
    forall(( written(Home, Predicate),
             clause_of(Predicate, _, Body),
             comma_list(Body, Goals),
             member(Goal, Goals),
             consults(Goal, Spec),
             \+ loaded_early(Home, Spec),
             absolute_file_name(Spec, Sibling, [ relative_to(File), file_type(prolog),
                                                 access(read), file_errors(fail) ]),
             Sibling \== File
           ),
           (   (   pysearch_files:taken(Sibling, Home)
               ->  pysearch_files:load_copy(Sibling, Home)
               ;   load_files(Home:Sibling, [silent(true)])
               ),
               assertz(pysearch_files:loads(File, Sibling)),
               assertz(loaded_early(Home, Spec))
           )).

consults(Goal, Spec) :-
    ( Goal = consult(Specs) ; Goal = ensure_loaded(Specs) ; Goal = [_|_], Specs = Goal ),
    ground(Specs),
    ( is_list(Specs) -> member(Spec, Specs) ; Spec = Specs ),
    Spec \= library(_).

:- multifile user:prolog_load_file/2.

user:prolog_load_file(Module:Spec, _) :-
    loaded_early(Module, Spec).
