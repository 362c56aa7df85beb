"""Builds another commit in a scratch folder, leaving the work tree and the repository as they are."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from logroll_tools.bench.failure import BAD_INPUT, MACHINE, Failure

# The choices of this build that change its speed.
_CARRIED_OVER = ("CMAKE_BUILD_TYPE", "CMAKE_C_COMPILER", "CMAKE_CXX_COMPILER", "CMAKE_C_FLAGS",
                 "CMAKE_CXX_FLAGS", "CMAKE_INTERPROCEDURAL_OPTIMIZATION", "LOGROLL_SANITIZE")
_LOG_LINES = 20


def _run(failing: str, *command: str | Path) -> str:
    if not shutil.which(command[0]):
        raise Failure(MACHINE, f"--ref needs {command[0]}; install the package of that name")
    done = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, text=True, errors="replace")
    if done.returncode:
        log = (done.stdout + done.stderr).splitlines()[-_LOG_LINES:]
        raise Failure(BAD_INPUT, "\n".join([failing, *log]))
    return done.stdout.strip()


def _settings_of(logroll: Path) -> list[str]:
    cache = logroll.parent.parent / "CMakeCache.txt"
    lines = cache.read_text().splitlines() if cache.exists() else []
    return [f"-D{line}" for line in lines if line.partition(":")[0] in _CARRIED_OVER]


def build(ref: str, like: Path, scratch: Path) -> Path:
    """Returns the `logroll` of `ref`, in the repository of the current folder, built as `like` was."""
    root = _run("--ref needs the current folder to be in a git checkout of logroll",
                "git", "rev-parse", "--show-toplevel")
    commit = _run(f"'{ref}' is not a commit of {root}",
                  "git", "rev-parse", "--verify", "--quiet", "--end-of-options", f"{ref}^{{commit}}")
    source, binaries = scratch / "source", scratch / "source" / "build"
    print(f"logroll: building {ref} ({commit[:10]})", file=sys.stderr)
    failing = f"cannot build {ref}:"
    _run(failing, "git", "clone", "--quiet", "--shared", "--no-checkout", "--", root, source)
    _run(failing, "git", "-C", source, "checkout", "--quiet", "--detach", commit)
    if not (source / "bench").is_dir():
        raise Failure(BAD_INPUT, f"{ref} has no `logroll bench` to compare with")
    _run(failing, "cmake", "-S", source, "-B", binaries, *_settings_of(like))
    _run(failing, "cmake", "--build", binaries, "--parallel", str(len(os.sched_getaffinity(0))))
    return binaries / "bin" / "logroll"
