:- module(pysearch_texts, [in_words/4]).
:- set_module(base(system)).

/** <module> A goal and the variables of its clause, as text */

:- use_module(library(apply), [convlist/3, maplist/2]).

%!  in_words(+Goal, +Names, -Text, -Values) is det.
%   Values has [Name, Text] for each Name=Value. An unbound variable is written with its name in
%   the clause, or else as `_`.
in_words(Goal0, Names0, Text, Values) :-
    copy_term_nat(Goal0-Names0, Goal-Names),
    maplist(name_variable, Names),
    term_variables(Goal-Names, Others),
    maplist(=('$pysearch_name'('_')), Others),
    text(Goal, Text),
    convlist(value_text, Names, Values).

name_variable(Name=Value) :-
    ( var(Value) -> Value = '$pysearch_name'(Name) ; true ).

value_text(Name=Value, [Name, Text]) :-
    Value \== '<garbage_collected>',
    ( Value == '$pysearch_name'(Name) -> Text = '_' ; text(Value, Text) ).

text(Term, Text) :-
    Options = [quoted(true), max_depth(24), cycles(true), portray_goal(pysearch_texts:write_name)],
    format(atom(Text), '~W', [Term, Options]).

%   SWI-Prolog 10 refuses a name with an accent in the option variable_names/1.
write_name('$pysearch_name'(Name), _) :-
    write(Name).
