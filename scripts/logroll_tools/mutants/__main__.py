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

CONTROL_BOARDS = 2000
ROW = "{:<32} {:<7} {:<10} {:>9} {:>7}  {}"


@dataclass
class Result:
    name: str
    puzzle: str
    verdict: str  # caught, late, survived, equivalent or skipped
    seconds: float = 0
    board: int | None = None  # the first that failed, counted from 0
    shrunk: tuple[int, int] | None = None
    cause: str = ""


def children_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def hunt(program: Path, fault: Fault, options: argparse.Namespace) -> Result:
    """An ordinary run of every solver: it is told the puzzle, and nothing else about the fault."""
    command = [str(program), "verify", "--puzzle", fault.puzzle, "--seed", str(options.seed), "--no-save",
               "--json", "--fail-fast"]
    before = children_seconds()
    findings = findings_of([*command, "--seconds", str(options.seconds), "--no-shrink"])
    seconds = round(children_seconds() - before, 3)
    if not findings:
        return Result(fault.name, fault.puzzle, "equivalent" if fault.equivalent else "survived", seconds)
    number = findings[0]["number"]
    again = findings_of([*command, "--boards", str(number + 1), "--only", str(number), "--timeout", "0.2"])
    shrunk = again[0].get("shrunk") if again else None
    return Result(fault.name, fault.puzzle, "caught" if seconds <= options.seconds else "late", seconds,
                  number, (shrunk["rows"], shrunk["cols"]) if shrunk else None, findings[0]["cause"])


def findings_of(command: list[str]) -> list[dict[str, Any]]:
    done = subprocess.run(command, capture_output=True, text=True, errors="replace")
    if done.returncode not in (0, CHECK_FAILED):
        print(f"{done.stderr}verify itself ended with {done.returncode}", file=sys.stderr)
        sys.exit(MACHINE)
    return list(json.loads(done.stdout)["findings"])


def try_fault(planter: Planter, fault: Fault, has_avx2: bool, options: argparse.Namespace) -> Result:
    compile_command = planter.compile_command(fault)
    if "avx2" in fault.part and not has_avx2:
        return Result(fault.name, fault.puzzle, "skipped")
    if not compile_command:
        sys.exit(f"{fault.name}: {fault.part} has no object for {fault.unit or fault.file}")
    with tempfile.TemporaryDirectory(dir=planter.folder) as scratch:
        return hunt(planter.plant(fault, compile_command, Path(scratch)), fault, options)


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
    parser.add_argument("--seconds", type=float, default=10, help="the time to catch each (default 10)")
    parser.add_argument("--seed", type=int, default=1, help="the seed of verify (default 1)")
    options = parser.parse_args()
    faults = [fault for fault in FAULTS if fault.name.startswith(tuple(options.names) or "")]
    adrift = [fault.name for fault in faults if not fault.is_anchored()]
    if adrift or not faults:
        print(f"these no longer match the source: {adrift}" if faults else "no such fault", file=sys.stderr)
        return BAD_INPUT

    folder = build("mutants", [], ["logroll_cli"])
    sound = folder / "bin" / "logroll"
    # If the sound build failed too, a catch would mean nothing.
    for puzzle in sorted({fault.puzzle for fault in faults}):
        run_quietly([sound, "verify", "--puzzle", puzzle, "--seed", str(options.seed), "--no-save",
                     "--boards", str(CONTROL_BOARDS)], folder, CHECK_FAILED)
    probe = subprocess.run([sound, "solve", "--puzzle", "walls", "--backend", "avx2"], input=b"1 1\n0\n",
                           capture_output=True)
    planter, results = Planter(folder), []
    print(ROW.format("fault", "puzzle", "verdict", "boards", "CPU s", "shrunk to"))
    for fault in faults:
        results.append(try_fault(planter, fault, probe.returncode == 0, options))
        print_row(results[-1])
    print_summary(results)
    (folder / "mutants.json").write_text(json.dumps([asdict(result) for result in results], indent=1) + "\n")
    return CHECK_FAILED if any(result.verdict in ("survived", "late") for result in results) else 0


if __name__ == "__main__":
    sys.exit(main())
