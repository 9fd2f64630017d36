:- module(pysearch_files, []).
:- set_module(base(system)).

/** <module> Loading files that were written to be the only ones

Each expects `user` to itself, its siblings beside it and its module's name to be free.
*/

:- autoload(library(gensym), [gensym/2]).
:- autoload(library(lists), [delete/3]).

:- dynamic
    ours/2,                             % Name in lower case, a File that comes with pysearch
    replacement/2,                      % Name in lower case, the user's File to load in its place
    problem/1,                          % the problem's File
    loads/2.                            % a File, and another that it loads

:- multifile user:prolog_load_file/2, user:prolog_file_type/2, system:term_expansion/2.
:- dynamic user:prolog_load_file/2, user:prolog_file_type/2, system:term_expansion/2.

%!  sibling(+Spec, -File) is semidet.
%   The File to load for Spec. If there is none beside the loading file, pysearch's file of that
%   name serves. The user's replacement always comes before one of pysearch's files.
sibling(Spec, File) :-
    \+ Spec = library(_),
    format(atom(Path), '~w', [Spec]),
    file_base_name(Path, Base),
    file_name_extension(Stem, _, Base),
    downcase_atom(Stem, Name),
    (   absolute_file_name(Spec, Found, [file_type(prolog), access(read), file_errors(fail)])
    ->  pysearch_loading:users_file(Found)
    ;   ( ours(Name, Found) -> true ; replacement(Name, Found) )
    ),
    ( ours(Name, Found), replacement(Name, File) -> true ; File = Found ).

%!  taken(+File, +Module) is semidet.
%   Loading File into Module would disturb the problem, or another module that has its clauses.
taken(File, Module) :-
    (   source_file_property(File, module(_))
    ->  problem(File),
        sub_atom(Module, 0, _, _, procedure_)
    ;   source_file_property(File, load_context(Other, _, _)),
        Other \== Module
    ),
    !.

%!  load_copy(+File, +Module) is det.
load_copy(File, Module) :-
    atomic_list_concat([File, Module], ' in ', Copy),
    (   source_file_property(Copy, load_context(_, _, _))
    ->  true
    ;   setup_call_cleanup(prolog:open_source_hook(File, In, []),
                           load_files(Module:Copy, [stream(In), silent(true)]),
                           close(In))
    ).

%!  name_in_use(+Module) is semidet.
name_in_use(Module) :-
    (   module_property(Module, file(File))
    ->  ( problem(File) -> true ; \+ prolog_load_context(source, File) )
    ;   memberchk(Module, [user, problem, python])
    ).

%!  own_clause(+Clause, -Own) is semidet.
%   A clause for user:Head becomes one for Head, unless it is a hook. So it stays in the file's own
%   module, which is where a problem's parts are looked for.
own_clause((Head :- Body), Own) =>
    own_clause(Head, OwnHead),
    Own = (OwnHead :- Body).
own_clause(user:Head, Own) =>
    \+ prolog_load_context(module, pysearch_model),
    \+ predicate_property(user:Head, multifile),
    Own = Head.
own_clause(_, _) =>
    fail.

in_users_file :-
    source_location(File, _),
    pysearch_loading:users_file(File).

user:prolog_file_type('PL', prolog).

user:prolog_load_file(Module:Spec, Options0) :-
    \+ memberchk(found(true), Options0),
    source_location(From, _),
    sibling(Spec, File),
    assertz(loads(From, File)),
    (   taken(File, Module)
    ->  load_copy(File, Module)
    ;   delete(Options0, must_be_module(_), Options),
        load_files(Module:File, [found(true)|Options])
    ).

system:term_expansion((:- module(Name, Exports)), (:- module(Free, Exports))) :-
    in_users_file,
    name_in_use(Name),
    gensym(Name, Free).
system:term_expansion(Clause, Own) :-
    own_clause(Clause, Own),
    in_users_file.

%   A directive that fails is only a warning, as in swipl. Loops that print often end that way.
:- asserta(( user:message_hook(goal_failed(_, _), warning, _) :-
                 source_location(File, Line),
                 pysearch_wire:send(directive_failed, [File, Line]) )).
