:- encoding(utf8).
:- module(pysearch_effects, []).
:- set_module(base(system)).

/** <module> Whether asking a problem something may change it, print, or depend on luck

The answer comes from reading its clauses, since a question that has been tried cannot be taken
back. In doubt it is yes, which costs only speed.
*/

:- use_module(reach).
:- autoload(library(lists), [member/2]).
:- autoload(library(occurs), [sub_term/2]).

%!  effects(-Where) is det.
%   Where is `anywhere`, `start` or `nowhere`.
effects(Where) :-
    (   may_act([ user:estado_final/1, user:sucesor/2, user:ação/3, user:coste/3,
                  user:heuristica/2, user:predecesor/2, pysearch_model:move_cost/4 ])
    ->  Where = anywhere
    ;   may_act([user:estado_inicial/1])
    ->  Where = start
    ;   Where = nowhere
    ).

%   A program that calls a variable may call anything that it names.
may_act(Roots) :-
    closure(calls, Roots, Called),
    ( memberchk(unknown, Called) -> closure(calls_or_names, Called, Reached) ; Reached = Called ),
    member(Predicate, Reached),
    (   acts(Predicate)
    ;   memberchk(unknown, Called),
        Predicate = _:Name/_,
        makes_names(Name)
    ),
    !.

calls(Predicate, Callee) :-
    Predicate \= pysearch_watch:_,
    callee(Predicate, Callee).

calls_or_names(Predicate, Callee) :-
    calls(Predicate, Callee).
calls_or_names(Module:Indicator, Home:Name/Arity) :-
    \+ memberchk(Module, [user, pysearch_model, pysearch_watch]),
    setof(Name, names(Module:Indicator, Name), Names),
    member(Name, Names),
    (   current_predicate(Name, Module:Head),
        functor(Head, Name, Arity),
        predicate_property(Module:Head, implementation_module(Home))
    ;   acting_name(Name),
        Home:Arity = system:0
    ).

names(Predicate, Name) :-
    clause_of(Predicate, Head, Body),
    sub_term(Term, Head-Body),
    callable(Term),
    functor(Term, Name, _, _).

acts(Module:Name/Arity) :-
    module_property(Module, class(Class)),
    (   Class == user
    ->  body_goal(Module:Name/Arity, Goal, system:_),
        ( draws_or_times(Goal) ; catches_everything(Goal) )
    ;   Class == system
    ->  acting_name(Name)
    ;   \+ pure_library(Module)
    ).

draws_or_times(Goal) :-
    compound(Goal),
    compound_name_arity(Goal, Name, 2),
    memberchk(Name, [is, <, >, =<, >=, =:=, =\=]),
    sub_term(Term, Goal),
    callable(Term),
    functor(Term, Function, _, _),
    memberchk(Function, [random, random_float, cputime, realtime]).

%   It would also catch the limit that scout.pl puts on a question, and then answer wrongly.
catches_everything(Goal) :-
    ( Goal = catch(_, Ball, _) ; Goal = catch_with_backtrace(_, Ball, _) ),
    var(Ball).

acting_name(Name) :-
    memberchk(Name, [ nl, tab, flag, erase, setarg, abolish, see, seen, tell, told, open, close,
                      get, get0, get_char, get_code, get_byte, get_single_char, get_time, put,
                      skip, halt, shell, sleep, statistics, consult, ensure_loaded, load_files,
                      use_module, '[|]', dynamic, op, gensym, maybe, listing, ttyflush,
                      recorda, recordz, b_setval, nb_setval, nb_linkval, nb_delete, nb_setarg,
                      nb_linkarg, abort, break, trace, setenv, working_directory, make_directory,
                      rename_file, unload_file, create_prolog_flag ]),
    !.
acting_name(Name) :-
    atom(Name),
    member(Prefix, [ assert, retract, write, print, format, put_, read, set_, random, portray,
                     thread_, engine_, trie_, delete_, peek_ ]),
    sub_atom(Name, 0, _, _, Prefix),
    !.

makes_names(Name) :-
    memberchk(Name, [ atom_concat, atomic_list_concat, atom_codes, atom_chars, atom_string, name,
                      term_to_atom, atom_to_term, term_string, sub_atom ]).

pure_library(Module) :-
    memberchk(Module, [ lists, apply, aggregate, pairs, ordsets, oset, assoc, rbtrees, heaps, sort,
                        ugraphs, occurs, terms, error, dicts, yall, dif, when, solution_sequences,
                        clpfd, clpr, clpq, clpb, apply_macros, arithmetic, dcg_basics ]).
