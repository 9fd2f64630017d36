"""How Moodle names the files of an assignment, in a download and in an upload of feedback."""

import re
from typing import NamedTuple

_PREFIX = re.compile(r"(.*?)_(\d+)_assignsubmission_([a-z0-9]+)(?:_(.*))?", re.S)


class Named(NamedTuple):
    """`plugin` is "file" or "onlinetext". In the flat layout, `rest` is the file's own name."""

    student: str
    id: str
    plugin: str
    rest: str


def named(entry: str) -> Named | None:
    """
    >>> named("Ana Pérez_71_assignsubmission_file_a_star.py")
    Named(student='Ana Pérez', id='71', plugin='file', rest='a_star.py')
    """
    found = _PREFIX.fullmatch(entry)
    return Named(*found.groups("")) if found else None


def feedback_folder(student: str, id: str) -> str:
    """Moodle takes the id from between the first two underscores.

    The last one is needed before Moodle 4.1, and allowed since.
    """
    return f"{student.replace('_', ' ')}_{id}_assignsubmission_file_"
