:- module(pysearch_errors, [report/1, report/3, report_end/1, warn/3]).
:- set_module(base(system)).

/** <module> Telling Python what went wrong, and where
*/

:- use_module(wire).
:- use_module(mistakes).
:- use_module(places).
:- use_module(printing).

%!  report(+Error) is det.
%!  report(+Error, +File, +Line) is det.
%
%   Send an error. File and Line stand unless the error itself points to a better place.

report(Error) :-
    report(Error, '', 0).

report(pysearch(stopped), _, _) :-
    !,
    mend_streams.
report(Ball, File, Line) :-
    ending(Ball, How),
    !,
    send(ended, [How, File, Line]).
report(Error, File0, Line0) :-
    (   catch(check_sendable([Error]), pysearch(_), fail),
        \+ is_dict_inside(Error)
    ->  Term = Error
    ;   Term = unrepresentable
    ),
    (   place(Error, File, Line)
    ->  true
    ;   File-Line = File0-Line0
    ),
    once(( fault(Error, Fault, Fields) ; in_words(Term, Fault, Fields) )),
    send(error, [Fault, Fields, File, Line, Term]).

is_dict_inside(error(resource_error(_), Context)) :-
    is_dict(Context).

%   What abort/0 throws before SWI-Prolog 10, and what abort/0 and halt/1 throw since.

ending('$aborted', How) => How = abort.
ending(unwind(abort), How) => How = abort.
ending(unwind(halt(_)), How) => How = halt.
ending(_, _) => fail.

%!  report_end(+How) is det.

report_end(How) :-
    (   source_location(File, Line)
    ->  send(ended, [How, File, Line])
    ;   send(ended, [How, '', 0])
    ).

%!  warn(+Warning, +File, +Line) is det.

warn(Warning, File, Line) :-
    prologs_words(Warning, Text),
    mistake(Warning, Mistake),
    send(warning, [Text, Mistake, File, Line]).

%!  fault(+Error, -Fault, -Fields) is semidet.
%
%   Python has a sentence for Fault, in which Fields are filled in. See replies.py.

fault(error(resource_error(c_stack), _), Fault, Fields) =>
    Fault-Fields = c_stack_full-[].
fault(error(resource_error(Resource), Context), Fault, Fields) =>
    ( is_dict(Context) ; Resource == memory ; Resource == no_memory ),
    current_prolog_flag(stack_limit, Bytes),
    Megabytes is Bytes >> 20,
    Fault-Fields = stack_full-[[megabytes, Megabytes]].
fault(error(syntax_error(What), no_full_stop(_, _)), Fault, Fields) =>
    prologs_words(error(syntax_error(What), _), Text),
    Fault-Fields = no_full_stop-[[text, Text]].
fault(pysearch(no_variable(Name)), Fault, Fields) =>
    Fault-Fields = no_variable-[[name, Name]].
fault(pysearch(Own), Fault, Fields), atom(Own) =>
    memberchk(Own, [cyclic, too_large, too_deep, empty_goal, several_goals, other_thread]),
    Fault-Fields = Own-[].
fault(_, _, _) =>
    fail.

in_words(Error, worded_by_prolog, [[text, Text], [mistake, Mistake]]) :-
    without_internals(Error, Plain),
    prologs_words(Plain, Text),
    mistake(Error, Mistake).
in_words(Error, unhandled, [[term, Text]]) :-
    format(atom(Text), '~W', [Error, [quoted(true), max_depth(20)]]).

prologs_words(Message, Text) :-
    catch(message_to_string(Message, String), error(_, _), fail),
    split_string(String, "", "\n ", [Trimmed]),
    atom_string(Text, Trimmed).

%   Leave out a context that names the bridge, or repeats the file and line.

without_internals(goal_failed(Kind, Goal), goal_failed(Kind, Goal)).
without_internals(cannot_redefine_comma, cannot_redefine_comma).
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
