"""`exercises`, and what it returns."""

import os
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from pysearch.catalog.conventions import choices_of
from pysearch.errors import Error
from pysearch.messages import exercises as say
from pysearch.options import Options
from pysearch.problem import State
from pysearch.read import read_problem
from pysearch.show.exercises.as_html import as_html
from pysearch.show.exercises.as_tex import as_tex
from pysearch.show.exercises.pages import key_page, statement_page
from pysearch.teach.exercises.choose import choose
from pysearch.teach.exercises.files import source, write_folder
from pysearch.teach.exercises.tasks import tasks_for
from pysearch.teach.mark.key import key_to

MOST_EXERCISES = 500


@dataclass(frozen=True, repr=False)
class Exercises:
    """`orders[file][procedure]` is the right answer, for each problem file in the folder."""

    folder: Path
    orders: dict[Path, dict[str, list[State]]]

    def __repr__(self) -> str:
        first = next(iter(self.orders.values()))
        lengths = (say.LENGTH(procedure=name, n=len(order)) for name, order in first.items())
        return "\n".join([say.WRITTEN(len(self.orders), folder=self.folder), *lengths])


def exercises(
    procedures: str | Sequence[str],
    n: int = 1,
    seed: int = 0,
    folder: str | os.PathLike[str] = "exercises",
    **convention: Any,
) -> Exercises:
    """Write `n` problems, and their statements and keys as HTML and LaTeX. No file is replaced.

    The options are `ties`, `repeated`, `test_when` and `weight`.
    """
    if not 1 <= n <= MOST_EXERCISES:
        raise Error(say.HOW_MANY(most=MOST_EXERCISES, number=n))
    names = [procedures] if isinstance(procedures, str) else procedures
    tasks, root = tasks_for(names, choices_of(convention)), Path(folder).expanduser()
    texts, orders, statements, keys = {}, {}, [], []
    for index, graph in enumerate(choose(tasks, n, seed), 1):
        number = f"{index:0{max(2, len(str(n)))}}"
        with read_problem(graph.problem()) as model:
            worked = [(task, key_to(model, task.procedure, Options())) for task in tasks]
        texts[f"{number}.pl"] = source(f"{number}.pl", graph, tasks)
        orders[root / f"{number}.pl"] = {task.name: key.order for task, key in worked}
        statements.append(statement_page(number, graph, tasks))
        keys.append(key_page(number, graph, worked))
    for name, title, pages in ("statements", say.STATEMENTS, statements), ("keys", say.KEYS, keys):
        texts |= {f"{name}.html": as_html(title(), pages), f"{name}.tex": as_tex(pages)}
    write_folder(root, texts)
    return Exercises(root, orders)
