"""Which Python functions may be called before Prolog asks."""

import pytest

from pysearch.read.python.effects import has_no_effects

PRELUDE = """
import math, random, time
from collections import defaultdict
from functools import cache, partial
from itertools import count
from math import hypot
GOAL, PLACES, LOG, SEEN, calls = [1, 2], {1: (0, 0), 2: (0, 1)}, [], set(), 0
TICKS, TABLE = count(), defaultdict(int)
class Board:
    def h(self, s): return 0
"""


def function(source):
    scope = {}
    exec(PRELUDE + source.replace(" | ", "\n"), scope)
    return scope["f"]


@pytest.mark.parametrize(
    "source",
    [
        "f = lambda a, b: 1",
        "f = PLACES.get",
        "f = lambda s: sum(a != b for a, b in zip(s, GOAL))",
        "f = lambda s: hypot(*PLACES[s]) + math.sqrt(GOAL.index(s))",
        "f = partial(lambda goal, s: len([x for x in s if x not in goal]), GOAL)",
        "def f(s): return f(s - 1) + 1 if s else 0",
        "def f(s): |  d = 0 |  for i, t in enumerate(s): |   if t: d += abs(i - t) |  return d",
    ],
)
def test_functions_that_only_read(source):
    assert has_no_effects(function(source))


@pytest.mark.parametrize(
    "source",
    [
        "f = lambda s: print(s)",
        "f = lambda s: random.random()",
        "f = lambda s: time.time()",
        "f = lambda s: next(TICKS)",
        "f = lambda s: min(zip(TICKS, s))",
        "f = lambda s: TABLE[s]",
        "f = lambda s: [LOG.append(x) for x in s]",
        "f = lambda s, log=LOG.append: log(s)",
        "f = lambda s: PLACES.setdefault(s, 0)",
        "f = lambda s: undefined(s)",
        "f = cache(lambda s: 0)",
        "f = Board().h",
        "RULES = {1: [print]} | f = lambda s: RULES[1][0](s)",
        "def f(s): global calls; calls += 1",
        "def f(s): f.calls = 1",
        "def f(s): PLACES[s] = 1",
        "def f(s): del GOAL[0]",
        "def f(s): import os",
        "def f(s): log = LOG; log += [s]",
        "def f(s): seen = SEEN if s else 0; seen -= {s}",
        "def f(s): n = 0; n, log = 0, LOG; log += [s]",
        "def f(s, log=[]): log += [s]",
        "def g(n=0): |  def f(s): nonlocal n; n = s |  return f | f = g()",
        "def g(s): print(s) | f = lambda s: g(s)",
    ],
)
def test_functions_that_may_do_more(source):
    assert not has_no_effects(function(source))
