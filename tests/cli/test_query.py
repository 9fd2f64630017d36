"""`query` with a tree, a trace or input, as a user runs it."""

import json

import pytest

from tests.cli.running import pysearch


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "p.pl").write_text("p(1). p(2). q(X) :- p(X), write(once), !. r :- r.")
    return tmp_path


def test_a_tree_changes_nothing_that_is_printed(folder):
    plain, drawn = (
        pysearch("query", "q(X)", "p.pl", *more, cwd=folder) for more in ([], ["--tree", "t.html"])
    )
    assert (drawn.stdout, drawn.returncode) == (plain.stdout, 0) == ("once\nX = 1\n", 0)
    assert drawn.stderr.startswith("t.html: 1 answer in 4 steps")
    assert "pruned" in (folder / "t.html").read_text("utf-8")


@pytest.mark.parametrize("more", [[], ["--tree", "t.html"]])
def test_an_answer_shows_the_constraints_that_it_leaves(folder, more):
    (folder / "c.pl").write_text(":- use_module(library(clpfd)). p(f(_, N)) :- N #> 3.")
    done = pysearch("query", "X #> 3 ; p(Y) ; dif(X, a), X = b", "c.pl", *more, cwd=folder)
    assert done.stdout == "X in 4..sup\nY = f(_1,_2), _2 in 4..sup\nX = b\n"


def test_constraints_are_in_the_json(folder):
    done = pysearch("query", "dif(X, a), Y = 1", "--json", cwd=folder)
    assert json.loads(done.stdout)["answers"] == [{"Y": "1", "constraints": ["dif(X,a)"]}]


@pytest.mark.parametrize(
    ("goal", "end", "status"), [("p(3)", "exhausted", 1), ("r", "limit", 3), ("no", "error", 2)]
)
def test_a_tree_is_saved_however_it_ends(folder, goal, end, status):
    done = pysearch("query", goal, "p.pl", "--tree", "t.html", "--steps", 20, "--json", cwd=folder)
    assert (json.loads(done.stdout), done.returncode) == ({"answers": [], "end": end}, status)
    assert (folder / "t.html").exists()


@pytest.mark.parametrize("options", ["--tree p.pl", "--tree t.png", "--steps 5"])
def test_a_bad_option_runs_nothing(folder, options):
    done = pysearch("query", "q(X)", "p.pl", *options.split(), cwd=folder)
    assert (done.stdout, done.returncode) == ("", 2)
    assert [file.name for file in folder.iterdir()] == ["p.pl"]


def test_a_program_reads_its_input_and_is_refused_without_it():
    goal = "trace, read(a), notrace, read(X)"
    given = pysearch("query", goal, "--input", "a.", "--input", "b.")
    assert given.stdout == "   Call: (1) read(a)\n   Exit: (1) read(a)\nX = b\n"
    refused = pysearch("query", goal)
    assert refused.returncode == 2 and "nobody can answer" in refused.stderr
