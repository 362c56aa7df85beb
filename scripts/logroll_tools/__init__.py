"""The Python side of logroll: suites, test packs, reports and comparisons."""
