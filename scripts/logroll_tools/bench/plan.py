"""From the flags to a list of steps. Each step is one set of boards, and is saved whole or not at all."""

from dataclasses import dataclass

from logroll_tools.bench import boards, suites
from logroll_tools.bench.boards import BoardSet
from logroll_tools.bench.options import Options, require_known
from logroll_tools.bench.race import FEWEST_REPETITIONS, REPETITIONS, Pace
from logroll_tools.bench.worker import Reply

_SECONDS_PER_CELL = 3e-8  # of a typical solver; only the estimate of time left rests on it
_BUDGET_FACTOR = 4


@dataclass
class Step:
    boards: BoardSet
    solve: bool
    igraph: bool = False
    process: bool = False


def choose_suite(options: Options) -> suites.Suite:
    require_known("suite", [options.suite or "quick"], suites.SUITES)
    return suites.CUSTOM if options.has_own_boards else suites.SUITES[options.suite or "quick"]


def choose_solvers(options: Options, catalogue: Reply) -> list[str]:
    require_known("solver", options.solver, catalogue["solvers"])
    return [name for name, facts in catalogue["solvers"].items()
            if name in options.solver or not (options.solver or facts["stage"])]


def _suite_steps(options: Options, catalogue: Reply, suite: suites.Suite, puzzle: str) -> list[Step]:
    sets = boards.of_suite(catalogue, suite, puzzle, options.family, options.sizes)
    judge_side = catalogue["puzzles"][puzzle]["judge_side"]
    igraph_sizes = options.sizes or range(suites.IGRAPH_SIDE + 1)
    steps = []
    for item in sets:
        raced = item.family in (options.family or suites.RACE_FAMILIES)
        sizes = [other.size for other in sets if other.family == item.family]
        race_size = max((size for size in sizes if size <= judge_side), default=sizes[0])
        steps.append(Step(item, options.wants("solve"),
                          raced and options.wants("igraph") and item.size in igraph_sizes,
                          raced and options.wants("process") and item.size == race_size))
    return steps


def choose_steps(options: Options, catalogue: Reply, suite: suites.Suite, puzzles: list[str]) -> list[Step]:
    require_known("family", options.family, catalogue["families"])
    if options.has_own_boards:
        steps = [Step(item, options.wants("solve"), options.wants("igraph") and not item.is_map,
                      options.wants("process") and not item.is_map) for item in boards.of_user(options)]
    else:
        steps = [step for puzzle in puzzles for step in _suite_steps(options, catalogue, suite, puzzle)]
    for step in steps:
        step.igraph &= catalogue["igraph"]
    return [step for step in steps if step.solve or step.igraph or step.process]


def choose_pace(options: Options, suite: suites.Suite) -> Pace:
    """A run that names its sizes and solvers is short, and wants those rows: it gets generous limits."""
    limits = suites.CUSTOM if options.size and options.solver else suite
    return Pace(options.repetitions, options.time_cap or limits.time_cap, suite.row_seconds,
                suite.repetition_seconds, limits.state_limit)


def guess_seconds(step: Step, catalogue: Reply, solver_count: int, pace: Pace) -> float:
    size = step.boards.size
    one_pass = size**2 * len(step.boards.source.get("recipes", ())) * _SECONDS_PER_CELL
    if catalogue["puzzles"][step.boards.puzzle]["budget"]:
        one_pass *= _BUDGET_FACTOR
    one_pass = min(max(one_pass, pace.repetition_seconds), pace.time_cap)
    solve = solver_count * one_pass * (pace.repetitions_for(one_pass) + 2)
    igraph = min(20 * one_pass, pace.time_cap) * FEWEST_REPETITIONS
    process = solver_count * 0.01 * (pace.repetitions or REPETITIONS)
    return step.solve * solve + step.igraph * igraph + step.process * process
