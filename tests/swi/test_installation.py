"""Finding SWI-Prolog."""

import shutil

import pytest

from pysearch.errors import PrologNotFound
from pysearch.swi import Prolog, locate


def test_the_one_found_is_the_one_that_runs(shared):
    flag = shared.once("current_prolog_flag(version_data, swi(A, B, C, _))")
    assert locate().version == "{A}.{B}.{C}".format(**flag)


def test_the_variable_comes_before_the_path(monkeypatch, tmp_path):
    link = tmp_path / "my prolog"
    link.symlink_to(locate().path)
    monkeypatch.setenv("PYSEARCH_SWIPL", str(link))
    assert locate().path == link


@pytest.mark.parametrize("wrong", ["no-such-swipl", shutil.which("true")])
def test_a_wrong_variable_is_an_error(monkeypatch, wrong):
    monkeypatch.setenv("PYSEARCH_SWIPL", wrong)
    with pytest.raises(PrologNotFound, match=wrong):
        Prolog()


def test_half_an_installation_is_none_and_the_error_says_what_to_run(monkeypatch, tmp_path):
    program = tmp_path / "pysearch" / "swi-prolog" / "bin" / "swipl"
    program.parent.mkdir(parents=True)
    program.symlink_to(locate().path)
    monkeypatch.delenv("PYSEARCH_SWIPL", raising=False)
    for variable in "PATH", "HOME", "XDG_CACHE_HOME":
        monkeypatch.setenv(variable, str(tmp_path))
    with pytest.raises(PrologNotFound, match=r"run: (pysearch setup|.* install )"):
        locate()
