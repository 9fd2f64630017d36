:- module(pysearch_harmless, []).
:- set_module(base(system)).

/** <module> Keeping trials away from the user's files

Looking for a file's search runs predicates that nobody asked to run, and one may save or delete
something. Once this is loaded they seem to, and do not. It is no defence against a hostile file.
*/

:- use_module(library(prolog_wrap), [wrap_predicate/4]).
:- autoload(library(lists), [member/2]).

opened(Mode, Stream, Options, Open) :-
    (   Mode == read
    ->  call(Open)
    ;   open_null_stream(Stream),
        forall(member(alias(Alias), Options), set_stream(Stream, alias(Alias)))
    ).

%   An attempt goes no further than a call that would end the worker, or wait for the keyboard.
ended(End) :-
    ( nb_current(pysearch_attempting, true) -> throw(pysearch_ended) ; call(End) ).

:- forall(member(Head, [ tell(_), append(_), shell(_, _), sleep(_), delete_file(_),
                         rename_file(_, _), make_directory(_), delete_directory(_) ]),
          wrap_predicate(system:Head, pysearch_harmless, _, true)).
:- forall(member(Head, [halt(_), abort, read(_)]),
          wrap_predicate(system:Head, pysearch_harmless, End, pysearch_harmless:ended(End))).
:- wrap_predicate(system:open(_, Mode, Stream), pysearch_harmless, Open,
                  pysearch_harmless:opened(Mode, Stream, [], Open)).
:- wrap_predicate(system:open(_, Mode, Stream, Options), pysearch_harmless, Open,
                  pysearch_harmless:opened(Mode, Stream, Options, Open)).
