"""`compare` and `verify` judge the same ports alike, and a stopped port never agrees."""

import re
import shlex
import shutil
import time

import pytest

import pysearch
from pysearch.catalog import PROLOG_DIR
from pysearch.procedures.modern.bidirectional import bidirectional
from tests.cli.running import pysearch as command


def has_a_tick(report):
    return "✓" in re.search("<span class=.ps-verdict.*?</span>", report._repr_html_())[0]


def hangs(problem):
    problem.is_goal(problem.initial)
    while True:
        pass


def sleeps(problem):
    time.sleep(600)


def recurses(problem):
    return recurses(problem)


@pytest.mark.parametrize("port", [hangs, sleeps, recurses])
def test_a_port_that_is_stopped_does_not_agree_and_is_named(port):
    report = pysearch.compare("viaje", "anchura", port=port, timeout=1)
    assert (report.agree, report.complete) == (False, False)
    assert f"{port.__name__} did not get as far" in report.verdict
    assert not has_a_tick(report)


def test_agreement_so_far_has_no_tick_and_names_the_side():
    report = pysearch.compare("paseo", "profundidad_sin_ciclos", max_tests=9)
    assert report.agree and "Prolog: stopped at the limit of 9" in report.verdict
    assert not has_a_tick(report)


def test_a_port_that_ends_where_the_reference_meant_to_go_on_differs():
    def nine(problem):
        for state in range(9):
            problem.is_goal(state)

    assert not pysearch.compare("paseo", "profundidad_sin_ciclos", port=nine, max_tests=9).agree


def test_a_port_of_bidirectional_is_counted_by_its_expansions():
    assert pysearch.verify("bidirectional", bidirectional, examples=20).agree
    assert pysearch.compare("viaje", "bidirectional", port=bidirectional).agree
    assert has_a_tick(pysearch.compare("viaje", "bidirectional"))


@pytest.mark.parametrize(
    ("procedure", "file"),
    [
        ("busca_largura", "plans/b_planos.pl"),
        ("busca_ni_3", "plans/b_planos.pl"),
        ("busca_aleatória", "plans/b_planos.pl"),
        ("profundidad_acotada", "operators/b_operadores.pl"),
        ("general/anchura", "general/b_general.pl"),
    ],
)
def test_a_renamed_copy_of_the_reference_passes_both(procedure, file, tmp_path):
    copy = shutil.copy(PROLOG_DIR / file, tmp_path / "mine.pl")
    assert pysearch.verify(procedure, copy, examples=10, timeout=30).agree
    assert pysearch.compare("jarros", procedure, port=copy).agree


def test_the_command_to_see_it_again_shows_a_faulty_general_procedure(tmp_path):
    source = (PROLOG_DIR / "general/b_general.pl").read_text("utf-8")
    (tmp_path / "b_general.pl").write_text(
        source.replace("(Resto, Nuevos, Abiertos)", "(Nuevos, Resto, Abiertos)"), "utf-8"
    )
    options = "--port", "b_general.pl", "--examples", 20, "--timeout", 30
    done = command("verify", "general/anchura", *options, cwd=tmp_path)
    again = command(*shlex.split(done.stdout.partition("again: pysearch")[2]), cwd=tmp_path)
    assert (done.returncode, again.returncode, "They differ at" in again.stdout) == (1, 1, True)


def test_an_authors_problem_that_lacks_a_part_does_not_suit(tmp_path):
    ours = (PROLOG_DIR / "classic/p_paseo.pl").read_text("utf-8")
    (tmp_path / "p_paseo.pl").write_text(re.sub(r"(?ms)^predecesor\(.*?\.$", "", ours), "utf-8")
    report = pysearch.verify("bidirectional", prolog_dir=tmp_path, examples=2)
    assert report.agree and report.count("classic/viaje") and not report.count("classic/paseo")
    assert pysearch.verify("breadth_first", prolog_dir=tmp_path, examples=2).count("classic/paseo")


def test_an_authors_problem_with_costs_of_its_own_is_another_problem(tmp_path):
    ours = (PROLOG_DIR / "classic/p_bloques.pl").read_text("utf-8")
    (tmp_path / "p_bloques.pl").write_text(f"{ours}coste([P|_], _, C) :- length(P, C).", "utf-8")
    report = pysearch.verify("uniform_cost", prolog_dir=tmp_path, examples=2)
    assert report.agree and not report.count("classic/bloques")
    with pytest.raises(pysearch.Error, match="two problems"):
        pysearch.compare("bloques", "uniform_cost", prolog_dir=tmp_path)
