"""Brings the gettext catalogues up to date with the English, and compiles them.

python translate.py             # every language
python translate.py es          # one; a new code starts a new language
python translate.py --compile   # leaves the .po files as they are
"""

import json
import sys
from collections.abc import Iterator
from pathlib import Path

from babel.messages import Catalog
from babel.messages.extract import extract_from_file
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

ROOT = Path(__file__).parent
TRANSLATIONS = ROOT / "pysearch/messages/translations"
# For each number of arguments, which of them hold English, and which a context ("c").
KEYWORDS = {"Message": {1: (1,), 2: (1, (2, "c"))}, "Plural": (1, 2)}
IN_CODE = "In a code cell: one line, with no double quote or backslash."


def english_of_messages() -> Catalog:
    english = Catalog()
    for file in sorted(ROOT.glob("pysearch/messages/[!_]*.py")):
        found = extract_from_file("python", file, KEYWORDS, ["Translators:"], None, True)
        for _, text, comments, context in found:
            english.add(text, locations=[_place(file)], auto_comments=comments, context=context)
    return english


def english_of_lessons() -> Catalog:
    from pysearch.teach.lesson_text import passages  # A build only compiles, and cannot import us.

    english = Catalog()
    for file in sorted(ROOT.glob("notebooks/*.ipynb")):
        for cell in json.loads(file.read_bytes())["cells"]:
            notes = [IN_CODE] if cell["cell_type"] == "code" else []
            for text in passages(cell):
                english.add(text, locations=[_place(file)], auto_comments=notes)
    return english


DOMAINS = {"pysearch": english_of_messages, "lessons": english_of_lessons}


def read(file: Path) -> Catalog:
    with file.open("rb") as text:
        return read_po(text, abort_invalid=True)


def update(code: str) -> None:
    """A reworded sentence keeps its old translation, marked fuzzy, and is shown in English."""
    for domain, english in DOMAINS.items():
        file = TRANSLATIONS / code / "LC_MESSAGES" / f"{domain}.po"
        catalogue = read(file) if file.exists() else _new_catalogue(code)
        catalogue.update(english(), update_creation_date=False)
        file.parent.mkdir(parents=True, exist_ok=True)
        with file.open("wb") as text:
            write_po(text, catalogue, width=100, ignore_obsolete=True, include_lineno=False)
        left = sum(1 for _ in unfinished(catalogue))
        print(f"{file.relative_to(ROOT)}: {left} of {len(catalogue)} missing or fuzzy")


def unfinished(catalogue: Catalog) -> Iterator[str]:
    for entry in catalogue:
        forms = entry.string if entry.pluralizable else [entry.string]
        if entry.id and (entry.fuzzy or not all(forms)):
            yield entry.id


def compile_catalogues(code: str = "*") -> None:
    for file in TRANSLATIONS.glob(f"{code}/LC_MESSAGES/*.po"):
        catalogue = read(file)
        with file.with_suffix(".mo").open("wb") as compiled:
            write_mo(compiled, catalogue)


def _new_catalogue(code: str) -> Catalog:
    header = "# See docs/languages.md, and docs/glossary.md for the terms."
    return Catalog(code, header_comment=header, project="pysearch", fuzzy=False)


def _place(file: Path) -> tuple[str, None]:
    return file.relative_to(ROOT).as_posix(), None


if __name__ == "__main__":
    if sys.argv[1:] == ["--compile"]:
        compile_catalogues()
    else:
        for code in sys.argv[1:] or sorted(file.name for file in TRANSLATIONS.glob("*/")):
            update(code)
            compile_catalogues(code)
