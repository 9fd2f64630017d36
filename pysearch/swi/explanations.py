"""SWI-Prolog's own words, which can be searched for, and then ours for a beginner."""

from pysearch.messages import prolog_errors as say

# The mistakes that `bridge/mistakes.pl` names.
_EXPLANATIONS = {
    "bad_answer": say.BAD_ANSWER,
    "no_operator": say.NO_OPERATOR,
    "no_operand": say.NO_OPERAND,
    "operator_clash": say.OPERATOR_CLASH,
    "no_term": say.NO_TERM,
    "early_end": say.EARLY_END,
    "no_end": say.NO_END,
    "list_tail": say.LIST_TAIL,
    "open_quote": say.OPEN_QUOTE,
    "open_comment": say.OPEN_COMMENT,
    "backslash": say.BACKSLASH,
    "comma_as_head": say.COMMA_AS_HEAD,
    "unknown_procedure": say.UNKNOWN_PROCEDURE,
    "no_value": say.NO_VALUE,
    "not_arithmetic": say.NOT_ARITHMETIC,
    "wrong_type": say.WRONG_TYPE,
    "zero_divisor": say.ZERO_DIVISOR,
    "built_in": say.BUILT_IN,
    "static": say.STATIC,
    "singleton": say.SINGLETON,
    "discontiguous": say.DISCONTIGUOUS,
}


def explained(text: str, mistake: str) -> str:
    if mistake == "other":
        return text
    return say.EXPLAINED(text=text, explanation=_EXPLANATIONS[mistake]())
