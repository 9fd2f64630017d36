:- module(pysearch_singletons, []).
:- set_module(base(system)).

/** <module> Variables that a clause names only once
*/

:- autoload(library(lists), [member/2]).

%!  singleton(+File, +Text, -Line, -Name) is nondet.
%   File is loaded already, so its operators are known. Line is where the clause begins.
singleton(File, Text, Line, Name) :-
    ( source_file_property(File, module(Module)) -> true ; Module = problem ),
    setup_call_cleanup(open_string(Text, In), clause_in(In, Module, Line, Singletons), close(In)),
    member(Name = _, Singletons),
    \+ sub_atom(Name, 0, _, _, '_').

%   The variables of a directive or a query are there to be answered, so those are passed over.
clause_in(In, Module, Line, Singletons) :-
    repeat,
    catch(read_term(In, Term, [module(Module), singletons(Singletons), term_position(Position)]),
          error(syntax_error(_), _),
          fail),
    (   Term == end_of_file
    ->  !,
        fail
    ;   Term \= (:- _),
        Term \= (?- _),
        stream_position_data(line_count, Position, Line)
    ).
