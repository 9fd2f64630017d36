:- module(pysearch_calls, [own/1, rule_of/2, called/2, effect/2, walks_a_list/1, home/1]).
:- set_module(base(system)).

/** <module> What the rules of a problem's file call, and what else they do

Nothing here runs any of the file's code.
*/

:- autoload(library(lists), [append/3, member/2]).

:- dynamic home/1, own/2.

%!  survey(+Module, -Rows) is det.
%   A row for each predicate: [Name, Arity, Clauses, Rules, Callees, Traits].
survey(Module, Rows) :-
    assertz(home(Module)),
    forall(pysearch_inspect:defined(Module, Name, Arity, _), assertz(own(Name, Arity))),
    findall(Row, row(Module, Row), Rows).

row(Module, [Name, Arity, Clauses, Rules, Callees, Traits]) :-
    own(Name, Arity),
    functor(Head, Name, Arity),
    predicate_property(Module:Head, number_of_clauses(Clauses)),
    ( predicate_property(Module:Head, number_of_rules(Rules)) -> true ; Rules = 0 ),
    findall(Body, rule_of(Head, Body), Bodies),
    uses(Bodies, Called, Effects),
    (   member(Body, Bodies),
        called(Body, repeat)            % It loops, as if it called itself.
    ->  Callees = [[Name, Arity]|Called]
    ;   Callees = Called
    ),
    ( walks_a_list(Head) -> Traits = [walks_a_list|Effects] ; Traits = Effects ).

%!  uses(+Bodies, -Callees, -Effects) is det.
uses(Bodies, Callees, Effects) :-
    findall(Goal, ( member(Body, Bodies), called(Body, Goal) ), Goals),
    findall([Name, Arity], ( member(Goal, Goals), own(Goal), functor(Goal, Name, Arity, _) ), Own),
    findall(Effect, ( member(Goal, Goals), effect(Goal, Effect) ), All),
    sort(Own, Callees),
    sort(All, Effects).

own(Goal) :-
    callable(Goal),
    functor(Goal, Name, Arity, _),
    own(Name, Arity).

%!  rule_of(?Head, -Body) is nondet.
rule_of(Head, Body) :-
    home(Module),
    ( var(Head) -> own(Name, Arity), functor(Head, Name, Arity) ; true ),
    \+ predicate_property(Module:Head, number_of_rules(0)),
    clause(Module:Head, Body),
    Body \== true.

%!  called(+Body, -Goal) is nondet.
%   Each goal in Body, also inside findall/3 and the like.
called(Body, Goal) :-
    callable(Body),
    (   ( Body = _:Inner ; Body = _^Inner ; Body = '>>'(_, Inner) )
    ->  called(Inner, Goal)
    ;   ( Goal = Body ; inner_goal(Body, Inner), called(Inner, Goal) )
    ).

inner_goal(Goal, Inner) :-
    compound(Goal),
    (   own(Goal)
    ->  arg(_, Goal, Inner),            % The file may have a findall/3 of its own.
        compound(Inner),
        ( Inner = (First, _) -> own(First) ; own(Inner), \+ \+ rule_of(Inner, _) )
    ;   home(Module),
        predicate_property(Module:Goal, meta_predicate(Modes)),
        arg(Position, Modes, Mode),
        arg(Position, Goal, Closure),
        completed(Mode, Closure, Inner)
    ).

completed(Mode, Closure, Goal) :-
    callable(Closure),
    (   ( Mode == (^) ; Mode == 0 ; Closure = '>>'(_, _) )
    ->  Goal = Closure
    ;   ( Mode == (//) -> Extra = 2 ; integer(Mode), Extra = Mode ),
        strip_module(Closure, _, Plain),
        Plain =.. Given,
        length(More, Extra),
        append(Given, More, All),
        Goal =.. All
    ).

%!  walks_a_list(+Head) is semidet.
%   The predicate calls itself on the tail of a list, as member/2 does.
walks_a_list(Goal) :-
    functor(Goal, Name, Arity, _),
    Arity > 0,
    functor(Head, Name, Arity),
    functor(Call, Name, Arity),
    rule_of(Head, Body),
    called(Body, Call),
    arg(Position, Head, List),
    nonvar(List),
    List = [_|Tail],
    arg(Position, Call, Rest),
    Rest == Tail,
    !.

%!  effect(+Goal, -Effect) is semidet.
%   What a built-in does besides answering: it `prints`, `asserts`, `collects` answers or
%   `searches_a_list`, or else it `acts` in some way that could not be undone.
effect(Goal, Effect) :-
    \+ own(Goal),
    functor(Goal, Name, Arity, _),
    (   known_effect(Known, Indicators),
        memberchk(Name/Arity, Indicators)
    ->  Effect = Known
    ;   \+ ( pure(Names), memberchk(Name, Names) ),
        \+ pure_or_undefined(Goal),
        Effect = acts
    ).

pure_or_undefined(Goal) :-
    home(Home),
    (   predicate_property(Home:Goal, defined)
    ->  predicate_property(Home:Goal, implementation_module(Module)),
        memberchk(Module, [ aggregate, apply, assoc, clpfd, dif, error, heaps, lists, ordsets,
                            pairs, random, rbtrees, solution_sequences, sort, ugraphs, when ])
    ;   \+ ( current_predicate(_, Module:Goal), module_property(Module, class(user)) )
    ).

known_effect(prints, [ write/1, writeln/1, writeq/1, print/1, write_canonical/1, write_term/2,
                       write_ln/1, nl/0, tab/1, put/1, put_char/1, format/1, format/2, writef/1,
                       writef/2, display/1, flush_output/0, ttyflush/0 ]).
known_effect(asserts, [assert/1, asserta/1, assertz/1, retract/1, retractall/1]).
known_effect(searches_a_list, [member/2, memberchk/2]).
known_effect(collects, [findall/3, findall/4, bagof/3, setof/3, aggregate_all/3]).

pure([ ',', ;, ->, *->, \+, !, not, true, fail, false, otherwise, repeat, call, once, ignore, catch,
       throw, forall, phrase, clause, =, \=, ==, \==, @<, @>, @=<, @>=, =@=,
       \=@=, compare, is, <, >, =<, >=, =:=, =\=, succ, plus, between, abs, divmod, var, nonvar,
       atom, number, integer, float, atomic, compound, callable, is_list, ground, string, functor,
       arg, =.., copy_term, term_variables, subsumes_term, unify_with_occurs_check, length,
       memberchk, sort, msort, keysort, atom_codes, atom_chars, char_code, atom_length, atom_number,
       atom_string, atom_concat, atomic_concat, atomic_list_concat, sub_atom, name, number_codes,
       number_chars, term_to_atom, upcase_atom, downcase_atom, char_type, string_concat,
       string_chars, string_codes, string_length, sub_string, split_string, freeze ]).
