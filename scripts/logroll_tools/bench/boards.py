"""Sets of boards: from a suite, from a folder, or from a map and its queries."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from logroll_tools.bench import suites
from logroll_tools.bench.failure import BAD_INPUT, Failure
from logroll_tools.bench.options import Options
from logroll_tools.bench.worker import Reply

_NOT_BOARDS = (".out", ".ans", ".md", ".scen", ".map")


@dataclass
class BoardSet:
    puzzle: str
    family: str
    size: int  # 0 for a user's boards, until they have been read
    source: Reply  # what to ask the worker to load
    summary: str

    @property
    def name(self) -> str:
        return f"{self.puzzle} {self.family} {self.size}"

    @property
    def is_map(self) -> bool:
        return "map" in self.source

    @property
    def is_generated(self) -> bool:
        return "recipes" in self.source


def generated(catalogue: Reply, puzzle: str, family: str, size: int, count: int) -> BoardSet:
    recipes = [f"v{catalogue['recipe_version']}:{puzzle}:{family}:{size}x{size}:{seed}"
               for seed in range(1, count + 1)]
    return BoardSet(puzzle, family, size, {"recipes": recipes}, catalogue["families"][family])


def of_suite(catalogue: Reply, suite: suites.Suite, puzzle: str, families: list[str],
             sizes: list[int]) -> list[BoardSet]:
    """Smaller sizes come first, since they predict the larger. An empty filter means the suite's."""
    has_budget = catalogue["puzzles"][puzzle]["budget"]
    sets = [generated(catalogue, puzzle, family, size, suite.board_count(size, has_budget))
            for family in families or suite.families_of(has_budget)
            for size in sizes or suite.sizes_of(puzzle, family)
            if families or size in suites.FEW_SIZES.get(family, [size])]
    return sorted(sets, key=lambda boards: boards.size)


def _of_folder(folder: Path, puzzle: str) -> BoardSet:
    files = sorted(path for path in folder.iterdir() if path.is_file() and not path.name.startswith(".")
                   and path.suffix.lower() not in _NOT_BOARDS)
    names = [str(path) for path in [path for path in files if path.suffix.lower() == ".in"] or files]
    if not names:
        raise Failure(BAD_INPUT, f"{folder} holds no boards")
    for name in names:
        if name.encode(errors="replace").decode() != name:
            raise Failure(BAD_INPUT, f"the name {name!a} is not UTF-8")
    return BoardSet(puzzle, folder.resolve().name, 0, {"files": names}, "your own boards")


def of_user(options: Options) -> Iterator[BoardSet]:
    if options.boards is not None:
        yield _of_folder(Path(options.boards), (options.puzzle or ["log"])[0])
    if options.map is not None:
        source = {"map": options.map, "scen": options.scen or f"{options.map}.scen", "limit": options.queries,
                  "budget": options.budget}
        for puzzle in options.puzzle or ["monkey"]:
            yield BoardSet(puzzle, Path(options.map).name, 0, source, "a map and its queries")
