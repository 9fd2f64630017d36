"""What `run` found: its answers, its effort and how it ended."""

from html import escape

from pysearch.messages import counts, runs, tables, views
from pysearch.messages import reports as say
from pysearch.read.python_files import located
from pysearch.runs import Run
from pysearch.show.pictures import term_html
from pysearch.show.report.parts import Tone, folded, headline, paragraph, small_print, whole
from pysearch.show.strip import solution_strip, summary
from pysearch.solution import Solution, text

MOST_DRAWN, MOST_ANSWERS, MOST_TESTS = 3, 50, 200


def run_html(run: Run) -> str:
    title = runs.TITLE(procedure=run.procedure.id, problem=run.problem)
    verdict = say.RUN(title=title, answers=counts.ANSWERS(len(run.answers)), effort=run.effort)
    shown = run.answers[:MOST_ANSWERS]
    hidden = len(run.answers) - len(shown)
    return whole(
        headline(verdict, _tone(run)),
        *(_answer(number, answer) for number, answer in enumerate(shown, 1)),
        paragraph(say.MORE_ANSWERS(hidden)) if hidden else "",
        paragraph(tables.ENDING(ending=_ending(run))),
        _trace(run),
        small_print(run.reading.lines()),
    )


def _tone(run: Run) -> Tone:
    if run.end == "error" or any(answer.flaw for answer in run.answers):
        return "fails"
    return "partial" if run.limit else "passes" if run.answers else "fails"


def _ending(run: Run) -> str:
    if run.end == "error" and run.stopped_by:
        return tables.BROKE(error=located(run.stopped_by))
    return run.ending


def _answer(number: int, answer: Solution) -> str:
    heading = escape(tables.ANSWER(number=number, answer=summary(answer)))
    if number <= MOST_DRAWN and answer.states:
        return f"<p>{heading}</p>{solution_strip(answer)}"
    return f"<p>{heading}<br>{term_html(str(answer))}</p>"


def _trace(run: Run) -> str:
    if not run.goal_tests:
        return ""
    items = ", ".join(term_html(text(state)) for state in run.goal_tests[:MOST_TESTS])
    more = len(run.goal_tests) - MOST_TESTS
    title = views.EXPANSIONS() if run.procedure.counts_expansions else views.GOAL_TESTS()
    listed = tables.AND_MORE(items=items, more=more) if more > 0 else items
    return folded(escape(title), f"<p>{listed}</p>", is_open=True)
