"""A port in a process of its own, where whatever it does harms nothing else.

The child runs the port on the cases that it is sent, and says what happened. It never sees the
reference's runs, and takes no part in the verdict. As the port can make it say anything, the parent
walks each answer through its own copy of the problem, and counts the steps itself.
"""

import os
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from typing import Any

from pysearch.catalog import Procedure
from pysearch.checks.deeds import Misbehaved, fault_of
from pysearch.checks.verify.cases import Bench, Case, Trial
from pysearch.checks.verify.confinement import Confinement
from pysearch.checks.verify.parcels import Claim, Malformed
from pysearch.checks.verify.ports import Port, does_not_load
from pysearch.checks.verify.supervisor import Supervised
from pysearch.messages import grading
from pysearch.messages import verdicts as say
from pysearch.options import Options
from pysearch.problem import Problem
from pysearch.reading import Reading
from pysearch.runs import Run
from pysearch.runs.answers import describe
from pysearch.runs.events import Answered, Call, Ended, Event, Expanded, Tested

Account = tuple[tuple[Call | Claim, ...], Ended, tuple[int, ...], bool, Reading, str]
"""Of one run: what it did, how it ended, its draws, `returns_one`, its reading and its output."""

_GRACE = 3.0
"""How long a port that ignores its time limit is given, in seconds, before it is killed."""
_START = 10.0
_IN_ALL = 20
"""The time limit for all the problems together, as a multiple of the limit for one."""


class IsolatedPort:
    """Calling it runs the port on one trial. Once the process is gone, every run says why.

    Given `files`, it runs among copies of them, and `file` names one of these. `problem_of`
    saves making each problem again for each port.
    """

    def __init__(
        self,
        file: str,
        reference: Procedure,
        options: Options,
        files: Mapping[str, bytes] | None = None,
        confinement: Confinement | None = None,
        problem_of: Callable[[Case], Problem] | None = None,
    ) -> None:
        self._file, self._options = file, options
        self._reference = replace(reference, function=None)  # A teacher's code stays here.
        self._loaded: Procedure
        self._is_copy = files is not None
        self._left = _IN_ALL * options.timeout
        self._bench = Bench(options)
        self._problem_of = problem_of or self._bench.problem
        self._child = Supervised(_serve, options.memory, files, confinement)

    def load(self) -> Procedure | Misbehaved:
        """As `Port.load`. Its own process stops it more gently than we can, and at less memory."""
        options, path = self._options, Path(self._file).expanduser().absolute()
        file = self._file.encode() if self._is_copy else os.fsencode(path)
        setup = file, self._reference, options.but(memory=options.memory / 2)
        seconds = options.timeout + _START
        told: Procedure | Misbehaved = self._child.ask(setup, seconds, Procedure | Misbehaved)
        if self._child.fate:
            return does_not_load(self._file, self._child.fate)
        if isinstance(told, Misbehaved):
            return told
        is_prolog, own = told.engine == "prolog", None if self._is_copy else path
        self._loaded = replace(
            told,
            family="user",
            port_of=self._reference,
            guarantees=None,
            python_file=None if is_prolog else own,
            prolog_file=own if is_prolog else None,
        )
        return self._loaded

    def __call__(self, trial: Trial) -> Run:
        began, child = time.monotonic(), self._child
        account = child.ask(trial, self._options.timeout + _GRACE, Account)
        self._left -= time.monotonic() - began
        if self._left < 0:
            child.end("loops", say.TOO_LONG_IN_ALL(seconds=_IN_ALL * self._options.timeout))
        if account is not None:
            try:
                return self._checked(account, trial)
            except Malformed:
                child.end("crashes", grading.GARBLES())
        return Run("", self._loaded, self._loaded.engine, (Ended("error", child.fate),))

    def close(self) -> None:
        self._child.close()
        self._bench.close()

    def abort(self) -> None:
        """End the process, from any thread."""
        self._child.abort()

    def _checked(self, account: Account, trial: Trial) -> Run:
        deeds, ended, draws, returns_one, reading, printed = account
        port, problem = self._loaded, self._problem_of(trial.case)
        counted = Expanded if port.counts_expansions else Tested
        events: list[Event] = []
        tests = 0
        for deed in deeds:
            if isinstance(deed, Claim):
                solution = describe(problem, problem.starts, port, *deed, trusted=False)
                events.append(Answered(solution, tests))
            else:
                events.append(deed)
                tests += type(deed) is counted
        run = Run(
            problem.name,
            port,
            port.engine,
            (*events, ended),
            tests,
            draws=draws,
            returns_one=returns_one,
            files=tuple(filter(None, (port.python_file, port.prolog_file))),
            reading=reading,
            printed=printed,
        )
        if not _may_end_so(run, trial):
            raise Malformed
        return run


def _may_end_so(run: Run, trial: Trial) -> bool:
    """The judge excuses a run that was cut short, so it must really have got that far."""
    if run.end == "more":
        return len(run.answers) == trial.answers and not run.stopped_by
    if run.end == "exhausted":
        return len(run.answers) < trial.answers and not run.stopped_by
    if run.limit == "tests":
        steps = sum(type(event) in (Tested, Expanded) for event in run.events)
        return run.end == "limit" and steps >= trial.max_tests
    return run.end == "error" and run.stopped_by is not None


def _serve(requests: Iterator[Any]) -> Iterator[object]:
    """The child's part."""
    file, reference, options = next(requests)
    with closing(Port(reachable(file), reference, options)) as port:
        loaded = port.load()
        yield replace(loaded, port_of=None) if isinstance(loaded, Procedure) else loaded
        yield from (_account(port(trial)) for trial in requests)


def _account(run: Run) -> Account:
    fault = fault_of(run)  # An error's traceback does not travel, so it is worded here.
    *events, ended = run.ended_by(fault).events if fault else run.events
    deeds: Any = tuple(
        Claim(event.solution.answer, event.solution.statistics)
        if type(event) is Answered
        else event
        for event in events
    )
    assert isinstance(ended, Ended)
    return deeds, ended, run.draws, run.returns_one, run.reading, run.printed


def reachable(file: bytes) -> str:
    """A copy is run from its own folder, where its data files are.

    Prolog cannot name a path that is not UTF-8, as zip files leave: then a link stands in.
    """
    if not os.path.isabs(file):
        file = os.path.abspath(file)
        os.chdir(os.path.dirname(file))
    name = file.decode(errors="replace")
    if name.encode() == file or not name.lower().endswith(".pl"):
        return os.fsdecode(file)
    link = os.path.basename(name)
    os.symlink(file, link)
    return link
