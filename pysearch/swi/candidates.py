"""Where a swipl may be. The installers for Windows and macOS leave it off `PATH`."""

import os
import sys
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

COMPLETE = "pysearch-installed"
"""A file that is written last, so that half an installation is never used."""

_APPLICATIONS = "SWI-Prolog*.app", "swipl-win.app"
_HOMEBREW_AND_MACPORTS = "/opt/homebrew/bin", "/usr/local/bin", "/opt/local/bin"


def programs() -> Iterator[str]:
    """Each one that exists, the most wanted first."""
    name = "swipl.exe" if sys.platform == "win32" else "swipl"
    seen = set()
    for folder in _folders():
        program = os.path.abspath(os.path.join(folder, name))
        if os.path.isfile(program) and (real := os.path.realpath(program)) not in seen:
            seen.add(real)
            yield program


def own_folder() -> Path:
    """Where `pysearch setup` installs one."""
    from platformdirs import user_cache_path

    return user_cache_path("pysearch") / "swi-prolog"


def _folders() -> Iterator[str | Path]:
    yield from filter(None, os.get_exec_path())
    if os.path.exists(own_folder() / COMPLETE):
        yield own_folder() / "bin"
    if sys.platform == "win32":
        yield from (Path(home, "bin") for home in _windows_homes())
    elif sys.platform == "darwin":
        for folder in Path("/Applications"), Path.home() / "Applications":
            for pattern in _APPLICATIONS:
                yield from sorted(folder.glob(f"{pattern}/Contents/MacOS"))
        yield from _HOMEBREW_AND_MACPORTS


if sys.platform == "win32":
    import winreg

    def _windows_homes() -> Iterator[str]:
        for root in winreg.HKEY_LOCAL_MACHINE, winreg.HKEY_CURRENT_USER:
            with suppress(OSError), winreg.OpenKey(root, r"Software\SWI\Prolog") as key:
                yield winreg.QueryValueEx(key, "home")[0]
        yield os.path.expandvars(r"%ProgramFiles%\swipl")
