:- module(pysearch_cells, []).
:- set_module(base(system)).

/** <module> A notebook's cells as source files

Python defines query/1, catalogue_file/2 and replacement_note/3.
*/

:- use_module(library(lists), [member/2]).

:- dynamic
    loading/1,                          % the Cell that is being loaded
    claimed/2,                          % a Source, and the Name/Arity of a predicate that it defines
    problem/1.                          % the File of the catalogue's problem that is loaded

:- multifile system:term_expansion/2, user:message_hook/3, user:prolog_load_file/2.
:- multifile prolog:error_message//1.
:- dynamic system:term_expansion/2, user:message_hook/3, user:prolog_load_file/2.

%!  sentence_ends(+Text, -Ends) is det.
%
%   Where each clause, directive or query ends. Syntax errors are ignored here, because the cell
%   may use operators that it has yet to declare.

sentence_ends(Text, Ends) :-
    setup_call_cleanup(open_string(Text, In), findall(End, sentence_end(In, End), Ends), close(In)).

sentence_end(In, End) :-
    repeat,
    (   at_end_of_stream(In)
    ->  !,
        fail
    ;   catch(read_term(In, _, [quasi_quotations(_)]), error(syntax_error(_), _), true),
        character_count(In, End)
    ).

%!  begin(+Cell) is det.
%
%   Get ready to load Cell.

begin(Cell) :-
    retractall(loading(_)),
    retractall(claimed(_, _)),
    assertz(loading(Cell)),
    abolish_all_tables.

%!  forget(+Source) is det.
%
%   Remove the clauses that came from Source. unload_file/1 would remove too much: also the
%   predicates that a later cell has redefined.

forget(Source) :-
    retractall(claimed(Source, _)),
    forall(( owns(Source, Head, Predicate), predicate_property(Head, tabled) ), untable(Predicate)),
    forall(owns(Source, Head, Predicate), remove(Head, Predicate, Source)),
    abolish_all_tables.

owns(Source, Module:Head, Module:Name/Arity) :-
    source_file(Module:Head, Source),
    (   clause_from(Module:Head, _, Source)
    ->  true
    ;   predicate_property(Module:Head, dynamic),
        \+ clause_from(Module:Head, _, _)       % it has only asserted clauses, or none
    ),
    functor(Head, Name, Arity),
    \+ sub_atom(Name, 0, _, _, '$wrap$').       % made by table/1, and removed by untable/1

remove(Head, Predicate, Source) :-
    (   predicate_property(Head, multifile)
    ->  dynamic(Predicate),
        forall(clause_from(Head, Clause, Source), erase(Clause))
    ;   abolish(Predicate),
        uncover_library(Head, Predicate)
    ).

%   SWI-Prolog does not autoload a predicate that it has once had a definition for.

uncover_library(Module:Head, Module:Predicate) :-
    (   predicate_property(pysearch_empty:Head, autoload(Library))
    ->  use_module(Module:Library, [Predicate])
    ;   true
    ).

clause_from(Head, Clause, Source) :-
    nth_clause(Head, _, Clause),
    clause_property(Clause, source(Source)).

%   A module belongs to the last cell that declared it. The documented ways to move a module to
%   another file all call unload_file/1, which removes too much (see forget/1).

system:term_expansion((:- module(Module, _)), _) :-
    loading(Cell),
    source_location(Cell, Line),
    atom(Module),
    module_property(Module, class(user)),
    module_property(Module, file(Earlier)),
    forget(Earlier),
    '$declare_module'(Module, user, user, Cell, Line, true),
    '$set_source_module'(user),
    fail.

taking_over(Source) :-
    prolog_load_context(source, Source),
    ( loading(Source) -> true ; problem(Source) ).

%   A predicate has the clauses of the last cell or problem that defined it, even if it is dynamic.

system:term_expansion(Clause, _) :-
    taking_over(Source),
    prolog_load_context(module, user),
    defines(Clause, Predicate),
    \+ claimed(Source, Predicate),
    assertz(claimed(Source, Predicate)),
    take_over(Predicate, Source),
    fail.

