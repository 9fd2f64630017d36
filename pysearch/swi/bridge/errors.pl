:- module(pysearch_errors, [report/1, report/3]).
:- set_module(base(system)).

/** <module> Telling Python what went wrong, and where
*/

:- use_module(wire).
:- autoload(library(occurs), [sub_term/2]).

%!  report(+Error) is det.
%!  report(+Error, +File, +Line) is det.
%
%   Send an error. File and Line stand unless the error itself points to a better place.

report(Error) :-
    report(Error, '', 0).

report(pysearch(stopped), _, _) :-
    !.
report(Error, File0, Line0) :-
    (   catch(check_sendable([Error]), pysearch(_), fail),
        \+ is_dict_inside(Error)
    ->  Term = Error
    ;   Term = unrepresentable
    ),
    (   place(Term, File, Line)
    ->  true
    ;   File-Line = File0-Line0
    ),
    (   own_message(Error, Kind, Message)
    ->  true
    ;   Kind = error,
        system_message(Term, Message)
    ),
    send(error, [Kind, Message, File, Line, Term]).

is_dict_inside(error(resource_error(_), Context)) :-
    is_dict(Context).

own_message(error(resource_error(Resource), Context), memory, Message) :-
    ( is_dict(Context) ; Resource == memory ; Resource == no_memory ; Resource == c_stack ),
    current_prolog_flag(stack_limit, Bytes),
    Megabytes is Bytes >> 20,
    format(atom(Message), 'Prolog''s stack is full (~D MB): is a recursion endless?', [Megabytes]).
own_message(pysearch(Fault), Kind, Message) :-
    nonvar(Fault),
    fault(Fault, Kind, Message).

fault(cyclic, error, 'a cyclic term cannot be passed to Python').
fault(too_large, size, 'a term is too large to pass to Python: over 10,000,000 cells').
fault(too_deep, size, 'a term is nested more than 5,000 levels deep').
fault(empty_goal, error, 'the goal is empty').
fault(several_goals, error, 'there is text after the goal''s full stop: join goals with a comma').
fault(other_thread, error, 'a thread or engine started by Prolog cannot call Python').
fault(no_variable(Name), error, Message) :-
    format(atom(Message), 'a value was given for ~w, which is not a variable of the goal', [Name]).

system_message(Error, Message) :-
    (   without_internals(Error, Plain),
        catch(phrase('$messages':translate_message(Plain), Lines), error(_, _), fail)
    ->  true
    ;   Lines = ['Unhandled exception: ~W'-[Error, [quoted(true), max_depth(20)]]]
    ),
    with_output_to(string(Text), print_message_lines(current_output, '', Lines)),
    split_string(Text, "", "\n ", [Trimmed]),
    atom_string(Message, Trimmed).

%   Leave out a context that names the bridge, or repeats the file and line.

without_internals(goal_failed(Kind, Goal), goal_failed(Kind, Goal)).
without_internals(error(Formal, Context0), error(Formal, Context)) :-
    (   var(Context0)
    ->  true
    ;   ( Formal = existence_error(procedure, _) ; Context0 = file(_, _, _, _) )
    ->  true
    ;   Context0 = stream(_, _, _, _)
    ->  true
    ;   Context0 = context(Caller, Detail),
        internal(Caller)
    ->  Context = context(_, Detail)
    ;   Context = Context0
    ).

internal(Caller) :-
    nonvar(Caller),
    Caller = Module:Name/_,
    atom(Module),
    atom(Name),
    (   sub_atom(Module, 0, _, _, pysearch_)
    ;   sub_atom(Name, 0, 1, _, First), ( First == ($) ; First == (<) )
    ;   Name == catch
    ).

%!  place(+Error, -File, -Line) is nondet.

place(error(syntax_error(_), Context), File, Line) :-
    nonvar(Context),
    Context = file(File, Line, _, _).
place(error(existence_error(procedure, Missing), Context), File, Line) :-
    ground(Missing),
    strip_module(Missing, _, Name/Arity),
    suspect(Context, Head),
    catch(clause(Head, Body, Clause), error(_, _), fail),
    Body \== true,
    mentions(Body, Name, Arity),
    clause_property(Clause, file(File)),
    clause_property(Clause, line_count(Line)).

%   The caller that the error names; else, as when the call went through findall/3, any predicate.

suspect(context(Caller, _), Module:Head) :-
    ground(Caller),
    strip_module(user:Caller, Module, Name/Arity),
    users_module(Module),
    functor(Head, Name, Arity).
suspect(_, Module:Head) :-
    users_module(Module),
    current_predicate(_, Module:Head),
    \+ predicate_property(Module:Head, imported_from(_)),
    \+ predicate_property(Module:Head, multifile),
    \+ predicate_property(Module:Head, number_of_rules(0)).

users_module(Module) :-
    module_property(Module, class(user)),
    \+ sub_atom(Module, 0, _, _, pysearch_).

%   A goal, or a closure that maplist/3 and the like would complete.

mentions(Body, Name, Arity) :-
    sub_term(Goal, Body),
    callable(Goal),
    functor(Goal, Name, Given, _),
    Given =< Arity.
