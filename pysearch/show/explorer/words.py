"""The explorer's sentences, for its template and its script, under their names in the catalogue."""

from html import escape
from pathlib import Path

from pysearch.messages import Message, tables
from pysearch.messages import explorer as say


def words() -> dict[str, str]:
    deeds = {"TESTED": tables.TESTED, "EXPANDED": tables.EXPANDED}
    entries = deeds | {"EXPANDED_BACKWARDS": tables.EXPANDED_BACKWARDS} | vars(say)
    return {name: entry.text for name, entry in entries.items() if isinstance(entry, Message)}


def filled_in(template: Path) -> str:
    markup = " ".join(template.read_text(encoding="utf-8").split())
    return markup.format_map({name: escape(text) for name, text in words().items()})
