"""A recording is checked against what the procedure itself held, seen by other means."""

import random
import sys
from contextlib import suppress
from itertools import count, islice

import pytest

from pysearch import LimitReached, Problem, explore, general_search, run
from pysearch.catalog import PROCEDURES, PROLOG_DIR
from pysearch.logic.control import ChoicePoints
from pysearch.logic.watching import watcher
from pysearch.procedures.modern.frontiers import PriorityQueue
from pysearch.read import read_procedure
from pysearch.runs.tree_recorder import KEPT_IN_ORDER
from tests.procedures.conventions import EVERY_CONVENTION, name_of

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


def recorded(problem, procedure, n=3, engine=None, steps=STEPS):
    return explore(problem, procedure, n, steps, engine, seed=1).recording


class Photographer:
    """Copies the real open list whenever a node is about to be taken, less that node."""

    def __init__(self):
        self.takes = []

    def watch(self, problem, procedure):
        """Call the procedure's own function, with nothing of ours around it."""
        procedure = read_procedure(procedure)
        luck = {"random": random.Random(1).randrange} if "random" in procedure.options else {}
        token = watcher.set(self)
        with suppress(LimitReached):
            view = problem if procedure.plain else problem.relations()
            list(islice(procedure.load()(view, **luck), 3))
        watcher.reset(token)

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

        return kind if kind is ChoicePoints else Photographed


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
def test_the_open_list_is_the_real_one_at_every_step(procedure, graphs=25):
    for seed in range(graphs):
        recording, real = recorded(graph(seed), procedure), Photographer()
        real.watch(graph(seed), procedure)
        known = KEPT_IN_ORDER - 1 if recording.shuffled else None
        takes = list(takes_in(recording))
        assert len(takes) == len(real.takes) or len(recording.steps) > STEPS
        for (state, rest), (real_state, real_rest) in zip(takes, real.takes, strict=False):
            assert (state, rest[:known]) == (real_state, real_rest[:known]), seed
            assert sorted(rest) == sorted(real_rest)


@pytest.mark.parametrize("procedure", EVERY_CONVENTION, ids=name_of)
def test_the_open_list_and_the_answer_are_the_real_ones_under_every_convention(procedure):
    test_the_open_list_is_the_real_one_at_every_step(procedure, graphs=6)
    for seed in range(6):
        recording = recorded(graph(seed), procedure, n=1)
        if recording.answers and not procedure.counts_expansions:
            assert recording.steps[-1].node.path() == recording.answers[0].states
        for node in recording.nodes:
            if procedure.adds_estimates and None not in (node.f, node.h):
                assert node.f == node.g + procedure.convention.weight * node.h


@pytest.mark.parametrize("procedure", PROCEDURES)
def test_watching_changes_nothing_and_each_answer_is_a_branch_of_the_tree(procedure):
    for seed in range(25):
        recording = recorded(graph(seed), procedure)
        plain = run(graph(seed), procedure, n=3, seed=1, trace=True, max_tests=STEPS, timeout=0.2)
        assert recording.answers[: len(plain.answers)] == plain.answers[: len(recording.answers)]
        found = [step for step in recording.steps if step.answer]
        if procedure != "modern/bidirectional":  # Its answer joins two branches.
            assert [step.node.path() for step in found] == [a.states for a in recording.answers]
        if procedure not in ("modern/breadth_first", "modern/bidirectional"):
            tested = [step.tested.state for step in recording.steps if step.tested]
            assert tested[: plain.tests] == plain.goal_tests[: len(tested)]
            # Only where the answer is not the node last tested is a step added for it.
            assert procedure == "classic/óptima_1" or all(step.goal for step in found)


@pytest.mark.parametrize("procedure", RECURSIVE)
def test_the_path_is_the_one_that_the_procedure_holds(procedure):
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


def asked(recording):
    return [
        (step.node.state, bool(step.tested), step.expanded, step.successors)
        for step in recording.steps[1:]
    ]


def test_a_users_port_shows_what_it_asked_and_no_tree():
    edges = {"a": ["b", "c"], "b": ["c"], "c": ["z"], "z": []}
    recording = recorded(Problem("a", goals=["z"], successors=edges.get), queue_port)
    assert asked(recording) == [(s, True, s != "z", edges[s]) for s in "abcz"]
    assert {(n.parent, n.depth, n.g, n.f) for n in recording.nodes} == {(None,) * 4}
    assert not recording.has_tree


@pytest.mark.parametrize("procedure", ["anchura", "profundidad_con_ciclos", "operators/anchura"])
def test_both_engines_are_seen_to_ask_the_same(procedure):
    for seed in range(4):
        python, prolog = (recorded(graph(seed), procedure, 1, e) for e in ("python", "prolog"))
        assert asked(prolog) == asked(python)
        assert (python.has_tree, prolog.has_tree) == (True, False)


def test_a_copy_of_a_course_file_is_not_given_a_tree(tmp_path):
    (copy := tmp_path / "mine.pl").write_bytes((PROLOG_DIR / "classic/b_anchura.pl").read_bytes())
    theirs = explore("viaje", copy, n=1)
    assert asked(theirs.recording) == asked(recorded("viaje", "anchura", n=1))
    assert [node for node in theirs.recording.nodes if node.parent or node.g is not None] == []
    assert "Answer 1: [sevilla,córdoba,granada,almería]" in str(theirs)


def test_successors_that_were_not_all_asked_for_are_marked():
    explored = explore("8_reinas", "profundidad_con_ciclos", n=1)
    steps = explored.recording.steps
    assert (steps[1].successors, steps[1].partial) == ([(1,)], True)
    assert "[1], ..." in str(explored)
    assert any(step.expanded and not step.partial for step in steps)


def test_a_value_that_the_procedure_never_had_is_not_shown(tmp_path):
    (file := tmp_path / "one_way.pl").write_text(
        "start(s). goal(g). arc(s, a, 1). arc(s, b, 4). arc(a, b, 2). arc(b, g, 2).\n"
        "h(s, 5). h(a, 4). h(b, 2). h(g, 0)."
    )
    explored = explore(file, "general/a_estrella")
    values = {node.state: (node.g, node.h, node.f) for node in explored.recording.nodes}
    assert values == {"s": (0, 5, 5), "a": (None,) * 3, "b": (None,) * 3}
    assert "erratum" in str(explored)
    assert {node.g for node in recorded("viaje", "anchura").nodes} == {None}


@pytest.mark.parametrize("engine", ["python", "prolog"])
def test_the_step_at_which_the_problem_raises_is_marked(engine, tmp_path):
    (file := tmp_path / "p.pl").write_text(
        "start(a). goal(z).\narc(a, b, 1). arc(b, z, 1).\n"
        "h(a, 2).\nh(S, H) :- S == b, H is S + 1.\n"
    )
    explored = explore(file, "a_estrella", engine=engine)
    assert explored.recording.is_unfinished and " error" in str(explored).splitlines()[4]
    assert "about the state b" in explored.ending and "p.pl:4" in explored.ending


def test_rounds_and_discards_are_as_the_procedure_says():
    steps = recorded("jarras", "iterative_deepening", n=1, steps=5000).steps
    assert [step.bound for step in steps if step.start] == list(range(7))
    assert {step.discarded for step in steps} == {None, "on the path", "dearer", "beyond the bound"}


def test_endless_successors_cut_the_recording():
    recording = recorded(Problem(0, goals=[-1], successors=lambda n: count(1)), "anchura")
    assert len(recording.steps[-1].successors) == 40_000
