"""The public `Prolog`, which knows the catalogue."""

import os
from typing import TYPE_CHECKING, Any

from pysearch import swi
from pysearch.catalog import PROLOG_DIR, find_prolog_file

if TYPE_CHECKING:
    from pysearch.resolution import ResolutionTree


class Prolog(swi.Prolog):
    """An isolated SWI-Prolog. Any number may be open, and threads may share one."""

    def consult(
        self, path: str | os.PathLike[str], *, module: str = "user", timeout: float | None = None
    ) -> None:
        """Load a file or, if there is none of that name, one of ours by its id or file name."""
        super().consult(find_file(os.fspath(path)), module=module, timeout=timeout)

    def tree(
        self,
        goal: str,
        /,
        n: int = 10,
        steps: int | None = None,
        timeout: float | None = None,
        **values: Any,
    ) -> "ResolutionTree":
        """Run a query, up to `n` answers or so many `steps`, and give its resolution tree.

        An exception or a limit that ends the query is not raised: the tree shows it.
        """
        from pysearch.resolution import resolve

        return resolve(self, goal, n, steps, timeout, values)


def find_file(name: str) -> str | os.PathLike[str]:
    """The user's file of that name, or else ours of that name or id."""
    path = os.path.expanduser(name)
    if os.path.isfile(path) or os.path.isfile(f"{path}.pl"):
        return path
    for file in PROLOG_DIR.glob("*/*.pl"):
        if name in (file.name, file.stem):
            return file
    if "." in name or os.path.isabs(path):
        return path
    return find_prolog_file(name)
