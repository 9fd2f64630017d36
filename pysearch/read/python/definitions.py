"""What a user's Python file defines, even inside a function or its `__main__` block."""

import ast
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from copy import deepcopy
from pathlib import Path
from typing import Any

from pysearch.errors import ProblemError
from pysearch.limits import within
from pysearch.luck import Luck
from pysearch.messages import python_problems as say
from pysearch.options import Options
from pysearch.read.console import AsksForInput, UnattendedStreams, standard_streams
from pysearch.read.python.scripts import ScriptRun
from pysearch.read.python_files import load
from pysearch.swi.sources import decode_source


class Definitions:
    """Runs the file. A name in code that did not run counts if it is set once and never changed."""

    def __init__(self, file: Path, options: Options) -> None:
        self.run = ScriptRun()
        module, self.siblings = load(file, options, self.run)
        self.globals = vars(module)
        self._options = options
        self._nodes = list(ast.walk(ast.parse(decode_source(file))))
        self._values: dict[str, Any] = {}
        stored = Counter(
            node.id
            for node in self._nodes
            if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)
        )
        defined = {n.name for n in self._nodes if isinstance(n, ast.FunctionDef | ast.ClassDef)}
        self.own = [name for name in self.globals if name in stored or name in defined]
        changed = set(_changed(self._nodes))
        self._inner = {
            name: value
            for name, value in _assignments(self._nodes)
            if stored[name] == 1 and name not in changed and name not in self.globals
        }

    def notes(self) -> Iterator[str]:
        """What did not run, and so may be missing from the problem."""
        if lines := self.run.unfinished:
            yield say.DID_NOT_RUN(len(lines), lines=", ".join(map(str, lines)))
        if self.run.main_ran_until:
            yield say.MAIN_RAN_UNTIL(line=self.run.main_ran_until)

    def value(self, expression: str) -> Any:
        """The value of a Python expression in the file's names."""
        if expression not in self._values:
            try:
                tree = self._spelt_out(ast.parse(expression.strip(), mode="eval"), ())
                code = compile(ast.fix_missing_locations(tree), "<expression>", "eval")
                with self.siblings, standard_streams(UnattendedStreams()), Luck(self._options.seed):
                    value = within(self._options.limits(), lambda: eval(code, self.globals))
            except (Exception, AsksForInput) as error:
                reason = f"{type(error).__name__}: {error}"
                raise ProblemError(
                    say.CANNOT_EVALUATE(expression=expression, reason=reason)
                ) from error
            self._values[expression] = value
        return self._values[expression]

    def values(self, expressions: list[str]) -> dict[str, Any]:
        """Of those that have one."""
        found = {}
        for expression in expressions:
            with suppress(ProblemError):
                found[expression] = self.value(expression)
        return found

    def named(self) -> dict[str, Any]:
        """The file's own names. Of those in code that did not run, only the plain data."""
        data = [name for name, value in self._inner.items() if _is_data(value)]
        return {name: self.globals[name] for name in self.own} | self.values(data)

    def calls_of(self, names: list[str]) -> list[str]:
        """The text of each call of these classes, from the top of the file down."""
        calls = [
            node
            for node in self._nodes
            if isinstance(node, ast.Call) and ast.unparse(node.func).split(".")[-1] in names
        ]
        calls.sort(key=lambda call: call.lineno)
        return list(dict.fromkeys(map(ast.unparse, calls)))

    def _spelt_out(self, tree: Any, inside: tuple[str, ...]) -> Any:
        """With each name from code that did not run replaced by what it was set to."""
        inner, spelt_out = self._inner, self._spelt_out

        class Replacer(ast.NodeTransformer):
            def visit_Name(self, node: ast.Name) -> Any:
                if node.id not in inner or node.id in inside:
                    return node
                return spelt_out(deepcopy(inner[node.id]), (*inside, node.id))

        return Replacer().visit(tree)


def _assignments(nodes: list[ast.AST]) -> Iterator[tuple[str, ast.expr]]:
    for node in nodes:
        match node:
            case ast.Assign([ast.Name(name)], value) | ast.AnnAssign(ast.Name(name), _, value):
                if value:
                    yield name, value


def _changed(nodes: list[ast.AST]) -> Iterator[str]:
    """Each `x` in a statement such as `x[a] = b` or `x.append(a)`."""
    for node in nodes:
        match node:
            case ast.Expr(ast.Call(ast.Attribute(part))):
                pass
            case ast.Subscript(part, _, ast.Store() | ast.Del()) | ast.Attribute(
                part, _, ast.Store()
            ):
                pass
            case _:
                continue
        while isinstance(part, ast.Subscript | ast.Attribute):
            part = part.value
        if isinstance(part, ast.Name):
            yield part.id


def _is_data(value: ast.expr) -> bool:
    calls = (node for node in ast.walk(value) if isinstance(node, ast.Call))
    return all(ast.unparse(call.func) in ("dict", "set", "float") for call in calls)
