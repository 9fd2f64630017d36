:- encoding(utf8).
:- module(pysearch_printed, [printed_by/2, without/3]).
:- set_module(base(system)).

/** <module> The answer of a search that prints its path and returns nothing
*/

:- autoload(library(apply), [exclude/3]).
:- autoload(library(lists), [member/2]).
:- autoload(library(prolog_wrap), [wrap_predicate/4]).

:- dynamic written/1.
:- meta_predicate printed_by(0, -).

%!  printed_by(:Goal, -Terms) is nondet.
%   What Goal writes between the last move that it asks for and its success.
printed_by(Goal, Terms) :-
    forall(( hook(Module:Head, Note),
             predicate_property(Module:Head, implementation_module(Home))
           ),
           wrap_predicate(Home:Head, pysearch_printed, Call, ( pysearch_printed:Note, Call ))),
    retractall(written(_)),
    b_setval(pysearch_printed, true),
    call(Goal),
    b_setval(pysearch_printed, false),
    findall(Term, retract(written(Term)), Terms).

hook(user:sucesor(_, _), forget).
hook(user:ação(_, _, _), forget).
hook(system:write(Term), note([Term])).
hook(system:writeln(Term), note([Term])).
hook(system:writeq(Term), note([Term])).
hook(system:print(Term), note([Term])).
hook(system:format(_, Terms), note_arguments(Terms)).

forget :-
    retractall(written(_)).

%   SWI-Prolog 10 puts the caller's module before them.
note_arguments(Given) :-
    strip_module(Given, _, Terms),
    note(Terms).

note(Given) :-
    (   nb_current(pysearch_printed, true)
    ->  ( is_list(Given) -> Terms = Given ; Terms = [Given] ),
        forall(member(Term, Terms), assertz(written(Term)))
    ;   true
    ).

%!  without(+Remarks, +Terms, -Rest) is det.
%   Remarks are what it writes on any problem. A number among them stands for any number.
without(Remarks, Terms, Rest) :-
    exclude(is_remark(Remarks), Terms, Rest).

is_remark(Remarks, Term) :-
    member(Remark, Remarks),
    ( Remark == Term ; number(Remark), number(Term) ).
