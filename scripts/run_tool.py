"""Usage: run_tool.py MODULE [ARGUMENT...]. Runs logroll_tools.MODULE as a program.

Unlike `python3 -m`, this keeps the current folder off the import path, where a user's own
`random.py` or `queue.py` would hide the standard one.
"""

import runpy
import sys

EXIT_USAGE = 2
EXIT_MACHINE = 3
EXIT_INTERRUPTED = 130


def main() -> int:
    if len(sys.argv) < 2:
        print(__doc__.splitlines()[0], file=sys.stderr)
        return EXIT_USAGE
    sys.dont_write_bytecode = True
    module = sys.argv.pop(1)
    try:
        runpy.run_module(f"logroll_tools.{module}", run_name="__main__", alter_sys=True)
    except ModuleNotFoundError as error:
        name = (error.name or "").partition(".")[0]
        if name in ("", "logroll_tools"):
            raise
        print(f"logroll: {sys.executable} lacks the module {name}; install python3-{name}", file=sys.stderr)
        return EXIT_MACHINE
    except KeyboardInterrupt:
        return EXIT_INTERRUPTED
    return 0


if __name__ == "__main__":
    sys.exit(main())
