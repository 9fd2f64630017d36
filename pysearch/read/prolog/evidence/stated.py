"""The parts that a user states: --move, --is-goal and --heuristic."""

from pysearch.errors import ProblemError, PrologError
from pysearch.messages import prolog_files as say
from pysearch.options import Options
from pysearch.read.prolog.evidence.survey import Survey
from pysearch.read.prolog.parts import indicator_text

# Each option, the variables that it must have, and an example.
_OPTIONS = {
    "move": ("--move", ("From", "To"), "road(From, To, Cost)"),
    "is_goal": ("--is-goal", ("State",), "member(gold, State)"),
    "heuristic": ("--heuristic", ("State", "H"), "distance(State, Goal, H)"),
}


def check_stated(survey: Survey, options: Options) -> None:
    if options.goal is not None and options.is_goal is not None:
        raise ProblemError(say.TWO_GOALS())
    for name, (option, variables, example) in _OPTIONS.items():
        if (text := getattr(options, name)) is not None:
            _check(survey, option, text, variables, example)


def _check(
    survey: Survey, option: str, text: object, variables: tuple[str, ...], example: str
) -> None:
    not_a_goal = ProblemError(say.NOT_A_GOAL(option=option, text=text, example=example))
    if not isinstance(text, str):
        raise not_a_goal
    try:
        described = survey.described(text)
    except PrologError:
        raise not_a_goal from None
    for variable in variables:
        if variable not in described.names:
            raise ProblemError(say.LACKS_VARIABLE(option=option, name=variable, example=example))
    for predicate in survey.unknown_in(text):
        from difflib import get_close_matches

        name, defined = indicator_text(predicate), map(indicator_text, survey.predicates)
        for meant in get_close_matches(name, list(defined), 1):
            raise ProblemError(say.MISSPELT_PREDICATE(option=option, name=name, meant=meant))
        raise ProblemError(say.UNKNOWN_PREDICATE(option=option, name=name))
