"""The clauses that show a problem to procedures, in `user`, under every convention."""

from pysearch.read.prolog.conventions import FORMS, Form
from pysearch.spelling import unaccented

# What each form is made of, once the first form of each part and ação/3 are defined.
_IN_OUR_TERMS = {
    ("moves", "SNC"): "sucesor(State, Next), coste(State, Next, Value)",
    ("moves", "ASN"): "ação(Action, State, Next)",
    ("moves", "ASNC"): "ação(Action, State, Next), move_cost(State, Action, Next, Value)",
}


def adapters(parts: dict[str, Form], home: str) -> str:
    """Prolog text for a problem whose parts are those predicates of the module `home`."""
    call = {part: f"{home}:{form.head}" for part, form in parts.items()}
    moves = parts["moves"]
    by_operators = unaccented(moves.name) == "aplica"
    if by_operators:
        call["moves"] = f"{home}:operador(Action), once({call['moves']})"
    move = f"{call['moves']}, grounded(Next)"
    naming = "" if "A" in moves.arguments else ", Action = Next"
    clauses = [
        f"goal(State) :- {call['goal']}",
        f"user:estado_inicial(State) :- {call['start']}, grounded(State)",
        "user:estado_final(State) :- step(tested(State)), goal(State)",
        f"user:sucesor(State, Next) :- step(expanded(State)), {move}",
        f"user:ação(Action, State, Next) :- step(expanded(State)), {move}{naming}",
    ]
    if by_operators:
        clauses += [
            "by_operators",
            f"user:operador(Action) :- {home}:operador(Action)",
            f"user:aplica(Action, State, Next) :- {home}:{moves.head}",
        ]
    if "cost" in parts:
        evaluated = f"{call['cost']}, evaluated(Value, Number)"
        clauses += [
            f"user:coste(State, Next, Number) :- {evaluated}",
            f"move_cost(State, Action, Next, Number) :- {evaluated}",
        ]
    else:
        clauses.append("user:coste(_, _, 1)")
    if "heuristic" in parts:
        evaluated = f"{call['heuristic']}, evaluated(Value, Number)"
        clauses.append(f"user:heuristica(State, Number) :- {evaluated}")
    if "predecessors" in parts:
        backwards = f"step(expanded_backwards(Next)), {call['predecessors']}, grounded(State)"
        clauses.append(f"user:predecesor(Next, State) :- {backwards}")
    return "".join(f"{clause}.\n" for clause in clauses + _aliases(parts))


def _aliases(parts: dict[str, Form]) -> list[str]:
    """A user's own procedure may call the problem by the names of another course."""
    return [
        f"user:{Form(name, form.arguments).head} :- user:({_in_our_terms(part, form)})"
        for part in parts
        for form in FORMS[part][1:]
        for name in sorted({form.name, unaccented(form.name)})
        if (name, len(form.arguments)) not in (("ação", 3), ("aplica", 3))
        if "cost" in parts or not (part == "moves" and "C" in form.arguments)
    ]


def _in_our_terms(part: str, form: Form) -> str:
    body = _IN_OUR_TERMS.get((part, form.arguments), FORMS[part][0].head)
    return body.replace("move_cost", "pysearch_model:move_cost")