defines(Clause, _) :-
    \+ callable(Clause),
    !,
    fail.
defines((Head --> _), Name/Arity) :-
    !,
    defines(Head, Name/Written),
    Arity is Written+2.
defines(Clause, Predicate) :-
    ( Clause = (Head :- _) ; Clause = (Head => _) ; Clause = (Head, _) ),
    !,
    defines(Head, Predicate).
defines(Head, Name/Arity) :-
    functor(Head, Name, Arity, _).

take_over(Name/Arity, Cell) :-
    current_predicate(user:Name/Arity),
    functor(Head, Name, Arity),
    \+ predicate_property(user:Head, multifile),
    (   predicate_property(user:Head, imported_from(Module))
    ->  \+ module_property(Module, class(system)),
        ( module_property(Module, class(user)) -> announce(Head, Cell) ; true ),
        abolish(user:Name/Arity)
    ;   announce(Head, Cell),
        predicate_property(user:Head, dynamic),
        retractall(user:Head)
    ).

%   Say that the source New replaces a predicate, if another source has defined it.

announce(Head, New) :-
    (   once(clause_from(user:Head, _, Source)),
        Source \== New
    ->  file_base_name(Source, Name),
        functor(Head, Functor, Arity),
        format(atom(Written), '~q', [Functor/Arity]),
        replacement_note(Written, Name, Note),
        format(user_output, '~N~w~n', [Note])
    ;   true
    ).

%   A module that a cell loads replaces what earlier cells defined, where SWI-Prolog would keep that.

import_again(Module:Name/Arity) :-
    module_property(Module, class(user)),
    \+ ( prolog_load_context(source, Source), ( \+ loading(Source) ; claimed(Source, Name/Arity) ) ),
    functor(Head, Name, Arity),
    announce(Head, Module),
    abolish(user:Name/Arity),
    user:import(Module:Name/Arity).

:- asserta(( user:message_hook(ignored_weak_import(user, Predicate), warning, _) :-
                 pysearch_cells:import_again(Predicate) )).

%   `:- trace.` in a cell does what `?- trace.` does.

system:term_expansion((:- Switch), (:- pysearch_tracer:in_trace_mode(Switch, _))) :-
    ( Switch == trace ; Switch == notrace ),
    loading(Cell),
    source_location(Cell, _).

user:message_hook(redefined_procedure(static, _), warning, _) :-
    taking_over(_).

%   A cell may name a file of the catalogue, unless the user has a file of that name.

user:prolog_load_file(Module:Spec, Options) :-
    ground(Spec),
    ( atom(Spec) ; Spec = _/_ ),
    \+ memberchk(stream(_), Options),
    \+ ( source_location(Source, _), \+ loading(Source) ),
    \+ absolute_file_name(Spec, _, [file_type(prolog), access(read), file_errors(fail)]),
    format(atom(Name), '~w', [Spec]),
    catalogue_file(Name, Found),
    make_room(Found, Module, File),
    load_files(Module:File, [if(true)|Options]).

%   Before a problem is loaded, remove the previous one. Before a procedure is loaded, remove any
%   imported predicate that has the name of one that it exports.

make_room(unknown(Message), _, _) :-
    throw(error(not_in_catalogue(Message), _)).
make_room(problem(File), _, File) :-
    forall(retract(problem(Old)), forget(Old)),
    assertz(problem(File)).
make_room(procedure(File), Module, File) :-
    use_module(Module:File, []),
    forall(( source_file_property(File, module(Exporter)),
             module_property(Exporter, exports(Exports)),
             member(Name/Arity, Exports),
             current_predicate(Module:Name/Arity),
             functor(Head, Name, Arity),
             predicate_property(Module:Head, imported_from(_))
           ),
           abolish(Module:Name/Arity)).

prolog:error_message(not_in_catalogue(Message)) -->
    [ '~w'-[Message] ].
