"""The names under which Prolog files give the parts of a problem."""

from collections.abc import Callable, Collection
from typing import NamedTuple

from pysearch.errors import ProblemError
from pysearch.messages import prolog_files as say
from pysearch.spelling import unaccented
from pysearch.terms import writeq

# In each part, the first row is the name that our procedures call. Arguments: S a state, N the
# next state, A an action, C a cost or an estimate.
CONVENTIONS = {
    "start": ["estado_inicial:S", "inicial:S", "start:S"],
    "goal": ["estado_final:S", "meta:S", "objetivo:S", "goal:S"],
    "moves": [
        "sucesor:SN",
        "sucessor:SN",
        "s:SN",
        "move:SN",
        "arc:SN",
        "s:SNC",
        "arc:SNC",
        "ação:ASN",
        "ação:ASNC",
        "aplica:ASN",  # with operador/1
    ],
    "cost": ["coste:SNC"],
    "heuristic": ["heuristica:SC", "h:SC"],
    "predecessors": ["predecesor:NS", "predecessor:NS"],
}
CHOICE = "pysearch_use"

_ABSENT = {"start": say.NO_START, "goal": say.NO_GOAL, "moves": say.NO_MOVES}
_RIVALS = {
    "start": say.RIVAL_START,
    "goal": say.RIVAL_GOAL,
    "moves": say.RIVAL_MOVES,
    "heuristic": say.RIVAL_HEURISTIC,
    "predecessors": say.RIVAL_PREDECESSORS,
}
_EXAMPLES = {
    "start": "estado_inicial(a).",
    "goal": "estado_final(z).",
    "moves": "sucesor(State, Next) :- your_predicate(State, Next).",
}
_WORDS = {"S": "State", "N": "Next", "A": "Action", "C": "Value"}

Indicator = tuple[str, int]


class Form(NamedTuple):
    """A predicate, and what each of its arguments is."""

    name: str
    arguments: str

    def __str__(self) -> str:
        return f"{writeq(self.name)}/{len(self.arguments)}"

    @property
    def indicator(self) -> Indicator:
        return self.name, len(self.arguments)

    @property
    def head(self) -> str:
        return f"{writeq(self.name)}({', '.join(_WORDS[letter] for letter in self.arguments)})"


FORMS = {part: [Form(*row.split(":")) for row in rows] for part, rows in CONVENTIONS.items()}
_NAMES = {form.name for forms in FORMS.values() for form in forms}


def candidates(part: str, defined: Collection[Indicator]) -> list[Form]:
    """The predicates of a file that could be this part, under the names that the file uses."""
    return [
        Form(name, form.arguments)
        for form in FORMS[part]
        for name, arity in defined
        if arity == len(form.arguments) and unaccented(name) == unaccented(form.name)
        if form.name != "aplica" or ("operador", 1) in defined
    ]


def choose(
    part: str, rivals: list[Form], chosen: Collection[Indicator], calls: Callable[..., bool]
) -> Form:
    """The one that the file names in pysearch_use/1, else the one that the others only serve."""
    named = [form for form in rivals if form.indicator in chosen]
    if len(named) == 1:
        return named[0]
    for form in rivals:
        served = [calls(form, other) for other in rivals if other != form]
        if all(served) or (form == FORMS[part][0] and any(served)):
            return form
    clauses = "\n".join(f"    {_settling_clause(part, form, rivals)}" for form in rivals)
    others, last = ", ".join(map(str, rivals[:-1])), rivals[-1]
    raise ProblemError(_RIVALS[part](others=others, last=last, clauses=clauses))


def absent(part: str, defined: Collection[Indicator]) -> ProblemError:
    """The error for a part that no problem can do without."""
    from difflib import get_close_matches

    sought = ", ".join(map(str, FORMS[part])).replace("aplica/3", "operador/1 + aplica/3")
    found = ", ".join(f"{writeq(name)}/{arity}" for name, arity in sorted(defined)[:30])
    ours, example = FORMS[part][0], _EXAMPLES[part]
    alike = [name for name, arity in defined if arity == len(ours.arguments) and name not in _NAMES]
    for name in get_close_matches(ours.name, alike, 1, 0.75):
        example = f"{ours.head} :- {Form(name, ours.arguments).head}."
    return ProblemError(_ABSENT[part](sought=sought, found=found or "-", example=example))


def _settling_clause(part: str, form: Form, rivals: list[Form]) -> str:
    ours = FORMS[part][0]
    if ours in rivals or form.arguments != ours.arguments:
        return f"{CHOICE}({form})."
    return f"{ours.head} :- {form.head}."
