"""One student's files, read into memory within limits. An inner zip becomes a folder."""

import re
import sys
from collections.abc import Iterable
from itertools import islice
from posixpath import normpath

from pysearch.files import without_forbidden
from pysearch.messages import grading as say
from pysearch.teach.grade.archives import Member, Refused, in_inner_zip, is_clutter
from pysearch.teach.grade.notebooks import programs_in

PROGRAMS = ".py", ".pl"
OPENED = *PROGRAMS, ".ipynb", ".zip"
OTHER_ARCHIVES = ".rar", ".7z", ".tar", ".gz", ".tgz"
MAX_BYTES, MAX_FILES, MAX_ZIPS = 50 * 2**20, 2000, 3


def leaves_its_folder(path: str) -> bool:
    return bool(re.match(r"/|[A-Za-z]:(/|$)", path)) or ".." in path.split("/")


class Unpacked:
    """Raises `Refused` for a submission that is past a limit, or damaged.

    `files` are by path. `origins` gives the notebook that a program was taken from.
    """

    def __init__(self, members: Iterable[Member]) -> None:
        self.files: dict[str, bytes] = {}
        self.origins: dict[str, str] = {}
        self.notes: list[str] = []
        self._bytes = self._count = 0
        self._add_all(members, "", 0)

    def _add_all(self, members: Iterable[Member], folder: str, zips: int) -> None:
        wanted = (member for member in members if not is_clutter(member.path))
        listed = [*islice(wanted, MAX_FILES + 1)]
        self._count += len(listed)
        if self._count > MAX_FILES:
            raise Refused(say.TOO_MANY_FILES(most=MAX_FILES))
        for member in listed:
            if leaves_its_folder(member.path):
                raise Refused(say.LEAVES_ITS_FOLDER(file=member.path))
            path = normpath(folder + member.path)
            if sys.platform == "win32":  # A Mac's `notes 10:30.txt` is no reason to refuse it all.
                path = "/".join(map(without_forbidden, path.split("/")))
            try:
                self._add(path, self._read(member), zips)
            except Refused:
                raise
            except Exception as error:  # A damaged zip raises errors of a dozen classes.
                raise Refused(say.CANNOT_UNPACK(file=path, reason=error)) from None

    def _read(self, member: Member) -> bytes:
        """What a zip says of its sizes is not relied on."""
        content = member.read(MAX_BYTES - self._bytes + 1)
        self._bytes += len(content)
        if self._bytes > MAX_BYTES:
            raise Refused(say.TOO_LARGE(megabytes=MAX_BYTES >> 20))
        return content

    def _add(self, path: str, content: bytes, zips: int) -> None:
        if path.lower().endswith(".zip"):
            if zips == MAX_ZIPS:
                raise Refused(say.TOO_MANY_ZIPS(file=path, most=MAX_ZIPS))
            self._add_all(in_inner_zip(content), f"{path}/", zips + 1)
        elif path.lower().endswith(".ipynb"):
            programs, notes = programs_in(path, content)
            self.notes += notes
            for name, text in programs.items():
                if name not in self.files:
                    self.files[name], self.origins[name] = text.encode(errors="replace"), path
        else:
            self.files[path] = content
            self.origins.pop(path, None)
