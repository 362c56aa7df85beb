"""The named suites, composed from the generator's families. After a change here, update the manifests."""

from dataclasses import dataclass

EVERYDAY = ("open", "random", "anywhere", "rooms", "maze", "snake", "turns")
HARD = ("spiral", "critical", "unreachable", "walled-in", "cut")
HARD_FOR_BUDGETS = ("diagonal", "exact", "decoy", "tight", "zero")
# Families that run only at these sizes, since further ones would say nothing new.
FEW_SIZES = {"trail": (10, 50, 200), "stretched": (10, 50, 200), "row": (50,), "column": (50,),
             "smallest": (10,)}

# igraph and whole processes cost too much to run on every family, and igraph on every size.
RACE_FAMILIES = ("open", "random", "maze")
IGRAPH_SIDE = 50

# Up to each side: boards without a budget, and with one. A larger board stands alone.
_BOARD_COUNTS = ((10, 128, 128), (25, 64, 32), (50, 32, 16), (100, 8, 4), (300, 3, 2))


@dataclass(frozen=True)
class Suite:
    name: str
    sizes: dict[str, tuple[int, ...]]
    families: tuple[str, ...]
    board_factor: int
    time_cap: float  # seconds that one pass over a row's boards may take
    row_seconds: float  # a row that would take longer gets fewer repetitions
    repetition_seconds: float  # a repetition makes enough passes to last this long
    state_limit: int = 250_000  # a board with more possible states is too slow to count them on

    def families_of(self, has_budget: bool) -> tuple[str, ...]:
        return self.families + (HARD_FOR_BUDGETS if has_budget else ())

    def sizes_of(self, puzzle: str, family: str) -> tuple[int, ...]:
        return FEW_SIZES.get(family, self.sizes[puzzle])

    def board_count(self, size: int, has_budget: bool) -> int:
        """More for smaller boards, where a branch predictor could learn a few by heart."""
        return next((self.board_factor * (budgeted if has_budget else plain)
                     for side, plain, budgeted in _BOARD_COUNTS if size <= side), 1)


QUICK = Suite("quick", {"log": (10, 25, 50, 200, 1000), "block": (10, 25, 50, 100, 1000),
                        "monkey": (10, 25, 50, 200), "walls": (10, 25, 50, 300)},
              EVERYDAY + HARD, board_factor=1, time_cap=0.12, row_seconds=0.05, repetition_seconds=0.0005)
FULL = Suite("full", {"log": (10, 25, 50, 200, 1000, 4000), "block": (10, 25, 50, 100, 1000, 4000),
                      "monkey": (10, 25, 50, 200), "walls": (10, 25, 50, 300, 1000)},
             EVERYDAY + HARD + tuple(FEW_SIZES), board_factor=2, time_cap=0.75, row_seconds=0.1,
             repetition_seconds=0.001)
CUSTOM = Suite("custom", {}, (), board_factor=1, time_cap=10, row_seconds=2, repetition_seconds=0.01,
               state_limit=2_500_000)
SUITES = {suite.name: suite for suite in (QUICK, FULL)}
