"""Finding SWI-Prolog, and what is said when there is none that will do."""

import os
import platform
import shutil
import sys
from pathlib import Path

import pytest

from pysearch.errors import PrologNotFound, WorkerDied
from pysearch.swi import Prolog, advice, candidates, launch, locate, setup

REAL = locate()
with_scripts = pytest.mark.skipif(sys.platform != "linux", reason="it makes a Linux system")


def script(file, text):
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text(f"#!/bin/sh\n{text}\n")
    file.chmod(0o755)
    return file


def working(folder):
    return script(folder / "swipl", f'exec "{REAL.path}" "$@"')


def old(folder):
    """It answers as Ubuntu 22.04's does."""
    return script(folder / "swipl", r"printf '\nversion=80402\nhome=/usr/lib/swi-prolog'")


@pytest.fixture
def system(monkeypatch, tmp_path):
    """One with no swipl. Its PATH is the folders `first` and `second`."""
    monkeypatch.delenv("PYSEARCH_SWIPL", raising=False)
    monkeypatch.setenv("PATH", f"{tmp_path}/first:{tmp_path}/second")
    for variable in "HOME", "XDG_CACHE_HOME":
        monkeypatch.setenv(variable, str(tmp_path))
    return tmp_path


def refusal():
    with pytest.raises(PrologNotFound) as caught:
        locate()
    return str(caught.value)


def test_the_one_found_is_the_one_that_runs(shared):
    flag = shared.once("current_prolog_flag(version_data, swi(A, B, C, _))")
    assert locate().version == "{A}.{B}.{C}".format(**flag)


@with_scripts
def test_the_variable_comes_before_the_path(system, monkeypatch):
    working(system / "first")
    monkeypatch.setenv("PYSEARCH_SWIPL", str(mine := working(system / "my prolog")))
    assert locate().path == mine


@pytest.mark.parametrize("wrong", ["no-such-swipl", shutil.which("true") or sys.executable])
def test_a_wrong_variable_is_an_error(monkeypatch, wrong):
    monkeypatch.setenv("PYSEARCH_SWIPL", wrong)
    assert wrong in refusal() and "remove that variable" in refusal()


@with_scripts
def test_half_an_installation_is_none(system):
    working(candidates.own_folder() / "bin")
    assert refusal().startswith("SWI-Prolog was not found.")


@with_scripts
def test_an_old_one_is_passed_over(system, capsys):
    old(system / "first")
    assert "is SWI-Prolog 8.4.2, and pysearch needs 9.0.0" in refusal()
    ours = working(candidates.own_folder() / "bin")
    (candidates.own_folder() / candidates.COMPLETE).touch()
    setup()
    assert f"{REAL.version} at {ours}\nIt runs" in capsys.readouterr().out
    later = working(system / "second")
    assert locate().path == later


@with_scripts
def test_a_broken_one_says_why_and_is_passed_over(system):
    script(system / "first" / "swipl", "echo 'libgmp.so.10: cannot open' >&2; exit 127")
    assert "does not run: libgmp.so.10: cannot open" in refusal()
    later = working(system / "second")
    assert locate().path == later


@with_scripts
def test_an_upgrade_is_noticed_by_a_running_python(system):
    os.utime(old(system / "first"), (0, 0))
    refusal()
    working(system / "first")
    assert locate().version == REAL.version


@with_scripts
@pytest.mark.parametrize("application", ["SWI-Prolog.app", "swipl-win.app"])
def test_an_application_of_macos_is_found(system, monkeypatch, application):
    program = working(system / "Applications" / application / "Contents" / "MacOS")
    candidates.own_folder()  # platformdirs looks at the platform when it is imported.
    monkeypatch.setattr(sys, "platform", "darwin")
    assert next(candidates.programs()) == str(program)


@with_scripts
@pytest.mark.parametrize(
    ("name", "version", "first", "then"),
    [
        ("debian", "11", "run: sudo apt-get install", "swi-prolog.org/download"),
        ("ubuntu", "22.04", "ppa:swi-prolog/stable", "ppa:swi-prolog/stable"),
        ("ubuntu", "24.04", "run: sudo apt-get install", "ppa:swi-prolog/stable"),
    ],
)
def test_the_package_that_is_too_old_is_not_advised(
    system, monkeypatch, name, version, first, then
):
    release = {"ID": name, "VERSION_ID": version}
    monkeypatch.setattr(platform, "freedesktop_os_release", lambda: release)
    monkeypatch.setattr(advice, "can_install", lambda: False)
    script(system / "first" / "apt-get", "")
    assert first in refusal()
    old(system / "first")
    assert then in refusal() and "run: sudo apt-get install" not in refusal()


@pytest.mark.parametrize(("part", "reason"), [("library", "missing"), ("home", "system resources")])
def test_a_worker_that_does_not_start_says_why(monkeypatch, tmp_path, part, reason):
    missing = str(tmp_path / "missing")
    monkeypatch.setattr(launch, "locate", lambda: REAL._replace(**{part: missing}))
    with Prolog() as prolog, pytest.raises(WorkerDied, match="did not start") as caught:
        prolog.once("true")
    assert reason in str(caught.value) and "database" not in str(caught.value)


def test_a_python_that_does_not_start_says_why(monkeypatch):
    monkeypatch.setattr(launch, "_command", lambda: [sys.executable, "no-such-worker.py"])
    with Prolog() as prolog, pytest.raises(WorkerDied, match=r"can't open file .*no-such-worker"):
        prolog.once("true")


def test_a_file_has_one_name_whoever_loads_it(pl, tmp_path):
    file = tmp_path / "Aula Ñ" / "Mapa.pl"
    file.parent.mkdir()
    file.write_text(":- module(mapa, [road/1]).\nroad(a).\n")
    pl.consult(file)
    pl.once("use_module(F)", F=str(file))
    [row] = pl.all("module_property(mapa, file(F))")
    assert row["F"] == pl.name_of(file) and Path(row["F"]) == file
