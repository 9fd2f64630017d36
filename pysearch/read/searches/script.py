"""Running a file for its definitions, without the example that its author left in it."""

import ast
from types import ModuleType

from pysearch.read.console import AsksForInput, UnattendedStreams, standard_streams
from pysearch.read.searches.names import strategy_of, suggests_a_search
from pysearch.read.statements import StatementCompiler, names_in

_DEFINITIONS = ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef, ast.Import, ast.ImportFrom


def run_definitions(source: str, module: ModuleType) -> None:
    """The example begins at the first statement that calls a search or asks for input.

    From there on only definitions run, and those assignments that work without the example.
    """
    file = str(module.__file__)
    statements = ast.parse(source, file).body
    searching, in_use = _searching(statements), _read_by_functions(statements)
    compiled, in_example = StatementCompiler(file), False
    with standard_streams(UnattendedStreams()):
        for statement in statements:
            is_needed = isinstance(statement, _DEFINITIONS) or "solve" in _assigned(statement)
            if not is_needed and not _is_main_guard(statement):
                searches = _called(statement) & searching and not _assigned(statement) & in_use
                in_example |= bool(searches)
                if searches or (in_example and not _assigned(statement)):
                    continue
            code = compiled(statement)
            try:
                exec(code, vars(module))
            except AsksForInput:
                in_example = True
            except Exception:
                if is_needed or not in_example:
                    raise


def searches_named_in(source: str) -> list[str]:
    """Its functions that look like searches, as far as can be told without running it."""
    try:
        statements = ast.parse(source).body
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return []
    return [
        each.name
        for each in statements
        if isinstance(each, ast.FunctionDef) and each.args.args
        if strategy_of(each.name) or (_seems_a_search(each) and _repeats(each))
    ]


def _seems_a_search(function: ast.FunctionDef) -> bool:
    return suggests_a_search(function.name, [each.arg for each in function.args.args])


def _repeats(function: ast.FunctionDef) -> bool:
    return any(isinstance(node, ast.While | ast.For) for node in ast.walk(function))


def _searching(statements: list[ast.stmt]) -> set[str]:
    """The names of the functions that seem to be searches, and of those that call them."""
    functions = [each for each in statements if isinstance(each, ast.FunctionDef)]
    names = {f.name for f in functions if _seems_a_search(f) and not _makes_a_function(f)}
    calls = {f.name: set().union(*map(_called, f.body)) for f in functions}
    while callers := {name for name, called in calls.items() if called & names} - names:
        names |= callers
    return names


def _called(node: ast.AST) -> set[str]:
    """The names that are called when this runs. To define a function is not to call it."""
    if isinstance(node, ast.FunctionDef | ast.Lambda):
        return set()
    names: set[str] = set().union(*map(_called, ast.iter_child_nodes(node)))
    if isinstance(node, ast.Call) and isinstance(node.func, ast.Name):
        names.add(node.func.id)
    return names


def _makes_a_function(function: ast.FunctionDef) -> bool:
    inner = {each.name for each in function.body if isinstance(each, ast.FunctionDef)}
    match function.body[-1]:
        case ast.Return(ast.Name(name)):
            return name in inner
        case ast.Return(ast.Lambda()):
            return True
    return False


def _assigned(statement: ast.stmt) -> set[str]:
    is_assignment = isinstance(statement, ast.Assign | ast.AnnAssign)
    return names_in(statement, ast.Store) if is_assignment else set()


def _read_by_functions(statements: list[ast.stmt]) -> set[str]:
    """The global variables that the file's functions need."""
    names: set[str] = set()
    for each in statements:
        if isinstance(each, ast.FunctionDef | ast.ClassDef):
            parameters = {node.arg for node in ast.walk(each) if isinstance(node, ast.arg)}
            names |= names_in(each, ast.Load) - names_in(each, ast.Store) - parameters
    return names


def _is_main_guard(statement: ast.stmt) -> bool:
    return isinstance(statement, ast.If) and "__name__" in ast.unparse(statement.test)
