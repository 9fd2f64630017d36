"""Source text as highlighted lines, grouped into predicates or functions."""

import ast
from collections.abc import Iterator
from dataclasses import dataclass, field
from html import escape
from itertools import groupby
from typing import Any, NamedTuple

from pygments.lexers.prolog import PrologLexer
from pygments.lexers.python import PythonLexer
from pygments.token import Comment, Keyword, Name, Number, Operator, String

# The style of each kind of token. The first that fits is taken.
_STYLES = (
    (Comment, "c"),
    (String.Doc, "c"),
    (Keyword, "k"),
    (Operator.Word, "k"),
    (Name.Variable, "v"),
    (Number, "s"),
    (String.Atom, ""),
    (String, "s"),
)
_MARKUP = {
    "": "{}",
    "c": "<i>{}</i>",
    "k": "<b>{}</b>",
    "f": '<b class="f">{}</b>',
    "v": '<span class="v">{}</span>',
    "s": '<span class="s">{}</span>',
}
_PROLOG_CONTROL = {":-", "\\+", "->", ";", "!", "is"}


class SourceToken(NamedTuple):
    kind: Any
    text: str


@dataclass(eq=False)
class SourceLine:
    """A line of a file. `opens` marks a head."""

    number: int
    tokens: list[SourceToken] = field(default_factory=list)
    opens: bool = False

    @property
    def text(self) -> str:
        return "".join(token.text for token in self.tokens)

    @property
    def indent(self) -> int:
        return len(self.text) - len(self.text.lstrip())

    @property
    def code(self) -> list[str]:
        """The tokens that are not layout or comment."""
        return [
            token.text.strip()
            for token in self.tokens
            if token.text.strip() and token.kind not in Comment and token.kind not in String.Doc
        ]

    def html(self) -> str:
        after = [token.text for token in self.tokens[1:]] + [""]
        styled = zip(map(_style, self.tokens, after), self.tokens, strict=False)
        runs = (
            (style, escape("".join(token.text for _, token in run), quote=False))
            for style, run in groupby(styled, key=lambda pair: pair[0])
        )
        return "".join(_MARKUP[style].format(text) for style, text in runs)


@dataclass(eq=False)
class Definition:
    """A predicate or a function with its comments or, if it has no name, the lines between them.

    `longer` marks the longer of two arities, which Python spells with a final underscore.
    """

    file: str
    lines: list[SourceLine]
    name: str = ""
    arity: int = 0
    longer: bool = False


def _style(token: SourceToken, following: str) -> str:
    style = next((style for kind, style in _STYLES if token.kind in kind), "")
    if style in ("c", "s"):
        return style
    if token.text.strip() in _PROLOG_CONTROL:
        return "k"
    if token.text == "_":
        return ""
    return style or ("f" if following.startswith("(") and token.text.isidentifier() else "")


def python_definitions(source: str, file: str) -> list[Definition]:
    """The top-level functions and classes, in order, and what lies between them."""
    lines = _lines(PythonLexer(stripnl=False), source)
    try:
        statements = ast.parse(source).body
    except (SyntaxError, ValueError):
        statements = []
    found, done = [], 0
    for node in statements:
        if isinstance(node, ast.FunctionDef | ast.ClassDef):
            first = min(part.lineno for part in (node, *node.decorator_list)) - 1
            while first > done and lines[first - 1].text.startswith("#"):
                first -= 1
            lines[node.lineno - 1].opens = True
            body, name = lines[first : node.end_lineno], node.name.rstrip("_") or node.name
            found.append(Definition(file, lines[done:first]))
            found.append(Definition(file, body, name, longer=name != node.name))
            done = first + len(body)
    return [*found, Definition(file, lines[done:])]


def prolog_definitions(source: str, file: str) -> list[Definition]:
    """The predicates, in order, and the directives and comments between them."""
    found: list[Definition] = []
    for comments, clause in _clauses(_lines(PrologLexer(stripnl=False), source)):
        name, arity = _indicator([word for line in clause for word in line.code])
        if clause:
            clause[0].opens = bool(name)
        if name and found and (found[-1].name, found[-1].arity) == (name, arity):
            found[-1].lines += comments + clause
            continue
        blanks = [index + 1 for index, line in enumerate(comments) if not line.text.strip()]
        own = max(blanks, default=0)
        found.append(Definition(file, comments[:own]))
        found.append(Definition(file, comments[own:] + clause, name, arity))
    least: dict[str, int] = {}
    for definition in sorted(found, key=lambda definition: definition.arity):
        definition.longer = definition.arity > least.setdefault(definition.name, definition.arity)
    return found


def _lines(lexer: Any, source: str) -> list[SourceLine]:
    lines = [SourceLine(1)]
    for kind, text in lexer.get_tokens(source):
        for index, piece in enumerate(text.split("\n")):
            if index:
                lines.append(SourceLine(len(lines) + 1))
            if piece:
                lines[-1].tokens.append(SourceToken(kind, piece.replace("\t", "    ")))
    return lines[:-1]  # The lexer ends every text with a new line.


def _clauses(lines: list[SourceLine]) -> Iterator[tuple[list[SourceLine], list[SourceLine]]]:
    """The lines of each clause, after the comments and blank lines that come before it."""
    comments: list[SourceLine] = []
    clause: list[SourceLine] = []
    for line in lines:
        code = line.code
        (clause if clause or code else comments).append(line)
        if code[-1:] == ["."] and code[-2:] != [".", "."]:
            yield comments, clause
            comments, clause = [], []
    yield comments, clause


def _indicator(words: list[str]) -> tuple[str, int]:
    """The name and arity in a clause's head. A directive has no name."""
    if not words or not words[0].strip("'").isidentifier():
        return "", 0
    depth = commas = 0
    for word in words[1:]:
        depth += (word in ("(", "[", "{")) - (word in (")", "]", "}"))
        if depth == 0:
            break
        commas += depth == 1 and word == ","
    return words[0].strip("'"), commas + (words[1:2] == ["("])
