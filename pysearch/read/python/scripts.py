"""Running a script for the problem in it, with nobody there to answer it or to watch its search."""

import ast
import re
from collections.abc import Iterator
from inspect import isfunction, signature
from types import ModuleType
from typing import Any

from pysearch.read.console import AsksForInput, UnattendedStreams, standard_streams
from pysearch.read.searches.names import role_of, strategy_of
from pysearch.read.statements import StatementCompiler, names_in

_BUILDS = re.compile(r"add\w*|connect\w*|append|[A-Z]\w*|dict|set|list|range|items|zip|print")
_DEFINITIONS = ast.FunctionDef, ast.ClassDef, ast.Import, ast.ImportFrom


class ScriptRun:
    """Runs one statement at a time. `unfinished` has the lines of those that could not run.

    They ask for input, or need a module that is not installed, as a drawing often does.
    """

    def __init__(self) -> None:
        self.unfinished: list[int] = []
        self.missing_module: ImportError | None = None
        self.main_ran_until: int | None = None  # the line where its `__main__` block was left
        self._has_gaps = False
        self._results: set[str] = set()  # the names that its own search would have set

    def __call__(self, source: str, module: ModuleType) -> None:
        file, names = str(module.__file__), vars(module)
        if "pysearch" in source:  # It was written to be loaded, so it runs as it is.
            exec(compile(source, file, "exec"), names)
            return
        statements, compiled = ast.parse(source, file).body, StatementCompiler(file)
        with standard_streams(UnattendedStreams()):
            for statement in statements:
                if self._is_its_search(statement, names):
                    self._results |= names_in(statement, ast.Store) - names.keys()
                    self._has_gaps = True
                else:
                    self._run(statement, compiled, names)
            self._has_gaps = True  # The main block may use what the program was started with.
            for statement in _main_block(statements):
                if not _only_builds(statement) or not self._run(statement, compiled, names):
                    self.main_ran_until = statement.lineno
                    break

    def _is_its_search(self, statement: ast.stmt, names: dict[str, Any]) -> bool:
        """Whether it runs the script's search, which may take long, or needs that one's result."""
        if isinstance(statement, _DEFINITIONS):
            return False
        used = names_in(statement, ast.Load)
        awaited = self._results - names.keys() - names_in(statement, ast.Store)
        return bool(used & awaited) or any(_is_a_search(name, names.get(name)) for name in used)

    def _run(self, statement: ast.stmt, compiled: StatementCompiler, names: dict[str, Any]) -> bool:
        code = compiled(statement)
        try:
            exec(code, names)
            return True
        except (AsksForInput, SystemExit):
            pass
        except ImportError as error:
            self.missing_module = self.missing_module or error
        except NameError as error:
            if isinstance(statement, ast.ClassDef) or not self._has_gaps:
                raise self.missing_module or error from None
        self._has_gaps = True
        self.unfinished.append(statement.lineno)
        return False


def _is_a_search(name: str, value: object) -> bool:
    if not (isfunction(value) and strategy_of(name)):
        return False
    return not {"problem", "start"}.isdisjoint(map(role_of, signature(value).parameters))


def _main_block(statements: list[ast.stmt]) -> Iterator[ast.stmt]:
    """The statements under `if __name__ == "__main__"`, with those of `main()` for its call."""
    bodies = {f"{f.name}()": f.body for f in statements if isinstance(f, ast.FunctionDef)}
    for guard in statements:
        if isinstance(guard, ast.If) and re.match("__name__ == ", ast.unparse(guard.test)):
            for statement in guard.body:
                yield from bodies.get(ast.unparse(statement), [statement])


def _only_builds(statement: ast.stmt) -> bool:
    """Whether all that it does is to make objects and add to them."""
    if not isinstance(statement, ast.Assign | ast.AnnAssign | ast.Expr | ast.For):
        return False
    nodes = list(ast.walk(statement))
    calls = (ast.unparse(node.func).split(".")[-1] for node in nodes if isinstance(node, ast.Call))
    return all(map(_BUILDS.fullmatch, calls)) and not any(isinstance(n, ast.Return) for n in nodes)
