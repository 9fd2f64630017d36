"""The sentences that the page's script uses."""

from pysearch.messages import stepping as say

# For each port, its name and what it means.
PORTS = {
    "prolog": {
        "call": (say.CALL, say.TRIES_A_GOAL),
        "unify": (say.UNIFY, say.ENTERS_A_CLAUSE),
        "exit": (say.EXIT, say.SUCCEEDS),
        "redo": (say.REDO, say.BACKTRACKS),
        "fail": (say.FAIL, say.FAILS),
        "cut": (say.CUT, say.COMMITS),
        "exception": (say.EXCEPTION, say.IS_THROWN),
        "answer": (say.ANSWER, say.GIVES_AN_ANSWER),
        "end": (say.ENDED, say.IS_OVER),
    },
    "python": {
        "call": (say.CALL, say.CALLS),
        "line": (say.LINE, say.RUNS_A_LINE),
        "yield": (say.YIELD, say.YIELDS),
        "resume": (say.RESUME, say.RESUMES),
        "return": (say.RETURN, say.RETURNS),
        "exception": (say.EXCEPTION, say.IS_THROWN),
        "answer": (say.ANSWER, say.GIVES_AN_ANSWER),
        "end": (say.ENDED, say.IS_OVER),
    },
}


def port_words(engine: str) -> dict[str, tuple[str, str]]:
    return {port: (name(), meaning()) for port, (name, meaning) in PORTS[engine].items()}


def script_words() -> dict[str, str]:
    """The script fills in their fields."""
    return {
        "position": say.POSITION.text,
        "older": say.OLDER.text,
        "begin": say.BEGIN(),
        "between": say.BETWEEN(),
        "together": say.BACKTRACK_TOGETHER(),
        "play": say.PLAY(),
        "pause": say.PAUSE(),
    }
