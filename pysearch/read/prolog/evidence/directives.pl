:- module(pysearch_directives, []).
:- set_module(base(system)).

/** <module> Loading a problem's file as swipl would, which reports a fault and goes on

A directive may also run the file's own search or its menu, and then halt. None of that may end or
hold up the loading.
*/

:- autoload(library(prolog_wrap), [unwrap_predicate/2, wrap_predicate/4]).

:- dynamic loading/0, fault/5.           % Kind, File, Line, Text, Mistake

:- multifile user:message_hook/3, system:term_expansion/2.
:- dynamic user:message_hook/3, system:term_expansion/2.

begin :-
    assertz(loading).

%!  finish(-Faults) is det.
finish(Faults) :-
    retractall(loading),
    findall([Kind, File, Line, Text, Mistake],
            retract(fault(Kind, File, Line, Text, Mistake)),
            Faults).

:- asserta(( user:message_hook(Message, Level, Lines) :-
                 pysearch_directives:loading,
                 pysearch_directives:noted(Level, Message, Lines) )).

noted(error, Error, _) :-
    pysearch_full_stops:without_full_stop(Error, error(Formal, no_full_stop(File, Line))),
    !,
    note(no_full_stop, File, Line, error(Formal, _)).
noted(error, error(Formal, Context), _) :-
    Formal \= resource_error(_),
    (   subsumes_term(syntax_error(_), Formal)
    ->  Kind = syntax,
        ( subsumes_term(file(_, _, _, _), Context) -> Context = file(File, Line, _, _) ; true )
    ;   Kind = other
    ),
    ( var(File) -> source_location(File, Line) ; true ),
    note(Kind, File, Line, error(Formal, _)).

note(Kind, File, Line, Error) :-
    ( var(Error) -> Text = '' ; worded(Error, Text) ),
    pysearch_mistakes:mistake(Error, Mistake),
    assertz(fault(Kind, File, Line, Text, Mistake)).

worded(Error, Text) :-
    once(pysearch_errors:in_words(Error, _, [[_, Text]|_])).

system:term_expansion((:- Directive), (:- Guarded)) :-
    loading,
    source_location(File, Line),
    pysearch_loading:users_file(File),
    prolog_load_context(module, Module),
    guarded(Directive, Module, File:Line, Guarded).
system:term_expansion((?- Directive), (:- Guarded)) :-
    loading,
    source_location(File, Line),
    prolog_load_context(module, Module),
    guarded(Directive, Module, File:Line, Guarded).

guarded(Directive, Module, Place, Guarded) :-
    callable(Directive),
    (   Directive = initialization(Goal)
    ->  Guarded = initialization(pysearch_directives:run(Module:Goal, Place))
    ;   runs_a_program(Module, Directive),
        Guarded = pysearch_directives:run(Module:Directive, Place)
    ).

runs_a_program(Module, Directive) :-
    (   Directive = (First, Rest)
    ->  ( runs_a_program(Module, First) -> true ; runs_a_program(Module, Rest) )
    ;   callable(Directive),
        functor(Directive, Name, Arity, _),
        ( memberchk(Name, [halt, repeat]) -> true ; is_own(Module, Name, Arity) )
    ).

is_own(Module, Name, Arity) :-
    pysearch_inspect:defined(Module, Name, Arity, _).

%!  run(:Goal, +Place) is semidet.
%   A directive that halts has simply ended. One that cannot add a clause need not be waited for.
run(Module:Goal, File:Line) :-
    setup_call_cleanup(
        wrap_predicate(system:halt(_), pysearch_directives, _, throw(pysearch_halted)),
        catch(bounded(Module, Goal, File:Line), Ball, ended(Ball, File:Line)),
        unwrap_predicate(system:halt/1, pysearch_directives)).

bounded(Module, Goal, File:Line) :-
    (   may_define([Goal], [])
    ->  call(Module:Goal)
    ;   call_with_inference_limit(Module:Goal, 200 000, Outcome),
        ( Outcome == inference_limit_exceeded -> note(endless, File, Line, _) ; true )
    ).

ended(pysearch_halted, _) :-
    !.
ended(error(Formal, _), File:Line) :-
    Formal \= resource_error(_),
    !,
    note(other, File, Line, error(Formal, _)).
ended(Ball, _) :-
    throw(Ball).

%   Some term in the goals, or in a rule that they reach, is named like a way to change the program.
may_define([Term|Terms], Seen) :-
    (   callable(Term)
    ->  ( atom(Term) -> Name = Term, Parts = [] ; compound_name_arguments(Term, Name, Parts) ),
        (   changes_the_program(Name)
        ->  true
        ;   findall(Body, new_body(Name, Seen, Body), Bodies),
            lists:append([Parts, Bodies, Terms], Later),
            ( Bodies == [] -> AllSeen = Seen ; AllSeen = [Name|Seen] ),
            may_define(Later, AllSeen)
        )
    ;   may_define(Terms, Seen)
    ).

new_body(Name, Seen, Body) :-
    \+ memberchk(Name, Seen),
    module_property(Module, class(user)),
    \+ sub_atom(Module, 0, _, _, pysearch_),
    pysearch_inspect:defined(Module, Name, Arity, _),
    functor(Head, Name, Arity),
    \+ predicate_property(Module:Head, number_of_rules(0)),
    clause(Module:Head, Body).

changes_the_program(Name) :-
    memberchk(Name, [ assert, asserta, assertz, retract, retractall, abolish, recorda, recordz,
                      flag, nb_setval, b_setval, consult, ensure_loaded, use_module, load_files, op,
                      set_prolog_flag ]).
