"""What a confined process may read: what it takes to run Python and Prolog, and no procedure."""

import sys
import sysconfig
import tempfile
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from pysearch.catalog.entries import PACKAGE_DIR, PROLOG_DIR
from pysearch.swi.installation import locate

_OF_THE_SYSTEM = (
    *("/lib", "/lib64", "/usr/lib", "/usr/lib64", "/usr/local/lib", "/etc/ld.so.cache"),
    *("/etc/localtime", "/usr/share/zoneinfo", "/dev/urandom", "/proc/stat"),
)


class Rights(NamedTuple):
    """Each path stands for all that is beneath it."""

    read: tuple[Path, ...]
    list: tuple[Path, ...]


def rights_without(private: Iterable[Path]) -> Rights:
    """`private` paths stay unreadable even if they lie among the libraries."""
    libraries = [Path(folder) for folder in sys.path if folder.endswith("-packages")]
    roots = {path.resolve() for path in (*_needed(), *libraries) if path.exists()}
    copies = {(folder / "pysearch").resolve() for folder in libraries} - {PACKAGE_DIR}
    hidden = {path.resolve() for path in (*private, *_procedures(), Path(tempfile.gettempdir()))}
    hidden |= {copy for copy in copies if copy.exists()}
    above = {folder for path in hidden for folder in path.parents}

    def readable(path: Path) -> Iterator[Path]:
        """Landlock only grants. To hide a file, it is granted each of the others around it."""
        if path in hidden or path.is_symlink():
            return
        if path not in above:
            yield path
            return
        for entry in path.iterdir():
            yield from readable(entry)

    read = tuple(path for root in roots for path in readable(root))
    return Rights(read, tuple((roots & above) - hidden))


def _procedures() -> list[Path]:
    return [PACKAGE_DIR / "procedures", *PROLOG_DIR.rglob("[bm]_*.pl")]


def _needed() -> list[Path]:
    prolog = locate()
    python = sys.executable, sysconfig.get_path("stdlib"), f"{sys.base_prefix}/lib"
    return [
        *map(Path, (*_OF_THE_SYSTEM, *python, prolog.home)),
        Path(sys.prefix, "pyvenv.cfg"),
        Path(prolog.library).resolve().parent,
        prolog.path.resolve().parents[1] / "lib",
        PACKAGE_DIR,
        PROLOG_DIR,
    ]
