:- module(pysearch_snapshot, []).
:- set_module(base(system)).

/** <module> A database as the text of a program, which another SWI-Prolog can load
*/

:- autoload(library(occurs), [sub_term/2]).

%!  program(-Text) is det.
program(Text) :-
    with_output_to(string(Text), forall(sentence(Term), write_sentence(Term))).

write_sentence(Term) :-
    write_canonical(Term),
    format(' .~n').

sentence((:- use_module(File))) :-
    source_file_property(File, load_context(user, _, _)),
    source_file_property(File, module(Module)),
    module_property(Module, class(library)).
sentence((:- op(Priority, Type, Name))) :-
    current_op(Priority, Type, user:Name),
    \+ current_op(Priority, Type, system:Name).
sentence(Term) :-
    users_module(Module),
    own_predicate(Module, Head),
    describes(Module, Head, Term).

%   `user`, and the user's modules that it imports from. A search among them is not the problem.
users_module(user).
users_module(Module) :-
    setof(From, Head^( current_predicate(_, user:Head),
                       predicate_property(user:Head, imported_from(From))
                     ), Modules),
    lists:member(Module, Modules),
    module_property(Module, class(user)),
    \+ ours(Module),
    \+ ( module_property(Module, file(File)),
         file_base_name(File, Name),
         ( sub_atom(Name, 0, _, _, b_) ; sub_atom(Name, 0, _, _, m_) )
       ).

own_predicate(Module, Head) :-
    current_predicate(Name, Module:Head),
    \+ sub_atom(Name, 0, _, _, $),
    \+ predicate_property(Module:Head, imported_from(_)),
    \+ predicate_property(Module:Head, multifile),
    \+ predicate_property(Module:Head, foreign),
    \+ ( predicate_property(Module:Head, dynamic), built_in_hook(Name) ),
    \+ calls_python(Module:Head).

built_in_hook(Name) :-
    memberchk(Name, [expand_query, expand_answer, exception, resource, library_directory,
                     portray, prolog_event_hook, thread_message_hook]).

%   A predicate that was registered from Python is registered again, and not copied.
calls_python(Head) :-
    \+ \+ ( once(clause(Head, Body)), sub_term(Module:_, Body), atom(Module), ours(Module) ).

ours(Module) :-
    sub_atom(Module, 0, _, _, pysearch_).

describes(Module, Head, (:- Declaration)) :-
    functor(Head, Name, Arity),
    (   predicate_property(Module:Head, dynamic), Declaration = dynamic(Name/Arity)
    ;   predicate_property(Module:Head, tabled), Declaration = table(Name/Arity)
    ).
describes(Module, Head, Term) :-
    rule(Module:Head, Rule, Reference),
    strip_module(Rule, _, Clause),
    (   clause_property(Reference, file(Source)),
        clause_property(Reference, line_count(Line))
    ->  Term = '$source_location'(Source, Line):Clause  % An error then names the cell.
    ;   Term = Clause
    ).
