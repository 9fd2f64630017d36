"""Random search repeats for a seed, and takes the same steps in both languages."""

import pytest

import pysearch

RANDOM = ["busca_aleatória", "busca_aleatória_cc", "busca_ni_1"]


def test_a_seed_repeats_a_search(engine):
    def steps(seed):
        run = pysearch.run("hanoi", "busca_aleatória", engine=engine, seed=seed, trace=True)
        return run.goal_tests

    assert steps(1) == steps(1) != steps(2)


@pytest.mark.parametrize("procedure", RANDOM)
@pytest.mark.parametrize("problem", ["aspirador3", "jarros", "viaje"])
def test_the_same_draws_give_the_same_steps(problem, procedure):
    report = pysearch.compare(problem, procedure, seed=3, max_tests=100)
    assert report.agree
    assert report.reference.draws and report.reference.goal_tests == report.port.goal_tests


def test_the_vacuum_that_cannot_make_dirt(engine):
    exercise = {"start": (1, "l", "l"), "goal": (2, "s", "s"), "max_tests": 500}
    assert pysearch.run("aspirador", "busca_aleatória", 1, engine, **exercise).end == "exhausted"
    assert pysearch.run("aspirador", "busca_aleatória_cc", 1, engine, **exercise).end == "limit"
