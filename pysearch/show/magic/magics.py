"""`%%prolog` and `%prolog`: their options, and errors as a notebook shows them."""

from typing import Any

from IPython.core.error import UsageError
from IPython.core.magic import no_var_expand
from IPython.core.magic_arguments import MagicArgumentParser
from IPython.display import display

from pysearch.catalog.prolog import Prolog
from pysearch.errors import Error
from pysearch.messages import cells as say
from pysearch.messages import resolution
from pysearch.show.magic.database import CellDatabase, CellOptions


def _unquoted(word: str) -> str:
    """IPython leaves the quotes around an argument."""
    return word[1:-1] if len(word) > 1 and word[0] == word[-1] and word[0] in "'\"" else word


_parser: Any = MagicArgumentParser(prog="%%prolog")  # type: ignore[no-untyped-call]
_parser.add_argument("-n", "--answers", type=int)
_parser.add_argument("-t", "--timeout", type=float)
_parser.add_argument("-o", "--output")
_parser.add_argument("--name")
_parser.add_argument("--tree", action="store_true")
_parser.add_argument("--steps", type=int)
_parser.add_argument("--input", nargs="+", action="extend", type=_unquoted)


def load(shell: Any) -> None:
    """Add the magics to an IPython shell. SWI-Prolog starts when one is first used."""
    magics = PrologMagics(shell)
    shell.register_magic_function(magics.cell, "cell", "prolog")
    shell.register_magic_function(magics.line, "line", "prolog")
    shell.events.register("pre_run_cell", magics.note_cell)


class PrologMagics:
    """The two magics, which share one database."""

    def __init__(self, shell: Any) -> None:
        self._shell = shell
        self._database: CellDatabase | None = None
        self._cell_id: str | None = None

    def note_cell(self, info: Any) -> None:
        """Learn which cell is about to run. Not every front end gives its id."""
        self._cell_id = info.cell_id

    @no_var_expand
    def cell(self, line: str, text: str) -> None:
        """Load a cell's Prolog clauses and answer its `?-` queries, from top to bottom.

        %%prolog [-n N] [-t SECONDS] [-o VARIABLE] [--name NAME] [--tree] [--input LINE...]

        -n, --answers  the most answers to print for each query (default 10)
        -t, --timeout  stop a query after this many seconds
        -o, --output   a Python variable for the last query's answers, as a list of dicts
        --name         replace the cell that last ran under this name
        --tree         also draw each query's resolution tree
        --steps        stop a tree after this many steps (default 500)
        --input        what the program reads, a line for each word, in place of asking you
        """
        given = _parse(line)
        options = CellOptions(
            answers=given.answers,
            timeout=given.timeout,
            rows=[] if given.output else None,
            tree=given.tree,
            steps=given.steps,
            input=given.input and "\n".join(given.input) + "\n",
        )
        if given.output:
            self._shell.user_ns[given.output] = options.rows
        # An id is used once: if Python code calls this magic twice, both programs must stay.
        cell_id, self._cell_id = self._cell_id, None
        self._run("\n" + text, given.name or cell_id, options)  # Line 1 is `%%prolog`.

    @no_var_expand
    def line(self, line: str) -> Prolog | None:
        """The database of the `%%prolog` cells.

        pl = %prolog      the database, as a pysearch.Prolog
        %prolog GOAL      answer one query
        %prolog --reset   empty the database
        """
        goal = line.strip().removeprefix("?-").strip()
        if not goal:
            return self._open().prolog
        if goal != "--reset":
            self._run(f"?- {goal}", None, CellOptions())
        elif self._database:
            self._database.prolog.close()
            self._database = None
        return None

    def _open(self) -> CellDatabase:
        if self._database and not self._database.is_alive():
            print(say.NEW_DATABASE())
            if cells := self._database.labels():
                print(say.RUN_AGAIN(len(cells), cells=", ".join(cells)))
            self._database = None
        self._database = self._database or CellDatabase(display)
        return self._database

    def _run(self, text: str, key: str | None, options: CellOptions) -> None:
        label = f"In[{len(self._shell.history_manager.input_hist_raw) - 1}]"
        try:
            self._open().run(text, label, key, options)
        except Error as error:
            _show_as(error, f"{type(error).__name__}: {error}", *self._source_line(error))
            raise
        except KeyboardInterrupt as interrupt:
            lost = self._database and not self._database.is_alive()
            _show_as(interrupt, say.INTERRUPTED_AND_LOST() if lost else say.INTERRUPTED())
            raise

    def _source_line(self, error: Error) -> list[str]:
        """The line of a cell that an error points to, if it does."""
        text = self._database and self._database.texts.get(error.file or "")
        if not (text and error.line):
            return []
        lines = text.split("\n")[error.line - 1 : error.line]
        return [f"{error.line:>5} | {line}" for line in lines]


def _parse(line: str) -> Any:
    given = _parser.parse_argstring(line)
    if any(bound is not None and not bound > 0 for bound in (given.answers, given.timeout)):
        raise UsageError(say.NOT_POSITIVE())
    if given.output is not None and not given.output.isidentifier():
        raise UsageError(say.NOT_A_VARIABLE(name=given.output))
    if given.steps is not None and not given.tree:
        raise UsageError(resolution.STEPS_NEED_A_TREE())
    return given


def _show_as(error: BaseException, *lines: str) -> None:
    """Have IPython print these lines in place of a traceback through pysearch."""
    error._render_traceback_ = lambda: list(lines)  # type: ignore[attr-defined]
