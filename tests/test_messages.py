"""Every sentence is in the catalogue, and the code and the catalogue agree.

These tests read the package's Python source. They cannot tell a lone word, such as the heading of a
column, from a name, and they do not read Prolog, JavaScript or HTML files.
"""

import ast
import re
from importlib import import_module
from pathlib import Path
from string import Formatter

import pytest

import pysearch
from pysearch.messages import Message, Plural
from pysearch.show.explorer.words import words

PACKAGE = Path(pysearch.__file__).parent
TREES = {
    file.relative_to(PACKAGE).as_posix(): ast.parse(file.read_text("utf-8"))
    for file in sorted(PACKAGE.rglob("*.py"))
    if file.parent != PACKAGE / "messages"
}
CATALOGUE = {
    f"pysearch.messages.{file.stem}.{name}": entry
    for file in sorted(PACKAGE.glob("messages/[!_]*.py"))
    for name, entry in vars(import_module(f"pysearch.messages.{file.stem}")).items()
    if isinstance(entry, Message | Plural)
}


def fields(entry):
    """The names in its text. A plural's `n` is left out: it need not be shown."""
    if isinstance(entry, Plural):
        return set().union(*(fields(Message(form)) for form in entry.english)) - {"n"}
    names = (name for _, name, _, _ in Formatter().parse(entry.text) if name is not None)
    return {re.match(r"\w*", name)[0] for name in names}


class Uses:
    """Where one module uses the catalogue."""

    def __init__(self, tree):
        self.nodes = list(ast.walk(tree))
        self.imported = {
            alias.asname or alias.name: f"{node.module}.{alias.name}"
            for node in self.nodes
            if isinstance(node, ast.ImportFrom)
            for alias in node.names
        }
        self.constants = {
            ast.unparse(
                node.targets[0] if isinstance(node, ast.Assign) else node.target
            ): node.value
            for node in tree.body
            if isinstance(node, ast.Assign | ast.AnnAssign)
        }

    def entries(self, node):
        """The entries that an expression may be: `say.A`, `say.A if x else say.B` or `TABLE[x]`."""
        match node:
            case ast.Attribute(ast.Name(topic), name):
                return {f"{self.imported.get(topic)}.{name}"} & CATALOGUE.keys()
            case ast.Name(name):
                return {self.imported.get(name)} & CATALOGUE.keys()
            case ast.IfExp(_, one, other):
                return self.entries(one) | self.entries(other)
            case ast.Subscript(ast.Name(table)) if isinstance(self.constants.get(table), ast.Dict):
                return set().union(*map(self.entries, self.constants[table].values))
        return set()

    def named(self):
        return set().union(*map(self.entries, self.nodes))

    def wrong_calls(self):
        """An entry that is passed around before it is called is not followed."""
        return [
            f"line {call.lineno}: {name} takes {sorted(fields(CATALOGUE[name]))}"
            for call in self.nodes
            if isinstance(call, ast.Call)
            for name in self.entries(call.func)
            if not fills(call, CATALOGUE[name])
        ]


def fills(call, entry):
    given, numbers = {keyword.arg for keyword in call.keywords}, len(call.args)
    if isinstance(entry, Plural) and "n" in given:
        given, numbers = given - {"n"}, numbers + 1
    if numbers != isinstance(entry, Plural):
        return False
    if None in given:  # What `**more` holds cannot be seen here.
        return given - {None} <= fields(entry)
    return given == fields(entry)


FIELD = "\N{OBJECT REPLACEMENT CHARACTER}"  # Stands for the `{...}` of an f-string.
WORD = r"[^\W\d_]{2,}"
# A word with a space between it and another word or a field.
PROSE = re.compile(
    rf"(?<![^\s(]){WORD}[,.:;]? (?:a |{FIELD}|{WORD}(?![\w(=/-]))|{FIELD} {WORD}(?![\w(=/-])"
)
SHOWN_ATTRIBUTE = re.compile(r'\b(?:title|alt|aria-label|placeholder)="([^"]*)"')
CODE = re.compile(
    r"""<(script|style)>.*?</\1> | </?[a-zA-Z!][^<>]*>? | [\w-]+="[^"]*"  # markup
      | \w+\([^()]*\) | \b[A-Z]\w*\ is\ (?=[A-Z\d])  # Prolog goals
      | ^(?:(?:pysearch|pip|brew|winget)\ (?:setup|install)|sudo)\b.*  # commands
    """,
    re.VERBOSE | re.DOTALL,
)
# The start of each string that looks like a sentence and must not be translated.
ALLOWED = {
    "__init__.py": ("module 'pysearch' has no attribute",),  # Python's own wording
    "catalog/guarantees.py": ("\nclassic/",),  # a table of stable values
    "read/python_files.py": ("SyntaxError:",),  # Python's own wording
    "read/searches/names.py": ("",),  # names in programs
    "checks/model/likeness.py": ("cost of the move to",),  # a value in JSON
    "procedures/plans/printing.py": ("Busca:", "\nPlano:"),  # what the course's Prolog prints
    "teach/lessons.py": ("import pysearch",),  # a cell's code
    "terms/syntax.py": ("",),  # the names of Prolog's operators
}


