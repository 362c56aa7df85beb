"""The flags of `logroll bench`, which cli/commands/bench.c has parsed."""

import json
from collections.abc import Collection, Iterable
from dataclasses import asdict, dataclass

from logroll_tools.bench.failure import BAD_INPUT, Failure

PARTS = ("solve", "igraph", "process", "pictures")
MAX_SIDE = 32768
_FILTERS = ("puzzle", "solver", "family", "size", "parts")
_NO_EFFECT_ON_ROWS = ("out", "resume", "no_report", "json", "memory")


@dataclass
class Options:
    """A number that was not given is 0."""

    out: str
    suite: str | None
    puzzle: list[str]
    solver: list[str]
    family: list[str]
    size: list[str]
    parts: list[str]
    repetitions: int
    time_cap: float
    boards: str | None
    map: str | None
    scen: str | None
    queries: int
    budget: int
    plugin: list[str]
    contender: list[str]
    contender_command: list[str]
    time_limit: float
    backend: str
    memory: int
    resume: bool
    no_report: bool
    json: bool

    @property
    def has_own_boards(self) -> bool:
        return self.boards is not None or self.map is not None

    @property
    def sizes(self) -> list[int]:
        return sorted({int(size) for size in self.size})

    def wants(self, part: str) -> bool:
        return not self.parts or part in self.parts

    def settings(self) -> dict[str, str]:
        """The flags that a resumed run must share with the run that it continues."""
        unused = _NO_EFFECT_ON_ROWS + (() if self.map else ("queries",))
        return {name.replace("_", "-"): ", ".join(value) if isinstance(value, list) else str(value)
                for name, value in asdict(self).items() if value and name not in unused}


def require_known(what: str, names: Iterable[str], known: Collection[str]) -> None:
    for name in names:
        if name not in known:
            raise Failure(BAD_INPUT, f"unknown {what} '{name}'; known: {', '.join(known)}")


def _check(options: Options) -> None:
    require_known("part", options.parts, PARTS)
    for size in options.size:
        if not (size.isdecimal() and len(size) < 10 and 1 <= int(size) <= MAX_SIDE):
            raise Failure(BAD_INPUT, f"--size must be a whole number from 1 to {MAX_SIDE}, not '{size}'")
    conflicts = [
        (options.has_own_boards and (options.suite or options.family or options.size),
         "--boards and --map take the place of a suite, so --suite, --family and --size do not apply"),
        (options.boards and len(options.puzzle) > 1, "--boards needs one --puzzle"),
        (not options.map and (options.scen or options.budget), "--scen and --budget need --map"),
        ((options.contender or options.contender_command) and not options.wants("process"),
         "a contender runs in the part `process`, which --parts leaves out"),
        (options.plugin and not options.wants("solve"),
         "a plug-in runs in the part `solve`, which --parts leaves out"),
        (not options.out, "--out needs the name of a folder"),
    ]
    for conflict, message in conflicts:
        if conflict:
            raise Failure(BAD_INPUT, message)


def parse(text: str) -> Options:
    values = {name.replace("-", "_"): value for name, value in json.loads(text).items()}
    for name in _FILTERS:
        values[name] = list(dict.fromkeys(item.strip() for word in values[name] for item in word.split(",")))
    options = Options(**values)
    _check(options)
    return options
