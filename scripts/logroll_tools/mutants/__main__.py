"""Plants one-line faults in the library, one at a time, and reports how `logroll verify` catches them."""

import argparse
import json
import resource
import statistics
import subprocess
import sys
import tempfile
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from logroll_tools.bench.failure import BAD_INPUT, CHECK_FAILED, MACHINE
from logroll_tools.building import build, run_quietly
from logroll_tools.mutants.faults import FAULTS
from logroll_tools.mutants.planting import Fault, Planter

PACING_BOARDS = 20000
SPARE = 2  # the costliest boards come early, so later ones go faster than those
FAILING = ("survived", "late", "refuted")
ROW = "{:<32} {:<7} {:<10} {:>9} {:>7}  {}"


@dataclass
class Result:
    name: str
    puzzle: str
    verdict: str  # caught, late, survived, equivalent, refuted (called equivalent, but caught) or skipped
    seconds: float = 0
    seed: int | None = None
    board: int | None = None  # the first that failed, counted from 0
    shrunk: tuple[int, int] | None = None
    cause: str = ""


def children_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def verify_command(program: Path, puzzle: str, seed: int) -> list[str]:
    return [str(program), "verify", "--puzzle", puzzle, "--seed", str(seed), "--no-save", "--fail-fast"]


def require_sound(sound: Path, puzzle: str, seed: int, boards: int) -> None:
    """Ends the task if the build without a fault fails too: then a catch would mean nothing."""
    run_quietly([*verify_command(sound, puzzle, seed), "--boards", str(boards)], exit_code=CHECK_FAILED)


def boards_in_time(sound: Path, puzzle: str, options: argparse.Namespace) -> int:
    """More boards than fit in the time limit: a busy machine does not cut a count short."""
    before = children_seconds()
    require_sound(sound, puzzle, options.seed, PACING_BOARDS)
    return max(1, int(SPARE * PACING_BOARDS * options.seconds / (children_seconds() - before)))


def hunt(program: Path, sound: Path, fault: Fault, seed: int, boards: int, limit: float) -> Result:
    """An ordinary run of every solver: it is told the puzzle, and nothing else about the fault."""
    command = [*verify_command(program, fault.puzzle, seed), "--json"]
    before = children_seconds()
    findings = findings_of([*command, "--boards", str(boards), "--no-shrink"])
    seconds = round(children_seconds() - before, 3)
    if not findings:
        verdict = "equivalent" if fault.equivalent else "survived"
        return Result(fault.name, fault.puzzle, verdict, seconds, seed)
    number = findings[0]["number"]
    require_sound(sound, fault.puzzle, seed, number + 1)
    again = findings_of([*command, "--only", str(number), "--timeout", "0.2"])
    shrunk = again[0].get("shrunk") if again else None
    verdict = "refuted" if fault.equivalent else "caught" if seconds <= limit else "late"
    return Result(fault.name, fault.puzzle, verdict, seconds, seed,
                  number, (shrunk["rows"], shrunk["cols"]) if shrunk else None, findings[0]["cause"])


def findings_of(command: list[str]) -> list[dict[str, Any]]:
    done = subprocess.run(command, capture_output=True, text=True, errors="replace")
    if done.returncode not in (0, CHECK_FAILED):
        print(f"{done.stderr}verify itself ended with {done.returncode}", file=sys.stderr)
        sys.exit(MACHINE)
    return list(json.loads(done.stdout)["findings"])


def try_fault(planter: Planter, fault: Fault, boards: int, options: argparse.Namespace) -> Result:
    """The worst result of all seeds."""
    if not planter.can_run(fault):
        return Result(fault.name, fault.puzzle, "skipped")
    with tempfile.TemporaryDirectory(dir=planter.folder) as scratch:
        program = planter.plant(fault, Path(scratch))
        seeds = range(options.seed, options.seed + options.seeds)
        return max((hunt(program, planter.sound, fault, seed, boards, options.seconds) for seed in seeds),
                   key=lambda result: (result.verdict in FAILING, result.seconds))


def print_row(result: Result) -> None:
    board = "" if result.board is None else f"{result.board + 1:,}"
    shrunk = "{} x {}".format(*result.shrunk) if result.shrunk else ""
    print(ROW.format(result.name, result.puzzle, result.verdict, board, f"{result.seconds:.2f}", shrunk),
          flush=True)


def print_summary(results: list[Result]) -> None:
    verdicts = [result.verdict for result in results]
    print(f"\n{len(results)} faults:", ", ".join(f"{verdicts.count(v)} {v}" for v in sorted(set(verdicts))))
    times = [result.seconds for result in results if result.board is not None]
    cells = [result.shrunk[0] * result.shrunk[1] for result in results if result.shrunk]
    if times:
        print(f"CPU seconds to catch one: median {statistics.median(times):.2f}, most {max(times):.2f}")
    if cells:
        print(f"cells in a shrunk board: median {statistics.median(cells):g}, most {max(cells)}")


def main() -> int:
    parser = argparse.ArgumentParser(prog="make mutants ARGS=", description=__doc__)
    parser.add_argument("names", nargs="*", help="only the faults whose names begin so")
    parser.add_argument("--seconds", type=float, default=10, help="CPU time to catch each (default 10)")
    parser.add_argument("--seed", type=int, default=1, help="the seed of verify (default 1)")
    parser.add_argument("--seeds", type=int, default=1,
                        help="try so many seeds, from that one, and report the worst (default 1)")
    options = parser.parse_args()
    if options.seeds < 1:
        parser.error("--seeds must be at least 1")
    faults = [fault for fault in FAULTS if fault.name.startswith(tuple(options.names) or "")]
    adrift = [fault.name for fault in faults if not fault.is_anchored()]
    if adrift or not faults:
        print(f"these no longer match the source: {adrift}" if faults else "no such fault", file=sys.stderr)
        return BAD_INPUT

    folder = build("mutants", [], ["logroll_cli"])
    planter, results = Planter(folder), []
    boards = {puzzle: boards_in_time(planter.sound, puzzle, options) for puzzle in {f.puzzle for f in faults}}
    print(ROW.format("fault", "puzzle", "verdict", "boards", "CPU s", "shrunk to"))
    for fault in faults:
        results.append(try_fault(planter, fault, boards[fault.puzzle], options))
        print_row(results[-1])
    print_summary(results)
    (folder / "mutants.json").write_text(json.dumps([asdict(result) for result in results], indent=1) + "\n")
    return CHECK_FAILED if any(result.verdict in FAILING for result in results) else 0


if __name__ == "__main__":
    sys.exit(main())
