"""Carries out one step: loads its boards, settles their answers, and races what the step asks for."""

from contextlib import ExitStack, closing
from pathlib import Path
from tempfile import TemporaryDirectory

from logroll_tools.bench import boards, manifest, suites
from logroll_tools.bench.boards import BoardSet
from logroll_tools.bench.failure import BAD_INPUT, CHECK_FAILED, Failure
from logroll_tools.bench.in_process import InProcess, Plugin, load_plugin
from logroll_tools.bench.options import Options
from logroll_tools.bench.plan import Step
from logroll_tools.bench.race import Entrant, Pace, race
from logroll_tools.bench.whole_process import Contender, OutsideProcess, OwnProcess
from logroll_tools.bench.worker import Reply, Worker, WorkerLost, program
from logroll_tools.results import Kind, Picture, Row, Workload, pack_bitmap

PICTURE_SIDE = 40
_PICTURE_SECONDS = 60
_UNREACHABLE = -1


def _row(kind: Kind, item: BoardSet, solver: str, plugin: bool = False) -> Row:
    return Row(kind, item.puzzle, item.family, item.size, solver, plugin=plugin)


def _hand_over(worker: Worker, item: BoardSet, answers: list[int]) -> None:
    worker.remember("load", puzzle=item.puzzle, **item.source)
    worker.remember("expect", answers=answers)


class Bench:
    """The workers of one run. `resources` ends them."""

    def __init__(self, options: Options, suite: str, pace: Pace, resources: ExitStack) -> None:
        self._options, self._pace, self._resources = options, pace, resources
        self._manifest = manifest.load(suite) if suite in suites.SUITES else {}
        self._scratch = Path(resources.enter_context(TemporaryDirectory(prefix="logroll-bench-")))
        self._worker = self._new_worker()
        self.catalogue = self._worker.ask("describe")
        self._names = {"read", "igraph", "nothing", *self.catalogue["solvers"]}
        self._plugins: list[Plugin] = []
        self._contenders: list[tuple[Contender, Worker]] = []

    def add_plugin(self, path: Path) -> None:
        plugin = load_plugin(path, self._new_worker())
        plugin.name = self._unique(plugin.name)
        self._plugins.append(plugin)

    def add_contender(self, contender: Contender) -> None:
        worker = self._new_worker()
        worker.remember("contender", puzzle=contender.puzzle, seconds=self._options.time_limit,
                        **contender.program)
        contender.name = self._unique(contender.name)
        self._contenders.append((contender, worker))

    def load(self, item: BoardSet) -> Reply:
        loaded = self._worker.remember("load", puzzle=item.puzzle, **item.source)
        item.size = item.size or loaded["side"]
        return loaded

    def measure(self, step: Step, solvers: list[str], earlier: list[Row]) -> tuple[Workload, list[Row]]:
        item = step.boards
        loaded = self.load(item)
        proved = self._prove(item, loaded["digest"])
        answers: list[int] = proved["answers"]
        self._worker.remember("expect", answers=answers)
        rows = race(self._in_process(step, solvers, answers, earlier), self._pace)
        if step.process:
            rows += race(self._whole_process(item, solvers, answers), self._pace)
        summary = item.summary
        if item.is_map:
            summary += f": {len(answers)} of the {loaded['usable']} whose ends the piece fits"
        routes = len(answers) - answers.count(_UNREACHABLE)
        return Workload(item.puzzle, item.family, item.size, len(answers), routes, loaded["digest"],
                        proved["proof"], summary), rows

    def floor(self) -> list[Row]:
        row = Row("floor", "", "", 0, "nothing")
        nothing = OwnProcess(row, [str(program("logroll-nothing"))], "", self._scratch, self._pace)
        return race([nothing], self._pace)

    def picture(self, puzzle: str, family: str, solvers: list[str]) -> Picture | None:
        """None if a solver crashes here, which its rows have said already."""
        self.load(boards.generated(self.catalogue, puzzle, family, PICTURE_SIDE, count=1))
        try:
            drawn = self._worker.ask("picture", _PICTURE_SECONDS, solvers=solvers)
        except WorkerLost:
            return None
        return Picture(puzzle, family, drawn["rows"], drawn["cols"], drawn["start"], drawn["goal"],
                       pack_bitmap(drawn["walls"]), pack_bitmap(drawn["route"]),
                       {name: pack_bitmap(cells) for name, cells in drawn["explored"].items()})

    def _new_worker(self) -> Worker:
        return self._resources.enter_context(closing(Worker(self._options.backend, self._options.memory)))

    def _unique(self, wanted: str) -> str:
        name, copy = wanted, 1
        while name in self._names:
            copy += 1
            name = f"{wanted} ({copy})"
        self._names.add(name)
        return name

    def _prove(self, item: BoardSet, digest: str) -> Reply:
        if entry := self._manifest.get(item.name):
            if entry["digest"] != digest:
                raise Failure(CHECK_FAILED, f"the boards of `{item.name}` differ from the manifest's; "
                                            "after a change to the generator, see docs/benchmarks.md")
            return entry
        try:
            return self._worker.ask("prove")
        except Failure as failure:
            raise Failure(CHECK_FAILED if failure.code == BAD_INPUT else failure.code,
                          f"cannot establish the answers of `{item.name}`: {failure}") from None

    def _in_process(self, step: Step, solvers: list[str], answers: list[int],
                    earlier: list[Row]) -> list[Entrant]:
        item = step.boards
        solve: Kind = "map-query" if item.is_map else "solve"
        rows = []
        if step.solve:
            rows.append(_row("map-load" if item.is_map else "read", item, "read"))
            rows += [_row(solve, item, solver) for solver in solvers]
        if step.igraph:
            rows += [_row("igraph-build", item, "igraph"), _row("igraph-search", item, "igraph")]
        entrants: list[Entrant] = [
            InProcess(row, 1 if row.kind == "map-load" else len(answers), self._worker, slot, self._pace,
                      earlier) for slot, row in enumerate(rows)]
        for plugin in self._plugins if step.solve else ():
            if not plugin.fault:
                _hand_over(plugin.worker, item, answers)
            row = _row(solve, item, plugin.name, plugin=True)
            entrants.append(InProcess(row, len(answers), plugin.worker, 0, self._pace, earlier, plugin.fault))
        return entrants

    def _whole_process(self, item: BoardSet, solvers: list[str], answers: list[int]) -> list[Entrant]:
        board = next((index for index, moves in enumerate(answers) if moves != _UNREACHABLE), 0)
        written = self._worker.ask("write", board=board, folder=str(self._scratch), name="board.txt")
        command = [str(program("logroll")), "solve", "--puzzle", item.puzzle, *written["flags"].split(),
                   "--backend", self._options.backend, str(self._scratch / "board.txt"), "--solver"]
        entrants: list[Entrant] = [
            OwnProcess(_row("process", item, solver), [*command, solver], str(written["answer"]),
                       self._scratch, self._pace) for solver in solvers]
        for contender, worker in self._contenders:
            if contender.puzzle == item.puzzle:
                _hand_over(worker, item, answers)
                row = _row("contender", item, contender.name)
                entrants.append(OutsideProcess(row, worker, board, len(answers)))
        return entrants
