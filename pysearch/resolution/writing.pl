:- module(pysearch_writing, [first_goals/3, texts/4]).
:- set_module(base(system)).

/** <module> Goals and bindings as text, with the names of their variables
*/

:- use_module(library(apply), [maplist/3]).

%!  first_goals(+Conjunctions, +Most, -Goals) is det.
%
%   Up to Most of their goals, and then '$more' if there are others.

first_goals([], _, Goals) => Goals = [].
first_goals(_, 0, Goals) => Goals = ['$more'].
first_goals([(A, B)|Rest], Most, Goals) => first_goals([A, B|Rest], Most, Goals).
first_goals([Goal|Rest], Most, Goals) =>
    Goals = [Goal|Others],
    Fewer is Most-1,
    first_goals(Rest, Fewer, Others).

%!  texts(+Goals, +VariableNames, +Depth, -Texts) is det.
%
%   A variable with no name is written `_`, and what lies deeper than Depth is left out. A goal may
%   also be '$binding'(Name, Value), '$arrow'(Arrow) or '$more'.

texts(Goals0, Names0, Depth, Texts) :-
    copy_term_nat(Goals0-Names0, Goals-Names),
    term_variables(Goals, Variables),
    findall(Variables, give_names(Names), [Given]),
    maplist(naming, Given, Variables, Used),
    Options = [ variable_names(Used), quoted(true), max_depth(Depth), module(user),
                spacing(next_argument), cycles(true)
              ],
    maplist(text(Options), Goals, Texts).

give_names([]).
give_names([Name=Variable|Names]) :-
    ( var(Variable) -> Variable = Name ; true ),
    give_names(Names).

naming(Given, Variable, Name=Variable) :-
    ( atom(Given) -> Name = Given ; Name = '_' ).

text(Options, Goal, Text) :-
    with_output_to(string(Whole), write_goal(Goal, 999, Options)),
    (   sub_atom(Whole, 0, 400, After, Start), After > 0
    ->  atom_concat(Start, '\x2026\', Text)
    ;   atom_string(Text, Whole)
    ).

%   As write_term/2, with spaces around control constructs and comparisons.

write_goal('$more', _, _) => write('\x2026\').
write_goal('$arrow'(Arrow), _, _) => write(Arrow).
write_goal('$binding'(Name, Value), _, Options) =>
    format('~w = ~W', [Name, Value, [priority(699)|Options]]).
write_goal(\+ Goal, _, Options) =>
    write('\\+ '),
    write_goal(Goal, 900, Options).
write_goal(Goal, Room, Options), infix(Goal, Name, Left, Right), control(Name, Priority, Between) =>
    ( Priority > Room -> write('(') ; true ),
    Less is Priority-1,
    write_goal(Left, Less, Options),
    write(Between),
    write_goal(Right, Priority, Options),
    ( Priority > Room -> write(')') ; true ).
write_goal(Goal, _, Options), infix(Goal, Name, Left, Right), current_op(700, xfx, user:Name) =>
    Side = [priority(699)|Options],
    format('~W ~q ~W', [Left, Side, Name, Right, Side]).
write_goal(Goal, Room, Options) =>
    write_term(Goal, [priority(Room)|Options]).

infix(Goal, Name, Left, Right) :-
    compound(Goal),
    compound_name_arguments(Goal, Name, [Left, Right]).

control(',', 1000, ', ').
control(->, 1050, ' -> ').
control(*->, 1050, ' *-> ').
control(;, 1100, ' ; ').
control('|', 1100, ' | ').
