"""Judge every sound and unsound search. As a program, on each of 20 seeds: `make verdicts`."""

import sys
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from pysearch.catalog import find_procedure
from pysearch.checks.judge import fair_levels
from pysearch.checks.verify.cases import Bench
from pysearch.checks.verify.examine import examine
from pysearch.checks.verify.ports import Port
from pysearch.checks.verify.suite import Suite
from pysearch.options import Options
from tests.checks.strategy import in_prolog, in_python


class Search(NamedTuple):
    procedure: str
    name: str
    source: str
    verdict: str  # "passes", "passes with a caveat" or "fails"
    mistake: str | None = None


def searches_in(module, suffix):
    for verdict, table in ("passes", module.SOUND), ("passes with a caveat", module.WITH_A_CAVEAT):
        for (procedure, style), source in table.items():
            yield Search(procedure, f"{procedure}, {style}{suffix}", source, verdict)
    for (procedure, slip), (source, mistake) in module.UNSOUND.items():
        yield Search(procedure, f"{procedure}, with {slip}{suffix}", source, "fails", mistake)


SEARCHES = [*searches_in(in_python, ".py"), *searches_in(in_prolog, ".pl")]


class Judge:
    """It does what `verify` does, but solves each problem once for all the searches."""

    def __init__(self, seed):
        self._bench, self._suites = Bench(Options(seed=seed)), {}

    def close(self):
        self._bench.close()

    def report(self, search):
        reference = find_procedure(f"modern/{search.procedure}")
        if reference.id not in self._suites:
            self._suites[reference.id] = Suite(reference, self._bench, None)
        with TemporaryDirectory() as folder:
            file = Path(folder, "search" + Path(search.name).suffix)
            file.write_text(search.source, encoding="utf-8")
            with closing(Port(file, reference, self._bench.options.but(timeout=20))) as port:
                loaded = port.load()
                suite = self._suites[reference.id].suited_to(loaded, None)
                return examine(suite, search.name, port, fair_levels(reference, loaded, None), None)


def outcome(report):
    """The verdict, and the mistake that the report names."""
    if report.agree:
        return "passes with a caveat" if report.caveat else "passes", None
    finding = report.counterexample.finding
    return "fails", finding and finding.mistake


def main(seeds):
    wrong = misnamed = unnamed = 0
    for seed in seeds:
        with closing(Judge(seed)) as judge:
            for search in SEARCHES:
                verdict, mistake = outcome(judge.report(search))
                wrong += verdict != search.verdict
                misnamed += mistake not in (search.mistake, None)
                unnamed += mistake is None and search.mistake is not None
                if (verdict, mistake) != (search.verdict, search.mistake):
                    print(f"seed {seed}: {search.name} {verdict}; mistake: {mistake}", flush=True)
    unsound = sum(search.verdict == "fails" for search in SEARCHES)
    known = sum(search.mistake is not None for search in SEARCHES)
    print(
        f"{len(SEARCHES) - unsound} sound and {unsound} unsound searches on {len(seeds)} seeds: "
        f"{wrong} wrong verdicts. Of {known * len(seeds)} usual mistakes, "
        f"{unnamed} were not named. {misnamed} were named wrongly."
    )
    return bool(wrong or misnamed)


if __name__ == "__main__":
    sys.exit(main([*map(int, sys.argv[1:])] or range(20)))
