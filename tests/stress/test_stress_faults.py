"""Planted faults are found, shrunk and named. A folder is tested on the planned boards alone, so nothing here
depends on the machine's speed."""
import json
import os

import pytest
from planted import CORNER_UNCHECKED, FAULTS, GOAL_POSE_IGNORED, ANSWER, INSIDE, c_source

# The others take a few minutes in all: LOGROLL_ALL_FAULTS=1 adds them.
QUICK = {"log-per-cell", "log-no-turn-at-edge", "block-one-pivot", "monkey-per-cell", "monkey-jump-up"}
EVERYTHING = bool(os.environ.get("LOGROLL_ALL_FAULTS"))
CHOSEN = [name for name in FAULTS if name in QUICK or EVERYTHING]

EXTRA = {
    "log": {
        "two-modelled": {**GOAL_POSE_IGNORED, **CORNER_UNCHECKED},
        "wrong-and-crash": {**GOAL_POSE_IGNORED, "read_board();": "read_board(); if (rows == 50) abort();"},
        "modelled-and-not": {**GOAL_POSE_IGNORED, INSIDE: INSIDE + " && row < 49"},
        "unmodelled": {ANSWER: "return at.count + (at.count % 5 == 3);"},
    },
}


@pytest.fixture(scope="module")
def results(logroll, tmp_path_factory):
    known = {}

    def of(puzzle):
        if puzzle not in known:
            folder = tmp_path_factory.mktemp(puzzle)
            edits = {name: FAULTS[name].edits for name in CHOSEN if FAULTS[name].puzzle == puzzle}
            for name, edit in {"sound": {}, **edits, **EXTRA.get(puzzle, {})}.items():
                (folder / f"{name}.c").write_text(c_source(puzzle, edit))
            done = logroll("stress", "--puzzle", puzzle, "--seconds", 600, "--time-limit", 10, "--no-save",
                           "--json", folder, timeout=3000)
            assert done.returncode == bool(edits), done.stderr
            known[puzzle] = {row["file"][:-2]: row for row in json.loads(done.stdout)["programs"]}
        return known[puzzle]

    return of


def sides(puzzle, text):
    header = [int(word) for word in text.split()[:3] if word.isdigit()]
    return {"monkey": header[1:3], "walls": header[:2]}.get(puzzle, header[:1])


LIMITS = [("log", 50, 0), ("block", 100, 0), ("monkey", 200, 30)] + [("walls", 1000, 10)] * EVERYTHING


@pytest.mark.parametrize("puzzle, largest, budget", LIMITS)
def test_a_sound_program_passes_up_to_the_judges_limits(results, puzzle, largest, budget):
    report = results(puzzle)["sound"]
    assert (report["verdict"], report["findings"]) == ("pass", [])
    tried = report["tried"]
    assert tried["plan_done"] and (tried["most_side"], tried["most_budget"]) == (largest, budget)
    assert (tried["without_route"] == 0) == (puzzle == "block")
    assert 0 < report["peak"]["memory_bytes"] < report["limits"]["memory_bytes"]


@pytest.mark.parametrize("name", CHOSEN)
def test_a_planted_fault_is_found_shrunk_and_named(logroll, results, name):
    fault = FAULTS[name]
    report = results(fault.puzzle)[name]
    finding = report["findings"][0]
    assert report["verdict"] == finding["verdict"] and finding["verdict"] in fault.verdicts
    assert max(sides(fault.puzzle, finding["input"])) <= fault.side
    assert logroll("validate", "--puzzle", fault.puzzle, input=finding["input"]).returncode == 0
    right = logroll("solve", "--puzzle", fault.puzzle, input=finding["input"]).stdout.strip()
    assert finding["expected"] == right != finding["got"]
    if fault.named:
        assert len(report["findings"]) == 1
        assert any(fault.named in mistake for mistake in finding["mistakes"])


def test_a_walls_board_is_sent_and_judged_in_the_judges_spelling(logroll, tmp_path):
    board = "3 4 1\n0110\n1110\n0000\n"
    (tmp_path / "moves.c").write_text(c_source("walls", FAULTS["walls-counts-moves"].edits))
    done = logroll("stress", "--puzzle", "walls", "--json", "--replay", "-", tmp_path / "moves.c",
                   input=board)
    (finding,) = json.loads(done.stdout)["findings"]
    assert (finding["input"], finding["expected"], finding["got"]) == (board, "6", "5")


def test_two_mistakes_get_a_finding_each(results):
    names = sorted(finding["mistakes"] for finding in results("log")["two-modelled"]["findings"])
    assert names == [["a turn overlooks a wall 1 down and 1 left from the centre"],
                     ["the goal's orientation is ignored"]]


def test_a_crash_does_not_hide_a_wrong_answer(results):
    found = {finding["verdict"]: finding for finding in results("log")["wrong-and-crash"]["findings"]}
    assert found["wrong-answer"]["mistakes"] == ["the goal's orientation is ignored"]
    assert found["crash"]["input"].startswith("50\n") and "Aborted" in found["crash"]["detail"]


def test_a_model_that_fits_only_some_answers_separates_faults_but_is_not_named(results):
    findings = results("log")["modelled-and-not"]["findings"]
    assert {int(finding["input"].split()[0]) for finding in findings} == {4, 50}
    assert not any(finding["mistakes"] for finding in findings)


def test_an_unknown_fault_gets_observations_and_no_cause(results):
    (finding,) = results("log")["unmodelled"]["findings"]
    assert finding["mistakes"] == []
    assert "when wrong, its answer is always too long" in finding["observations"]
