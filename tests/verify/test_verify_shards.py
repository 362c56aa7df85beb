import json
import os
import shutil
import signal
import subprocess
import time
from pathlib import Path

import pytest

RUN = ["--puzzle", "monkey", "--size", "5", "--solver", "bfs", "--boards", "1001", "--json"]
DOCS = Path(__file__).parents[2] / "docs" / "verification.md"
PROOF = Path(__file__).parents[2] / "results" / "reference" / "exhaustive-log-5.json"


@pytest.fixture(autouse=True)
def in_scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def shard(logroll, part, *flags):
    path = Path(f"shard-{len(os.listdir())}.json")
    path.write_text(logroll("verify", *RUN, "--shard", part, *flags).stdout)
    return path


def children(pid):
    return [int(child) for child in Path(f"/proc/{pid}/task/{pid}/children").read_text().split()]


def wait_for(condition):
    deadline = time.monotonic() + 120
    while not (value := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.005)
    return value


def test_jobs_and_shards_change_nothing(logroll):
    whole = logroll("verify", *RUN).stdout
    assert json.loads(whole)["boards"] == 1001
    assert logroll("verify", *RUN, "--jobs", 3).stdout == whole
    shards = [shard(logroll, f"{index}/3", "--jobs", index) for index in (3, 1, 2)]
    assert logroll("verify", "--merge", *shards, "--json").stdout == whole


def test_merge_refuses_what_is_not_one_whole_run(logroll):
    first, second = shard(logroll, "1/2"), shard(logroll, "2/2")
    sound = json.loads(second.read_text())
    Path("empty").touch()
    Path("cut").write_text(second.read_text()[:50])
    Path("newer").write_text(json.dumps(sound | {"version": 2}))
    Path("short").write_text(json.dumps(sound | {"boards": 1, "answers": {"3": 1}}))
    for others, cause in [([], "2/2 is missing"), ([second, second], "repeated"), (["empty"], "empty"),
                          ([shard(logroll, "2/2", "--seed", 2)], "'seed'"), (["cut"], "not the output"),
                          ([shard(logroll, "2/3")], "different runs"), (["newer"], "version 2"),
                          (["short"], "incomplete")]:
        done = logroll("verify", "--merge", first, *others)
        assert (done.returncode, done.stdout) == (2, "") and cause in done.stderr


def test_a_failure_in_a_shard_fails_the_merge(logroll):
    path = shard(logroll, "1/1")
    path.write_text(json.dumps(json.loads(path.read_text()) | {"failures": 1}))
    assert logroll("verify", "--merge", path).returncode == 1


def test_the_stored_run_of_log_5_opens_whole_and_covers_every_board(logroll):
    stored = json.loads(PROOF.read_text())
    done = logroll("verify", "--merge", PROOF, "--json")
    assert done.returncode == 0 and json.loads(done.stdout) == stored
    assert (stored["complete"], stored["failures"], stored["without_oracle"]) == (True, 0, 0)
    assert stored["boards"] == sum(stored["answers"].values()) == 339738624
    for solver in stored["run"]["solvers"]:
        assert stored["answered"][solver] + stored["declined"][solver] == stored["boards"]


def test_ctrl_c_gives_a_partial_result_that_merge_refuses(logroll):
    command = [logroll.path, "verify", "--exhaustive", "5", "--json"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, start_new_session=True) as run:
        wait_for(lambda: children(run.pid))
        os.killpg(run.pid, signal.SIGINT)
        output = run.stdout.read()
    result = json.loads(output)
    assert run.returncode == 130 and not result["complete"]
    assert result["boards"] == sum(result["answers"].values()) < 339738624
    assert "incomplete" in logroll("verify", "--merge", "-", input=output).stderr


def find_shard(pid, part):
    """The descendant of `pid` that runs this shard, once it has a worker."""
    try:
        if part.encode() in Path(f"/proc/{pid}/cmdline").read_bytes().split(b"\0"):
            return pid if children(pid) else None
        return next(filter(None, (find_shard(child, part) for child in children(pid))), None)
    except OSError:
        return None


@pytest.mark.skipif(not shutil.which("parallel"), reason="needs GNU parallel")
def test_the_documented_recipe_resumes_after_a_killed_shard(logroll, tmp_path):
    run = "--size 6 --boards 160000 --solver bfs"
    recipe = next(block for block in DOCS.read_text().split("```") if block.startswith("sh\nparallel"))
    spread, merge = recipe.removeprefix("sh\n").replace("\\\n", "").splitlines()
    spread = spread.replace("--exhaustive 5", run).replace("64", "2")
    environment = {**os.environ, "PATH": f"{logroll.path.parent}:{os.environ['PATH']}", "HOME": str(tmp_path)}
    options = {"env": environment, "stdin": subprocess.DEVNULL, "shell": True}

    with subprocess.Popen(spread, **options) as first_try:
        os.kill(wait_for(lambda: find_shard(first_try.pid, "2/2")), signal.SIGKILL)
    assert subprocess.run(merge, **options).returncode == 2
    finished = Path("shard-1.json").stat().st_mtime_ns

    assert subprocess.run(spread, **options).returncode == 0
    assert subprocess.run(merge, **options).returncode == 0
    assert Path("shard-1.json").stat().st_mtime_ns == finished
    assert Path("merged.json").read_text() == logroll("verify", *run.split(), "--json").stdout
