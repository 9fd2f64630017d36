"""What `run`, `verify`, `check` and `grade` return, as HTML: a verdict, its reasons, a picture."""

from pysearch.show.report.graded import grade_html, grades_html
from pysearch.show.report.models import likeness_html, model_html
from pysearch.show.report.runs import run_html
from pysearch.show.report.verified import report_html, report_page, summary_html

__all__ = [
    "grade_html",
    "grades_html",
    "likeness_html",
    "model_html",
    "report_html",
    "report_page",
    "run_html",
    "summary_html",
]
