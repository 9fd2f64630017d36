:- module(pysearch_texts, [in_words/4]).
:- set_module(base(system)).

/** <module> A goal and the variables of its clause, as text */

:- use_module(library(apply), [convlist/3, maplist/2]).

%!  in_words(+Module:Goal, +Names, -Text, -Values) is det.
%   Values has [Name, Text] for each Name=Value. An unbound variable is written with its name in
%   the clause, or else as `_`.
in_words(Module:Goal0, Names0, Text, Values) :-
    copy_term_nat(Goal0-Names0, Goal-Names),
    maplist(name_variable, Names),
    term_variables(Goal-Names, Others),
    maplist(=('$pysearch_name'('_')), Others),
    text(Module, Goal, Text),
    convlist(value_text(Module), Names, Values).

name_variable(Name=Value) :-
    ( var(Value) -> Value = '$pysearch_name'(Name) ; true ).

value_text(Module, Name=Value, [Name, Text]) :-
    Value \== '<garbage_collected>',
    ( Value == '$pysearch_name'(Name) -> Text = '_' ; text(Module, Value, Text) ).

text(Module, Term, Text) :-
    Options = [ quoted(true), max_depth(24), cycles(true), module(Module),
                portray_goal(pysearch_texts:write_part) ],
    format(atom(Text), '~W', [Term, Options]).

%   SWI-Prolog 10 refuses a name with an accent in the option variable_names/1.
write_part('$pysearch_name'(Name), _) :-
    write(Name).
%   The module that we gave to a user's file means nothing to them.
write_part(Module:Goal, _) :-
    atom(Module),
    sub_atom(Module, 0, _, _, procedure_),
    text(Module, Goal, Text),
    ( memberchk(Goal, [(_,_), (_;_)]) -> format('(~w)', [Text]) ; write(Text) ).
