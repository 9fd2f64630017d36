:- module(pysearch_tracer, [observe_ports/1, stop_tracing/0, users_frame/1, in_trace_mode/2]).
:- set_module(base(system)).

/** <module> SWI-Prolog's tracer, with no terminal

While trace/0 is in force, each port is printed as swipl prints it, unless an observer has asked for
the ports. Tracing ends with the request that began it.
*/

:- use_module(wire).
:- use_module(frames).

:- meta_predicate observe_ports(4).

:- dynamic trace_mode/0.                % every query is traced
:- thread_local numbered/2.             % what swipl would call a variable, the Name that it has here

most_ports(1000).

%!  observe_ports(:Observer) is det.
%
%   Until stop_tracing/0, this thread or engine prints no port. It calls Observer in its place, with
%   the arguments of prolog_trace_interception/4. This does not call trace/0.

observe_ports(Observer) :-
    nb_setval('$pysearch_tracer', observer(Observer)).

%!  stop_tracing is det.

stop_tracing :-
    notrace,
    (   nb_current('$pysearch_tracer', _)
    ->  nodebug,
        retractall(numbered(_, _)),
        nb_delete('$pysearch_tracer')
    ;   true
    ).

%!  in_trace_mode(+Query, -Goal) is det.
%
%   Goal runs Query. As at the toplevel, the query `trace` has later ones traced, until `notrace`.

in_trace_mode(trace, Goal) =>
    assertz(trace_mode),
    Goal = true.
in_trace_mode(Query, Goal), ( Query == notrace ; Query == nodebug ) =>
    retractall(trace_mode),
    Goal = Query.
in_trace_mode(Query, Goal), trace_mode, \+ is_ours(Query) =>
    Goal = (trace, Query).
in_trace_mode(Query, Goal) =>
    Goal = Query.

is_ours(Module:_), atom(Module) => sub_atom(Module, 0, _, _, pysearch_).
is_ours(_) => fail.

%   With the flag `heartbeat` set, every clause of at_heartbeat/0 runs every so many inferences.
%   The hook must succeed: if it fails, so does the goal that it interrupted.

:- multifile prolog:heartbeat/0, at_heartbeat/0.

prolog:heartbeat :-
    forall(at_heartbeat, true).

:- multifile user:prolog_trace_interception/4, user:message_hook/3.
:- dynamic user:message_hook/3.

%   SWI-Prolog prints a stop that comes at a port, and goes on. The transport then orders it again.

user:message_hook(pysearch(stopped), error, _).

user:prolog_trace_interception(Port, Frame, Choice, Action) :-
    (   nb_current('$pysearch_tracer', State)
    ->  true
    ;   State = printing(0, none),
        nb_setval('$pysearch_tracer', State)
    ),
    (   at_port(State, Port, Frame, Choice, Chosen)
    ->  Action = Chosen
    ;   Action = continue
    ).

at_port(observer(Observer), Port, Frame, Choice, Action) :-
    call(Observer, Port, Frame, Choice, Action).
at_port(printing(Printed, Base0), Port, Frame, _, Action) :-
    port_name(Port, Name),
    users_frame(Frame),
    (   most_ports(Printed)
    ->  send(trace_stopped, Printed),
        Action = nodebug
    ;   ( Base0 == none -> base_level(Frame, Base) ; Base = Base0 ),
        Count is Printed+1,
        nb_setval('$pysearch_tracer', printing(Count, Base)),
        print_port(Name, Frame, Base),
        Action = continue
    ).

port_name(call, 'Call').
port_name(exit, 'Exit').
port_name(redo(_), 'Redo').
port_name(fail, 'Fail').
port_name(unify, 'Unify').
port_name(exception(Ball), 'Exception') :-
    Ball \== pysearch(stopped).

print_port(Name, Frame, Base) :-
    prolog_frame_attribute(Frame, level, Level),
    prolog_frame_attribute(Frame, goal, Qualified),
    strip_module(user:Qualified, Module, Plain),
    ( memberchk(Module, [user, system]) -> Goal = Plain ; Goal = Module:Plain ),
    ( predicate_property(Module:Plain, transparent) -> Mark = (^) ; Mark = ' ' ),
    Depth is Level-Base,
    current_prolog_flag(debugger_write_options, Options),
    term_variables(Goal, Variables),
    short_names(Variables, 30, Names),
    format(user_output, '~N~w  ~w: (~d) ~W~n',
           [Mark, Name, Depth, Goal, [variable_names(Names)|Options]]).

%   swipl names a variable by its address, such as _18234. Here they are _1, _2... in every run.

short_names([Variable|Variables], Most, Names), Most > 0 =>
    (   attvar(Variable)
    ->  Names = Others
    ;   short_name(Variable, Name),
        Names = [Name=Variable|Others]
    ),
    Fewer is Most-1,
    short_names(Variables, Fewer, Others).
short_names(_, _, Names) =>
    Names = [].

short_name(Variable, Name) :-
    format(atom(Address), '~w', [Variable]),
    (   numbered(Address, Name)
    ->  true
    ;   ( predicate_property(numbered(_, _), number_of_clauses(Count)) -> true ; Count = 0 ),
        Number is Count+1,
        atom_concat('_', Number, Name),
        assertz(numbered(Address, Name))
    ).

%   Depths count from the query, whose goals are at 1.

base_level(Frame, Base) :-
    (   prolog_frame_attribute(Frame, parent, Parent),
        users_frame(Parent)
    ->  base_level(Parent, Base)
    ;   prolog_frame_attribute(Frame, level, Level),
        Base is Level-1
    ).

%!  users_frame(+Frame) is semidet.
%
%   Frame runs a goal that the user's query or program has called, and is no part of the bridge.

users_frame(Frame) :-
    prolog_frame_attribute(Frame, predicate_indicator, Predicate),
    strip_module(user:Predicate, Module, Indicator),
    Indicator \== signal_is_blocked/1,          % called when a stop is ordered
    \+ sub_atom(Module, 0, _, _, pysearch_),
    called_by_user(Frame).

called_by_user(Frame) :-
    prolog_frame_attribute(Frame, parent, Parent),
    prolog_frame_attribute(Parent, context_module, Module),
    (   module_property(Module, class(user))
    ->  users_module(Module)
    ;   called_by_user(Parent)
    ).
