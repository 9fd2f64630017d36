"""The clauses that show a problem to procedures, in `user`, under every convention."""

from pysearch.read.prolog.conventions import FORMS, Form
from pysearch.read.prolog.parts import Call, Parts
from pysearch.spelling import unaccented

# What each form is made of, once the first form of each part and ação/3 are defined.
_IN_OUR_TERMS = {
    ("moves", "SNC"): "sucesor(From, To), coste(From, To, Cost)",
    ("moves", "ASN"): "ação(Action, From, To)",
    ("moves", "ASNC"): "ação(Action, From, To), pysearch_model:move_cost(From, Action, To, Cost)",
}
_IN_A_PROLOG_SEARCH = "nb_current(pysearch_watch, _)"


def adapters(parts: Parts, home: str) -> str:
    """Prolog text for a problem whose parts are those goals in the module `home`."""
    calls = parts.calls
    goal = {role: _in_module(home, call) for role, call in calls.items()}
    grounded = "grounded(To)"
    if parts.grounding is not None:
        grounded = f"( {_IN_A_PROLOG_SEARCH} -> true ; grounded(To) )"
    move = f"step(expanded(From)), {goal['moves']}, {grounded}"
    naming = "" if "Action" in calls["moves"].names else ", Action = To"
    clauses = [
        f"goal(State) :- {goal['goal']}",
        f"user:estado_inicial(State) :- {goal['start']}, grounded(State)",
        "user:estado_final(State) :- step(tested(State)), goal(State)",
        f"user:sucesor(From, To) :- {move}",
        f"user:ação(Action, From, To) :- {move}{naming}",
    ]
    if applying := calls["moves"].operators:
        clauses += [
            "by_operators",
            f"user:operador(Action) :- {home}:operador(Action)",
            f"user:aplica(Action, From, To) :- {home}:{applying}",
        ]
    clauses += _costs(parts, goal.get("cost"))
    if "heuristic" in calls:
        aim = "goal(Goal), " if "Goal" in calls["heuristic"].names else ""
        estimate = f"{aim}{goal['heuristic']}, evaluated(H, Number__)"
        clauses.append(f"user:heuristica(State, Number__) :- {estimate}")
    if "predecessors" in calls:
        backwards = f"step(expanded_backwards(To)), {goal['predecessors']}, grounded(From)"
        clauses.append(f"user:predecesor(To, From) :- {backwards}")
    return "".join(f"{clause}.\n" for clause in clauses + _aliases(parts))


def _in_module(home: str, call: Call) -> str:
    return f"call({home}:({call.text}))" if "!" in call.text else f"{home}:({call.text})"


def _costs(parts: Parts, goal: str | None) -> list[str]:
    if goal is None:
        return ["user:coste(_, _, 1)", "move_cost(_, _, _, 1)"]
    cost, ends = parts.calls["cost"], "To"
    makes_the_move = cost.text == parts.calls["moves"].text or "Action" in cost.names
    if makes_the_move and cost.predicate is None:
        # It was written to give To, and may go wrong if it is handed one.
        goal, ends = f"{goal}, To = Next__", "Next__"
    return [
        f"user:coste(From, {ends}, Number__) :- {goal}, evaluated(Cost, Number__)",
        f"move_cost(From, Action, {ends}, Number__) :- {goal}, evaluated(Cost, Number__)",
    ]


def _aliases(parts: Parts) -> list[str]:
    """A user's own procedure may call the problem by the names of another course."""
    return [
        f"user:{Form(name, form.arguments).head(part)} :- user:({_in_our_terms(part, form)})"
        for part in parts.calls
        for form in FORMS[part][1:]
        for name in sorted({form.name, unaccented(form.name)})
        if (name, len(form.arguments)) not in (("ação", 3), ("aplica", 3))
    ]


def _in_our_terms(part: str, form: Form) -> str:
    return _IN_OUR_TERMS.get((part, form.arguments), FORMS[part][0].head(part))
