"""What commands print, and the status that they exit with."""

import sys
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext, redirect_stdout

from rich.console import Console

from pysearch.messages import commands as say
from pysearch.progress import Status, shown_on

OK, FAILED, BAD_INPUT, LIMIT = 0, 1, 2, 3
INTERRUPTED, CLOSED_PIPE = 130, 141  # as a shell reports SIGINT and SIGPIPE

# With markup, emoji and highlighting off, a user's text is printed as it is.
console = Console(markup=False, emoji=False, highlight=False)
errors = Console(markup=False, emoji=False, highlight=False, stderr=True, soft_wrap=True)
if not console.is_terminal:
    console.width = 200  # Lines that go to a file are not folded to fit a screen.


@contextmanager
def working(quiet: bool = True) -> Iterator[None]:
    """Show progress at a terminal. If `quiet`, what a problem prints is kept out of stdout."""
    with _progress_bar() if errors.is_terminal else nullcontext(), quiet_stdout(quiet):
        yield


@contextmanager
def _progress_bar() -> Iterator[None]:
    """It stays below whatever is printed meanwhile."""
    from rich import progress

    words = progress.TextColumn("{task.description}", markup=False)
    columns = progress.SpinnerColumn(), progress.BarColumn(20), words
    bar = progress.Progress(
        *columns, console=errors, transient=True, redirect_stdout=sys.stdout.isatty()
    )
    task = bar.add_task("", total=None)

    def show(status: Status | None) -> None:
        text, done, total = status or ("", 0, None)
        bar.update(task, description=text, completed=done, total=total)

    with bar, shown_on(show):
        yield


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
