import pytest

from pysearch.checks.verify.generate import Recipe


def pairs(graph):
    return [(move.source, move.target) for move in graph.moves]


def priced(graph):
    return {(a, b): cost for a, b, cost in graph.costs}


FEATURES = {
    "a cycle": lambda g: any(a != b and (b, a) in pairs(g) for a, b in pairs(g)),
    "a self-loop": lambda g: any(a == b for a, b in pairs(g)),
    "a repeated edge": lambda g: len(set(pairs(g))) < len(g.moves),
    "several goals": lambda g: len(g.goals) > 1,
    "a goal with successors": lambda g: any(a in g.goals for a, _ in pairs(g)),
    "a start that is the only goal": lambda g: g.starts == g.goals,
    "no solution": lambda g: g.goals == ("z",),
    "a zero cost": lambda g: 0 in priced(g).values(),
    "a one-way cost": lambda g: any((b, a) not in priced(g) for a, b in pairs(g)),
}
TANGLES = {
    "several starts": lambda g: len(g.starts) > 1,
    "a goal that succeeds twice": lambda g: len({*map(repr, g.goals)}) < len(g.goals),
    "several costs": lambda g: len({repr(fact[:2]) for fact in g.costs}) < len(g.costs),
    "a missing estimate": lambda g: len(g.estimates) < len(g.states) - 1,
    "1 beside 1.0": lambda g: {"1", "1.0"} <= {*map(repr, g.states)},
    "integer beside float costs": lambda g: {type(c) for _, _, c in g.costs} == {int, float},
}


@pytest.mark.parametrize("feature", FEATURES)
def test_problems_for_ports_have(feature):
    assert any(map(FEATURES[feature], Recipe("general", costs=True).graphs(100, seed=0)))


@pytest.mark.parametrize("feature", TANGLES)
def test_only_tangled_problems_have(feature):
    plain, tangled = (Recipe("classic", True, True, tangled=t).graphs(60, 0) for t in (False, True))
    assert any(map(TANGLES[feature], tangled))
    assert not any(map(TANGLES[feature], plain))
