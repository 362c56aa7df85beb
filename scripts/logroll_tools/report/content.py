"""What a report says, gathered once for the page, the Markdown and the terminal."""

from dataclasses import fields, is_dataclass, replace
from typing import Any

from logroll_tools.report import race_tables, run_tables, units
from logroll_tools.report.advice import Advice
from logroll_tools.report.race import BASELINE, Race, baseline_of, distinct, has_failed, is_noisy, races_of
from logroll_tools.results import Results


def _printable(value: Any) -> Any:
    if isinstance(value, str):
        return value if value.isprintable() else units.printable(value)
    if isinstance(value, list):
        return [_printable(item) for item in value]
    if isinstance(value, dict):
        return {_printable(key): _printable(item) for key, item in value.items()}
    if is_dataclass(value):
        return replace(value, **{item.name: _printable(getattr(value, item.name)) for item in fields(value)})
    return value


class Section:
    """The tables of one puzzle."""

    def __init__(self, race: Race, results: Results) -> None:
        workloads = {(item.puzzle, item.family, item.size): item for item in results.workloads}
        self.race = race
        self.summaries = {item.family: item.summary for item in results.workloads
                          if item.puzzle == race.puzzle}
        self.by_size = race_tables.by_size(race)
        self.growth = race_tables.growth(race)
        self.by_family = {size: race_tables.by_family(race, size, workloads) for size in race.sizes}
        self.effort = {size: race_tables.effort(race, size) for size in race.sizes}


class Content:
    def __init__(self, results: Results) -> None:
        self.results: Results = _printable(results)
        self.baseline = baseline_of(self.results)
        races = races_of(self.results)
        self.advice = Advice(races) if races else None
        self.sections = [Section(race, self.results) for race in races]
        ours = distinct([self.baseline, self.advice.subject]) if self.advice else []
        self.igraph = run_tables.igraph(self.results, ours)
        self.processes = run_tables.processes(self.results)
        self.maps = run_tables.maps(self.results)
        self.failures = run_tables.failures(self.results)
        self.skipped = run_tables.skipped(self.results)
        self._timed = sum(bool(row.seconds) for row in results.rows)
        self._noisy = sum(is_noisy(row.seconds) for row in results.rows)

    @property
    def warnings(self) -> list[str]:
        found = []
        if not self.results.complete:
            found.append("This run was interrupted: these are the rows that it finished.")
        if failed := sum(map(has_failed, self.results.rows)):
            found.append(f"{units.plural(failed, 'row')} failed.")
        if self._noisy > self._timed / 3:
            found.append("Many rows are noisy: trust the means more than any one row.")
        if self.baseline != BASELINE:
            found.append(f"{BASELINE} was not run, so the baseline of every ratio is {self.baseline}.")
        if not self.results.rows:
            found.append("These results have no rows.")
        return found

    @property
    def tally(self) -> str:
        rows = self.results.rows
        return (f"{units.plural(self._timed, 'row')} timed, {self._noisy:,} of them noisy; "
                f"{sum(row.status == 'over-cap' for row in rows):,} over the time cap.")

    @property
    def provenance(self) -> dict[str, str]:
        results, machine = self.results, self.results.machine
        settings = ", ".join(f"{name} {value}" for name, value in results.settings.items() if value)
        return {"CPU": f"{machine.cpu}, {units.plural(machine.cores, 'core')}", "System": machine.system,
                "Compiler": machine.compiler, "Flags": machine.flags, "Back end": machine.backend,
                "logroll": f"{machine.logroll}, commit {machine.commit}",
                "Run": f"{results.suite} suite, started {results.started}, {results.elapsed:.0f} s",
                "Settings": settings or "defaults"}
