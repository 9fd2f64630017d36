"""What `Search(watcher=...)` takes: it stands between a procedure and its problem."""

from collections.abc import Callable, Collection, Iterable, Iterator
from typing import Any

from pysearch.problem import Heuristic, Problem, Relations, State
from pysearch.search.watch.frontiers import STAND_INS
from pysearch.search.watch.lists import ListFollower
from pysearch.search.watch.paths import Move, PathFollower
from pysearch.search.watch.recording import Recording

Successors = Callable[[State], Iterable[State]]


class Watcher:
    """Follows the path until the procedure makes an open list, and from then on that list.

    The lists of a user's procedure may hold anything, so there `follow_lists` is False.
    """

    def __init__(
        self, recording: Recording, follow_lists: bool, climbs_by: Heuristic | None = None
    ) -> None:
        self.recording = recording
        self.follower: PathFollower | ListFollower = PathFollower(recording, climbs_by)
        self._follow_lists = follow_lists
        self._stand_ins: dict[type, type] = {}

    def began_round(self, bound: Any) -> None:
        pass

    def dropped(self, reason: str) -> None:
        pass

    def stand_in(self, kind: type) -> type:
        if not self._follow_lists or kind not in STAND_INS:
            return kind
        if isinstance(self.follower, PathFollower):
            self.follower = ListFollower(self.recording)
        if kind not in self._stand_ins:
            bound = {"follower": self.follower}
            self._stand_ins[kind] = type(kind.__name__, (STAND_INS[kind],), bound)
        return self._stand_ins[kind]

    def wrap(self, view: Any) -> Any:
        return self._relations(view) if isinstance(view, Relations) else self._problem(view)

    def _relations(self, p: Relations) -> Relations:
        def estado_final(state: State) -> Iterator[None]:
            successes = p.estado_final(state)
            step = self.follower.test(state)
            for success in successes:
                self.follower.passed(step)
                yield success
                self.follower.resumed(step)

        return Relations(
            estado_inicial=lambda: self.follower.starts(p.estado_inicial()),
            estado_final=estado_final,
            sucesor=self._successors(p.sucesor),
            coste=self._noting("g", p.coste),
            heuristica=self._noting("h", p.heuristica),
            ação=self._moves(p.ação),
        )

    def _problem(self, problem: Problem) -> Problem:
        def is_goal(state: State) -> object:
            verdict = problem.is_goal(state)
            step = self.follower.test(state)
            if verdict:
                self.follower.passed(step)
            return verdict

        return problem.replace(
            is_goal=is_goal,
            successors=self._successors(problem.successors),
            predecessors=self._successors(problem.predecessors),
            moves=self._moves(problem.moves),
            cost=self._noting("g", problem.cost),
            heuristic=self._noting("h", problem.heuristic),
        )

    def _moves(self, moves: Callable[[State], Iterable[Move]]) -> Callable[[State], Iterable[Move]]:
        def watched(state: State) -> Iterable[Move]:
            given = moves(state)
            return self._as_given(given, self.follower.expand(state, given))

        return watched

    def _successors(self, successors: Successors) -> Successors:
        def watched(state: State) -> Iterable[State]:
            given = successors(state)
            moves = self.follower.expand(state, ((None, successor) for successor in given))
            return self._as_given(given, (successor for _, successor in moves))

        return watched

    def _as_given(self, given: Iterable[Any], watched: Iterator[Any]) -> Iterable[Any]:
        """A user's port may index or reverse a collection, so it gets the collection itself."""
        if self._follow_lists or not isinstance(given, Collection):
            return watched
        list(watched)
        return given

    def _noting(self, value: str, function: Callable[..., Any]) -> Callable[..., Any]:
        def noted(*states: State) -> Any:
            self.recording.asked.add(value)
            return function(*states)

        return noted
