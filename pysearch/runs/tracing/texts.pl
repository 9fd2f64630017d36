:- module(pysearch_texts, [in_words/4]).
:- set_module(base(system)).

/** <module> A goal and the variables of its clause, as text */

:- use_module(library(apply), [convlist/3, maplist/3]).

%!  in_words(+Goal, +Names, -Text, -Values) is det.
%   Values has [Name, Text] for each Name=Value. An unbound variable is written with its name in
%   the clause, or else as `_`.
in_words(Goal0, Names0, Text, Values) :-
    ( term_attvars(Goal0-Names0, []) -> Plain = Goal0-Names0 ; copy_term_nat(Goal0-Names0, Plain) ),
    Plain = Goal-Names,
    term_variables(Plain, Variables),
    maplist(named(Names), Variables, Unbound),
    text(Goal, Unbound, Text),
    convlist(value_text(Unbound), Names, Values).

named([], Variable, '_'=Variable).
named([Name=Value|Names], Variable, Named) :-
    ( Value == Variable -> Named = (Name=Variable) ; named(Names, Variable, Named) ).

value_text(Unbound, Name=Value, [Name, Text]) :-
    Value \== '<garbage_collected>',
    text(Value, Unbound, Written),
    ( Written == Name -> Text = '_' ; Text = Written ).

text(Term, Unbound, Text) :-
    Options = [quoted(true), variable_names(Unbound), max_depth(24), portray(false), cycles(true)],
    format(atom(Text), '~W', [Term, Options]).
