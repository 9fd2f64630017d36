"""The names under which Prolog files give the parts of a problem."""

import re
from collections.abc import Collection
from functools import lru_cache
from typing import NamedTuple

from pysearch.read.prolog.parts import Call, Indicator, indicator_text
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


# Words that hint at a part, in a name such as legal_move or estadoInicial. A hint is never enough.
_HINTS = {
    "start": r"start|init|inic|iniz|ini$|from$|begin|orig|source|partida|comien|comeco"
    r"|depart|anfang",
    "goal": r"goal|final|fin$|fim$|finish|meta$|objec?t?ivo|end$|target|destin|solved|ziel|but$",
    "moves": r"mov|suc|next|tran?s|ac?cion|acao|action|op$|oper|step|s$"
    r"|arc|edge|arista|aresta|pass?o$",
    "cost": r"cost|custo|cout|weight|peso",
    "heuristic": r"h$|hn$|hval|hfun|heur|estim",
    "test": r"(un|in|il?|no)?(safe|legal|valid|segur)|salvo|allow|permit|forbid|pr?oh?ib|danger"
    r"|peligr|perig|block|wall|obstac",
}
_WORD = re.compile(r"[A-Z]?[a-z]+")
_OF_A_STATE = {"S": "State", "C": "H"}
_OF_A_MOVE = {"S": "From", "N": "To", "A": "Action", "C": "Cost"}


class Form(NamedTuple):
    """A predicate, and what each of its arguments is."""

    name: str
    arguments: str

    def __str__(self) -> str:
        return indicator_text(self.indicator)

    @property
    def indicator(self) -> Indicator:
        return self.name, len(self.arguments)

    def head(self, part: str) -> str:
        return f"{writeq(self.name)}({', '.join(self._variables(part))})"

    def call(self, part: str) -> Call:
        """The goal that this convention stands for."""
        names = frozenset(self._variables(part))
        if unaccented(self.name) == "aplica":
            text = f"operador(Action), once({self.head(part)})"
            return Call(text, names, f"operador/1 + {self}", operators=self.head(part))
        return Call(self.head(part), names, str(self), self.indicator)

    def _variables(self, part: str) -> list[str]:
        words = _OF_A_STATE if part in ("start", "goal", "heuristic") else _OF_A_MOVE
        return [words[letter] for letter in self.arguments]


FORMS = {part: [Form(*row.split(":")) for row in rows] for part, rows in CONVENTIONS.items()}


def candidates(part: str, defined: Collection[Indicator]) -> list[Form]:
    """The predicates of a file that could be this part, under the names that the file uses."""
    return [
        Form(name, form.arguments)
        for form in FORMS[part]
        for name, arity in defined
        if arity == len(form.arguments) and unaccented(name) == unaccented(form.name)
        if form.name != "aplica" or ("operador", 1) in defined
    ]


@lru_cache(maxsize=1024)
def hints_at(part: str, name: str) -> bool:
    return any(re.match(_HINTS[part], word.lower()) for word in _WORD.findall(unaccented(name)))
