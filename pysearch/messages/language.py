"""The language that people read, and its gettext catalogues.

The choice is kept in the environment, so that every process that we start speaks it too.
"""

import os
import sys
from functools import cache
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from gettext import NullTranslations

LANGUAGES = {"en": "English", "es": "Español", "pt": "Português"}
VARIABLE = "PYSEARCH_LANG"
TRANSLATIONS = os.path.join(os.path.dirname(__file__), "translations")


def language() -> str:
    """The one that was chosen, or else the system's, or else English."""
    return known_language(os.environ.get(VARIABLE, "")) or _system_language()


def known_language(name: str) -> str | None:
    """Our code for a language as systems and browsers name it.

    >>> known_language("pt_BR.UTF-8"), known_language("es-419"), known_language("fr")
    ('pt', 'es', None)
    """
    code = name.lower().replace("-", "_").replace(".", "_").partition("_")[0]
    return code if code in LANGUAGES else None


@cache
def catalogue(code: str, domain: str = "pysearch") -> "NullTranslations":
    """What it lacks is shown in English."""
    from gettext import translation  # English messages start sooner without it.

    return translation(domain, TRANSLATIONS, [code], fallback=True)


@cache
def _system_language() -> str:
    variables = "LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"  # in the order that gettext reads them
    names = next(filter(None, map(os.environ.get, variables)), "").split(":")
    if sys.platform == "win32":
        from ctypes import windll
        from locale import windows_locale

        names.append(windows_locale.get(windll.kernel32.GetUserDefaultUILanguage(), ""))
    return next(filter(None, map(known_language, names)), "en")
