"""`logroll report`. cli/commands/report.c holds its help."""

import argparse
from pathlib import Path

from logroll_tools import results
from logroll_tools.report import exits, write_report


def main() -> int:
    parser = argparse.ArgumentParser(prog="logroll report")
    parser.add_argument("results", type=Path)
    parser.add_argument("--out", type=Path)
    flags = parser.parse_args()
    folder = flags.results if flags.results.is_dir() else flags.results.parent
    write_report(results.load(flags.results), flags.out or folder)
    return 0


if __name__ == "__main__":
    exits.run(main)