def stable_values(trees):
    """The strings that some `Literal[...]` declares: statuses and kinds, which programs read."""
    return {
        value.value
        for tree in trees
        for node in ast.walk(tree)
        if isinstance(node, ast.Subscript) and ast.unparse(node.value) == "Literal"
        for value in ast.walk(node.slice)
        if isinstance(value, ast.Constant)
    }


STABLE = stable_values(TREES.values())


def strings(node):
    """Each string with its line, but for docstrings and regular expressions."""
    match node:
        case ast.Expr(ast.Constant()) | ast.Call(ast.Attribute(ast.Name("re"), "compile")):
            return
        case ast.Call(ast.Attribute(ast.Name("re")), [_, *others]):
            for other in others:
                yield from strings(other)
        case ast.Constant(str(text)):
            yield node.lineno, text
        case ast.JoinedStr(parts):
            yield node.lineno, "".join(p.value if type(p) is ast.Constant else FIELD for p in parts)
            for part in parts:
                if isinstance(part, ast.FormattedValue):
                    yield from strings(part.value)
        case _:
            for child in ast.iter_child_nodes(node):
                yield from strings(child)


def is_prose(text):
    visible = [CODE.sub("|", text).replace("|", " | "), *SHOWN_ATTRIBUTE.findall(text)]
    return text not in STABLE and any(map(PROSE.search, visible))


def sentences(tree):
    return [(line, text.replace(FIELD, "{}")) for line, text in strings(tree) if is_prose(text)]


def test_every_entry_is_used():
    used = set().union(*(Uses(tree).named() for tree in TREES.values()))
    page = "".join(file.read_text("utf-8") for file in PACKAGE.glob("show/explorer/*.[jh]*"))
    used |= {f"pysearch.messages.explorer.{name}" for name in re.findall(r"[A-Z_]+", page)}
    assert sorted(CATALOGUE.keys() - used - asked_by_the_playground()) == []


def asked_by_the_playground():
    files = PACKAGE.parent.glob("playground/src/page/**/*.*")
    page = "".join(file.read_text("utf-8") for file in files)
    names = re.findall(r"(?:\bsay\.|\{\{|\[\[(?=\w+\]\]))([A-Z_]{2,})", page)
    return {f"pysearch.messages.playground.{name}" for name in names}


def test_every_sentence_that_the_playground_asks_for_exists():
    assert asked_by_the_playground() and asked_by_the_playground() <= CATALOGUE.keys()


def test_every_sentence_that_the_explorer_asks_for_exists():
    page = "".join(file.read_text("utf-8") for file in PACKAGE.glob("show/explorer/*.js"))
    asked = re.findall(r'words\.(\w+)|"([A-Z_]{4,})"', page)
    assert asked and {one or other for one, other in asked} <= words().keys()


def test_every_field_has_a_name():
    assert [
        name
        for name, entry in CATALOGUE.items()
        if not all(field.isidentifier() for field in fields(entry))
    ] == []


def test_every_use_gives_exactly_the_fields():
    wrong = [f"{file}, {call}" for file, tree in TREES.items() for call in Uses(tree).wrong_calls()]
    assert wrong == []


@pytest.mark.parametrize("file", TREES)
def test_no_sentence_stands_outside_the_catalogue(file):
    found = [
        f"pysearch/{file}:{line}: {text!r}"
        for line, text in sentences(TREES[file])
        if not text.startswith(ALLOWED.get(file, ()))
    ]
    if found:
        pytest.fail("\n".join(found), pytrace=False)


@pytest.mark.parametrize(
    ("code", "is_right"),
    [
        ("say.MOVE_COSTS(move=m, cost=c)", True),
        ("say.MOVE_COSTS(move=m)", False),
        ("say.MOVE_COSTS(move=m, cost=c, state=s)", False),
        ("say.MOVE_COSTS(m, c)", False),
        ("say.STATE_LIMIT(5)", True),
        ("say.STATE_LIMIT()", False),
        ("(say.CHEAPEST if x else say.NO_GOAL)(cost=c)", False),
        ("TABLE = {1: say.CHEAPEST, 2: say.NO_GOAL}\nTABLE[x](cost=c)", False),
    ],
)
def test_a_wrong_use_is_noticed(code, is_right):
    uses = Uses(ast.parse(f"from pysearch.messages import models as say\n{code}"))
    assert uses.named() and bool(uses.wrong_calls()) != is_right


@pytest.mark.parametrize(
    ("code", "is_sentence"),
    [
        ('raise Error("no solution was found")', True),
        ('print(f"{n} moves")', True),
        ('print(f"depth {n}")', True),
        ('print(f"{name} is ambiguous")', True),
        ("""print(f"{'all done' if done else ''}")""", True),
        ('page = "<p>No más estados</p>"', True),
        ("""page = '<a title="Go back">'""", True),
        ('"""A docstring says what it likes."""', False),
        ('pl.once("member(X, Items), Sum is X + 1")', False),
        ("""page = f'<td class="ps-cell wide" colspan={n}>{cell}</td>'""", False),
        ('re.compile("one two|three")', False),
        ('kind = "negative cost"', False),
    ],
)
def test_a_sentence_is_noticed(code, is_sentence):
    assert bool(sentences(ast.parse(code))) == is_sentence
