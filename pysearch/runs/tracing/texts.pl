:- module(pysearch_texts, [in_words/4]).
:- set_module(base(system)).

/** <module> A goal and the variables of its clause, as text */

:- use_module(library(apply), [convlist/3, maplist/2]).

%!  in_words(+Module:Goal, +Names, -Text, -Values) is det.
%   Values has [Name, Text] for each Name=Value. An unbound variable is written with its name in
%   the clause, or else as `_`. That binds it, so the caller must backtrack afterwards.
in_words(Module:Goal, Names, Text, Values) :-
    term_variables(Goal-Names, Variables),
    maplist(name_variable, Names),
    maplist(name_variable('_'), Variables),
    text(Module, Goal, Text),
    convlist(value_text(Module), Names, Values).

name_variable(Name=Value) :-
    name_variable(Name, Value).

name_variable(Name, Value) :-
    ( var(Value) -> del_attrs(Value), Value = '$pysearch_name'(Name) ; true ).

value_text(Module, Name=Value, [Name, Text]) :-
    Value \== '<garbage_collected>',
    ( Value == '$pysearch_name'(Name) -> Text = '_' ; text(Module, Value, Text) ).

%   A long one is cut to a little more than Python keeps.
text(Module, Term, Text) :-
    Options = [ quoted(true), max_depth(24), module(Module),
                portray_goal(pysearch_texts:write_part) ],
    format(string(Whole), '~W', [Term, Options]),
    ( sub_atom(Whole, 0, 250, _, Text) -> true ; atom_string(Text, Whole) ).

%   SWI-Prolog 10 refuses a name with an accent in the option variable_names/1.
write_part('$pysearch_name'(Name), _) :-
    write(Name).
%   The module that we gave to a user's file means nothing to them.
write_part(Module:Goal, _) :-
    atom(Module),
    sub_atom(Module, 0, _, _, procedure_),
    text(Module, Goal, Text),
    ( memberchk(Goal, [(_,_), (_;_)]) -> format('(~w)', [Text]) ; write(Text) ).
