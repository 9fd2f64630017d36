"""Each language has every sentence, with the fields that the English has."""

import re
from string import Formatter

import pytest

import translate
from pysearch.messages import Plural
from pysearch.messages.language import LANGUAGES, catalogue
from tests.test_messages import CATALOGUE

CODES = sorted(LANGUAGES.keys() - {"en"})
FILES = [f"{code}-{domain}" for code in CODES for domain in translate.DOMAINS]


@pytest.fixture(scope="module", params=FILES)
def po(request):
    code, domain = request.param.split("-")
    read = translate.read(translate.TRANSLATIONS / code / "LC_MESSAGES" / f"{domain}.po")
    read.code, read.domain = code, domain
    return read


def finished(po):
    return [entry for entry in po if entry.id and not entry.fuzzy and all(forms(entry.string))]


def keys(entries):
    return {(entry.id, entry.context) for entry in entries if entry.id}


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


def mismatched_markdown(english, translation):
    """It keeps the code that it quotes, its links and its headings."""
    kept = re.compile(r"`[^`]+`|\]\(.*?\)|^#+ ", re.MULTILINE)
    wanted, found = (
        {" ".join(part.split()) for part in kept.findall(text)} for text in (english, translation)
    )
    return not wanted <= found


def is_wrong(entry, domain):
    if domain == "pysearch":
        return mismatched(entry.id, entry.string)
    if translate.IN_CODE in entry.auto_comments:
        return mismatched(entry.id, entry.string) or re.search(r'["\\\n]', entry.string)
    return mismatched_markdown(entry.id, entry.string)


def test_each_language_has_catalogues():
    assert sorted(folder.name for folder in translate.TRANSLATIONS.glob("*/")) == CODES


def test_every_sentence_of_the_code_is_extracted():
    written = {(entry.english, getattr(entry, "context", None)) for entry in CATALOGUE.values()}
    assert keys(translate.english_of_messages()) == written


def test_the_catalogue_has_the_english_of_today(po):
    assert keys(po) == keys(translate.DOMAINS[po.domain]()), "run `make translations`"


def test_every_sentence_is_translated(po):
    assert list(translate.unfinished(po)) == []


def test_every_translation_has_the_fields_and_options_of_its_english(po):
    assert [entry.string for entry in finished(po) if is_wrong(entry, po.domain)] == []


def test_what_is_compiled_is_what_is_written(po):
    compiled = catalogue(po.code, po.domain)
    for entry in finished(po):
        if entry.pluralizable:
            found = compiled.ngettext(*entry.id, 2)
        elif entry.context:
            found = compiled.pgettext(entry.context, entry.id)
        else:
            found = compiled.gettext(entry.id)
        assert found == forms(entry.string)[-1], "run `make translations`"


@pytest.mark.parametrize(
    ("english", "translation", "is_noticed"),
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
def test_a_mismatch_is_noticed(english, translation, is_noticed):
    assert mismatched(english, translation) == is_noticed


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
