"""Writes test packs: a few cases per puzzle that between them expose every modelled mistake."""

import argparse
import csv
import io
import json
import os
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path

CASES_VERSION = 1
PUZZLES = ("log", "block", "monkey", "walls")
EXIT_BAD_INPUT = 2
EXIT_MACHINE = 3

# No model says how slow a program is, so the first large board of each of these kinds always goes in.
LARGE_PURPOSES = {
    "open": "the largest empty board: a visited list, or states that are never marked",
    "snake": "the longest route: a small distance type, a small infinity, deep recursion",
    "late-goal": "nearly every state comes before the goal: a small queue, too much memory",
    "no-route": "a large search that finds nothing: a hang",
    "rim": "the route hugs the edges of the largest board: an array that is one short",
}


class PackError(Exception):
    def __init__(self, code: int, message: str) -> None:
        super().__init__(message)
        self.code = code


@dataclass(frozen=True)
class Case:
    kind: str
    large: bool
    size: str
    text: str
    expected: str
    exposes: frozenset[int]


@dataclass(frozen=True)
class Candidates:
    puzzle: str
    seconds: int
    megabytes: int
    mistakes: list[str]
    cases: list[Case]


def fetch(puzzle: str, seed: str) -> Candidates:
    command = [os.environ.get("LOGROLL", "logroll"), "stress", "--cases", "--no-save"]
    done = subprocess.run([*command, "--puzzle", puzzle, "--seed", seed], stdout=subprocess.PIPE)
    if done.returncode:
        code = EXIT_BAD_INPUT if done.returncode == EXIT_BAD_INPUT else EXIT_MACHINE
        raise PackError(code, f"cannot list the cases for {puzzle}")
    data = json.loads(done.stdout)
    if data["version"] != CASES_VERSION:
        raise PackError(EXIT_BAD_INPUT, f"the cases have version {data['version']}, not {CASES_VERSION}")
    cases = [
        Case(case["kind"], case["large"], f"{case['rows']} x {case['cols']}", case["input"], case["expected"],
             frozenset(case["exposes"]))
        for case in data["cases"]
    ]
    names = [mistake["name"] for mistake in data["mistakes"]]
    return Candidates(puzzle, data["seconds"], data["megabytes"], names, cases)


def choose(cases: list[Case]) -> list[Case]:
    """A greedy cover by small boards, which a student can read, and then the large ones."""
    small = [case for case in cases if not case.large]
    large = [case for case in cases if case.large]
    always = [next(case for case in large if case.kind == kind) for kind in LARGE_PURPOSES
              if any(case.kind == kind for case in large)]
    chosen: list[Case] = []
    covered: set[int] = set()

    def worth(case: Case) -> tuple[int, int]:
        return len(case.exposes - covered), -len(case.text)

    def cover_from(pool: list[Case]) -> None:
        while (best := max(pool, key=worth)).exposes - covered:
            chosen.append(best)
            covered.update(best.exposes)

    cover_from(small)
    chosen.extend(always)
    covered.update(*(case.exposes for case in always))
    cover_from(large)
    return chosen


def catchers(found: Candidates, named: dict[str, Case]) -> list[tuple[str, list[str]]]:
    rows = [(mistake, [name for name, case in named.items() if index in case.exposes])
            for index, mistake in enumerate(found.mistakes)]
    return [row for row in rows if row[1]]


def matrix(found: Candidates, named: dict[str, Case]) -> str:
    text = io.StringIO()
    table = csv.writer(text, lineterminator="\n")
    table.writerow(["mistake", *named])
    for mistake, names in catchers(found, named):
        table.writerow([mistake, *("x" if name in names else "" for name in named)])
    return text.getvalue()


def readme(found: Candidates, named: dict[str, Case], seed: str) -> str:
    caught = catchers(found, named)
    lines = [
        f"# Test pack for `{found.puzzle}`", "",
        f"Written by `logroll pack --puzzle {found.puzzle} --seed {seed}`.",
        "Give a program `test/NAME.in`; it must print what `test/NAME.out` holds.",
        "With online-judge-tools, in this folder:", "",
        f"    oj test --tle {found.seconds} --mle {found.megabytes} -c ./a.out", "",
        "## Cases", "",
        "| case | size | answer | mistakes caught | also aimed at |", "| --- | --- | --- | --- | --- |",
        *(f"| {name} | {case.size} | {case.expected} | {len(case.exposes)} | "
          f"{LARGE_PURPOSES.get(case.kind, '') if case.large else ''} |" for name, case in named.items()), "",
        "## Which case catches which mistake", "",
        "`catches.csv` has the same table. The largest cases are listed only for what smaller ones miss.",
        f"Left out are {len(found.mistakes) - len(caught)} slips derived from the rules, such as "
        "a step up that cannot use the bottom row, which changed no answer on any board screened.", "",
        "| the program behaves as if | caught by |", "| --- | --- |",
        *(f"| {mistake} | {', '.join(name.partition('-')[0] for name in names)} |"
          for mistake, names in caught),
    ]
    return "\n".join(lines) + "\n"


def pack_files(found: Candidates, seed: str) -> dict[Path, str]:
    named = {f"{number:02}-{case.kind}": case for number, case in enumerate(choose(found.cases), 1)}
    files = {Path("README.md"): readme(found, named, seed), Path("catches.csv"): matrix(found, named)}
    for name, case in named.items():
        files[Path("test", f"{name}.in")] = case.text
        files[Path("test", f"{name}.out")] = case.expected + "\n"
    return files


def write(folder: Path, files: dict[Path, str]) -> None:
    """The pack appears whole or not at all. Writing the same pack again changes nothing."""
    if all((folder / name).is_file() and (folder / name).read_bytes() == text.encode()
           for name, text in files.items()):
        return
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise PackError(EXIT_BAD_INPUT, f"{folder} already holds something else; choose another --out")
    folder.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=folder.parent, prefix=".pack-") as scratch:
        draft = Path(scratch, folder.name)
        (draft / "test").mkdir(parents=True)
        for name, text in files.items():
            (draft / name).write_text(text)
        draft.rename(folder)


def main() -> int:
    parser = argparse.ArgumentParser(prog="logroll pack", description=__doc__)
    parser.add_argument("--puzzle", action="append", choices=PUZZLES)
    parser.add_argument("--seed", default="1")
    parser.add_argument("--out", type=Path, default=Path("test-packs"))
    flags = parser.parse_args()
    try:
        for puzzle in flags.puzzle or PUZZLES:
            files = pack_files(fetch(puzzle, flags.seed), flags.seed)
            write(flags.out / puzzle, files)
            print(f"{flags.out / puzzle}: {sum(name.suffix == '.in' for name in files)} cases", flush=True)
    except (PackError, OSError) as error:
        print(f"logroll: {error}", file=sys.stderr)
        return error.code if isinstance(error, PackError) else EXIT_MACHINE
    return 0


if __name__ == "__main__":
    sys.exit(main())
