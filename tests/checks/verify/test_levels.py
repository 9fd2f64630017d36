import psutil
import pytest

import pysearch
from pysearch.catalog import PROLOG_DIR
from pysearch.testing import assert_equivalent
from tests.checks.verify.ports import ALEATORIA, ANCHURA, ANCHURA_ONE_ANSWER, WRONG, function


def verify(procedure, source, level=None, **options):
    return pysearch.verify(procedure, function(source), level, **{"examples": 60} | options)


@pytest.mark.parametrize(
    ("slip", "holding"),
    [
        ("the start is left out", ["tests"]),
        ("a stack for a queue", ["valid"]),
        ("ties by insertion order", ["valid", "strategy", "cost"]),
        ("goals are not expanded", ["valid", "strategy", "cost", "first"]),
    ],
)
def test_each_level_is_reported_apart(slip, holding):
    report = verify(*WRONG[slip], level="valid")
    assert [level for level, holds in report.levels.items() if holds] == holding
    assert report.agree == ("valid" in holding)


def test_the_same_answers_may_come_after_other_goal_tests():
    twice = ANCHURA.replace(
        "        if problem", "        problem.is_goal(path[0])\n        if problem"
    )
    report = verify("anchura", twice)
    assert (report.level, report.counterexample.level) == ("tests", "tests")
    assert verify("anchura", twice, "order").agree


def test_a_level_demands_those_before_it():
    assert verify(*WRONG["the start is left out"], level="tests").counterexample.level == "valid"


def test_a_port_that_returns_one_answer_is_judged_on_one():
    report = verify("anchura", ANCHURA_ONE_ANSWER)
    assert report.agree
    assert (report.levels["order"], report.levels["tests"]) == (None, True)


def test_a_port_with_its_own_random_numbers_need_only_be_valid():
    report = verify("busca_aleatória", ALEATORIA)
    assert (report.agree, report.level, report.levels["first"]) == (True, "valid", None)
    with pytest.raises(pysearch.Error, match=r"solve\(problem, random\)"):
        verify("busca_aleatória", ALEATORIA, "first")


@pytest.mark.parametrize(
    ("body", "fault"),
    [
        ("return None", None),
        ("return 'done'", None),
        ("return [object()]", None),
        ("while True: problem.is_goal(problem.initial)", None),
        ("raise ValueError", "error"),
        ("return solve(problem)", "error"),
        ("raise SystemExit(0)", "exits"),
        ("input()", "reads input"),
    ],
)
def test_nothing_passes_by_doing_nothing(body, fault):
    report = verify("anchura", f"def solve(problem):\n    {body}", "valid", examples=10)
    assert (report.agree, report.fault) == (False, fault)


def test_looping_after_the_first_answer_spoils_only_the_later_levels():
    source = ANCHURA.replace("yield path", "yield path\n            while True: pass")
    report = verify("anchura", source, "first", timeout=1)
    assert (report.agree, report.levels["order"]) == (True, False)


def test_a_port_that_fails_only_on_a_course_problem_is_told_which():
    report = verify(
        "anchura", ANCHURA.replace("    queue = d", "    problem.initial + ''\n    queue = d")
    )
    assert report.counterexample.problem.startswith("classic/")
    assert "TypeError" in report.counterexample.reason


def test_ties_may_be_broken_by_comparing_states_of_any_kind():
    procedure, source = WRONG["ties by insertion order"]
    assert verify(procedure, source.replace(", key=lambda node: node[0]", "")).agree


def test_a_port_that_remembers_its_last_search_is_told_so():
    source = ANCHURA.replace("(problem):", "(problem, seen=[]):").replace(
        "if problem.is_goal(path[-1]):", "if path not in seen and problem.is_goal(path[-1]):"
    )
    report = verify(
        "anchura", source.replace("        waiting =", "        seen.append(path); waiting =")
    )
    assert "keep something from one search" in report.counterexample.reason


def test_a_queue_policy_is_a_port():
    queue = pysearch.general_search(lambda old, new: old + new)
    assert pysearch.verify("operators/anchura", queue, examples=20).agree
    assert not pysearch.verify("operators/profundidad", queue, examples=20).agree


def test_a_seed_repeats_a_run():
    first, again, other = (verify(*WRONG["a stack for a queue"], seed=seed) for seed in (5, 5, 6))
    assert first == again
    assert first.results != other.results


def test_limits_are_counted_apart():
    report = pysearch.verify("profundidad_sin_ciclos", examples=5)
    assert report.count("classic/paseo") == {"limit": 1}
    assert report.count("classic/arbol") == {"agree": 1}


def test_the_reference_may_come_from_a_folder(tmp_path):
    ours = (PROLOG_DIR / "classic/b_anchura.pl").read_text(encoding="utf-8")
    theirs = tmp_path / "b_anchura.pl"
    theirs.write_text(ours.replace("(Resto, Nuevos,", "(Nuevos, Resto,"), encoding="utf-8")
    report = pysearch.verify("anchura", prolog_dir=tmp_path, examples=20)
    assert (report.agree, report.files) == (False, (str(theirs),))


def test_the_assertion_fails_with_the_report():
    procedure, source = WRONG["a stack for a queue"]
    with pytest.raises(AssertionError, match=r"(?s)differs from classic/anchura.*sucesor\("):
        assert_equivalent(function(source), procedure, examples=20)


def test_the_prolog_fixture(prolog):
    prolog.consult("jarras")
    assert prolog.once("estado_inicial(X-Y)") == {"X": 0, "Y": 0}


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"port": len}, "name the procedure"),
        ({"procedure": len}, "the procedure comes first"),
        ({"procedure": "anchura", "level": "best"}, "no level called best"),
        ({"procedure": "anchura", "port": "absent.py"}, "no such file"),
        ({"procedure": "anchura", "examples": 0}, "1 or more"),
    ],
)
def test_bad_arguments(arguments, message):
    with pytest.raises(pysearch.Error, match=message):
        pysearch.verify(**arguments)


@pytest.mark.parametrize("limit", ["timeout", "memory"])
def test_a_bad_limit_leaves_no_process_behind(tmp_path, limit):
    (port := tmp_path / "port.py").write_text(ANCHURA, encoding="utf-8")
    before = set(psutil.Process().children())
    with pytest.raises(pysearch.Error, match=f"{limit} must be a number above 0"):
        pysearch.verify("anchura", port, examples=1, **{limit: 0})
    assert set(psutil.Process().children()) <= before
