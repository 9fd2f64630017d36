"""`python -m benchmarks [NAME...]`: the rows whose names contain a NAME, or else all of them.

Only a run of all the rows rewrites docs/performance.md.
"""

import subprocess
import sys
from concurrent.futures import ProcessPoolExecutor
from contextlib import chdir
from multiprocessing import get_context
from tempfile import TemporaryDirectory
from typing import Any

from benchmarks import bridge, course, features, growth, own_files, peers, report, startup
from benchmarks.measure import Race

_TOPICS = course, peers, own_files, bridge, startup, features, growth
ROWS = {row.name: row for topic in _TOPICS for row in topic.ROWS}


def main(wanted: list[str]) -> None:
    if unknown := [part for part in wanted if not any(part in name for name in ROWS)]:
        sys.exit(f"No row is called {', '.join(unknown)}. The rows are:\n" + "\n".join(ROWS))
    results: dict[str, list[Any]] = {}
    lines: dict[str, report.Cells] = {}

    def add(name: str, cells: report.Cells) -> None:
        lines[name] = cells
        print(report.table_line(cells), flush=True)

    for name, row in ROWS.items():
        if wanted and not any(part in name for part in wanted):
            continue
        results[name] = _in_own_process(name)
        add(name, report.cells(row, results[name]))
        if row is peers.SPEED[-1] and all(results.get(each.name) for each in peers.SPEED):
            add("nographs/mean", report.mean_cells(results))
    if not wanted:
        report.rewrite_page(lines)


def _in_own_process(name: str) -> list[Any]:
    """No row inherits another's heap, and pyswip and janus-swi cannot share a process."""
    with ProcessPoolExecutor(1, get_context("fork")) as pool:
        return pool.submit(_measure, name).result()


def _measure(name: str) -> list[Any]:
    row = ROWS[name]
    if isinstance(row, Race) and row.needs and not _works(row.needs):
        return []
    with TemporaryDirectory() as folder, chdir(folder):
        return list(row.measure())


def _works(module: str) -> bool:
    """janus-swi aborts the process if the swipl on PATH is not the one that it was built for."""
    probe = subprocess.run([sys.executable, "-c", f"import {module}"], capture_output=True)
    return probe.returncode == 0


if __name__ == "__main__":
    main(sys.argv[1:])
