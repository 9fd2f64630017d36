"""The clauses of a `Prolog`, such as a notebook's, as a file. Searching it leaves them alone."""

import shutil
import weakref
from pathlib import Path
from tempfile import mkdtemp

from pysearch.errors import ProblemError
from pysearch.messages import python_problems as say
from pysearch.swi import Prolog

_FOLDER = "pysearch-snapshot-"


def is_snapshot(file: Path) -> bool:
    return file.parent.name.startswith(_FOLDER)


def snapshot(source: Prolog, worker: Prolog) -> Path:
    """The file lasts as long as `source`. Its Python predicates are registered in `worker`."""
    if source.once("current_predicate(pysearch_snapshot:program/1)") is None:
        source.consult(Path(__file__).with_name("snapshot.pl"), module="pysearch_snapshot_loader")
    [row] = source.all("pysearch_snapshot:program(_Text), atom_string(Program, _Text)")
    if not row["Program"]:
        raise ProblemError(say.NO_CLAUSES())
    for key, predicate in source.registered().items():
        module, _, indicator = key.partition(":")
        name, _, arity = indicator.rpartition("/")
        if module == "user":
            outputs = predicate.outputs
            inputs = int(arity) - outputs
            worker.register(
                name, predicate.function, inputs=inputs, outputs=outputs, module="problem"
            )
    file = Path(mkdtemp(prefix=_FOLDER), "database.pl")
    weakref.finalize(source, shutil.rmtree, file.parent, ignore_errors=True)
    file.write_text(row["Program"], "utf-8")
    return file
