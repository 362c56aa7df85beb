"""The planted faults still fit the source. After an edit, mend them in scripts/logroll_tools/mutants/."""

from logroll_tools.mutants.faults import FAULTS


def test_each_anchor_matches_exactly_once():
    assert [fault.name for fault in FAULTS if not fault.is_anchored()] == []


def test_the_faults_are_many_distinct_and_of_one_line():
    assert len({fault.name for fault in FAULTS}) == len(FAULTS) >= 40
    assert all(fault.old != fault.new and "\n" not in fault.old + fault.new for fault in FAULTS)
