"""The Prolog database of a notebook, which knows the cell that each clause came from."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from itertools import count
from math import inf
from pathlib import Path
from typing import Any, NamedTuple

from pysearch.catalog import PROBLEMS
from pysearch.catalog.prolog import Prolog, find_file
from pysearch.errors import Error, WorkerDied
from pysearch.messages import cells as say
from pysearch.resolution import QueryRecorder, ResolutionTree
from pysearch.show.magic.cell import Cell, CellQuery, split
from pysearch.swi.replies import Row
from pysearch.swi.sources import check_size, tidy
from pysearch.terms import Compound, String

DEFAULT_ANSWERS = 10


class CellOptions(NamedTuple):
    """How to run a cell's queries. `rows`, if given, gets the answers of the last one."""

    answers: int | None = None
    timeout: float | None = None
    rows: list[Row] | None = None
    tree: bool = False
    steps: int | None = None
    input: str | None = None


class CellDatabase:
    """One worker. A cell is a source file in it, named by its `label`, such as `In[3]`."""

    def __init__(self, display: Callable[[ResolutionTree], object]) -> None:
        self.prolog = Prolog()
        self._display = display
        self.texts: dict[str, str] = {}  # By label.
        self._owners: dict[str, str] = {}  # The key of each cell that has a program loaded.
        for name in ("cells.pl", "toplevel.pl"):
            self.prolog.consult(Path(__file__).with_name(name))
        self.prolog.show_warnings()
        self.prolog.register("catalogue_file", _catalogue_file, module="pysearch_cells")
        self.prolog.register("replacement_note", _replacement_note, module="pysearch_cells")

    def is_alive(self) -> bool:
        """Whether the worker still answers."""
        with suppress(WorkerDied):
            return self.prolog.once("pysearch_cells:true") is not None
        return False

    def labels(self) -> list[str]:
        """The cells whose programs are loaded."""
        return list(self._owners)

    def run(self, text: str, label: str, key: str | None, options: CellOptions) -> None:
        """Run a cell, in place of the last one with the same `key`: its id, or its `--name`.

        A cell that has neither is known by its program.
        """
        labels = (f"{label}#{n}" if n > 1 else label for n in count(1))
        label = next(free for free in labels if free not in self.texts)
        check_size(len(text), label)
        self.texts[label] = text = tidy(text)
        (found,) = self.prolog.all("pysearch_cells:sentence_ends(Text, Ends)", Text=String(text))
        cell = split(text, found["Ends"])
        key = key or cell.program
        self._forget(key)
        with self._reading(options.input):
            if cell.program:
                self._owners[label] = key
                self._load(cell, label, options)
            for query in cell.final:
                self._ask(query, label, options)

    @contextmanager
    def _reading(self, text: str | None) -> Iterator[None]:
        """Have programs read `text` meanwhile, if there is one."""
        before = self.prolog.input
        if text is not None:
            self.prolog.input = text
        try:
            yield
        finally:
            if text is not None and self.prolog.alive:
                self.prolog.input = before

    def _forget(self, key: str) -> None:
        for label in [label for label, owner in self._owners.items() if owner == key]:
            self.prolog.once("pysearch_cells:forget(Cell)", Cell=label)
            del self._owners[label]

    def _load(self, cell: Cell, label: str, options: CellOptions) -> None:
        """Load all the clauses. Once a query raises or is interrupted, later ones are skipped."""
        stopped: list[BaseException] = []

        def query(index: int) -> None:
            if not stopped:
                try:
                    self._ask(cell.inner[index], label, options)
                except (Exception, KeyboardInterrupt) as error:
                    stopped.append(error)

        self._define("query", query)
        self.prolog.once("pysearch_cells:begin(Cell)", Cell=label)
        try:
            timeout = inf if cell.inner else options.timeout or inf
            self.prolog.consult_text(cell.program, name=label, timeout=timeout)
        except WorkerDied:
            if not stopped:
                raise
        if stopped:
            raise stopped[0]

    def _ask(self, query: CellQuery, label: str, options: CellOptions) -> None:
        rows = options.rows
        if rows is not None:
            rows.clear()
            self._define("keep", lambda bindings: rows.append(_row(bindings)), "pysearch_toplevel")
        if self.prolog.input is None:  # What was typed for one query is not for the next.
            self.prolog.input = None
        print(query.text)
        try:
            (self._draw if options.tree else self._answer)(query, label, options)
        except Error as error:
            if not error.file:
                error.file, error.line = label, query.line
            raise
        print()

    def _draw(self, query: CellQuery, label: str, options: CellOptions) -> None:
        """Answer a query, and show its tree however it ends."""
        recorder = QueryRecorder(self.prolog, options.steps)
        is_unfinished, error = False, None
        try:
            is_unfinished = self._answer(query, label, options, recorder.closure)
        except (Error, KeyboardInterrupt) as raised:
            error = raised
        goal = query.text.removeprefix("?-").removesuffix(".").strip()
        tree = recorder.tree(goal, options.rows or [], is_unfinished, error)
        if tree.end == "limit" and not tree.error:
            print(say.OUT_OF_STEPS(tree.steps))
        self._display(tree)
        if tree.error:
            raise tree.error

    def _answer(
        self, query: CellQuery, label: str, options: CellOptions, recorder: str = "none"
    ) -> bool:
        """Print a query's answers, and say whether there may be more."""
        unfinished = self.prolog.once(
            "pysearch_toplevel:ask(Text, Cell, Line, Most, Keep, Recorder)",
            options.timeout,
            Text=String(query.text + "\n."),  # The last full stop of a cell may be missing.
            Cell=label,
            Line=query.line,
            Most=options.answers or DEFAULT_ANSWERS,
            Keep="false" if options.rows is None else "true",
            Recorder=recorder,
        )
        if unfinished is not None and options.answers is None:
            print(say.MORE_ANSWERS(DEFAULT_ANSWERS))
        return unfinished is not None

    def _define(
        self, name: str, action: Callable[[Any], object], module: str = "pysearch_cells"
    ) -> None:
        """A predicate that calls `action`, and succeeds."""

        def succeeding(argument: Any) -> bool:
            action(argument)
            return True

        self.prolog.register(name, succeeding, outputs=0, module=module)


def _row(bindings: tuple[Compound, ...]) -> Row:
    return {name: value for name, value in (b.args for b in bindings) if not name.startswith("_")}


def _replacement_note(predicate: str, source: str) -> str:
    return say.REPLACED(predicate=predicate, source=source)


def _catalogue_file(name: str) -> Compound | None:
    """Our file of that name, as `problem(File)` or `procedure(File)`, or `unknown(Message)`."""
    try:
        file = find_file(name)
    except Error as error:
        return Compound("unknown", (str(error),))
    if not isinstance(file, Path):
        return None
    is_problem = any(entry.prolog_file == file for entry in PROBLEMS.values())
    return Compound("problem" if is_problem else "procedure", (str(file),))
