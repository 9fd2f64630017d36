"""Trees and traces on the browser's SWI-Prolog."""

from pathlib import Path

PROGRAMS = Path(__file__).parents[1] / "resolution" / "programs.py"
SCRIPT = """
import programs, pysearch
found, answers = programs.disagreements(pysearch.Prolog(), range(20))
print(found, answers > 20)
"""


def test_generated_programs_do_the_same_with_a_tree(runtime):
    files = {"programs.py": PROGRAMS.read_text("utf-8")}
    assert runtime.script(SCRIPT, files, options={"timeout": "100"}).output == "[] True\n"


def test_a_trace_shows_the_programs_ports_alone(runtime):
    outcome = runtime.query("trace, p(1)", "p(1).")
    assert outcome.output == "   Call: (1) p(1)\n   Exit: (1) p(1)\n"
