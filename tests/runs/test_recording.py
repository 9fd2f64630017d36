"""A recording is checked against what the procedure itself held, seen by other means."""

import random
import sys
from contextlib import closing, suppress
from itertools import count, islice

import pytest

from pysearch import LimitReached, Problem, general_search, run
from pysearch.catalog import PROCEDURES
from pysearch.procedures.modern.frontiers import PriorityQueue
from pysearch.search import Limits, Model, resolve_procedure
from pysearch.search.watch import Recording, evaluate, record
from pysearch.search.watch.lists import KEPT_IN_ORDER

STEPS = 150
RECURSIVE = ["profundidad_sin_ciclos", "profundidad_con_ciclos", "óptima_1", "escalada"]
WITH_LISTS = [id for id in PROCEDURES if id.removeprefix("classic/") not in RECURSIVE]


def graph(seed, **parts):
    """Ties, cycles, self-loops, repeated edges and dead ends."""
    draw = random.Random(seed)
    edges = {a: draw.choices(range(9), k=draw.choice([0, 1, 2, 3, 3])) for a in range(9)}
    edges[0] += [1, 2]
    estimates = [5, *draw.choices(range(4), k=8)]
    given = {
        "successors": edges.__getitem__,
        "predecessors": lambda b: [a for a in edges if b in edges[a]],
        "goals": [7, 8],
        "cost": lambda a, b: 1 + (a * b + seed) % 3,
        "heuristic": estimates.__getitem__,
    }
    return Problem(0, **given | parts)


def recorded(problem, procedure, n=3, engine="python", steps=STEPS):
    recording, procedure = Recording(steps), resolve_procedure(procedure)
    with read_problem(problem) as model:
        answers = record(model, procedure, recording, engine, seed=1)
        with closing(answers), suppress(LimitReached):
            list(islice(answers, n))
        evaluate(recording, model.problem, procedure, Limits())
    return recording


class Photographer:
    """Copies the real open list whenever a node is about to be taken, less that node."""

    def __init__(self):
        self.takes = []

    def wrap(self, view):
        return view

    def note(self, states, index=0):
        if len(self.takes) > STEPS:
            raise LimitReached("enough")
        self.takes.append((states.pop(index), states))

    def began_round(self, bound):
        pass

    def dropped(self, reason):
        pass

    def stand_in(self, kind):
        note = self.note

        class Photographed(kind):
            def take(self, *index):
                note([self.state_of(node) for node in self], *index)
                return super().take(*index)

            def drain(self):
                for node in PriorityQueue.drain(self):
                    note([node[0], *map(self.state_of, self)])
                    yield node

        return Photographed


def takes_in(recording):
    """The same, worked out from the recording's edits."""
    lists = [[], []]
    for step in recording.steps:
        taken = step.start
        for node, position, enters in step.edits:
            if enters:
                lists[node.side].insert(position, node)
                continue
            assert lists[node.side].pop(position) is node
            if node is step.node and not taken:
                taken = True
                yield node.state, [other.state for other in lists[node.side]]


def least_first(open_nodes, new):
    return sorted(open_nodes + new, key=lambda node: node.estado)


@pytest.mark.parametrize("procedure", [*WITH_LISTS, general_search(least_first)])
def test_the_open_list_is_the_real_one_at_every_step(procedure):
    for seed in range(25):
        recording, real = recorded(graph(seed), procedure), Photographer()
        run(graph(seed), procedure, n=3, seed=1, watcher=real)
        known = KEPT_IN_ORDER - 1 if recording.shuffled else None
        takes = list(takes_in(recording))
        assert len(takes) == len(real.takes) or len(recording.steps) > STEPS
        for (state, rest), (real_state, real_rest) in zip(takes, real.takes, strict=False):
            assert (state, rest[:known]) == (real_state, real_rest[:known]), seed
            assert sorted(rest) == sorted(real_rest)


@pytest.mark.parametrize("procedure", PROCEDURES)
def test_watching_changes_nothing_and_each_answer_is_a_branch_of_the_tree(procedure):
    for seed in range(25):
        recording = recorded(graph(seed), procedure)
        plain = run(graph(seed), procedure, n=3, seed=1, trace=True, max_tests=STEPS, timeout=0.2)
        assert recording.answers[: len(plain.answers)] == plain.answers[: len(recording.answers)]
        found = [step for step in recording.steps if step.answer]
        assert [step.node.path() for step in found] == [a.states for a in recording.answers]
        if procedure not in ("modern/breadth_first", "modern/bidirectional"):
            tested = [step.tested.state for step in recording.steps if step.tested]
            assert tested[: plain.tests] == plain.goal_tests[: len(tested)]
            # Only where the answer is not the node last tested is a step added for it.
            assert procedure == "classic/óptima_1" or all(step.goal for step in found)


@pytest.mark.parametrize("procedure", RECURSIVE)
def test_the_inferred_path_is_the_one_that_the_procedure_holds(procedure):
    def is_goal(state):
        frame = sys._getframe()
        while frame and "camino" not in frame.f_locals:
            frame = frame.f_back
        held.append(frame.f_locals["camino"].reverse())
        return state in (7, 8)

    for seed in range(60):
        held = []
        recording = recorded(graph(seed, is_goal=is_goal), procedure, n=10)
        paths = [step.node.path() for step in recording.steps if step.tested]
        assert recording.lists == 0
        assert paths == held[: len(paths)] != [], seed


def test_values_are_those_that_the_course_prints():
    steps = recorded("robot", "general/a_estrella_sr", n=1).steps
    expanded = [f"{s.node.f}+{s.node.g} {s.node.state}" for s in steps if s.expanded]
    assert expanded[:5] == ["21+0 f103", "21+4 l2p3", "21+8 l2p1", "21+11 l3p2", "23+15 l3p1"]
    assert [step.node.h for step in steps[1:5]] == [21, 17, 13, 10]


def test_each_bound_is_a_new_tree():
    recording = recorded("granjero", "profundidad_iterativa")
    by_depth = sorted(recording.steps, key=lambda step: step.node.depth)
    deepest = {step.node.tree: step.node.depth for step in by_depth}
    assert deepest == {1: 5, 2: 6, 3: 7}


def queue_port(problem):
    paths, seen = [[problem.initial]], {problem.initial}
    for path in paths:
        if problem.is_goal(path[-1]):
            return path
        for state in problem.successors(path[-1])[:]:
            if state not in seen:
                seen.add(state)
                paths.append([*path, state])
    return None


def test_a_users_port_gets_its_tree_inferred():
    edges = {"a": ["b", "c"], "b": ["d"], "c": ["e"], "d": ["e"], "e": ["z"], "z": []}
    recording = recorded(Problem("a", goals=["z"], successors=edges.get), queue_port)
    paths = ["".join(step.node.path()) for step in recording.steps[1:]]
    assert paths == ["a", "ab", "ac", "abd", "ace", "acez"]
    assert recording.inferred


@pytest.mark.parametrize("procedure", ["anchura", "profundidad_con_ciclos"])
def test_a_prolog_run_is_followed_by_its_goal_tests(procedure):
    def paths(engine):
        steps = recorded("grafo", procedure, n=2, engine=engine).steps
        return [(step.node.path(), step.answer) for step in steps]

    assert paths("prolog") == paths("python")


def test_endless_successors_cut_the_recording():
    recording = recorded(Problem(0, goals=[-1], successors=lambda n: count(1)), "anchura")
    assert len(recording.steps[-1].successors) == 40_000
