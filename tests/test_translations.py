"""Each language has every sentence, with the fields that the English has."""

import re
from pathlib import Path
from string import Formatter

import pytest
from babel.messages.pofile import read_po

from pysearch.messages import Plural
from pysearch.messages.language import LANGUAGES, TRANSLATIONS, catalogue
from tests.test_messages import CATALOGUE

ENGLISH = {entry.english for entry in CATALOGUE.values()}


@pytest.fixture(scope="module", params=sorted(LANGUAGES.keys() - {"en"}))
def translated(request):
    with Path(TRANSLATIONS, request.param, "LC_MESSAGES", "pysearch.po").open("rb") as file:
        return request.param, [entry for entry in read_po(file, abort_invalid=True) if entry.id]


def forms(text):
    return (text,) if isinstance(text, str) else text


def fixed_parts(text):
    """What a translation must keep: each field with its format, and the options that it names."""
    fields = {tuple(field) for _, *field in Formatter().parse(text) if field[0] is not None}
    return fields | set(re.findall(r"(?<![\w-])--[a-z][a-z-]*|\b[a-z_]{2,}=(?![\w{])", text))


def mismatched(english, translation):
    """A singular may leave its number out."""
    wanted = set().union(*map(fixed_parts, forms(english)))
    optional = {field for field in wanted if field[0] == "n" and isinstance(english, tuple)}
    first, *others = map(fixed_parts, forms(translation))
    return first | optional != wanted or any(parts != wanted for parts in others)


def test_the_catalogue_has_the_sentences_of_the_code(translated):
    _, entries = translated
    assert {entry.id for entry in entries} == ENGLISH, "run `make translations`"


def test_every_sentence_is_translated(translated):
    _, entries = translated
    assert [entry.id for entry in entries if entry.fuzzy or not all(forms(entry.string))] == []


def test_every_translation_has_the_fields_and_options_of_its_english(translated):
    _, entries = translated
    assert [entry.string for entry in entries if mismatched(entry.id, entry.string)] == []


def test_what_is_compiled_is_what_is_written(translated):
    code, entries = translated
    compiled = catalogue(code)
    for entry in entries:
        found = compiled.ngettext(*entry.id, 2) if entry.pluralizable else compiled.gettext(entry.id)
        assert found == forms(entry.string)[-1], "run `make translations`"


@pytest.mark.parametrize(
    ("english", "translation", "is_wrong"),
    [
        ("{file} has no {part}", "falta {part} en {file}", False),
        ("{file} has no {part}", "{archivo} no tiene {part}", True),
        ("{file} has no {part}", "falta {part}", True),
        ("{count:,} states", "{count} estados", True),
        ("add --entry", "añade --entrada", True),
        ("raise timeout=", "aumenta tiempo=", True),
        (("{n} move", "{n} moves"), ("un movimiento", "{n} movimientos"), False),
        (("{n} move", "{n} moves"), ("un movimiento", "movimientos"), True),
    ],
)
def test_a_mismatch_is_noticed(english, translation, is_wrong):
    assert mismatched(english, translation) == is_wrong


@pytest.mark.parametrize(
    ("code", "counts"),
    [
        ("en", ["0 moves", "1 move", "12,500 moves"]),
        ("es", ["0 movimientos", "1 movimiento", "12\xa0500 movimientos"]),
        ("pt", ["0 movimentos", "1 movimento", "12\xa0500 movimentos"]),
    ],
)
def test_counts_read_as_they_do_in_each_language(code, counts, monkeypatch):
    monkeypatch.setenv("PYSEARCH_LANG", code)
    assert [Plural("{n:,} move", "{n:,} moves")(n) for n in (0, 1, 12_500)] == counts
