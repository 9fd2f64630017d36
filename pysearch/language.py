"""Choosing the language that people read."""

import os

from pysearch.errors import Error
from pysearch.messages import usage as say
from pysearch.messages.language import LANGUAGES, VARIABLE, known_language


def set_language(code: str | None) -> None:
    """From now on, speak "en", "es" or "pt". None goes back to the system's language."""
    if code is None:
        os.environ.pop(VARIABLE, None)
    elif known := known_language(str(code)):
        os.environ[VARIABLE] = known
    else:
        raise Error(say.NO_SUCH_LANGUAGE(name=repr(code), languages=_choices()))


def check_language_variable() -> None:
    if (name := os.environ.get(VARIABLE)) and not known_language(name):
        raise Error(say.NO_SUCH_LANGUAGE(name=repr(name), languages=_choices()), file=VARIABLE)


def _choices() -> str:
    return ", ".join(f"{code} ({name})" for code, name in LANGUAGES.items())
