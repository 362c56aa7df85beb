"""Limits and clean-up, seen through `logroll stress --replay` on small shell commands."""
import json
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

BOARD = "4\nBBB0\nEEE0\n0000\n0000\n"  # one move


class Rig:
    def __init__(self, logroll, folder):
        self.scratch, self.pids = folder / "scratch", folder / "pids"
        self.scratch.mkdir()
        (folder / "board.in").write_text(BOARD)
        self.command = [logroll.path, "stress", "--json", "--replay", "board.in"]
        self.options = {"cwd": folder, "env": {**os.environ, "TMPDIR": self.scratch, "PIDS": self.pids}}

    def start(self, *arguments):
        return subprocess.Popen([*self.command, *arguments], stdout=subprocess.PIPE, **self.options)

    def run(self, *arguments):
        report = json.loads(self.start(*arguments).communicate(timeout=300)[0])
        assert not self.survivors() and not list(self.scratch.iterdir())
        return report

    def shell(self, script, *flags):
        return self.run(*flags, "--", "sh", "-c", script)

    def survivors(self):
        listed = self.pids.read_text().split() if self.pids.exists() else []
        return [pid for pid in listed if Path("/proc", pid).exists()]


def wait_until(condition):
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)


@pytest.fixture
def rig(logroll, tmp_path):
    return Rig(logroll, tmp_path)


@pytest.mark.parametrize("script, flags, verdict, detail", [
    ("while :; do :; done", ["--time-limit", "0.1"], "timeout", "CPU time limit of 0.1 s"),
    ("(while :; do :; done) & echo $! >> $PIDS; wait", ["--time-limit", "0.1"], "timeout", "CPU time limit"),
    ("echo $$ >> $PIDS; exec sleep 600", ["--wall-limit", "0.2"], "timeout", "wall time limit of 0.2 s"),
    ("echo $$ >> $PIDS; exec yes", [], "wrong-answer", "output limit of 8 MB"),
    ("head -c 60M /dev/zero | tail", ["--memory-limit", "30M"], "memory", "memory limit of 30 MB"),
    ("echo 1; kill -SEGV $$", [], "crash", "Segmentation fault"),
    ("echo 1; echo oops >&2; exit 4", [], "crash", "exit status 4\noops"),
])
def test_a_failure_says_which_limit_or_signal(rig, script, flags, verdict, detail):
    (finding,) = rig.shell(script, *flags)["findings"]
    assert finding["verdict"] == verdict and detail in finding["detail"]


@pytest.mark.parametrize("script", [
    "printf 1",
    r"printf ' 1 \r\n\n'",
    "head -c 20M /dev/zero >&2; echo 1",
    "sleep 600 & echo $! >> $PIDS; setsid sleep 600 & echo $! >> $PIDS; echo 1",
    "mkdir -p a/b; touch a/b/c $TMPDIR/d; chmod 0 a/b a; echo 1",
    "cmp -s - input.txt && echo 1",
])
def test_a_right_answer_passes_and_leaves_nothing(rig, script):
    assert rig.shell(script)["verdict"] == "pass"


@pytest.mark.parametrize("printed, got", [(r"1\n1", "1\n1"), ("01", "01"), (r"1\0", "1?"),
                                          (r"\377\033[0m", "??[0m")])
def test_anything_but_the_answer_is_wrong_and_safe_to_show(rig, printed, got):
    (finding,) = rig.shell(f"printf '{printed}'")["findings"]
    assert (finding["verdict"], finding["got"]) == ("wrong-answer", got)


def test_a_commands_relative_paths_still_work_in_the_scratch_folder(rig, tmp_path):
    (tmp_path / "answer.py").write_text("print(1)")
    report = rig.run("--", sys.executable, "answer.py")
    assert (report["verdict"], report["language"]) == ("pass", "python")
    assert report["limits"]["cpu_seconds"] > 2


def test_one_slow_start_is_not_a_timeout(rig):
    script = "[ -e $PIDS ] || { touch $PIDS; sleep 600; }; echo 1"
    assert rig.shell(script, "--wall-limit", "0.3")["verdict"] == "pass"


def test_waiting_for_a_busy_processor_is_not_a_timeout(rig):
    core = str(min(os.sched_getaffinity(0)))
    rival = subprocess.Popen(["taskset", "-c", core, "sh", "-c", "while :; do :; done"])
    busy = "import time\nwhile time.process_time() < 0.25: pass\nprint(1)"
    try:
        report = rig.run("--wall-limit", "0.45", "--", "taskset", "-c", core, sys.executable, "-c", busy)
    finally:
        rival.kill()
        rival.wait()
    assert report["verdict"] == "pass"


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM, signal.SIGKILL])
def test_a_signal_ends_the_program_too(rig, number):
    script = "setsid sleep 600 & echo $$ $! >> $PIDS; wait"
    running = rig.start("--wall-limit", "600", "--", "sh", "-c", script)
    wait_until(rig.survivors)
    running.send_signal(number)
    running.communicate(timeout=120)
    if number == signal.SIGKILL:
        wait_until(lambda: not rig.survivors())
    else:
        assert running.returncode == 130 and not rig.survivors() and not list(rig.scratch.iterdir())
