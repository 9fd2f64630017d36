"""Which cost a reading takes, and what it says of those that it leaves."""

from typing import NamedTuple

from pysearch.messages import prolog_files as say
from pysearch.read.prolog.conventions import candidates, hints_at
from pysearch.read.prolog.evidence.labels import Price, grouped, prices
from pysearch.read.prolog.evidence.sample import Sample
from pysearch.read.prolog.evidence.survey import Survey
from pysearch.read.prolog.evidence.ways import Way
from pysearch.read.prolog.parts import Call, Indicator, indicator_text
from pysearch.shell import command_line


class Costing(NamedTuple):
    cost: Call | None
    doubtful: list[Price]  # the user must say whether one of these is the cost
    notes: list[str]


def costing(survey: Survey, way: Way, moves: Call, sample: Sample, is_stated: bool) -> Costing:
    named = [form.call("cost") for form in survey.names.forms("cost")]
    if "Cost" in moves.names and (is_stated or not named):
        return Costing(moves, [], unused(survey, "cost", survey.used_by(moves.text)))
    if named:
        is_dropped = "Cost" in moves.names and moves.predicate not in survey.used_by(named[0].text)
        return Costing(named[0], [], [say.UNUSED_LIKE_A_COST(names=moves)] if is_dropped else [])
    found = _prices(survey, way, sample)
    priced = {form.indicator for form in candidates("moves", survey.predicates)}
    priced |= _longer_twins(survey, way)
    sure = [it for it in found if hints_at("cost", it.predicate[0]) or it.predicate in priced]
    if len(sure) == 1 and not sure[0].is_of_a_state:
        [(text, predicate, _)] = sure
        text = f"({moves.text}), {text}" if "Action" in survey.described(text).names else text
        return Costing(survey.call(text)._replace(label=indicator_text(predicate)), [], [])
    # A course's sucesor/2 has its costs in coste/3 or nowhere, and a stated move in its Cost.
    may_ask = not (is_stated or (way.form and way.form.name not in ("s", "move", "arc")))
    doubtful = [price for price in sure or found if price.is_whole and _is_looked_up(survey, price)]
    if may_ask and doubtful:
        return Costing(None, doubtful, [])
    notes = [
        say.UNUSED_COST(
            name=indicator_text(price.predicate),
            options=command_line(("--move", f"{grouped(way.text)}, {price.text}")),
        )
        for price in found[:2]
    ]
    return Costing(None, [], notes or unused(survey, "cost", set()))


def _longer_twins(survey: Survey, way: Way) -> set[Indicator]:
    """Such as successor/3 beside successor/2: the same moves, perhaps with their costs."""
    return {(name, arity + 1) for name, arity in way.calls} & survey.predicates.keys()


def _is_looked_up(survey: Survey, price: Price) -> bool:
    """A number that a rule works out from one state is more likely to be an estimate."""
    return not (price.is_of_a_state and survey.predicates[price.predicate].rules)


def _prices(survey: Survey, way: Way, sample: Sample) -> list[Price]:
    """Leaves out a heuristic's helpers, searches, and arithmetic that serves something else."""
    inside = survey.reach(way.calls)
    searches = {p for p in survey.recursive if inside & survey.below(p)} - inside
    excluded = (
        survey.reach(survey.hinted("heuristic", 2, 3)) - inside - set(survey.hinted("cost", 3))
    )
    called = {callee for it in survey.predicates.values() for callee in it.callees}
    for predicate in survey.predicates:
        reached = survey.reach([predicate])
        has_a_table = any(not survey.predicates[p].rules for p in reached)
        is_inner_rule = predicate in inside and survey.predicates[predicate].rules
        is_spare = predicate[1] > 2 and predicate not in called | inside
        is_likely = hints_at("cost", predicate[0]) or (has_a_table and not is_inner_rule)
        is_likely = is_likely or is_spare or predicate in _longer_twins(survey, way)
        if reached & searches or not is_likely:
            excluded.add(predicate)
    found = prices(survey, sample, excluded)
    helpers = {p for price in found if price.is_whole for p in survey.below(price.predicate)}
    return [price for price in found if price.predicate not in helpers]


def unused(survey: Survey, part: str, used: set[Indicator]) -> list[str]:
    """A note for the predicates that are named like the part, and that nothing calls."""
    called = {p for it in survey.predicates.values() for p in it.callees} if used else set()
    spare = [p for p in survey.hinted(part, 2, 3, 4) if p not in used and p not in called]
    names = ", ".join(indicator_text(p) for p in sorted(spare) if survey.predicates[p].clauses)
    sentence = say.UNUSED_LIKE_A_COST if part == "cost" else say.UNUSED_LIKE_A_HEURISTIC
    return [sentence(names=names)] if names else []
