"""With default settings, `verify` passes correct ports and catches wrong ones."""

import pytest

import pysearch
from pysearch.testing import assert_equivalent
from tests.checks.verify.ports import CORRECT, WRONG, function


def level_for(procedure):
    """These are ports, step for step, which a modern procedure does not demand by default."""
    return "tests" if procedure.startswith("modern/") else None


@pytest.mark.parametrize("style", CORRECT)
def test_a_correct_port_passes(style):
    procedure, source = CORRECT[style]
    assert_equivalent(function(source), procedure, level_for(procedure))


@pytest.mark.parametrize("slip", WRONG)
def test_a_wrong_port_is_caught_on_a_small_problem(slip):
    procedure, source = WRONG[slip]
    report = pysearch.verify(procedure, function(source), level_for(procedure))
    assert not report.agree
    found = report.counterexample
    assert sum(found.source.count(f"{name}(") for name in ("sucesor", "aplica", "ação")) <= 10
    reference, port = found.steps[found.step]
    assert reference != port


@pytest.mark.parametrize(
    "style", ["a stack, printing as it goes", "the reference's random numbers"]
)
def test_compare_takes_the_ports_that_verify_takes(style):
    procedure, source = CORRECT[style]
    assert pysearch.compare("jarras", procedure, port=function(source)).agree
