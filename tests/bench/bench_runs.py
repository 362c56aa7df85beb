"""Small runs of `logroll bench`, shared by the tests of this folder."""

from logroll_tools import results

TINY = ("--puzzle", "log", "--family", "random", "--size", "10", "--solver", "bfs")


def bench(logroll, out, *flags, repetitions=2, **options):
    done = logroll("bench", "--out", out, "--no-report", "--repetitions", repetitions, *flags, **options)
    assert done.returncode == 0, done.stderr
    return results.load(out)


def by_solver(run, kind):
    return {row.solver: row for row in run.of_kind(kind)}
