"""The commands on a student's own programs: ask a Prolog one, run a Python one, read a file."""

from base64 import b64decode
from types import ModuleType

from pysearch.catalog.prolog import Prolog
from pysearch.errors import WorkerDied
from pysearch.messages import bridge
from pysearch.options import Options
from pysearch.playground.events import Events
from pysearch.playground.request import Request, own_file
from pysearch.playground.results import Result, failure
from pysearch.read.python_files import existing, load
from pysearch.resolution import resolve
from pysearch.resolution.answers import Goal, QueryAnswer
from pysearch.swi.sources import read_source

_ANSWERS = 10


def query(request: Request, events: Events) -> Result:
    def show(answer: QueryAnswer) -> None:
        events.answer(str(answer))

    n, steps = request.options.pop("n", _ANSWERS), request.options.pop("steps", None)
    options, goal = Options.of(**request.options), request.get("goal") or ""
    with Prolog(memory=int(options.memory), timeout=options.timeout) as prolog:
        if luck := request.get("luck"):
            # Each query has an engine, and each engine its own random numbers.
            prolog.once("thread_initialization(set_random(seed(Luck)))", Luck=luck)
        prolog.show_warnings()
        for file in request.get("consult") or ():
            prolog.consult(file, timeout=options.timeout)
        if request.get("tree"):
            tree = resolve(prolog, goal, n, steps, None, {}, show)
            return {"html": tree.html()} | (failure(tree.error) or _ending(len(tree.answers), n))
        try:
            return _ending(len([*map(show, Goal(prolog, goal).answers(n))]), n)
        except WorkerDied as death:
            if not death.halted:
                raise
            return {"text": bridge.CALLED(predicate="halt")}  # Many a menu ends so.


def _ending(answers: int, wanted: int) -> Result:
    return {"more": answers == wanted} if answers else {"text": "false"}


def script(request: Request, events: Events) -> Result:
    """Run a Python file as `python FILE` does, but within the limits."""
    file = existing(request["file"])

    def run(source: str, module: ModuleType) -> None:
        module.__name__ = "__main__"
        try:
            exec(compile(source, file, "exec"), vars(module))
        except SystemExit as exit:
            if exit.code:
                raise

    load(file, Options.of(**request.options), run)
    return {}


def decode(request: Request, events: Events) -> Result:
    """The text of a file that the student has opened, however it was saved."""
    file = own_file(request["name"])
    file.write_bytes(b64decode(request.get("bytes") or ""))
    return {"text": read_source(file)}
