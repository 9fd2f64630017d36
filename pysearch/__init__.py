"""State-space search in Prolog and in Python, side by side."""

from importlib import import_module

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# Each public name is imported from its home when it is first used, which keeps start-up short.
_HOMES = {
    "Compound": "terms",
    "Error": "errors",
    "LimitReached": "errors",
    "Problem": "problem",
    "ProblemError": "errors",
    "Prolog": "catalog.prolog",
    "PrologError": "errors",
    "PrologNotFound": "errors",
    "Solution": "solution",
    "String": "terms",
    "TermError": "errors",
    "Var": "terms",
    "WorkerDied": "errors",
    "check": "checks.model",
    "compare": "checks.compare",
    "exercises": "show.exercises",
    "explore": "show.explorer",
    "from_relation": "relations",
    "general_search": "read",
    "grade": "teach.grade",
    "mark": "teach.mark",
    "run": "runs",
    "set_language": "language",
    "solutions": "runs",
    "solve": "runs",
    "step": "show.step",
    "table": "checks.table",
    "term": "terms",
    "verify": "checks.verify",
    "writeq": "terms",
}

__all__ = list(_HOMES)


def __getattr__(name: str) -> "Any":
    if name not in _HOMES:
        raise AttributeError(f"module 'pysearch' has no attribute {name!r}")
    if _HOMES[name] not in ("errors", "language"):
        import_module("pysearch.language").check_language_variable()
    value = globals()[name] = getattr(import_module(f"pysearch.{_HOMES[name]}"), name)
    return value


def __dir__() -> list[str]:
    return __all__


def load_ipython_extension(ipython: "Any") -> None:
    """`%load_ext pysearch` gives `%%prolog` cells."""
    import_module("pysearch.show.magic").load(ipython)
