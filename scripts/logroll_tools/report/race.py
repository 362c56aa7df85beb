"""The statistics of a run: medians, spread, speed-ups, their means, and growth with N."""

import math
import statistics
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import TypeVar

from logroll_tools.results import Results, Row

BASELINE = "bfs"
NOISY_SPREAD = 0.10
FITTED_SIZES = 4  # the largest ones: on small boards fixed costs hide the growth

Item = TypeVar("Item")


def distinct(items: Iterable[Item]) -> list[Item]:
    return list(dict.fromkeys(items))


def median(row: Row) -> float:
    return statistics.median(row.seconds)


def quartiles(values: list[float]) -> tuple[float, float]:
    if len(values) == 1:
        return values[0], values[0]
    low, _, high = statistics.quantiles(values, method="inclusive")
    return low, high


def spread(values: list[float]) -> float:
    """Half the interquartile range, as a share of the median."""
    low, high = quartiles(values)
    return (high - low) / 2 / statistics.median(values)


def is_noisy(values: list[float]) -> bool:
    """One or two repetitions cannot show that a figure is steady."""
    return bool(values) and (len(values) < 3 or spread(values) > NOISY_SPREAD)


def has_failed(row: Row) -> bool:
    return row.status not in ("ok", "over-cap", "declined")


@dataclass(frozen=True)
class Speedup:
    """How many times faster `row` is than `other`, on the same boards."""

    row: Row
    other: Row

    @cached_property
    def turns(self) -> list[float]:
        """The ratio at each turn. A slow row has fewer repetitions, spread evenly over the same turns."""
        own, other = self.row.seconds, self.other.seconds
        count = min(len(own), len(other))
        return [other[turn * len(other) // count] / own[turn * len(own) // count] for turn in range(count)]

    @property
    def value(self) -> float:
        """A machine's changes of speed cancel within a turn, and need not in a ratio of two medians."""
        return statistics.median(self.turns)

    @property
    def range(self) -> tuple[float, float]:
        return quartiles(self.turns)


def mean_of(speedups: Iterable[Speedup]) -> float:
    return statistics.geometric_mean(speedup.value for speedup in speedups)


def worst_of(speedups: Iterable[Speedup]) -> Speedup:
    return min(speedups, key=lambda speedup: speedup.value)


@dataclass(frozen=True)
class Point:
    size: int
    seconds: float
    low: float
    high: float


def exponent(curve: list[Point]) -> float | None:
    """The k of the least-squares fit time = c N^k, over the last FITTED_SIZES points."""
    points = [point for point in curve if point.size > 0][-FITTED_SIZES:]
    if len(points) < 2:
        return None
    return statistics.linear_regression([math.log(point.size) for point in points],
                                        [math.log(point.seconds) for point in points]).slope


class Race:
    """The in-process rows of one puzzle. The solver None stands for reading the text alone."""

    def __init__(self, puzzle: str, rows: list[Row], baseline: str) -> None:
        self.puzzle = puzzle
        self.baseline = baseline
        self.solves = [row for row in rows if row.kind == "solve"]
        self.solvers = distinct(row.solver for row in self.solves)
        self.families = distinct(row.family for row in self.solves)
        self.sizes = sorted({row.size for row in self.solves})
        self._workloads = {(row.family, row.size) for row in self.solves}
        self._rows = {(row.solver if row.kind == "solve" else None, row.family, row.size): row
                      for row in rows}
        # Some families run at only a size or two. A curve over N must keep to the same families throughout,
        # and a size at which only those few run does not stand for the puzzle.
        counts = Counter(family for family, _ in self._workloads)
        self.core_families = [family for family in self.families if counts[family] == max(counts.values())]
        self.core_sizes = sorted({size for family, size in self._workloads if family in self.core_families})

    @property
    def rivals(self) -> list[str]:
        """The solvers that have a speed-up to show."""
        if self.baseline not in self.solvers:
            return []
        return [solver for solver in self.solvers if solver != self.baseline]

    def row(self, solver: str | None, family: str, size: int) -> Row | None:
        return self._rows.get((solver, family, size))

    def timed(self, solver: str | None, family: str, size: int) -> Row | None:
        row = self.row(solver, family, size)
        return row if row and row.seconds else None

    def families_at(self, size: int) -> list[str]:
        return [family for family in self.families if (family, size) in self._workloads]

    def all_timed(self, solver: str | None, size: int) -> list[Row]:
        """A row for every family, or nothing: a mean of only the rows that finished would flatter."""
        rows = [self.timed(solver, family, size) for family in self.families_at(size)]
        return [row for row in rows if row] if all(rows) else []

    def mean_time(self, solver: str | None, size: int) -> float | None:
        rows = self.all_timed(solver, size)
        return statistics.geometric_mean(map(median, rows)) if rows else None

    def speedup(self, solver: str | None, family: str, size: int) -> Speedup | None:
        row, baseline = self.timed(solver, family, size), self.timed(self.baseline, family, size)
        return Speedup(row, baseline) if row and baseline else None

    def speedups(self, solver: str | None, size: int) -> list[Speedup]:
        """What a mean may be taken of: the families that the baseline finished, if `solver` finished all."""
        found = [self.speedup(solver, row.family, size) for row in self.all_timed(solver, size)]
        return [speedup for speedup in found if speedup]

    def fastest(self, family: str, size: int, among: Iterable[str]) -> Row | None:
        rows = [row for solver in among if (row := self.timed(solver, family, size))]
        return min(rows, key=median) if rows else None

    @property
    def featured_size(self) -> int:
        """The largest size among those where the baseline finished the most families."""
        def finished(size: int) -> int:
            return sum(bool(self.timed(self.baseline, family, size)) for family in self.core_families)
        return max(self.core_sizes, key=lambda size: (finished(size), size))

    def family_curve(self, solver: str | None, family: str) -> list[Point]:
        rows = [self.timed(solver, family, size) for size in self.sizes]
        return [Point(row.size, median(row), *quartiles(row.seconds)) for row in rows if row]

    def curve(self, solver: str | None) -> list[Point]:
        """Geometric means over the core families, at the sizes where `solver` finished them all."""
        points = []
        for size in self.core_sizes:
            rows = [row for family in self.core_families if (row := self.timed(solver, family, size))]
            if len(rows) == len(self.core_families):
                columns = zip(*((median(row), *quartiles(row.seconds)) for row in rows))
                points.append(Point(size, *map(statistics.geometric_mean, columns)))
        return points


def baseline_of(results: Results) -> str:
    """`bfs`, or where a filter left it out, the solver that finished the most rows."""
    rows = results.of_kind("solve", "map-query")
    if not rows or any(row.solver == BASELINE for row in rows):
        return BASELINE
    return statistics.mode([row.solver for row in rows if row.seconds] or [rows[0].solver])


def races_of(results: Results) -> list[Race]:
    rows, baseline = results.of_kind("solve", "read"), baseline_of(results)
    return [Race(puzzle, [row for row in rows if row.puzzle == puzzle], baseline)
            for puzzle in distinct(row.puzzle for row in results.of_kind("solve"))]
