:- module(pysearch_sites, [read_sources/1, source_clause/1, site/3, bind_variables/2, inner_goal/3]).
:- set_module(base(system)).

/** <module> From a place in a compiled clause to its goal in the source

A site is site(File, Offset, Goal-Layout, Names, Slots). Offset counts characters. Names has
Name=Variable for the variables that have a value by then, and Slots tells where a frame keeps them.
*/

:- use_module(library(apply), [include/3]).
:- use_module(library(lists), [member/2, reverse/2]).

:- dynamic
    source/2,                           % File, Module whose operators it is read with, once read
    text/2,                             % File, Text
    written/3,                          % File, Line, term(Term, Layout, Names)
    mapped/1,                           % a Clause whose sites are known
    known_site/3.                       % Clause, `head` or the counter after a call, Site

%!  read_sources(+Sources) is det.
%   Each of Sources is [File, Text]. Only the clauses of those files have sites.
read_sources(Sources) :-
    forall(member(Fact, [source(_,_), text(_,_), written(_,_,_), mapped(_), known_site(_,_,_)]),
           retractall(Fact)),
    forall(member([File, Text], Sources), assertz(text(File, Text))).

source_clause(Clause) :-
    clause_property(Clause, file(File)),
    text(File, _).

%!  site(+Clause, +Where, -Site) is det.
%   A goal that cannot be found, as in a grammar rule, is given the site of its clause's head.
site(Clause, Where, Site) :-
    ( mapped(Clause) -> true ; map(Clause) ),
    once(( known_site(Clause, Where, Site) ; known_site(Clause, head, Site) )).

%!  bind_variables(+Site, +Frame) is det.
%   The site's variables become those of Frame. Its other slots may hold stale pointers.
bind_variables(site(_, _, _, _, Slots), Frame) :-
    bind_slots(Slots, Frame).

bind_slots([], _).
bind_slots([Offset=Variable|Slots], Frame) :-
    Number is Offset + 1,
    ignore(prolog_frame_attribute(Frame, argument(Number), Variable)),
    bind_slots(Slots, Frame).

%!  inner_goal(+Site, +Running, -Offset) is semidet.
%   Running is written at Offset, inside the goal of a bound Site, as in an argument of findall/3.
inner_goal(site(_, _, Goal-Layout, _, _), Running, Offset) :-
    part(Goal, Layout, Part, Offset),
    subsumes_term(Part, Running),
    !.

part(Term, Layout, Part, Offset) :-
    bare(Layout, term_position(_, _, _, _, Layouts)),
    argument(Layouts, 1, Term, Argument, ArgumentLayout),
    bare(ArgumentLayout, Bare),
    (   Part = Argument,
        callable(Part),
        arg(1, Bare, Offset)
    ;   part(Argument, Bare, Part, Offset)
    ).

argument([Layout|_], N, Term, Argument, Layout) :-
    arg(N, Term, Argument).
argument([_|Layouts], N, Term, Argument, Layout) :-
    Next is N + 1,
    argument(Layouts, Next, Term, Argument, Layout).

bare(parentheses_term_position(_, _, Inner), Layout) => bare(Inner, Layout).
bare(Bare, Layout) => Layout = Bare.

                /* Matching a clause with its source */

map(Clause) :-
    assertz(mapped(Clause)),
    clause_property(Clause, file(File)),
    clause_property(Clause, line_count(Line)),
    clause_property(Clause, module(Module)),
    ( source(File, _) -> true ; read_terms(File, Module) ),
    (   written(File, Line, Written),
        map(Clause, File, Written)
    ->  true
    ;   written(File, Line, term(_, Layout, _))
    ->  arg(1, Layout, Offset),
        assertz(known_site(Clause, head, site(File, Offset, true-none, [], [])))
    ;   assertz(known_site(Clause, head, site(none, 0, true-none, [], [])))
    ).

