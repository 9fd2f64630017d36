"""What commands print, and the status that they exit with."""

import sys
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, redirect_stdout

from rich.console import Console

from pysearch.checks.progress import Progress
from pysearch.messages import commands as say

OK, FAILED, BAD_INPUT, LIMIT = 0, 1, 2, 3
INTERRUPTED, CLOSED_PIPE = 130, 141  # as a shell reports SIGINT and SIGPIPE

# With markup, emoji and highlighting off, a user's text is printed as it is.
console = Console(markup=False, emoji=False, highlight=False)
errors = Console(markup=False, emoji=False, highlight=False, stderr=True, soft_wrap=True)
if not console.is_terminal:
    console.width = 200  # Lines that go to a file are not folded to fit a screen.


@contextmanager
def working(label: str) -> Iterator[None]:
    """Show a spinner and the time taken, if someone is watching."""
    if not errors.is_terminal:
        yield
        return
    from rich import progress

    words = progress.TextColumn("{task.description}", markup=False)
    columns = progress.SpinnerColumn(), words, progress.TimeElapsedColumn()
    with progress.Progress(
        *columns, console=errors, transient=True, redirect_stdout=sys.stdout.isatty()
    ) as spinner:
        spinner.add_task(label)
        yield


@contextmanager
def progress_bar(label: str) -> Iterator[Progress]:
    """On stderr, if someone is watching."""
    from rich import progress

    with progress.Progress(
        console=errors, transient=True, disable=not errors.is_terminal, redirect_stdout=False
    ) as bar:
        task = bar.add_task(label, total=None)
        yield lambda done, total: bar.update(task, completed=done, total=total)


def verdict_status(passed: bool, complete: bool) -> int:
    """A check that passed only as far as a limit let it go has its own status."""
    return FAILED if not passed else OK if complete else LIMIT


def quiet_stdout(wanted: bool = True) -> AbstractContextManager[object]:
    """Send what a problem prints to stderr, so that stdout holds the result alone."""
    return redirect_stdout(sys.stderr if wanted else sys.stdout)


def emit_json(data: object) -> None:
    import json

    print(json.dumps(data, ensure_ascii=False))


def complain(error: BaseException) -> None:
    from pysearch.read.python_files import located

    errors.print(say.ERROR(error=located(error)), style="red")


def as_json(error: BaseException) -> dict[str, object]:
    from pysearch.read.python_files import located

    suggestions = getattr(error, "suggestions", ())
    return {"error": str(located(error)), "suggestions": [list(each) for each in suggestions]}
