"""What commands print, and the status that they exit with."""

import sys
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, redirect_stdout

from rich.console import Console

from pysearch.errors import Error

OK, FAILED, BAD_INPUT, LIMIT = 0, 1, 2, 3
CLOSED_PIPE = 141  # as a shell reports SIGPIPE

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
    from rich.progress import Progress, SpinnerColumn, TextColumn, TimeElapsedColumn

    columns = SpinnerColumn(), TextColumn("{task.description}", markup=False), TimeElapsedColumn()
    with Progress(
        *columns, console=errors, transient=True, redirect_stdout=sys.stdout.isatty()
    ) as progress:
        progress.add_task(label)
        yield


def quiet_stdout(wanted: bool = True) -> AbstractContextManager[object]:
    """Send what a problem prints to stderr, so that stdout holds the result alone."""
    return redirect_stdout(sys.stderr if wanted else sys.stdout)


def emit_json(data: object) -> None:
    import json

    print(json.dumps(data, ensure_ascii=False))


def complain(error: BaseException) -> None:
    if not isinstance(error, Error) or error.file is None:
        from pysearch.search.python_files import located

        error = located(error)
    errors.print(f"error: {error}", style="red")
