:- module(pysearch_mistakes, [mistake/2]).
:- set_module(base(system)).

/** <module> The errors and warnings that beginners meet

Python has a sentence for each, which follows SWI-Prolog's own words. See explanations.py.
*/

%!  mistake(+Message, -Name) is det.
%
%   Name is `other` if there is no sentence for Message.

mistake(error(syntax_error(_), stream(user_input, _, _, _)), Name) => Name = bad_answer.
mistake(error(syntax_error(What), _), Name), syntax(What, Found) => Name = Found.
mistake(error(existence_error(procedure, _), _), Name) => Name = unknown_procedure.
mistake(error(instantiation_error, _), Name) => Name = no_value.
mistake(error(type_error(evaluable, _), _), Name) => Name = not_arithmetic.
mistake(error(type_error(_, _), _), Name) => Name = wrong_type.
mistake(error(evaluation_error(zero_divisor), _), Name) => Name = zero_divisor.
mistake(error(permission_error(modify, static_procedure, Predicate), _), Name) =>
    ( is_built_in(Predicate) -> Name = built_in ; Name = static ).
mistake(cannot_redefine_comma, Name) => Name = comma_as_head.
mistake(singletons(_, _), Name) => Name = singleton.
mistake(discontiguous(_, _), Name) => Name = discontiguous.
mistake(_, Name) => Name = other.

syntax(operator_expected, Name) => Name = no_operator.
syntax(operator_balance, Name) => Name = no_operand.
syntax(operator_clash, Name) => Name = operator_clash.
syntax(cannot_start_term, Name) => Name = no_term.
syntax(quoted_punctuation, Name) => Name = no_term.
syntax(end_of_clause, Name) => Name = early_end.
syntax(end_of_file, Name) => Name = no_end.
syntax(list_rest, Name) => Name = list_tail.
syntax(end_of_file_in_quoted(_), Name) => Name = open_quote.
syntax(end_of_file_in_block_comment, Name) => Name = open_comment.
syntax(undefined_char_escape(_), Name) => Name = backslash.
syntax(_, _) => fail.

is_built_in(Predicate) :-
    ground(Predicate),
    strip_module(Predicate, _, Name/Arity),
    atom(Name),
    integer(Arity),
    current_predicate(system:Name/Arity).
