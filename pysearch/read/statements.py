"""What it takes to run a user's Python file one statement at a time."""

import __future__

import ast
from types import CodeType


class StatementCompiler:
    """Compiles a file's statements in order. Its `from __future__ import annotations` lasts."""

    def __init__(self, file: str) -> None:
        self._file = file
        self._flags = 0

    def __call__(self, statement: ast.stmt) -> CodeType:
        module = ast.Module([statement], [])
        code: CodeType = compile(module, self._file, "exec", self._flags, dont_inherit=True)
        self._flags |= code.co_flags & __future__.annotations.compiler_flag
        return code


def names_in(tree: ast.AST, use: type[ast.expr_context]) -> set[str]:
    """The names that it reads (`ast.Load`) or assigns (`ast.Store`)."""
    return {n.id for n in ast.walk(tree) if isinstance(n, ast.Name) and isinstance(n.ctx, use)}
