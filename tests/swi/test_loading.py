"""Files as people save them, and what is said when they are wrong."""

import random
from unicodedata import normalize

import pytest

import pysearch
from pysearch.errors import LimitReached, PrologError
from pysearch.swi import Prolog
from pysearch.swi.sources import MAX_SOURCE_BYTES

SOURCE = "% Açaí\nação(almería).\nação('São João').\n"
CITIES = [{"X": "almería"}, {"X": "São João"}]
SAVED = {
    "utf-8": SOURCE.encode(),
    "bom": SOURCE.encode("utf-8-sig"),
    "utf-16": SOURCE.encode("utf-16"),
    "latin-1": SOURCE.encode("latin-1"),
    "crlf": SOURCE.replace("\n", "\r\n").encode("latin-1"),
    "cr": SOURCE.replace("\n", "\r").encode(),
    "nfd": normalize("NFD", SOURCE).encode(),
    "declared": (":- encoding(iso_latin_1).\n" + SOURCE).encode("latin-1"),
    "misdeclared": (":- encoding(utf8).\n" + SOURCE).encode("latin-1"),
}


@pytest.mark.parametrize("form", SAVED)
def test_every_saved_form_by_every_route(form, tmp_path, monkeypatch):
    monkeypatch.setenv("LC_ALL", "C")
    folder = tmp_path / "D'Ávila $HOME [1]"
    folder.mkdir()
    for name in "direct.PL", "listed.pl", "included.pl", "queried.pl":
        (folder / name).write_bytes(SAVED[form])
    with Prolog() as pl:
        pl.consult(folder / "direct.PL", module="direct")
        pl.once("queried:load_files(F)", F=str(folder / "queried.pl"))
        for module, directive in ("listed", "[listed]"), ("included", "include(included)"):
            (folder / f"by_{module}.pl").write_text(f":- {directive}.\n")
            pl.consult(folder / f"by_{module}", module=module)
        for module in "direct", "queried", "listed", "included":
            assert pl.all("M:ação(X)", M=module) == CITIES


def test_a_sibling_module(pl, tmp_path):
    (tmp_path / "side.pl").write_bytes(b":- module(side, [a\xe7\xe3o/1]).\n" + SAVED["latin-1"])
    (tmp_path / "main.pl").write_text(":- use_module(side), use_module(library(heaps)).")
    pl.consult(tmp_path / "main.pl")
    assert pl.all("ação(X)") == CITIES


def test_loading_again_replaces(pl):
    pl.consult_text("p(1). p(2). q(1).", name="cell")
    pl.consult_text("p(2). p(3). p(1).", name="cell")
    assert pl.all("p(X)") == [{"X": 2}, {"X": 3}, {"X": 1}]
    with pytest.raises(PrologError, match="Unknown procedure"):
        pl.once("q(_)")


@pytest.mark.parametrize("header", ["", ":- module(graph, [edge/2]).\n"])
@pytest.mark.parametrize("by_prolog", [False, True])
def test_loading_again_leaves_no_stale_index(pl, tmp_path, header, by_prolog):
    path, luck = tmp_path / "graph.pl", random.Random(0)
    for _ in range(150):
        edges = [luck.choices("abcd", k=2) for _ in range(luck.randint(1, 12))]
        path.write_text(header + "".join(f"edge({a}, {b}).\n" for a, b in edges))
        if by_prolog:
            pl.once("consult(F)", F=str(path))
        else:
            pl.consult(path)
        for node in "abcd":
            assert pl.all("edge(A, B)", A=node) == [{"B": b} for a, b in edges if a == node]
            assert pl.all("edge(A, B)", B=node) == [{"A": a} for a, b in edges if b == node]


def test_loading_again_keeps_what_was_asserted(pl):
    pl.consult_text(":- dynamic seen/1.  seen(file).", name="first")
    pl.once("assertz(seen(asserted))")
    pl.consult_text(":- dynamic seen/1.", name="first")
    assert pl.all("seen(X)") == [{"X": "asserted"}]


def test_style_is_not_an_error(pl, capsys):
    pl.consult_text("p(1).\nq(Lonely).\np(2).\nr :- (a(X) ; a(X)).")
    assert pl.all("p(X)") == [{"X": 1}, {"X": 2}]
    assert capsys.readouterr() == ("", "")


