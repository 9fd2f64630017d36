"""With default settings, every sound search passes and every unsound one fails."""

from contextlib import closing

import pytest

from tests.checks.strategy.verdicts import SEARCHES, Judge, outcome


@pytest.fixture(scope="module")
def judge():
    with closing(Judge(seed=0)) as judge:
        yield judge


@pytest.mark.parametrize("search", SEARCHES, ids=lambda search: search.name)
def test_the_verdict_and_the_mistake_named(judge, search):
    report = judge.report(search)
    assert (report.level, *outcome(report)) == ("strategy", search.verdict, search.mistake)
