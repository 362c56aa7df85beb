"""The install step, run against a PATH of stand-ins, so that nothing is really installed."""

import shutil
import subprocess
from pathlib import Path

import pytest

DEPS = Path(__file__).resolve().parents[2] / "scripts" / "deps.sh"


def stand_in(folder, name, body):
    (folder / name).write_text(f"#!/bin/sh\n{body}\n")
    (folder / name).chmod(0o755)


@pytest.fixture
def machine(tmp_path):
    """A Debian machine that has every Python module and library, and none of the commands."""
    for tool in "cat", "sort", "paste", "grep", "env", "chmod":
        (tmp_path / tool).symlink_to(shutil.which(tool))
    for name in "dpkg", "python", "pkg-config":
        stand_in(tmp_path, name, "exit 0")
    stand_in(tmp_path, "id", "echo 0")
    stand_in(tmp_path, "apt-get", """echo "apt-get $*" >&2
        case "$*" in *hyperfine*) : >"$PATH/hyperfine" && chmod +x "$PATH/hyperfine" ;; esac""")
    return tmp_path


def deps(machine, *groups, **variables):
    environment = {"PATH": str(machine), "LOGROLL_PYTHON": "python", **variables}
    return subprocess.run([DEPS, *groups], env=environment, capture_output=True, text=True)


def test_it_says_so_first_and_installs_only_what_the_task_lacks(machine):
    done = deps(machine, "bench")
    lines = done.stderr.splitlines()
    assert done.returncode == 0
    assert lines[0].endswith("about to install with apt-get: hyperfine")
    assert lines[-1].endswith("--no-install-recommends hyperfine")
    again = deps(machine, "bench")
    assert (again.returncode, again.stderr) == (0, "")


@pytest.mark.parametrize("told_not_to", [True, False])
def test_told_not_to_or_elsewhere_it_prints_what_to_install(machine, told_not_to):
    if not told_not_to:
        (machine / "apt-get").unlink()
    done = deps(machine, "bench", NO_INSTALL="1" if told_not_to else "")
    assert done.returncode == 3
    assert "install hyperfine" in done.stderr
    assert not (machine / "hyperfine").exists()


def test_a_failed_install_fails_only_if_the_package_is_needed(machine):
    stand_in(machine, "apt-get", "exit 100")
    assert deps(machine, "test").returncode == 3
    stand_in(machine, "git", "exit 0")
    done = deps(machine, "test")
    assert done.returncode == 0
    assert "chromium" in done.stderr.splitlines()[-1]
