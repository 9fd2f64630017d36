"""`pysearch lessons`."""

from importlib.util import find_spec
from pathlib import Path
from typing import Annotated

from typer import Argument

from pysearch.messages import installing as say
from pysearch.shell import command_line, this_python
from pysearch.teach.lessons import copy_lessons


def lessons(folder: Annotated[Path, Argument(metavar="DIR", help=say.LESSONS_FOLDER())]) -> None:
    folder = folder.expanduser()
    new, kept = copy_lessons(folder)
    print(say.COPIED(len(new), folder=folder))
    for file in kept:
        print(say.KEPT(file=file))
    if not find_spec("jupyterlab"):
        print(say.GET_JUPYTER(python=this_python()))
    if not find_spec("kanren"):
        print(say.GET_KANREN(python=this_python()))
    print(say.OPEN_THEM(python=this_python(), folder=command_line([str(folder)])))
