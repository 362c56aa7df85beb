"""Runs the steps of a plan, keeping what is done so that an interrupted run can go on."""

import errno
import signal
import sys
import time
from contextlib import ExitStack, closing
from datetime import datetime, timezone
from importlib.util import find_spec
from pathlib import Path

from logroll_tools.bench import machine, plan, whole_process
from logroll_tools.bench.failure import BAD_INPUT, CHECK_FAILED, INTERRUPTED, MACHINE, Failure
from logroll_tools.bench.folder import STOP_SIGNALS, Folder
from logroll_tools.bench.measuring import Bench
from logroll_tools.bench.options import Options, parse, require_known
from logroll_tools.bench.plan import Step
from logroll_tools.bench.progress import Progress
from logroll_tools.results import Results

_CHECKPOINT_SECONDS = 10
_SHORTAGES = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG, errno.ENOMEM, errno.EMFILE)
_REPORT_MODULES = ("matplotlib", "jinja2")


def _require_tools(options: Options, steps: list[Step]) -> None:
    """Says what is missing now, and not after minutes of measuring."""
    if any(step.process for step in steps):
        whole_process.require_hyperfine()
    for module in () if options.no_report else _REPORT_MODULES:
        if not find_spec(module):
            raise Failure(MACHINE, f"the report needs the package python3-{module}; or give --no-report")


class Run:
    def __init__(self, options: Options, resources: ExitStack) -> None:
        self._options = options
        suite = plan.choose_suite(options)
        self._pace = plan.choose_pace(options, suite)
        self._bench = Bench(options, suite.name, self._pace, resources)
        catalogue = self._bench.catalogue
        require_known("puzzle", options.puzzle, catalogue["puzzles"])
        self._solvers = plan.choose_solvers(options, catalogue)
        self._steps = plan.choose_steps(options, catalogue, suite, options.puzzle or list(suite.sizes))
        self._prepare()
        started = datetime.now(timezone.utc).strftime("%Y-%m-%dT%H:%M:%SZ")
        self.results = Results(machine.describe(catalogue["build"]), suite.name, started, complete=False,
                               settings=options.settings())
        if options.wants("igraph") and not catalogue["igraph"]:
            self.results.notes.append("igraph did not race: this build was made without libigraph-dev.")

    def _prepare(self) -> None:
        if not self._steps:
            raise Failure(BAD_INPUT, "these flags leave nothing to time")
        _require_tools(self._options, self._steps)
        for step in self._steps:
            if not step.boards.is_generated:
                self._bench.load(step.boards)
        for contender in whole_process.contenders(self._options, self._bench.catalogue["puzzles"]):
            if not any(step.process and step.boards.puzzle == contender.puzzle for step in self._steps):
                raise Failure(BAD_INPUT, f"{contender.name} has no {contender.puzzle} boards to race on")
            self._bench.add_contender(contender)
        for path in self._options.plugin:
            self._bench.add_plugin(Path(path))

    def measure(self, folder: Folder) -> None:
        results = self.results
        done = {f"{item.puzzle} {item.family} {item.size}" for item in results.workloads}
        steps = [step for step in self._steps if step.boards.name not in done]
        weights = [plan.guess_seconds(step, self._bench.catalogue, len(self._solvers), self._pace)
                   for step in steps]
        saved = time.monotonic()
        with closing(Progress(weights)) as progress:
            for index, step in enumerate(steps):
                progress.show(index, step.boards.name)
                self._take(step)
                if time.monotonic() - saved > _CHECKPOINT_SECONDS:
                    folder.checkpoint(results)
                    saved = time.monotonic()
        if results.of_kind("process") and not results.of_kind("floor"):
            results.rows += self._bench.floor()
        if self._options.wants("pictures"):
            self._draw()

    def _take(self, step: Step) -> None:
        started = time.monotonic()
        workload, rows = self._bench.measure(step, self._solvers, self.results.rows)
        # A signal here would leave a workload without its rows.
        held = signal.pthread_sigmask(signal.SIG_BLOCK, STOP_SIGNALS)
        self.results.workloads.append(workload)
        self.results.rows += rows
        self.results.elapsed += time.monotonic() - started
        signal.pthread_sigmask(signal.SIG_SETMASK, held)

    def _draw(self) -> None:
        kinds = dict.fromkeys((step.boards.puzzle, step.boards.family) for step in self._steps
                              if step.boards.is_generated)
        pictures = [self._bench.picture(puzzle, family, self._solvers) for puzzle, family in kinds]
        self.results.pictures = [picture for picture in pictures if picture]


def _report_faults(results: Results) -> int:
    faults = [row for row in results.rows
              if row.status in ("wrong-answer", "crash") and row.kind != "contender" and not row.plugin]
    for row in faults:
        print(f"logroll: {row.solver} on {row.puzzle} {row.family} {row.size}: {row.status}: {row.note}",
              file=sys.stderr)
    return CHECK_FAILED if faults else 0


def _bench(options: Options) -> int:
    with ExitStack() as resources:
        run = Run(options, resources)
        folder = Folder(Path(options.out))
        if options.resume:
            run.results = folder.resume(run.results)
        try:
            run.measure(folder)
        except (KeyboardInterrupt, Failure):
            signal.pthread_sigmask(signal.SIG_BLOCK, STOP_SIGNALS)
            if run.results.workloads:
                folder.checkpoint(run.results)
                print(f"logroll: stopped; {folder.partial} holds the run so far. Add --resume to go on.",
                      file=sys.stderr)
            raise
    folder.publish(run.results, report=not options.no_report, summary_to_stderr=options.json)
    if options.json:
        sys.stdout.write(folder.final.read_text())
    return _report_faults(run.results)


def main() -> int:
    for number in STOP_SIGNALS:
        if signal.getsignal(number) is not signal.SIG_IGN:
            signal.signal(number, signal.default_int_handler)
    try:
        return _bench(parse(sys.argv[1]))
    except KeyboardInterrupt:
        return INTERRUPTED
    except Failure as failure:
        print(f"logroll: {failure}", file=sys.stderr)
        return failure.code
    except OSError as error:
        print(f"logroll: {error.filename or 'bench'}: {error.strerror}", file=sys.stderr)
        return MACHINE if error.errno in _SHORTAGES else BAD_INPUT


if __name__ == "__main__":
    sys.exit(main())
