"""A Prolog program's standard streams, in Python: what it prints, and who answers `read/1`."""

import builtins
import io
import sys
from types import BuiltinFunctionType
from typing import Any, Literal

from pysearch.errors import Error, PrologError
from pysearch.messages import bridge as say
from pysearch.swi.clock import waiting
from pysearch.swi.sources import tidy
from pysearch.swi.wire import encode_text

Input = str | Literal[False] | None
"""What a program reads: this text; nothing but the end of the file; or what the user gives it."""

_PIECE = 1000  # library(prolog_stream) finds the end of the file after exactly 1,024 characters.
_LONGEST_PROMPT = 200


class Console:
    """The streams of one SWI-Prolog. `bridge/printing.pl` is the other side."""

    def __init__(self) -> None:
        self._unfinished = ""  # The line that the program was writing when it began to read.
        self._printed = ""  # The end of what it has printed since it last read.
        self.give(None)

    def give(self, given: Input) -> None:
        """Read from `given` from now on."""
        if not (given is None or given is False or isinstance(given, str)):
            raise Error(say.BAD_INPUT())
        self.given = given
        self._text = io.StringIO(tidy(given or "").removesuffix("\n") + "\n" if given else "")
        self._line = io.StringIO()  # It goes to Prolog in pieces.
        self._has_read = self._has_ended = self._lacks_full_stop = False

    def write(self, stream: str, text: str) -> None:
        """Print on `stdout` or `stderr`, or keep a `prompt` for the read that follows."""
        if stream == "prompt":
            self._unfinished += text
        else:
            self._printed = (self._printed + text)[-_LONGEST_PROMPT:]
            _show(getattr(sys, stream), text)

    def note(self, stream: str, sentence: str) -> None:
        """Print a sentence of ours, on a line of its own."""
        fresh_line = "\n" if self._is_in_mid_line() else ""
        self.write(stream, f"{fresh_line}{sentence}\n")

    def end_line(self) -> None:
        """Finish the line that the program has left unfinished, if there is one."""
        if self._is_in_mid_line():
            self.write("stdout", "\n")

    def read(self, wanted: str, prompt: str) -> str:
        """The reply to a program that wants a `term` or `text`. `prompt` is that of `prompt/2`."""
        if self.given is False:
            self.write("stdout", self._take_unfinished())
            self.note("stderr", say.NOBODY_IS_ASKED())
            return "nobody"
        piece, is_shown = self._line.read(_PIECE), False
        if not piece:
            with waiting():
                line, is_shown = self._next_line(wanted, prompt)
            self._line = io.StringIO(tidy(line))
            piece = self._line.read(_PIECE)
        return f"{'typed' if is_shown else 'piped'}({encode_text(piece)})"

    def _is_in_mid_line(self) -> bool:
        return self._printed[-1:] not in ("", "\n")

    def _take_unfinished(self) -> str:
        unfinished, self._unfinished = self._unfinished, ""
        return unfinished

    def _next_line(self, wanted: str, prompt: str) -> tuple[str, bool]:
        """A line, or "" at the end of the file, and whether the user's screen shows it."""
        unfinished = self._take_unfinished()
        if self.given is None and (_in_notebook() or _at_terminal()):
            return self._ask(unfinished, wanted, prompt), True
        self.write("stdout", unfinished)
        line = _piped_line() if self.given is None else self._text.readline()
        if not line:
            self._reach_the_end()
            return "", False
        self._has_read, self._has_ended = True, False
        if is_shown := bool(self.given) and self._is_in_mid_line():
            self.write("stdout", line)  # A given answer follows its question, as a typed one does.
        return line, is_shown

    def _reach_the_end(self) -> None:
        """A program may find the end of its input once. It may not go on as if it had answers."""
        if not self._has_read:
            raise PrologError(say.NOBODY_CAN_ANSWER())
        if self._has_ended:
            raise PrologError(say.READS_PAST_THE_END())
        self.note("stderr", say.INPUT_HAS_ENDED())
        self._has_ended = True

    def _ask(self, unfinished: str, wanted: str, prompt: str) -> str:
        """A line from a person, who may end the file with Ctrl-D."""
        if wanted == "term" and self._lacks_full_stop and not (unfinished or self._printed):
            prompt = f"{say.END_WITH_A_FULL_STOP()} {prompt}"
        elif not unfinished and self._printed.strip() and _in_notebook():
            # Some notebooks show the box far from the output, so it repeats the question.
            prompt = f"{self._printed.strip().splitlines()[-1]} {prompt}"
        elif self._is_in_mid_line():
            prompt = ""
        try:
            line = input(unfinished or prompt) + "\n"
        except EOFError:
            line = ""
        except NotImplementedError:  # A notebook that runs with no one at it.
            self.write("stdout", unfinished)
            raise PrologError(say.NOBODY_CAN_ANSWER()) from None
        except UnicodeError:
            raise PrologError(say.INPUT_IS_NOT_TEXT(encoding=sys.stdin.encoding)) from None
        self._printed = ""
        self._lacks_full_stop = wanted == "term" and bool(line) and not line.rstrip().endswith(".")
        return line


def _in_notebook() -> bool:
    """A kernel puts its own `input` in the place of Python's."""
    return not isinstance(builtins.input, BuiltinFunctionType)


def _at_terminal() -> bool:
    if sys.stdin is None or sys.stdin.closed or not sys.stdin.isatty():
        return False
    # Windows calls NUL a terminal too, but Python reads that as it does a file.
    beneath = getattr(getattr(sys.stdin, "buffer", None), "raw", None)
    return not (sys.platform == "win32" and isinstance(beneath, io.FileIO))


def _piped_line() -> str:
    """The next line of the standard input. One that is closed has none."""
    try:
        if sys.stdout:
            sys.stdout.flush()  # The other end may be waiting for the question.
        line: str = sys.stdin.readline() if sys.stdin else ""
        line.encode()
    except UnicodeError:
        raise PrologError(say.INPUT_IS_NOT_TEXT(encoding=sys.stdin.encoding)) from None
    except (OSError, ValueError):
        return ""
    return line


def _show(stream: Any, text: str) -> None:
    """Print what Prolog printed, even where the stream's encoding lacks a character."""
    if stream is not None and text:
        encoding = getattr(stream, "encoding", None) or "utf-8"
        stream.write(text.encode(encoding, "backslashreplace").decode(encoding))
