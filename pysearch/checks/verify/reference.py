"""The procedure that a port is held to: one of ours, or a teacher's own."""

import os
from dataclasses import replace
from random import Random
from typing import Any

from pysearch.catalog import Procedure
from pysearch.catalog.conventions import choices_of, following
from pysearch.checks.verify.cases import Bench, Trial
from pysearch.checks.verify.natural import road_map
from pysearch.errors import Error
from pysearch.messages import verdicts as say
from pysearch.options import Options
from pysearch.problem import Part
from pysearch.read import read_procedure
from pysearch.runs.events import Estimated, Event, Expanded, Priced, Tested

_PROBES, _STATES, _TESTS = 3, 8, 60


def reference_named(name: object, **convention: Any) -> Procedure:
    """Takes an id, or a `.pl` or `.py` file."""
    if not isinstance(name, str | os.PathLike):
        raise Error(say.PROCEDURE_COMES_FIRST())
    procedure = following(read_procedure(name), choices_of(convention))
    return _as_seen(replace(procedure, id=os.fspath(name))) if procedure.is_users else procedure


def _as_seen(procedure: Procedure) -> Procedure:
    """It is run on a few problems that have every part, to see which of them it asks for."""
    random = Random(0)
    events: list[Event] = []
    with Bench(Options(seed=0)) as bench:
        if procedure.engine == "prolog":
            procedure = bench.library.load(procedure).procedure
        for _ in range(_PROBES):
            graph = replace(road_map(procedure.family, _STATES, random), reversible=True)
            run = bench.run(Trial(graph, 1, _TESTS, watched=True), procedure)
            if run.stopped_by and run.limit != "tests":
                raise run.stopped_by
            events += run.events
    kinds = {type(event) for event in events}
    asked: dict[Part, bool] = {"cost": Priced in kinds, "heuristic": Estimated in kinds}
    goes_back = any(type(event) is Expanded and event.backwards for event in events)
    return replace(
        procedure,
        weighs=tuple(part for part, is_asked in asked.items() if is_asked),
        needs=("predecessors", "goals") if goes_back else (),
        counts_expansions=Tested not in kinds,
    )
