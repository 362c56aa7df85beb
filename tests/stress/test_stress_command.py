"""What `logroll stress` prints and saves, a class's table, and test packs."""
import csv
import json
import subprocess

import pytest
from planted import FAULTS, PER_CELL, c_source


def test_a_failure_is_drawn_saved_replayed_and_tried_first(logroll, tmp_path):
    source = tmp_path / "내 풀이\u2005it's $HOME.c"
    source.write_text(c_source("log", PER_CELL))
    done = logroll("stress", "--seconds", 2, "--time-limit", 3, source.name, cwd=tmp_path)
    assert done.returncode == 1
    assert done.stdout.startswith("wrong-answer on a ") and "the right route: " in done.stdout

    (board,) = (tmp_path / "logroll-failures" / "stress").glob("*.in")
    assert board.with_suffix(".out").read_text() == logroll("solve", board).stdout
    (command,) = (line.partition("replay: ")[2] for line in done.stdout.split("\n") if "replay: " in line)
    assert "--time-limit 3" in command
    replayed = subprocess.run(command, shell=True, cwd=tmp_path, capture_output=True, text=True)
    assert replayed.returncode == 1 and replayed.stdout.split("\n")[0] == done.stdout.split("\n")[0]

    first = tmp_path / "first"
    logroll("stress", "--", "sh", "-c", '[ -e "$0" ] || cat > "$0"', first, cwd=tmp_path)
    assert first.read_text() == board.read_text()

    source.write_text(c_source("log", {}))
    assert subprocess.run(command, shell=True, cwd=tmp_path, capture_output=True).returncode == 0


def test_a_pass_says_what_was_tried_and_how_near_the_limits(logroll, tmp_path):
    done = logroll("stress", "--seconds", 0.5, "--", logroll.path, "solve", "--puzzle", "log", cwd=tmp_path)
    assert done.returncode == 0 and done.stdout.startswith("pass: no fault on ")
    assert all(part in done.stdout for part in ("kinds:", "of 2 s", "of 3 s", "of 128 MB", "output"))
    assert list(tmp_path.iterdir()) == []


def test_a_timeout_shows_how_time_grows(logroll, tmp_path):
    source = tmp_path / "slow.c"
    source.write_text(c_source("log", {
        "#include <stdio.h>": "#include <stdio.h>\n#include <time.h>",
        "read_board();": "read_board(); while (clock() < rows * rows * rows * rows / 20) continue;"}))
    done = logroll("stress", "--time-limit", 0.1, "--seconds", 600, "--no-save", "--json", source)
    (finding,) = json.loads(done.stdout)["findings"]
    assert finding["verdict"] == "timeout" and "0.1 s" in finding["detail"]
    sizes = [rung["size"] for rung in finding["growth"]]
    assert len(sizes) > 3 and sizes == sorted(sizes) and finding["growth"][-1]["verdict"] == "timeout"


@pytest.mark.parametrize("script, verdict", [("exit 1", "crash"), ("true", "wrong-answer")])
def test_a_program_that_never_answers_is_not_shrunk(logroll, script, verdict):
    report = json.loads(logroll("stress", "--no-save", "--json", "--", "sh", "-c", script).stdout)
    assert (report["verdict"], report["boards"], len(report["findings"])) == (verdict, 3, 1)


def test_a_class_gets_one_table_whose_names_stay_text(logroll, tmp_path):
    folder = tmp_path / "class"
    (folder / "kim").mkdir(parents=True)
    (folder / "kim" / "main.c").write_text(c_source("log", {}))
    (folder / '=1+1,"x".c').write_text(c_source("log", PER_CELL))
    (folder / "broken.c").write_text("int main( {")
    (folder / "notes.txt").write_text("not a source")
    done = logroll("stress", "--seconds", 600, "class", cwd=tmp_path)
    assert done.returncode == 1 and len(done.stdout.splitlines()) == 4
    with open(tmp_path / "logroll-failures" / "stress" / "class.csv", newline="") as file:
        rows = {row["file"]: row for row in csv.DictReader(file)}
    assert {name: row["verdict"] for name, row in rows.items()} == {
        "'=1+1,\"x\".c": "wrong-answer", "broken.c": "compile-error", "kim/main.c": "pass"}
    assert rows["'=1+1,\"x\".c"]["mistake"] == "visited ignores orientation"
    assert float(rows["kim/main.c"]["memory_mb"]) > 0


@pytest.mark.parametrize("arguments, cause", [
    ([], "give a source"),
    (["a.c", "--", "true"], "give a source"),
    (["missing.c"], "missing.c"),
    (["notes.txt"], "--language"),
    (["--language", "cobol", "notes.txt"], "javascript"),
    (["."], "holds no"),
    (["--", "./missing"], "./missing"),
    (["--sanitize", "--", "true"], "needs a source"),
    (["--replay", "notes.txt", "--", "true"], "would not send"),
])
def test_bad_usage_names_its_cause(logroll, tmp_path, arguments, cause):
    (tmp_path / "notes.txt").write_text("3\nBBB\n000\nEEE\n")
    done = logroll("stress", *arguments, cwd=tmp_path)
    assert (done.returncode, done.stdout) == (2, "") and cause in done.stderr


def test_a_pack_catches_what_its_table_says(logroll, tmp_path):
    assert logroll("pack", "--puzzle", "log", "--out", tmp_path).returncode == 0
    pack = tmp_path / "log"
    with open(pack / "catches.csv", newline="") as file:
        rows = list(csv.DictReader(file))
    table = {row["mistake"]: {case for case, mark in row.items() if mark == "x"} for row in rows}
    modelled = json.loads(logroll("stress", "--cases").stdout)["mistakes"]
    assert {mistake["name"] for mistake in modelled if " cannot use " not in mistake["name"]} <= table.keys()

    def failed_cases(edits):
        subprocess.run(["gcc", "-xc", "-", "-o", tmp_path / "a.out"], input=c_source("log", edits), text=True,
                       check=True)
        return {case.stem for case in (pack / "test").glob("*.in")
                if subprocess.check_output(tmp_path / "a.out", input=case.read_bytes())
                != case.with_suffix(".out").read_bytes()}

    assert len(list((pack / "test").glob("*.in"))) < 30 and failed_cases({}) == set()
    for name in "log-goal-pose", "log-corner", "log-no-turn-on-e":
        claimed = next(cases for mistake, cases in table.items() if FAULTS[name].named in mistake)
        assert failed_cases(FAULTS[name].edits) == claimed

    (pack / "README.md").write_text("my own notes")
    assert logroll("pack", "--puzzle", "log", "--out", tmp_path).returncode == 2
    assert (pack / "README.md").read_text() == "my own notes"
