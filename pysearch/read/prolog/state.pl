:- module(pysearch_state, []).
:- set_module(base(system)).

/** <module> What a user's files left behind them, to which every search goes back

That is their dynamic clauses, in any module, their records, their flags and their global variables.
*/

:- autoload(library(lists), [member/2]).

:- dynamic saved_clauses/3,             % Module:Head, its Generation, its Clauses
           saved_stores/1.              % see stores/1

:- meta_predicate aside(0).

%!  remember is det.
remember :-
    forall(changed(Head), save(Head)),
    stores(Stores),
    retractall(saved_stores(_)),
    assertz(saved_stores(Stores)).

%!  restore is det.
restore :-
    forall(( saved_stores(_), changed(Head) ), restore(Head)),
    restore_stores.

%!  restore_stores is det.
%   Only what a snapshot does not undo: see stores/1.
restore_stores :-
    forall(saved_stores(Stores), set_stores(Stores)).

%!  aside(:Goal) is nondet.
%   The answers that Goal had before any search. It leaves no trace, and prints nothing.
aside(Goal) :-
    stores(Stores),
    call_cleanup(snapshot(( restore, silently(findall(Goal, Goal, Answers)) )), set_stores(Stores)),
    member(Goal, Answers).

%!  silently(:Goal) is semidet.
:- meta_predicate silently(0).
silently(Goal) :-
    current_output(Current),
    stream_property(Output, alias(user_output)),
    stream_property(Errors, alias(user_error)),
    setup_call_cleanup(( open_null_stream(Null), print_to(Null, Null, Null) ),
                       once(Goal),
                       ( print_to(Current, Output, Errors), close(Null) )).

print_to(Current, Output, Errors) :-
    set_stream(Output, alias(user_output)),
    set_stream(Errors, alias(user_error)),
    set_output(Current).

                /* Clauses */

changed(Module:Head) :-
    users_module(Module),
    current_predicate(_, Module:Head),
    predicate_property(Module:Head, dynamic),
    \+ predicate_property(Module:Head, imported_from(_)),
    \+ is_hook(Module:Head),
    predicate_property(Module:Head, last_modified_generation(Generation)),
    \+ saved_clauses(Module:Head, Generation, _).

users_module(Module) :-
    module_property(Module, class(user)),
    Module \== python,
    \+ is_internal(Module),
    \+ ( module_property(Module, file(File)), pysearch_files:ours(_, File) ).

is_hook(Module:Head) :-
    (   functor(Head, Name, _),
        is_internal(Name)
    ;   Module == user,
        predicate_property(Module:Head, multifile)
    ).

is_internal(Name) :-
    atom(Name),
    ( sub_atom(Name, 0, _, _, pysearch_) ; sub_atom(Name, 0, _, _, $) ),
    \+ sub_atom(Name, 0, _, _, '$gs_'),             % the counters of gensym/2
    !.

save(Module:Head) :-
    findall((Head :- Body), clause(Module:Head, Body), Clauses),
    predicate_property(Module:Head, last_modified_generation(Generation)),
    retractall(saved_clauses(Module:Head, _, _)),
    assertz(saved_clauses(Module:Head, Generation, Clauses)).

restore(Module:Head) :-
    retractall(Module:Head),
    forall(( saved_clauses(Module:Head, _, Clauses), member(Clause, Clauses) ),
           assertz(Module:Clause)),
    save(Module:Head).

                /* Records, flags and global variables, which no transaction undoes */

stores(stores(Records, Flags, Globals)) :-
    findall(Key-Term, record(Key, Term, _), Records),
    findall(Key-Value, flag_value(Key, Value), Flags),
    findall(Key-Value, global(Key, Value), Globals).

set_stores(stores(Records, Flags, Globals)) :-
    stores(stores(OldRecords, OldFlags, OldGlobals)),
    (   OldRecords =@= Records
    ->  true
    ;   forall(record(_, _, Reference), erase(Reference)),
        forall(member(Key-Term, Records), recordz(Key, Term))
    ),
    forall(member(Key-_, OldFlags), set_flag(Key, 0)),
    forall(member(Key-Value, Flags), set_flag(Key, Value)),
    forall(member(Key-_, OldGlobals), nb_delete(Key)),
    forall(member(Key-Value, Globals), nb_setval(Key, Value)).

record(Key, Term, Reference) :-
    current_key(Key),
    \+ is_internal(Key),
    recorded(Key, Term, Reference).

flag_value(Key, Value) :-
    current_flag(Key),
    \+ is_internal(Key),
    get_flag(Key, Value).

global(Key, Value) :-
    nb_current(Key, Value),
    \+ is_internal(Key).
