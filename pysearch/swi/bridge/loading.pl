:- module(pysearch_loading, [load_source/3]).
:- set_module(base(system)).

/** <module> Loading source text

Python decodes every file that is not SWI-Prolog's own, and hears of every error in one.
*/

:- use_module(errors).
:- use_module(full_stops).
:- use_module(mistakes).
:- use_module(written).

:- multifile prolog:open_source_hook/3, user:message_hook/3, user:prolog_load_file/2.
:- multifile system:term_expansion/2.
:- dynamic user:message_hook/3, user:prolog_load_file/2, system:term_expansion/2.

%!  show_warnings is det.
%
%   From now on, warn of singleton variables and discontiguous clauses, as swipl does.

:- dynamic shows_warnings/0.

show_warnings :-
    assertz(shows_warnings).

%!  load_source(+Source, +Name, +Module) is det.

load_source(Source, Name, Module) :-
    forget_autoloaded(Module),
    unload_before_reload(Module:Name),
    nb_setval('$pysearch_directive', ''-0),
    setup_call_cleanup(
        open_source(Source, Name, In),
        catch(load_files(Module:Name, [stream(In), silent(true)]), Ball, report_thrown(Ball)),
        ( close(In), forget_texts )).

%   Throwing anything but error(_, _) ends the load. Its place is the last directive that was read.

report_thrown(Ball) :-
    nb_getval('$pysearch_directive', File-Line),
    report(Ball, File, Line).

%   A program that has called the library's append/3 may still define its own. So forget what was
%   autoloaded: it is loaded again when it is needed.

forget_autoloaded(Module) :-
    forall(( current_predicate(_, Module:Head),
             predicate_property(Module:Head, imported_from(Library)),
             predicate_property(pysearch_empty:Head, autoload(Base)),
             module_property(Library, file(File)),
             file_name_extension(Base, _, File),
             functor(Head, Name, Arity)
           ),
           abolish(Module:Name/Arity)).

:- set_module(pysearch_empty:base(system)).

%   When a file is loaded again, SWI-Prolog 10 keeps the clauses that did not change, but can keep a
%   stale index too, and then misses clauses. So the file is unloaded first.

unload_before_reload(Module:Name) :-
    (   current_prolog_flag(version, Version),
        Version >= 90300,
        source_file_property(Name, load_context(Module, _, _))
    ->  unload_file(Name)
    ;   true
    ).

%   The same for a file that the program consults. Failing lets the load go on.

user:prolog_load_file(Module:Spec, Options) :-
    \+ ( memberchk(if(When), Options), When \== true ),
    absolute_file_name(Spec, File, [file_type(prolog), access(read), file_errors(fail)]),
    users_file(File),
    unload_before_reload(Module:File),
    fail.

open_source(Source, Name, In) :-
    forget_written(Name),
    open_string(Source, In),
    set_stream(In, file_name(Name)),
    keep_text(In, Source).

users_file(Path) :-
    current_prolog_flag(home, Home),
    atom_concat(Home, /, Folder),
    \+ sub_atom(Path, 0, _, _, Folder).

serving :-
    nb_current('$pysearch_request', Number),
    Number \== none.

prolog:open_source_hook(Path, In, _) :-
    serving,
    users_file(Path),
    pysearch_serve:ask_python([source, Path], Source),
    open_source(Source, Path, In).

%   Note where each directive is. The text is decoded already, so encoding/1 is dropped.

system:term_expansion((:- Directive), []) :-
    serving,
    source_location(File, Line),
    users_file(File),
    nb_setval('$pysearch_directive', File-Line),
    subsumes_term(encoding(_), Directive).

user:message_hook(Message, Kind, _) :-
    serving,
    load_message(Kind, Message).

%   Succeeds for the messages that are not to be printed.

load_message(warning, Message) :-
    shows_warnings,
    \+ mistake(Message, other),
    source_location(File, Line),
    !,
    warn(Message, File, Line).
load_message(warning, Message) :-
    harmless(Message),
    !.
load_message(Kind, Message) :-
    initialization_fault(Message, Fault, File:Line),
    ( Kind == error ; Kind == warning ),
    !,
    report(Fault, File, Line).
load_message(Kind, Message) :-
    ( Kind == error ; Kind == warning, Message = goal_failed(_, _) ),
    source_location(File, Line),
    ( without_full_stop(Message, Error) -> true ; Error = Message ),
    report(Error, File, Line).

harmless(singletons(_, _)).
harmless(multitons(_, _)).
harmless(compiler_warnings(_, _)).
harmless(discontiguous(_, _)).
harmless(ignored_weak_import(_, _)).

initialization_fault(initialization_error(_, Error, Place), Error, Place).
initialization_fault(initialization_failure(Goal, Place), goal_failed(directive, Goal), Place).
