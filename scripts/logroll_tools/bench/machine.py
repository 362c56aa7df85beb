"""The machine and the build that a run was measured on."""

import os
import platform
import re
from pathlib import Path

from logroll_tools.results import Machine


def describe(build: dict[str, str]) -> Machine:
    model = re.search(r"^model name\s*: (.+)$", Path("/proc/cpuinfo").read_text(), re.MULTILINE)
    return Machine(cpu=model[1] if model else platform.machine(), cores=os.cpu_count() or 1,
                   system=f"{platform.system()} {platform.release()} {platform.machine()}", **build)
