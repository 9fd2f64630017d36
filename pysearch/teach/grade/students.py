"""Who handed in which files."""

import zipfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from unicodedata import normalize

from pysearch.errors import Error
from pysearch.files import reason_for
from pysearch.messages import grading as say
from pysearch.teach.grade import moodle
from pysearch.teach.grade.archives import Member, in_folder, in_zip, is_clutter, readable
from pysearch.teach.grade.unpacking import OPENED, OTHER_ARCHIVES, leaves_its_folder


@dataclass
class Student:
    """`id` is Moodle's, if any. `prefix` was taken off the front of each member's path."""

    name: str
    id: str = ""
    prefix: str = ""
    members: list[Member] = field(default_factory=list)
    wrote_online: bool = False


@contextmanager
def class_in(source: Path, spared: set[Path]) -> Iterator[tuple[list[Student], list[str]]]:
    """The students of a folder or a zip in order of name, and the files that are nobody's."""
    with ExitStack() as closing:
        if source.is_file():
            members = [*in_zip(closing.enter_context(_opened(source)))]
        else:
            members = [*_in_class_folder(source, spared)]
        members = [member for member in members if not is_clutter(member.path)]
        students, ignored = _students(members, _wrapper(members, source.is_file()))
        paths = (member.path.lower() for student in students for member in student.members)
        if not any(path.endswith(OPENED) for path in paths):
            raise Error(say.NO_SUBMISSIONS(), file=str(source))
        yield sorted(students, key=lambda s: (normalize("NFD", s.name.lower()), s.id)), ignored


def _opened(file: Path) -> zipfile.ZipFile:
    try:
        return zipfile.ZipFile(file)
    except (OSError, ValueError, NotImplementedError, zipfile.BadZipFile) as error:
        raise Error(say.NOT_A_CLASS(reason=error), file=str(file)) from None


def _in_class_folder(folder: Path, spared: set[Path]) -> Iterator[Member]:
    try:
        entries = sorted(folder.iterdir())
    except OSError as error:
        raise Error(say.CANNOT_READ_FOLDER(reason=reason_for(error)), file=str(folder)) from None
    for entry in entries:
        if entry.resolve() not in spared and not is_clutter(entry.name):
            if entry.is_dir():  # It gets a row even if it is empty.
                yield Member(f"{readable(entry.name)}/", lambda most: b"")
            yield from in_folder(entry, readable(entry.name))


def _wrapper(members: list[Member], is_zip: bool) -> str:
    """The one folder that holds the whole class, as when a teacher zips or unzips it."""
    parts = [member.path.split("/") for member in members]
    tops = {each[0] for each in parts}
    if len(tops) != 1 or min(map(len, parts)) == 1 or moodle.named(top := tops.pop()):
        return ""
    return f"{top}/" if is_zip or any(moodle.named(each[1]) for each in parts) else ""


def _students(members: list[Member], wrapper: str) -> tuple[list[Student], list[str]]:
    students: dict[tuple[str, str], Student] = {}
    ignored = []
    for member in members:
        top, slash, below = member.path.removeprefix(wrapper).partition("/")
        if named := moodle.named(top):
            student = students.setdefault((named.id, ""), Student(named.student, named.id))
            if named.plugin == "onlinetext":
                student.wrote_online = True
                continue
            path = f"{named.rest}{slash}{below}" if named.rest else below
        elif not leaves_its_folder(f"{top}{slash}") and (slash or _is_handed_in(top)):
            student = students.setdefault(("", top), Student(top))
            path = below if slash else top
        else:
            ignored += [member.path] if top or below else []
            continue
        if path:
            student.prefix = member.path.removesuffix(path)
            student.members.append(member._replace(path=path))
    return [*students.values()], ignored


def _is_handed_in(file: str) -> bool:
    return file.lower().endswith((*OPENED, *OTHER_ARCHIVES, ".py.txt", ".pl.txt"))
