:- module(pysearch_written, [written/4, forget_written/1]).
:- set_module(base(system)).

/** <module> The user's clauses as they were written

clause/2 gives a clause as it was compiled: with no names for its variables, and with some goals
rewritten or moved into the head. Facts with no variables lose nothing, so they are not kept.
*/

:- use_module(frames).

%!  written(?File, ?Line, ?Clause, ?VariableNames) is nondet.

:- dynamic written/4.

%!  forget_written(+File) is det.

forget_written(File) :-
    retractall(written(File, _, _, _)).

is_worth_keeping(_ :- _) => true.
is_worth_keeping(_ --> _) => true.
is_worth_keeping(:- _) => fail.
is_worth_keeping(Fact) => \+ ground(Fact).

:- multifile system:term_expansion/2.
:- dynamic system:term_expansion/2.

system:term_expansion(Clause, _) :-
    is_worth_keeping(Clause),
    prolog_load_context(module, Module),
    users_module(Module),
    source_location(File, Line),
    prolog_load_context(variable_names, Names),
    assertz(written(File, Line, Clause, Names)),
    fail.
