"""Plug-ins and contenders: whatever they do is a row."""

from pathlib import Path

from bench_runs import TINY, bench, by_solver

EXAMPLE = Path(__file__).parents[2] / "examples" / "plugin_bfs.c"
PLUGIN = """
#include <logroll_plugin.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>
static lr_status solve(void **scratch, const lr_board_view *board, int64_t *moves) { %s return LR_OK; }
const lr_plugin logroll_plugin = {LR_PLUGIN_VERSION, "%s", "", solve, NULL};
"""


def plugin(folder, name, body):
    path = folder / f"{name}.c"
    path.write_text(PLUGIN % (body, name))
    return "--plugin", path


def test_the_example_plugin_is_right_and_declines_budgets(logroll, tmp_path):
    run = bench(logroll, tmp_path, "--plugin", EXAMPLE, "--family", "anywhere", "--size", "10", "--solver",
                "bfs", "--parts", "solve")
    assert {row.puzzle: row.status for row in run.rows if row.plugin} == {
        "log": "ok", "block": "ok", "monkey": "declined", "walls": "declined"}


def test_faulty_plugins_are_rows(logroll, tmp_path):
    run = bench(logroll, tmp_path / "out", *TINY, "--parts", "solve", "--time-cap", "0.1",
                *plugin(tmp_path, "wrong", 'puts("noise"); fflush(stdout); *moves = 1;'),
                *plugin(tmp_path, "dies", "abort();"),
                *plugin(tmp_path, "spins", "for (;;) {}"),
                *plugin(tmp_path, "broken", "not C"))
    rows = by_solver(run, "solve")
    assert {name: row.status for name, row in rows.items()} == {
        "bfs": "ok", "wrong": "wrong-answer", "dies": "crash", "spins": "timeout",
        "broken.c": "compile-error"}
    assert "got 1" in rows["wrong"].note and "v1:log:random:10x10:1" in rows["wrong"].note


def test_a_plugin_that_goes_wrong_while_it_is_timed_gets_no_time(logroll, tmp_path):
    tires = plugin(tmp_path, "tires", "static int calls; *moves = ++calls > 200 ? 5 : LR_UNREACHABLE;")
    run = bench(logroll, tmp_path / "out", "--puzzle", "log", "--family", "cut", "--size", "10", "--parts",
                "solve", *tires)
    row = by_solver(run, "solve")["tires"]
    assert (row.status, row.seconds) == ("wrong-answer", []) and "later" in row.note


def test_a_plugin_is_charged_for_time_asleep(logroll, tmp_path):
    sleeps = plugin(tmp_path, "sleeps", "usleep(2000); *moves = LR_UNREACHABLE;")
    run = bench(logroll, tmp_path / "out", "--puzzle", "log", "--family", "cut", "--size", "200", "--solver",
                "bfs", "--parts", "solve", *sleeps)
    assert min(by_solver(run, "solve")["sleeps"].seconds) >= 0.002


def test_contenders_are_rows_and_their_names_stay_text(logroll, tmp_path):
    sources = {"=$(touch x) '<b>.py": "print(-5)", "dies.py": "raise SystemExit(9)",
               "spins.py": "while True: pass", "broken.c": "not C"}
    flags = []
    for name, text in sources.items():
        (tmp_path / name).write_text(text)
        flags += ["--contender", name]
    sound = f"{logroll.path} solve"
    run = bench(logroll, tmp_path / "out", *TINY, "--parts", "process", "--time-limit", "0.5", *flags,
                "--contender-command", sound, "--contender-command", f"log:{sound}", cwd=tmp_path)
    rows = by_solver(run, "contender")
    assert [rows[name].status for name in sources] == ["wrong-answer", "crash", "timeout", "compile-error"]
    assert len(rows[sound].seconds) == len(rows[f"{sound} (2)"].seconds) == 2 and rows[sound].memory
    assert not (tmp_path / "x").exists()


def test_a_contender_gets_no_board_past_the_judges_limits(logroll, tmp_path):
    run = bench(logroll, tmp_path, "--puzzle", "log", "--family", "open", "--size", "200", "--solver", "bfs",
                "--parts", "process", "--contender-command", "false")
    assert by_solver(run, "contender")["false"].status == "declined"
