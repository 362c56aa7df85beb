"""The planted faults still fit the source. After an edit, mend them in scripts/logroll_tools/mutants/."""

import importlib
from pathlib import Path

import pytest


@pytest.fixture
def faults(monkeypatch):
    monkeypatch.syspath_prepend(Path(__file__).resolve().parents[2] / "scripts")
    return importlib.import_module("logroll_tools.mutants.faults").FAULTS


def test_each_anchor_matches_exactly_once(faults):
    assert [fault.name for fault in faults if not fault.is_anchored()] == []


def test_the_faults_are_many_distinct_and_of_one_line(faults):
    assert len({fault.name for fault in faults}) == len(faults) >= 40
    assert all(fault.old != fault.new and "\n" not in fault.old + fault.new for fault in faults)
