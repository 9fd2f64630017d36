"""The programs in a Jupyter notebook: one of its Python cells, and one of its Prolog cells."""

import ast
import json
import posixpath
import re
from collections.abc import Iterator

from pysearch.errors import Error
from pysearch.messages import grading as say
from pysearch.teach.grade.parsing import quietly
from pysearch.terms import Compound, term

MAX_CODE = 500_000

_RUN_AS_PYTHON = "", "time", "capture"
_DEFINITIONS = ast.FunctionDef, ast.ClassDef
_SETTINGS = ast.Import, ast.ImportFrom, ast.Assign, ast.AnnAssign, ast.Try
_MAGIC_LINE = re.compile(r"^([ \t]*)(?:\w+ *= *)?[%!].*", re.M)
_CLAUSE = re.compile(
    r"""(?: %[^\n]* | /\*.*?(?:\*/|\Z) | \b0'(?:\\.|''|.)
          | '(?:\\.|[^'\\\n])*+'? | "(?:\\.|[^"\\\n])*+"? | `[^`\n]*+`?
          | \.\.+ | \.(?![\s%]|\Z) | [^.]
        )*+ (?:\.|\Z)""",
    re.VERBOSE | re.DOTALL,
)
_LEADING_COMMENTS = re.compile(r"(?:\s|%[^\n]*|/\*.*?\*/)*+", re.DOTALL)


def programs_in(path: str, content: bytes) -> tuple[dict[str, str], list[str]]:
    """The text of each by its path, and a note on whatever was left out."""
    try:
        cells = [*_cells(content)]
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        return {}, [say.NOT_A_NOTEBOOK(file=path)]
    if sum(len(body) for *_, body in cells) > MAX_CODE:
        return {}, [say.NOTEBOOK_TOO_LARGE(file=path, most=MAX_CODE)]
    python, prolog, programs, notes = [], [], {}, []
    for number, magic, words, body in cells:
        if magic == "prolog":
            prolog.append(body)
        elif magic in ("writefile", "file") and words:
            if re.fullmatch(r"\w[\w.-]*", words[-1]):
                programs[posixpath.join(posixpath.dirname(path), words[-1])] = body
        elif magic in _RUN_AS_PYTHON:
            try:
                python += _statements(body)
            except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
                notes.append(say.CELL_LEFT_OUT(cell=number, file=path, error=error))
    # Named so that they replace no file that was handed in.
    programs |= {f"{path}.py": _python(python), f"{path}.pl": _prolog(prolog)}
    return {name: f"{text}\n" for name, text in programs.items() if text.strip()}, notes


def _cells(content: bytes) -> Iterator[tuple[int, str, list[str], str]]:
    """Of each code cell: its number, its `%%` magic, the words after that, and its body."""
    notebook = json.loads(content)
    language = notebook.get("metadata", {}).get("kernelspec", {}).get("language", "")
    for number, cell in enumerate(notebook["cells"], 1):
        if cell["cell_type"] == "code":
            source = "".join(cell["source"]).replace("\r\n", "\n")
            first, _, body = source.lstrip().partition("\n")
            if language.lower() == "prolog":
                yield number, "prolog", [], source
            elif first.startswith("%%") and (words := first[2:].split()):
                yield number, words[0], words[1:], body
            else:
                yield number, "", [], source


def _statements(cell: str) -> list[tuple[ast.stmt, str]]:
    with quietly():
        try:
            tree = ast.parse(cell)
        except SyntaxError:
            tree = ast.parse(_MAGIC_LINE.sub(r"\1pass", cell))
    return [(statement, _text(statement)) for statement in tree.body]


def _text(statement: ast.stmt) -> str:
    """As in Jupyter, an import or an assignment that fails does not undo the others."""
    if isinstance(statement, _DEFINITIONS):
        return ast.unparse(statement)
    handler = ast.ExceptHandler(ast.Name("Exception"), None, [ast.Pass()])
    return ast.unparse(ast.Try([statement], [handler], [], []))


def _python(statements: list[tuple[ast.stmt, str]]) -> str:
    """Definitions, imports and values. The rest of a notebook tries its functions out."""
    functions = {each.name for each, _ in statements if isinstance(each, ast.FunctionDef)}
    kept = [text for each, text in statements if _is_needed(each, functions | {"input"})]
    # An annotation may name something whose import failed.
    future = ast.unparse(ast.ImportFrom("__future__", [ast.alias("annotations")], 0))
    return "\n\n".join([future, *kept]) if kept else ""


def _is_needed(statement: ast.stmt, functions: set[str]) -> bool:
    match statement:
        case ast.ImportFrom("__future__"):
            return False
        case ast.FunctionDef() | ast.ClassDef() | ast.Assign([ast.Name("solve")]):
            return True
    calls = (node.func for node in ast.walk(statement) if isinstance(node, ast.Call))
    called = {each.id for each in calls if isinstance(each, ast.Name)}
    return isinstance(statement, _SETTINGS) and called.isdisjoint(functions)


def _prolog(cells: list[str]) -> str:
    """Without queries. As under `%%prolog`, a predicate has the clauses of its last cell."""
    clauses = [
        (cell, _predicate(text), clause[0])
        for cell, source in enumerate(cells)
        for clause in _CLAUSE.finditer(source)
        if (text := _LEADING_COMMENTS.sub("", clause[0], count=1)) and not text.startswith("?-")
    ]
    last = {predicate: cell for cell, predicate, _ in clauses}
    spread = " ".join(text for _, _, text in clauses if re.search(r":-\s*multifile", text))
    return "\n".join(
        text.strip()
        for cell, predicate, text in clauses
        if not predicate or last[predicate] == cell or predicate in spread
    )


def _predicate(clause: str) -> str | None:
    """As name/arity. None for a directive, and for what only SWI-Prolog can read."""
    try:
        head = term(clause.removesuffix("."))
    except Error:
        return None
    match head:
        case Compound(":-", (_,)):
            return None
        case Compound(":-" | "-->" | "=>", (left, _)):
            head = left
    return f"{head.name}/{len(head.args)}" if isinstance(head, Compound) else f"{head}/0"
