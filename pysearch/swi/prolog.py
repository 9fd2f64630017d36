"""`Prolog`: one SWI-Prolog database, by default in a process of its own."""

import os
import sys
import weakref
from collections.abc import Callable
from functools import lru_cache
from typing import Any, Self

from pysearch.errors import Error, PrologError
from pysearch.host import IN_BROWSER
from pysearch.messages import bridge as say
from pysearch.swi.callbacks import Predicate
from pysearch.swi.console import Input
from pysearch.swi.query import Query
from pysearch.swi.replies import Row
from pysearch.swi.session import Session
from pysearch.swi.sources import check_size, read_source, system_path, tidy
from pysearch.swi.transport import Transport
from pysearch.swi.wire import encode_text
from pysearch.terms import canonical

DEFAULT_MEMORY = 2**30
LOAD_TIMEOUT = 30.0
_LEAST_MEMORY = 2**20


class Prolog:
    """An isolated SWI-Prolog. Any number may be open, and threads may share one.

    `memory` bounds it, in bytes. `timeout` is the default for its queries, in seconds.
    `input` is the text that its programs read; by default they ask the user, and with False they
    find the end of the file. `transport` makes what runs it from `memory`; the default is a
    worker process.
    """

    def __init__(
        self,
        *,
        memory: int = DEFAULT_MEMORY,
        timeout: float | None = None,
        input: Input = None,
        transport: Callable[[int], Transport] | None = None,
    ) -> None:
        if memory < _LEAST_MEMORY:
            raise Error(say.TOO_LITTLE_MEMORY(least=_LEAST_MEMORY))
        transport = transport or _usual_transport()
        self.timeout = timeout
        self._session = Session(transport(int(memory)))
        self._session.console.give(input)
        self._close = weakref.finalize(self, self._session.transport.close)

    @property
    def alive(self) -> bool:
        """Whether the database is still there. It is not after `close`, `halt` or a crash."""
        return self._session.transport.alive

    @property
    def input(self) -> Input:
        """What programs read. Setting it drops whatever they have left unread."""
        return self._session.console.given

    @input.setter
    def input(self, given: Input) -> None:
        self.once("pysearch_printing:forget_input")
        self._session.console.give(given)

    def show_warnings(self) -> None:
        """From now on, warn of singleton variables and discontiguous clauses, as swipl does."""
        self.once("pysearch_loading:show_warnings")

    def consult(
        self, path: str | os.PathLike[str], *, module: str = "user", timeout: float | None = None
    ) -> None:
        """Load a file, in place of what it defined before. Its `.pl` may be left out."""
        name = os.path.abspath(os.path.expanduser(path))
        if not os.path.isfile(name) and os.path.isfile(name + ".pl"):
            name += ".pl"
        if any("\udc80" <= letter <= "\udcff" for letter in name):
            raise PrologError(say.UNENCODABLE_PATH(), file=name)
        self._load(read_source(name), self.name_of(name), module, timeout)

    def name_of(self, path: str | os.PathLike[str]) -> str:
        """What Prolog calls the file at a full path, as in `source_file/2`.

        On Windows that has forward slashes and, in some versions, no capitals.
        """
        if sys.platform != "win32":
            return os.fspath(path)
        [row] = self.all("system:absolute_file_name(Path, Name)", Path=os.fspath(path))
        return str(row["Name"])

    def consult_text(
        self,
        source: str,
        *,
        name: str | None = None,
        module: str = "user",
        timeout: float | None = None,
    ) -> None:
        """Load clauses and directives, in place of those loaded before under the same `name`."""
        name = name or f"<text {next(self._session.numbers)}>"
        check_size(len(source), name)
        self._load(tidy(source), name, module, timeout)

    def once(self, goal: str, /, timeout: float | None = None, **values: Any) -> Row | None:
        """The first answer, or None. `values` gives terms for some of the goal's variables."""
        rows = self._ask("once", _goal(goal, values), timeout)
        return rows[0] if rows else None

    def all(self, goal: str, /, timeout: float | None = None, **values: Any) -> list[Row]:
        """Every answer. If an `Error` comes first, its `answers` has those that were found."""
        return self._ask("all", _goal(goal, values), timeout)

    def query(self, goal: str, /, timeout: float | None = None, **values: Any) -> Query:
        """The answers, each computed when it is asked for."""
        timeout = self.timeout if timeout is None else timeout
        return Query(self, self._session, _goal(goal, values), timeout)

    def register(
        self,
        name: str,
        function: Callable[..., Any],
        *,
        inputs: int | None = None,
        outputs: int = 1,
        module: str = "user",
    ) -> None:
        """Define `name(Inputs..., Outputs...)` by a function of the inputs.

        It returns the output (a tuple, if there are several), or None or False to fail. With no
        outputs it is a test. If it returns an iterator, as a generator does, each item is one
        solution. `inputs` defaults to the number of its required parameters.
        """
        inputs = _required_parameters(function) if inputs is None else inputs
        if not callable(function) or inputs < 0 or outputs < 0:
            raise Error(say.BAD_REGISTRATION())
        name = tidy(name)
        indicator = f"{name}/{inputs + outputs}"
        predicate = Predicate(indicator, function, outputs)
        key = self._session.callbacks.define(f"{module}:{indicator}", predicate)
        self._ask("register", canonical((key, module, name, inputs, outputs)), None)

    def registered(self) -> dict[str, Predicate]:
        """The predicates that `register` has defined, by `module:name/arity`."""
        return dict(self._session.callbacks.predicates)

    def end_line(self) -> None:
        """Print a new line if the program's output has stopped in the middle of one."""
        self._session.console.end_line()

    def close(self) -> None:
        """End SWI-Prolog. The database and any open queries go with it."""
        self._close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def _load(self, source: str, name: str, module: str, timeout: float | None) -> None:
        timeout = LOAD_TIMEOUT if timeout is None else timeout
        try:
            self._ask("load", f"{encode_text(source)},{canonical((name, module))}", timeout)
        except Error as error:
            error.file = error.file or system_path(name)
            raise

    def _ask(self, verb: str, arguments: str, timeout: float | None) -> list[Row]:
        number = next(self._session.numbers)
        timeout = self.timeout if timeout is None else timeout
        return self._session.ask(number, f"{verb}({number},{arguments})", timeout)


def _usual_transport() -> Callable[[int], Transport]:
    """Imported late, because not every Python can start a process."""
    if IN_BROWSER:
        from pysearch.swi.webassembly import WebAssemblyTransport

        return WebAssemblyTransport
    from pysearch.swi.process_transport import ProcessTransport

    return ProcessTransport


def _goal(text: str, values: dict[str, Any]) -> str:
    """A goal's text, then the values of its variables: they are never pasted into the text."""
    quoted = _quote_remembered(text) if len(text) < 1000 else _quote(text)
    if not values:
        return f"{quoted},[]"
    given = [f"=({_quote_remembered(name)},{canonical(value)})" for name, value in values.items()]
    return f"{quoted},[{','.join(given)}]"


def _quote(text: str) -> str:
    return encode_text(tidy(text))


_quote_remembered = lru_cache(maxsize=512)(_quote)


def _required_parameters(function: Callable[..., Any]) -> int:
    from inspect import signature

    try:
        parameters = signature(function).parameters.values()
    except (TypeError, ValueError):
        raise Error(say.UNKNOWN_INPUTS(function=function)) from None
    return sum(p.default is p.empty and p.kind < p.VAR_POSITIONAL for p in parameters)
