"""The results, as the Markdown of docs/performance.md."""

import os
import platform
import re
from collections.abc import Iterable
from contextlib import suppress
from importlib.metadata import PackageNotFoundError, version
from pathlib import Path
from statistics import geometric_mean
from typing import Any

from benchmarks import peers
from benchmarks.features import Feature
from benchmarks.measure import Pair, Race, Scaling
from pysearch.swi.installation import locate

PAGE = Path(__file__).parents[1] / "docs" / "performance.md"
_PEERS = "nographs", "aima3", "simpleai", "pyswip", "janus-swi"

Cells = tuple[str, ...]


def cells(row: Race | Scaling | Feature, results: list[Any]) -> Cells:
    if isinstance(row, Race):
        return race_cells(row, results)
    return scaling_cells(row, results) if isinstance(row, Scaling) else feature_cells(row, results)


def race_cells(row: Race, pairs: list[Pair]) -> Cells:
    """Amounts and ratios are geometric means over the instances."""
    if not pairs:
        return f"`{row.name}`", row.work, row.against, "", "not installed", "", "", ""
    ratios = [ours / theirs if row.at_most else theirs / ours for ours, theirs in pairs]
    ratio = geometric_mean(ratios)
    shown = _times(ratio) + (" as much" if row.at_most else " as fast")
    if len(ratios) > 1:
        shown += f" ({_figure(min(ratios))} to {_figure(max(ratios))})"
    amounts = (_amount(geometric_mean(side), row.unit) for side in zip(*pairs, strict=True))
    return f"`{row.name}`", row.work, row.against, *amounts, shown, *_verdict(row, ratio)


def mean_cells(results: dict[str, list[Pair]]) -> Cells:
    ratio = geometric_mean(
        geometric_mean(theirs / ours for ours, theirs in results[row.name]) for row in peers.SPEED
    )
    row = peers.SPEED[0]._replace(at_least=peers.MEAN_AT_LEAST)
    work, shown = "A*, uniform cost and breadth first", f"{_times(ratio)} as fast"
    return "`nographs/mean`", work, row.against, "", "", shown, *_verdict(row, ratio)


def scaling_cells(row: Scaling, seconds: list[float]) -> Cells:
    usual, tenfold = seconds
    amounts = _amount(usual, "s"), _amount(tenfold, "s"), _times(tenfold / usual)
    return f"`{row.name}`", row.work, f"{row.size:,} {row.unit}", *amounts, row.note


def feature_cells(row: Feature, times: list[list[float]]) -> Cells:
    both = (" → ".join(_figure(max(seconds, 0.01)) for seconds in sizes) for sizes in times)
    return f"`{row.name}`", f"{row.size:,} {row.unit}", *both


def table_line(cells: Iterable[str]) -> str:
    return f"| {' | '.join(cells)} |"


def rewrite_page(lines: dict[str, Cells]) -> None:
    """The page names the rows that it shows: each is replaced by its new figures."""

    def renewed(old: re.Match[str]) -> str:
        return table_line(lines[old[1]])

    page = re.sub(r"(?m)^\| `(\w+/[^`]+)` \|.*$", renewed, PAGE.read_text(encoding="utf-8"))
    page = re.sub(r"(?s)Measured on .*?\n\n", lambda _: f"{_machine()}\n\n", page, count=1)
    PAGE.write_text(page, encoding="utf-8")


def _machine() -> str:
    programs = [f"Python {platform.python_version()}", f"SWI-Prolog {locate().version}"]
    for peer in _PEERS:
        with suppress(PackageNotFoundError):
            programs.append(f"{peer} {version(peer)}")
    processor = platform.machine()
    with suppress(OSError, IndexError):
        processor = re.findall(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())[0]
    hardware = f"{os.cpu_count()} cores ({processor}), under {platform.system()}"
    return f"Measured on {hardware}, with\n{', '.join(programs)}."


def _verdict(row: Race, ratio: float) -> tuple[str, str]:
    if row.at_most:
        return f"at most {row.at_most:g}x", "yes" if ratio <= row.at_most else "**no**"
    if row.at_least:
        return f"{row.at_least:g}x", "yes" if ratio >= row.at_least else "**no**"
    return "", ""


def _amount(value: float, unit: str) -> str:
    scale, prefix = next(
        (scale, prefix)
        for scale, prefix in ((1e6, "M"), (1e3, "k"), (1, ""), (1e-3, "m"), (1e-6, "µ"))
        if value >= scale or prefix == "µ"
    )
    return f"{_figure(value / scale)} {prefix}{unit}"


def _times(ratio: float) -> str:
    return f"{_figure(ratio)}x"


def _figure(number: float) -> str:
    return f"{number:,.{0 if number >= 20 else 1 if number >= 2 else 2}f}"
