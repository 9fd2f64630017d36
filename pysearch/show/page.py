"""HTML that needs nothing from outside: a fragment for a notebook, a document for a file."""

import re
from collections.abc import Iterable
from functools import cache
from hashlib import sha256
from html import escape
from pathlib import Path

from pysearch.messages import thousands
from pysearch.messages.language import language

THEME = Path(__file__).with_name("theme.css")
NUMBERS = Path(__file__).with_name("numbers.js")
_COMMENT = re.compile(r"//.*|/\*\*[^*]*\*/")

# A notebook may run a script far from its output, so each script looks for its root by key.
_LAUNCHER = """<script>for (const root of document.querySelectorAll('[data-ps="{key}"]')) {{
if (root.pysearchStarted) continue;
root.pysearchStarted = true;
(() => {{ "use strict";
{code}
}})();
}}</script>"""


def fragment(body: str, styles: Iterable[Path] = (), scripts: Iterable[Path] = ()) -> str:
    """`body` in a `<div class="pysearch">` that carries the theme, its styles and its scripts.

    The scripts share one private scope, in order, in which `root` is that div. Styles reach the
    whole page, so every selector in them starts with `.pysearch`.
    """
    css = "".join(map(_style_sheet, (THEME, *styles)))
    code = "\n".join(map(_script, scripts))
    key = sha256((body + code).encode(errors="replace")).hexdigest()[:12]
    launcher = _LAUNCHER.format(key=key, code=code) if code else ""
    # The second and third classes keep MathJax from reading a state such as '$a$' as a formula.
    return (
        f'<div class="pysearch tex2jax_ignore mathjax_ignore" data-ps="{key}" '
        f'lang="{language()}" data-thousands="{thousands()}">'
        f"<style>{css}</style>{body}{launcher}</div>"
    )


def document(title: str, fragment: str) -> str:
    """A whole page around a fragment."""
    return (
        f'<!doctype html>\n<html lang="{language()}"><head><meta charset="utf-8">'
        '<meta name="viewport" content="width=device-width, initial-scale=1">'
        '<meta name="color-scheme" content="light dark"><link rel="icon" href="data:,">'
        f"<title>{escape(title)}</title>"
        "<style>body{margin:0}body>div.pysearch{min-height:100vh;padding:20px 28px;font-size:16px}"
        "@media(max-width:900px){body>div.pysearch{padding:10px;font-size:14px}}"
        f"</style></head><body>{fragment}</body></html>\n"
    )


@cache
def _script(path: Path) -> str:
    """The file without its indentation, or the lines that hold only a comment."""
    lines = map(str.strip, path.read_text(encoding="utf-8").splitlines())
    code = (line for line in lines if line and not _COMMENT.fullmatch(line))
    # A notebook stores each line apart, so those that plainly go on or end a statement are joined.
    return "".join(line + "\n" * (line[-1] not in ";{," or "//" in line) for line in code)


@cache
def _style_sheet(path: Path) -> str:
    """The file without comments or layout, since every output repeats it."""
    css = re.sub(r"/\*.*?\*/", "", path.read_text(encoding="utf-8"), flags=re.DOTALL)
    return re.sub(r" ?([{};]) ?", r"\1", " ".join(css.split()))
