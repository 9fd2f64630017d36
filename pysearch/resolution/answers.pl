:- module(pysearch_answers, [constraints/3, is_shown/1]).
:- set_module(base(system)).

/** <module> A query's text, and the constraints that its answers leave
*/

:- autoload(library(apply), [maplist/3, include/3]).

%!  read_goal(+Text, -End, -Names) is det.
%
%   Where the goal in Text ends, before any full stop or comment, and the names of its variables.
%   Throws if it is not one goal.

read_goal(Text, End, Names) :-
    pysearch_queries:parse(Text, _, Variables),
    names(Variables, Names),
    read_term_from_atom(Text, _, [module(user), subterm_positions(Span)]),
    arg(2, Span, End).

names([], []).
names([Name=_|Variables], [Name|Names]) :-
    names(Variables, Names).

%!  plainly(+Goal, +VariableNames) is nondet.
%
%   The closure that runs a goal with no tree.

plainly(Query, _) :-
    pysearch_tracer:in_trace_mode(Query, Goal),
    call(user:Goal).

%!  constraints(+Term, -Copy, -Goals) is det.
%
%   Goals, which name no module, say of Copy what still constrains the variables of Term.

constraints(Term, Copy, Goals) :-
    copy_term(Term, Copy, Qualified),
    maplist(unqualified, Qualified, Goals).

unqualified(Qualified, Goal) :-
    strip_module(Qualified, _, Goal).

%!  constraint_texts(+VariableNames, -Texts) is det.
%
%   Their variables have the names that they get in the answer that Python is sent.

constraint_texts(Names, Texts) :-
    term_attvars(Names, []),
    !,
    Texts = [].
constraint_texts(Names, Texts) :-
    constraints(Names, Known, Goals),
    include(is_shown, Known, Shown),
    pysearch_wire:name_variables(Shown-Goals, Known, All),
    maplist(text(All), Goals, Texts).

%!  is_shown(+Binding) is semidet.

is_shown(Name=_) :-
    \+ sub_atom(Name, 0, 1, _, '_').

text(Names, Goal, Text) :-
    Options = [variable_names(Names), quoted(true), module(user), priority(999)],
    format(atom(Text), '~W', [Goal, Options]).
