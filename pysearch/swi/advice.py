"""How to get SWI-Prolog on this system. Whoever follows the advice is not given it again."""

import os
import shutil
import sys
from importlib.util import find_spec

from pysearch.messages import installing as say
from pysearch.shell import this_python

_DOWNLOADS = "https://www.swi-prolog.org/download/stable"
_NEWER_FOR_UBUNTU = (
    "sudo add-apt-repository ppa:swi-prolog/stable && sudo apt-get install swi-prolog-nox"
)
# These always have the latest version.
_LATEST = {
    "winget": "winget install SWI-Prolog.SWI-Prolog",
    "brew": "brew install swi-prolog",
    "port": "sudo port install swi-prolog",
}
# These have the version that the system came out with.
_OF_THE_SYSTEM = {
    "apt-get": "sudo apt-get install swi-prolog-nox",
    "dnf": "sudo dnf install pl",
    "pacman": "sudo pacman -S swi-prolog",
    "zypper": "sudo zypper install swipl",
}


def can_install() -> bool:
    """Whether `install` works here: on Linux x86-64, with the `swipl` extra."""
    return _has_a_build() and bool(find_spec("rattler"))


def advice(has_unfit: bool) -> str:
    """`has_unfit`: there is a swipl here that cannot be used, perhaps the system's own."""
    if can_install():
        return say.RUN_SETUP()
    if _has_a_build():
        return f"{say.GET_THE_INSTALLER(python=this_python())}\n{other_advice(has_unfit)}"
    return other_advice(has_unfit)


def other_advice(has_unfit: bool) -> str:
    """A way that needs nothing of pysearch."""
    ubuntu = _ubuntu_version()
    if ubuntu and (has_unfit or ubuntu < "23.04"):
        return say.RUN_COMMAND(command=_NEWER_FOR_UBUNTU)
    commands = _LATEST if has_unfit else _OF_THE_SYSTEM | _LATEST
    if manager := next(filter(shutil.which, commands), None):
        return say.RUN_COMMAND(command=commands[manager])
    return say.DOWNLOAD(address=_DOWNLOADS)


def _has_a_build() -> bool:
    return sys.platform == "linux" and os.uname().machine == "x86_64"


def _ubuntu_version() -> str | None:
    from platform import freedesktop_os_release

    try:
        system = freedesktop_os_release()
    except OSError:
        return None
    return system.get("VERSION_ID") if system["ID"] == "ubuntu" else None
