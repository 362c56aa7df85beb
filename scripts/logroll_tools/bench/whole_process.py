"""Rows timed from a process's start to its exit: `logroll solve` under hyperfine, and contenders."""

import json
import shlex
import shutil
import subprocess
from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path

from logroll_tools.bench.failure import BAD_INPUT, MACHINE, Failure
from logroll_tools.bench.options import Options
from logroll_tools.bench.race import Disqualified, Entrant, Pace
from logroll_tools.bench.worker import Reply, Worker
from logroll_tools.results import Row

_EXIT_NO_MEMORY = 3
_WARM_UP_BELOW_SECONDS = 0.02
_BOARDS_CHECKED = 3


def require_hyperfine() -> None:
    if not shutil.which("hyperfine"):
        raise Failure(MACHINE, "hyperfine is missing: install the package hyperfine, "
                               "or leave whole processes out with --parts solve,igraph,pictures")


class OwnProcess(Entrant):
    """A command of ours, which must print `expected`."""

    def __init__(self, row: Row, command: list[str], expected: str, scratch: Path, pace: Pace) -> None:
        super().__init__(row)
        self._command, self._expected, self._pace = command, expected, pace
        self._export = scratch / "hyperfine.json"

    def check(self) -> float:
        try:
            done = subprocess.run(self._command, capture_output=True, text=True,
                                  timeout=self._pace.wall_limit(self.row.solver))
        except subprocess.TimeoutExpired:
            raise self._pace.over_cap(self.row.solver) from None
        if done.returncode:
            raise Disqualified("memory" if done.returncode == _EXIT_NO_MEMORY else "crash",
                               done.stderr.strip() or f"exit code {done.returncode}")
        if done.stdout.strip() != self._expected:
            raise Disqualified("wrong-answer", f"expected {self._expected}, got {done.stdout.strip()}")
        self.pass_seconds = _WARM_UP_BELOW_SECONDS
        timing = self._hyperfine(1)
        if timing["user"] + timing["system"] > self._pace.cap_for(self.row.solver):
            raise self._pace.over_cap(self.row.solver)
        return float(timing["mean"])

    def time(self, passes: int) -> float:
        return float(self._hyperfine(passes)["median"])

    def _hyperfine(self, runs: int) -> Reply:
        warm_up = int(self.pass_seconds < _WARM_UP_BELOW_SECONDS)
        done = subprocess.run(["hyperfine", "--shell=none", "--style=none", f"--warmup={warm_up}",
                               f"--runs={runs}", f"--export-json={self._export}", shlex.join(self._command)],
                              stdin=subprocess.DEVNULL, capture_output=True, text=True)
        if done.returncode:
            raise Failure(MACHINE, f"hyperfine failed on {shlex.join(self._command)}: {done.stderr.strip()}")
        timing: Reply = json.loads(self._export.read_bytes())["results"][0]
        return timing


@dataclass
class Contender:
    name: str
    puzzle: str
    program: Reply  # what to ask its worker to prepare: a `source` or a `command`


def _split_puzzle(text: str, options: Options, puzzles: Collection[str]) -> tuple[str, str]:
    puzzle, colon, rest = text.partition(":")
    if colon and puzzle in puzzles:
        return puzzle, rest
    if len(options.puzzle) > 1:
        raise Failure(BAD_INPUT, f"say which puzzle the contender solves, as in {options.puzzle[0]}:{text}")
    return (options.puzzle or ["log"])[0], text


def contenders(options: Options, puzzles: Collection[str]) -> list[Contender]:
    found = []
    for text in options.contender:
        puzzle, source = _split_puzzle(text, options, puzzles)
        found.append(Contender(Path(source).name, puzzle, {"source": source}))
    for text in options.contender_command:
        puzzle, line = _split_puzzle(text, options, puzzles)
        try:
            command = shlex.split(line)
        except ValueError as error:
            raise Failure(BAD_INPUT, f"--contender-command {line}: {error}") from None
        if not command:
            raise Failure(BAD_INPUT, "--contender-command needs a command")
        found.append(Contender(line, puzzle, {"command": command}))
    return found


class OutsideProcess(Entrant):
    """hyperfine has no limits and checks no output, so the launcher of `stress` runs every repetition."""

    def __init__(self, row: Row, worker: Worker, board: int, board_count: int) -> None:
        super().__init__(row)
        self._worker, self._board, self._board_count = worker, board, board_count

    def check(self) -> float:
        first = self._run(self._board)
        if first["verdict"] == "declined":
            raise Disqualified("declined", "the puzzle's judge would not send this board")
        others = [board for board in range(self._board_count) if board != self._board]
        for board in others[:_BOARDS_CHECKED - 1]:
            self._run(board)
        self.row.memory = first["memory"]
        return float(first["seconds"])

    def time(self, passes: int) -> float:
        return sum(float(self._run(self._board)["seconds"]) for _ in range(passes)) / passes

    def _run(self, board: int) -> Reply:
        reply = self._worker.ask("contend", board=board)
        if reply["verdict"] in ("pass", "declined"):
            return reply
        mismatch = f"expected {reply['expected']}, got {reply['got']}"
        raise Disqualified(reply["verdict"], reply["detail"] or mismatch)
