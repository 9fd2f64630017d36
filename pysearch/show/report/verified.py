"""What `verify` found: the verdict, the mistake drawn on its graph, and the levels."""

from html import escape

from pysearch.checks.strategy.drawing import history
from pysearch.checks.verify import Counterexample, Report, Summary, wording
from pysearch.checks.verify.graphs import FactGraph
from pysearch.errors import Error
from pysearch.messages import grouped, strategy, tables, verdicts
from pysearch.messages import reports as say
from pysearch.show.page import document
from pysearch.show.pictures import graph_svg as problem_svg
from pysearch.show.pictures import lasting
from pysearch.show.report.graph import graph_svg
from pysearch.show.report.parts import (
    folded,
    headline,
    paragraph,
    signed,
    small_print,
    verbatim,
    whole,
)
from pysearch.show.tables import Grid, Line


def report_html(report: Report) -> str:
    verdict = wording.heading(report)[0]
    return whole(headline(verdict, "passes" if report.agree else "fails"), grounds(report))


def report_page(report: Report) -> str:
    """A whole page for a file."""
    return document(wording.heading(report)[0], report_html(report))


def summary_html(summary: Summary) -> str:
    """A line for each procedure, and the grounds of each that differs."""
    failed = [report for report in summary.reports if not report.agree]
    total = len(summary.reports)
    verdict = say.SOME_DIFFER(len(failed), total=total) if failed else say.ALL_AGREE(total)
    counts = dict.fromkeys([say.AGREE(), say.AGREE_TO_A_LIMIT(), say.DIFFER()], "number")
    grid = Grid("", {tables.PROCEDURE(): "code", **counts}, [*map(_line, summary.reports)])
    files = dict.fromkeys(file for report in summary.reports for file in report.files)
    notes = [verdicts.IN_PLACE_OF_OURS(file=file) for file in files]
    return whole(
        headline(verdict, "fails" if failed else "passes"),
        *(
            folded(signed(wording.heading(r)[0], "fails"), grounds(r), r is failed[0])
            for r in failed
        ),
        grid.html(),
        small_print([*notes, verdicts.SEED(seed=summary.seed)]),
    )


def grounds(report: Report) -> str:
    """All but the verdict."""
    parts = []
    if report.counterexample:
        parts.append(_counterexample(report.counterexample, wording.shows_steps(report)))
    if report.caveat:
        caveat = f"<p><b>{escape(strategy.CAVEAT())}</b></p>"
        parts += [caveat, _counterexample(report.caveat, steps=False)]
    return "".join([*parts, _levels(report), small_print(wording.heading(report)[1:])])


def _line(report: Report) -> Line:
    count = report.count()
    figures = [grouped(count[outcome]) for outcome in ("agree", "limit", "differ")]
    return Line([report.procedure, *figures], "" if report.agree else "bad")


def _levels(report: Report) -> str:
    rows = (
        f"<tr><th>{level}</th><td>{escape(meaning)}</td><td>{escape(verdict)}</td></tr>"
        for level, meaning, verdict in wording.levels_of(report)
    )
    return f'<table class="ps-levels">{"".join(rows)}</table>'


def _counterexample(found: Counterexample, steps: bool) -> str:
    reason = wording.reason_of(found)
    drawn = (found.finding and graph_svg(found.finding)) or _problem_drawn(found.graph)
    parts = [paragraph(reason), f"<p>{lasting(drawn, reason)}</p>" if drawn else ""]
    if found.finding:
        parts.append(paragraph(history(found.finding)))
    if steps:
        parts.append(verbatim("\n".join(wording.step_lines(found))))
    if printed := "\n".join(wording.printed_lines(found)).strip():
        parts.append(verbatim(printed))
    if found.source:
        title = strategy.AS_PROLOG() if drawn else verdicts.SMALLEST_PROBLEM()
        source = verbatim(found.source.replace("\n\n", "\n"))
        parts.append(folded(escape(title), source, is_open=not drawn))
    return "".join(parts)


def _problem_drawn(graph: FactGraph | None) -> str:
    """Empty where a picture would mislead: 1 and 1.0 as one state, or one of two estimates."""
    if graph is None or len(set(graph.states)) < len(graph.states):
        return ""
    estimates = dict(graph.estimates)
    if len(estimates) < len(graph.estimates):
        return ""
    moves = dict.fromkeys((move.source, move.target) for move in graph.moves)
    arcs = [(*move, None) for move in moves] + [arc for arc in graph.costs if arc[:2] in moves]
    try:
        return problem_svg(arcs, graph.starts, graph.goals, estimates)
    except Error:  # It is too large.
        return ""
