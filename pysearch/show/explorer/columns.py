"""A recording as the JSON that run.js reads: columns of numbers, and each text only once."""

import json
import re
from collections.abc import Iterable

from pysearch.messages import explorer as say
from pysearch.problem import Problem, State
from pysearch.runs import Run
from pysearch.runs.recording import Recording, Turn
from pysearch.runs.tree_recorder import KEPT_IN_ORDER
from pysearch.show.explorer.words import words
from pysearch.show.pictures import MAX_TERM_LENGTH, picture
from pysearch.show.strip import summary
from pysearch.solution import Solution, number, text

_DISCARDS = {
    "closed": say.DISCARD_CLOSED,
    "dearer": say.DISCARD_DEARER,
    "on the path": say.DISCARD_ON_THE_PATH,
    "beyond the bound": say.DISCARD_BEYOND_THE_BOUND,
}


class Numbering(dict[str, int]):
    """Gives each text the next number, the first time that it is looked up."""

    def __missing__(self, key: str) -> int:
        self[key] = len(self)
        return self[key]


def as_json(recording: Recording, run: Run, problem: Problem, ending: str) -> str:
    """Text that is safe inside a script element."""
    nodes, steps, terms = recording.nodes, recording.steps, Numbering()
    written: dict[int, int] = {}  # by id, as Python finds the terms 1 and 1.0 equal

    def index(term: State) -> int:
        if id(term) not in written:
            written[id(term)] = terms[text(term)]
        return written[id(term)]

    def answer(solution: Solution) -> dict[str, object]:
        path = [solution.answer] if solution.flaw else solution.states
        actions = [*map(index, solution.actions)] if named else []
        data = {"path": [*map(index, path)], "actions": actions, "isPath": not solution.flaw}
        return data | {"measures": summary(solution)}

    columns = [key for key in "ghf" if any(getattr(node, key) is not None for node in nodes)]
    pieces, pictures = _pictures(problem, {index(n.state): n.state for n in nodes}.items())
    named, procedure = problem.names_moves, run.procedure
    data = {
        "nodes": {
            "state": [index(node.state) for node in nodes],
            "parent": [node.parent.index if node.parent else -1 for node in nodes],
            "action": [index(n.action) if named and n.action is not None else -1 for n in nodes],
            **{key: [getattr(n, key) for n in nodes] for key in ("depth", "tree", "side", "born")},
            **{key: [number(getattr(node, key)) for node in nodes] for key in columns},
        },
        "steps": {
            "node": [step.node.index for step in steps],
            "tested": [step.tested.index if step.tested else -1 for step in steps],
            "flags": [_flags(step, procedure.counts) for step in steps],
            "answer": [step.answer for step in steps],
            "successors": [list(map(index, step.successors)) for step in steps],
            "added": [[node.index for node in step.added] for step in steps],
            "edits": [
                [x for e in step.edits for x in (e.node.index, e.position)] for step in steps
            ],
        },
        "answers": [*map(answer, recording.answers)],
        "bounds": {n: number(step.bound) for n, step in enumerate(steps) if step.bound is not None},
        "discards": {n: _DISCARDS[s.discarded].text for n, s in enumerate(steps) if s.discarded},
        "newNodes": {
            n: say.NEW_NODES(n) if n else say.NO_NEW_NODES() for n in {len(s.added) for s in steps}
        },
        "states": [term[:MAX_TERM_LENGTH] for term in terms],
        "pieces": pieces,
        "pictures": pictures,
        "columns": columns,
        "value": recording.value,
        "tree": recording.has_tree,
        "lists": recording.lists,
        "closed": procedure.closed,
        "inOrder": KEPT_IN_ORDER if recording.shuffled else None,
        "unfinished": recording.is_unfinished,
        "broken": run.end == "error",
        "words": words(),
        "ending": ending,
    }
    return json.dumps(data, separators=(",", ":")).replace("<", "\\u003c")


def _flags(step: Turn, closes_when_taken: bool) -> int:
    closes = step.expanded or (closes_when_taken and not step.start)
    bits = (
        step.start,
        step.goal,
        step.expanded,
        closes,
        bool(step.discarded),
        step.partial,
        step.backwards,
    )
    return sum(bit << place for place, bit in enumerate(bits))


def _pictures(
    problem: Problem, states: Iterable[tuple[int, State]]
) -> tuple[list[str], dict[int, list[int]]]:
    """Pictures of one problem share most of their tags, so each is a list of shared pieces."""
    pieces = Numbering()
    pictures = {
        index: [pieces[piece] for piece in re.split("(?=<[^/])", picture(problem, state)) if piece]
        for index, state in states
    }
    return list(pieces), pictures
