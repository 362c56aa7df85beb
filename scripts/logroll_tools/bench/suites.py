"""The named suites, composed from the generator's families."""

from dataclasses import dataclass

EVERYDAY = ("open", "random", "anywhere", "rooms", "maze", "snake", "turns")
HARD = ("spiral", "critical", "unreachable", "walled-in", "cut")
HARD_FOR_BUDGETS = ("diagonal", "exact", "decoy", "tight", "zero")
FURTHER = ("trail", "stretched")
# These have about N cells or fewer, so larger sizes would say nothing new.
THIN = {"row": (50, 1000), "column": (50, 1000), "smallest": (10,)}

# igraph and whole processes cost too much to run on every family.
RACE_FAMILIES = ("open", "random", "maze")

_CELLS_PER_WORKLOAD = 100_000
_MOST_BOARDS = 128


@dataclass(frozen=True)
class Suite:
    name: str
    sizes: dict[str, tuple[int, ...]]
    families: tuple[str, ...]
    time_cap: float
    """Seconds that one pass over a row's boards may take."""
    row_seconds: float
    """A row that would take longer than this gets fewer repetitions."""
    repetition_seconds: float
    """A repetition makes enough passes to last about this long."""

    def families_of(self, has_budget: bool) -> tuple[str, ...]:
        return self.families + (HARD_FOR_BUDGETS if has_budget else ())

    def sizes_of(self, puzzle: str, family: str) -> tuple[int, ...]:
        return THIN.get(family, self.sizes[puzzle])


QUICK = Suite("quick", {"log": (10, 25, 50, 200, 1000), "block": (10, 25, 50, 100, 1000),
                        "monkey": (10, 25, 50, 200), "walls": (10, 25, 50, 300)},
              EVERYDAY + HARD, time_cap=0.5, row_seconds=0.08, repetition_seconds=0.0005)
FULL = Suite("full", {"log": (10, 25, 50, 200, 1000, 4000), "block": (10, 25, 50, 100, 1000, 4000),
                      "monkey": (10, 25, 50, 100, 200), "walls": (10, 25, 50, 300, 1000)},
             EVERYDAY + HARD + FURTHER + tuple(THIN), time_cap=2, row_seconds=0.2, repetition_seconds=0.002)
CUSTOM = Suite("custom", {}, (), time_cap=10, row_seconds=2, repetition_seconds=0.01)
SUITES = {suite.name: suite for suite in (QUICK, FULL)}


def board_count(size: int) -> int:
    """Enough boards that no branch predictor can learn them. A large board is enough by itself."""
    return max(1, min(_MOST_BOARDS, _CELLS_PER_WORKLOAD // size**2 + (size < 1000)))


def recipes(version: int, puzzle: str, family: str, size: int) -> list[str]:
    return [f"v{version}:{puzzle}:{family}:{size}x{size}:{seed}" for seed in range(1, board_count(size) + 1)]
