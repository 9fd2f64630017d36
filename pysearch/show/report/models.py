"""What `check` found: each fault with the states that show it, or where two models differ."""

from pysearch.checks.model.likeness import Likeness
from pysearch.checks.model.reports import ModelFault, ModelReport
from pysearch.messages import models, reports
from pysearch.problem import Problem
from pysearch.show.report.parts import Tone, headline, paragraph, small_print, verbatim, whole
from pysearch.show.strip import Waypoint, strip_html
from pysearch.solution import number

_AT_THE_FIRST_STATE = {"overestimate", "inconsistent"}  # Any other fault is at the last.


def model_html(report: ModelReport) -> str:
    tone = _tone(report.ok, report.complete)
    verdicts = [] if report.faults else [paragraph(report.all_clear)]
    return whole(
        headline(report.size, tone),
        paragraph(models.PARTIAL(reason=report.partial)) if report.partial else "",
        *(_fault(report.drawn_by, fault) for fault in report.faults),
        paragraph(report.outlook),
        strip_html(report.drawn_by, [Waypoint(state) for state in report.path]),
        *verdicts,
        small_print(report.small_print()),
    )


def likeness_html(likeness: Likeness) -> str:
    verdict, *details = likeness.verdict()
    path = likeness.difference.path if likeness.difference else ()
    stops = [Waypoint(state, is_marked=place == len(path)) for place, state in enumerate(path, 1)]
    return whole(
        headline(verdict, _tone(likeness.ok, likeness.complete)),
        verbatim("\n".join(details)) if details else "",
        strip_html(likeness.drawn_by, stops),
        small_print(likeness.readings()),
    )


def _tone(is_ok: bool, is_complete: bool) -> Tone:
    return "fails" if not is_ok else "passes" if is_complete else "partial"


def _fault(problem: Problem | None, fault: ModelFault) -> str:
    culprit = 0 if fault.kind in _AT_THE_FIRST_STATE else len(fault.states) - 1
    stops = [
        Waypoint(state, _move(fault, place), _caption(fault, place), place == culprit)
        for place, state in enumerate(fault.states)
    ]
    words = paragraph(models.FAULT(fault=fault))
    return f'<div class="ps-fault">{words}{strip_html(problem, stops)}</div>'


def _move(fault: ModelFault, place: int) -> str:
    costs = fault.figures.costs
    return reports.COST(cost=number(costs[place - 1])) if costs and place else ""


def _caption(fault: ModelFault, place: int) -> str:
    estimates, _, left = fault.figures
    if not estimates or estimates[place] is None:
        return ""
    h = number(estimates[place])
    return reports.ESTIMATE_AND_TRUTH(h=h, left=number(left[place])) if left else f"h = {h}"
