"""`logroll compare`. cli/commands/compare.c holds its help, and has checked its numbers."""

import argparse
import json
import os
import signal
import sys
import tempfile
from pathlib import Path

from logroll_tools import results
from logroll_tools.bench.failure import BAD_INPUT, CHECK_FAILED, Failure
from logroll_tools.compare import commit, output, rounds
from logroll_tools.compare.comparison import compare
from logroll_tools.report import exits, units
from logroll_tools.results import Results

FILTERS = ("puzzle", "solver", "family", "size")
DEFAULT_SIZE = 50
DEFAULT_ROUNDS = 10


def _parse() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="logroll compare")
    parser.add_argument("files", nargs="*", type=Path)
    parser.add_argument("--threshold", type=float, default=10)
    parser.add_argument("--drift", type=float, default=100)
    parser.add_argument("--all", action="store_true")
    parser.add_argument("--json", action="store_true")
    parser.add_argument("--ref")
    parser.add_argument("--against", type=Path)
    parser.add_argument("--rounds", type=int)
    parser.add_argument("--out", type=Path)
    for name in FILTERS:
        parser.add_argument(f"--{name}", action="append")
    flags = parser.parse_intermixed_args()
    forms = [bool(flags.files), flags.ref is not None, flags.against is not None]
    if sum(forms) != 1 or len(flags.files) == 1:
        raise Failure(BAD_INPUT, "give one of: OLD and NEW, --ref COMMIT, or --against LOGROLL")
    for name in (*FILTERS, "rounds", "out"):
        if flags.files and getattr(flags, name):
            raise Failure(BAD_INPUT, f"--{name} needs --ref or --against; saved results are compared whole")
    return flags


def _measure(flags: argparse.Namespace) -> tuple[Results, Results]:
    own = Path(os.environ["LOGROLL"])
    flags.size = flags.size or [DEFAULT_SIZE]
    filters = [f"--{name}={value}" for name in FILTERS for value in getattr(flags, name) or []]
    if flags.out:
        flags.out.mkdir(parents=True, exist_ok=True)
    for number in signal.SIGTERM, signal.SIGHUP:
        signal.signal(number, signal.default_int_handler)  # so that the scratch folder is removed
    with tempfile.TemporaryDirectory(prefix="logroll-compare-") as scratch:
        other = flags.against.absolute() if flags.against else commit.build(flags.ref, own, Path(scratch))
        old, new = rounds.interleave(other, own, filters, flags.rounds or DEFAULT_ROUNDS, Path(scratch))
    if flags.out:
        results.save(old, flags.out / "old.json")
        results.save(new, flags.out / "new.json")
    return old, new


def main() -> int:
    flags = _parse()
    old, new = map(results.load, flags.files) if flags.files else _measure(flags)
    comparison = compare(old, new, 1 + flags.threshold / 100, 1 + flags.drift / 100)
    for warning in comparison.warnings:
        print(f"logroll: warning: {units.printable(warning)}", file=sys.stderr)
    if not comparison.rows and not comparison.broken:
        raise Failure(BAD_INPUT, "the two runs have no timed row in common")
    print(json.dumps(output.as_json(comparison)) if flags.json else output.as_text(comparison, flags.all))
    return CHECK_FAILED if comparison.regressed else 0


if __name__ == "__main__":
    exits.run(main)