map(Clause, File, term(Term, Layout, Names)) :-
    '$clause'(QualifiedHead, CompiledBody, Clause, Slots),
    strip_module(QualifiedHead, _, Head),
    head_and_goals(Term, Layout, Head0, Goals),
    subsumes_term(Head0, Head),
    goals(CompiledBody, _, [], _, Compiled, []),
    findall(After, '$break_pc'(Clause, _, After), Counters),
    reverse(Counters, [_Exit|LastCounters]),
    reverse(Goals, LastGoals),
    reverse(Compiled, LastCompiled),
    paired(LastGoals, LastCompiled, LastCounters, Calls),
    Head0 = Head,
    arg(1, Layout, Start),
    forall(member(Where-goal(Goal, GoalLayout, Seen), [head-goal(true, Start-Start, Head)|Calls]),
           (   arg(1, GoalLayout, Offset),
               include(among(Seen), Names, SeenNames),
               include(among(Seen), Slots, SeenSlots),
               Site = site(File, Offset, Goal-GoalLayout, SeenNames, SeenSlots),
               assertz(known_site(Clause, Where, Site))
           )).

%   From the last goal to the first, because the compiler moves leading unifications into the head.
paired([goal(Goal, Layout, Seen)|Goals], [goal(Same, _, _)|Compiled], [After|Counters], Calls),
    Counters \== [], \+ ( Same == true, Goal \== true ) =>
    ignore(Goal = Same),
    Calls = [After-goal(Goal, Layout, Seen)|Others],
    paired(Goals, Compiled, Counters, Others).
paired(Moved, _, Counters, Calls) =>
    ( Counters = [] ; Counters = [_] ),
    forall(member(goal(Goal, _, _), Moved), subsumes_term(_ = _, Goal)),
    Calls = [].

among(Seen, _=Value) :-
    term_variables(Seen, Known),
    term_variables(Known-Value, Known0),
    Known0 == Known.

head_and_goals((Head0 :- Body), term_position(_, _, _, _, [_, Layout]), Head, Goals) =>
    Head = Head0,
    goals(Body, Layout, Head, _, Goals, []).
head_and_goals((Head0 => Body), Layout, Head, Goals) =>
    head_and_goals((Head0 :- Body), Layout, Head, Goals).
head_and_goals(Fact, _, Head, Goals) =>
    Head-Goals = Fact-[].

%!  goals(+Body, ?Layout, +Seen0, -Seen, -Goals, ?Tail) is det.
%   Seen holds the variables that have a value afterwards, whichever branch was taken.
goals(Body, Layout0, Seen0, Seen, Goals, Tail) :-
    ( var(Layout0) -> true ; bare(Layout0, Layout) ),
    (   nonvar(Body),
        Body =.. [Operator|Parts],
        Layout = term_position(_, _, _, _, Layouts),
        control(Operator, Parts, Layouts, Seen0, Seen, Goals, Tail)
    ->  true
    ;   Seen = Seen0-Body,
        Goals = [goal(Body, Layout, Seen)|Tail]
    ).

control(Operator, [A,B], [LayoutA,LayoutB], Seen0, Seen, Goals, Tail) :-
    memberchk(Operator, [',', ->, *->]),
    goals(A, LayoutA, Seen0, Seen1, Goals, Middle),
    goals(B, LayoutB, Seen1, Seen, Middle, Tail).
control(;, [A,B], [LayoutA,LayoutB], Seen0, Seen, Goals, Tail) :-
    goals(A, LayoutA, Seen0, SeenA, Goals, Middle),
    goals(B, LayoutB, Seen0, SeenB, Middle, Tail),
    term_variables(SeenA, Variables),
    include(in(SeenB), Variables, Seen).
control(\+, [A], [Layout], Seen, Seen, Goals, Tail) :-
    goals(A, Layout, Seen, _, Goals, Tail).

in(Seen, Variable) :-
    among(Seen, _=Variable).

read_terms(File, Module) :-
    assertz(source(File, Module)),
    text(File, Text),
    setup_call_cleanup(open_string(Text, In), read_terms(In, File, Module), close(In)).

read_terms(In, File, Module) :-
    repeat,
    catch(read_term(In, Term, [ module(Module), variable_names(Names),
                                subterm_positions(Layout), term_position(Start) ]),
          error(syntax_error(_), _),
          fail),
    stream_position_data(line_count, Start, Line),
    assertz(written(File, Line, term(Term, Layout, Names))),
    Term == end_of_file,
    !.
