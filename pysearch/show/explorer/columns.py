"""A recording as the JSON that run.js reads: columns of numbers, and each text only once."""

import re
from collections.abc import Callable, Iterable, Mapping
from itertools import chain

from pysearch.catalog import Procedure
from pysearch.messages import explorer as say
from pysearch.problem import Number, Problem, State
from pysearch.runs import Run
from pysearch.runs.recording import Recording, Turn
from pysearch.runs.tree_recorder import KEPT_IN_ORDER
from pysearch.show.distinct import number_writer, shortened
from pysearch.show.explorer.graph_data import PlacedGraph
from pysearch.show.explorer.hand_trace import closes
from pysearch.show.explorer.state_graph import StateGraph
from pysearch.show.pictures import MAX_TERM_LENGTH, drawing_of, picture
from pysearch.show.strip import summary
from pysearch.solution import Solution, text

LONGEST_LABEL = 36  # of a node

_DISCARDS = {
    "closed": say.DISCARD_CLOSED,
    "dearer": say.DISCARD_DEARER,
    "on the path": say.DISCARD_ON_THE_PATH,
    "beyond the bound": say.DISCARD_BEYOND_THE_BOUND,
}
_PIECE = re.compile("(?=<[^/])")


class Numbering(dict[str, int]):
    """Gives each text the next number, the first time that it is looked up."""

    def __missing__(self, key: str) -> int:
        self[key] = len(self)
        return self[key]


class Terms:
    """Numbers states and actions by their text, and writes few of them twice."""

    def __init__(self) -> None:
        self.texts = Numbering()
        self._known: dict[object, int] = {}

    def index(self, term: State) -> int:
        # Other terms go by id, as Python finds 1 and 1.0 equal.
        is_plain = type(term) is tuple and {*map(type, term)} <= {int, str}
        key = term if is_plain else id(term)
        if (known := self._known.get(key)) is None:
            known = self._known[key] = self.texts[text(term)]
        return known


def columns(
    recording: Recording, run: Run, problem: Problem, graph: StateGraph, placed: PlacedGraph
) -> dict[str, object]:
    nodes, steps, terms = recording.nodes, recording.steps, Terms()
    values = {key: [getattr(node, key) for node in nodes] for key in "ghf"}
    values = {key: each for key, each in values.items() if any(v is not None for v in each)}
    bounds = {n: step.bound for n, step in enumerate(steps) if step.bound is not None}
    given = bounds.values(), graph.moves.values(), graph.estimates.values()
    write = number_writer(chain(*values.values(), *given))
    drawn = [*(node.state for node in nodes), *graph.states.values()]
    data = {
        **_pictures(problem, {terms.index(state): state for state in drawn}),
        "nodes": _nodes(recording, terms.index, problem.names_moves)
        | {key: [*map(write, each)] for key, each in values.items()},
        "steps": _steps(steps, terms.index, run.procedure),
        "answers": [_answer(each, terms.index, problem.names_moves) for each in recording.answers],
        "graph": placed.data(terms.index, write),
        "bounds": {n: write(bound) for n, bound in bounds.items()},
        "discards": {n: _DISCARDS[s.discarded].text for n, s in enumerate(steps) if s.discarded},
        "newNodes": {
            n: say.NEW_NODES(n) if n else say.NO_NEW_NODES() for n in {len(s.added) for s in steps}
        },
        "columns": [*values],
        "value": recording.value,
        "tree": recording.has_tree,
        "lists": recording.lists,
        "closed": run.procedure.closed,
        "inOrder": KEPT_IN_ORDER if recording.shuffled else None,
        "unfinished": recording.is_unfinished,
        "broken": run.end == "error",
    }
    states = shortened([*terms.texts], MAX_TERM_LENGTH)
    labels = enumerate(shortened([*terms.texts], LONGEST_LABEL))
    return data | {"states": states, "labels": {n: each for n, each in labels if each != states[n]}}


def _nodes(
    recording: Recording, index: Callable[[State], int], named: bool
) -> dict[str, list[Number]]:
    nodes = recording.nodes
    return {
        "state": [index(node.state) for node in nodes],
        "parent": [node.parent.index if node.parent else -1 for node in nodes],
        "action": [index(n.action) if named and n.action is not None else -1 for n in nodes],
        **{key: [getattr(n, key) for n in nodes] for key in ("depth", "tree", "side", "born")},
    }


def _steps(steps: list[Turn], index: Callable[[State], int], procedure: Procedure) -> object:
    return {
        "node": [step.node.index for step in steps],
        "tested": [step.tested.index if step.tested else -1 for step in steps],
        "flags": [_flags(step, procedure) for step in steps],
        "answer": [step.answer for step in steps],
        "successors": [list(map(index, step.successors)) for step in steps],
        "late": {n: step.late for n, step in enumerate(steps) if step.late},
        "added": [[node.index for node in step.added] for step in steps],
        "edits": [[x for e in step.edits for x in (e.node.index, e.position)] for step in steps],
    }


def _answer(solution: Solution, index: Callable[[State], int], named: bool) -> object:
    path: Iterable[State] = [solution.answer] if solution.flaw else solution.states
    return {
        "path": [*map(index, path)],
        "actions": [*map(index, solution.actions)] if named else [],
        "isPath": not solution.flaw,
        "measures": summary(solution),
    }


def _flags(step: Turn, procedure: Procedure) -> int:
    """The bits that run.js names."""
    return (
        step.start
        | step.goal << 1
        | step.expanded << 2
        | closes(step, procedure) << 3
        | bool(step.discarded) << 4
        | step.partial << 5
        | step.backwards << 6
    )


def _pictures(problem: Problem, states: Mapping[int, State]) -> dict[str, object]:
    """Pictures of one problem share most of their tags, so each is a list of shared pieces."""
    if drawing_of(problem) is None:
        return {"pictures": None}
    pieces = Numbering()
    pictures = {
        index: [pieces[piece] for piece in _PIECE.split(picture(problem, state)) if piece]
        for index, state in states.items()
    }
    return {"pictures": pictures, "pieces": [*pieces]}