def test_a_file_may_redefine_library_predicates(pl):
    assert pl.once("append([a], [b], X), member(_, X)") == {"X": ("a", "b")}
    pl.consult_text("append(_, _, mine). reverse(_, mine). member(mine, _). union(_, _, mine).")
    assert pl.all("append(1, 2, X), member(Y, [])") == [{"X": "mine", "Y": "mine"}]


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("p(a b).", "Syntax error"),
        (":- fail.", "failed"),
        (":- X is foo + 1, print(X).", "foo/0"),
        (":- nonesuch.", "nonesuch/0"),
        (":- throw(oops).", "oops"),
        (":- initialization(fail).", "failed"),
        (":- initialization(nonesuch).", "nonesuch/0"),
        (":- [absent].", "absent"),
        ("atom_length(_, 1).", "No permission"),
    ],
)
def test_load_errors_have_file_and_line(pl, line, message):
    with pytest.raises(PrologError, match=message) as caught:
        pl.consult_text(f"p(1).\n\n{line}\np(3).\n", name="mine.pl")
    assert (caught.value.file, caught.value.line) == ("mine.pl", 3)
    pl.consult_text("p(4).", name="mine.pl")
    assert pl.all("p(X)") == [{"X": 4}]


def test_an_error_in_a_sibling_names_the_sibling(pl, tmp_path):
    (tmp_path / "side.pl").write_text("a.\nb c.\n")
    (tmp_path / "main.pl").write_text(":- [side].")
    for load in pl.consult, lambda path: pl.once("consult(F)", F=str(path)):
        with pytest.raises(PrologError) as caught:
            load(tmp_path / "main.pl")
        assert (caught.value.file, caught.value.line) == (str(tmp_path / "side.pl"), 2)


@pytest.mark.parametrize("call", ["sucessor(X, _)", "findall(Y, sucessor(X, Y), _)"])
def test_an_undefined_predicate_names_the_clause_that_calls_it(pl, call):
    pl.consult_text(f"sucesor(a, b).\ngo(z) :- fail, true.\ngo(X) :- {call}.", name="mine.pl")
    with pytest.raises(PrologError, match="sucesor/2") as caught:
        pl.once("go(a)")
    assert (caught.value.file, caught.value.line) == ("mine.pl", 3)


def test_with_no_input_a_read_finds_the_end_of_the_file(pl):
    pl.input = False
    pl.consult_text(":- read(X), assertz(got(X)).")
    assert list(pl.query("got(X), read(Y)")) == [{"X": "end_of_file", "Y": "end_of_file"}]


def test_a_looping_directive_ends(pl):
    with pytest.raises(LimitReached) as caught:
        pl.consult_text("p(1).\n:- repeat, fail.", name="loop", timeout=0.2)
    assert (caught.value.limit, caught.value.file) == ("time", "loop")
    pl.consult_text("p(2).", name="loop")
    assert pl.all("p(X)") == [{"X": 2}]


def test_files_that_cannot_be_read(shared, tmp_path):
    for path in tmp_path / "absent.pl", tmp_path:
        with pytest.raises(PrologError, match="cannot read"):
            shared.consult(path)
    with open(tmp_path / "huge.pl", "wb") as file:
        file.truncate(MAX_SOURCE_BYTES + 1)
    with pytest.raises(LimitReached, match=r"huge\.pl"):
        shared.consult(tmp_path / "huge.pl")


def test_an_empty_file(shared, tmp_path):
    (tmp_path / "empty.pl").touch()
    shared.consult(tmp_path / "empty.pl")
    assert shared.once("source_file(_, F)", F=str(tmp_path / "empty.pl")) is None


def test_a_missing_full_stop_is_named_in_any_file(pl, tmp_path):
    file = tmp_path / "p.pl"
    file.write_text("start(a).\ngoal(c).\ns(a, b)\n\n% and then\ns(b, c).\n")
    for load in pl.consult, lambda file: pysearch.solve(file, "anchura"):
        with pytest.raises(PrologError, match=r"p\.pl:3: .*full stop"):
            load(file)
