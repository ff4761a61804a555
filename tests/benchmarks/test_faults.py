"""The fault run in its short form, and the proof that it can fail."""

import pytest

from benchmarks import faults
from benchmarks.ledger import compare
from benchmarks.rig import BROKERS, find_mosquitto


@pytest.mark.parametrize("kind", BROKERS)
def test_no_spin_is_lost_doubled_or_reordered_when_parts_are_killed(kind):
    if kind == "mosquitto" and not find_mosquitto():
        pytest.skip("mosquitto is not installed")
    outcome = faults.run(kind, spins=100, kills=6, seed=1)
    assert outcome.passed, outcome
    assert (outcome.spins, outcome.kills) == (100, {"daemon": 2, "broker": 2, "rules": 2})


def test_the_run_fails_when_a_spin_is_lost():
    outcome = faults.run("amqtt", spins=12, kills=0, seed=1, sabotage=True)
    assert not outcome.passed
    assert outcome.faults["lost"] == 1
    assert outcome.faults["counts of coins wrong"]


@pytest.mark.parametrize(
    ("counted", "fault"), [("abd", "lost"), ("abcbd", "doubled"), ("acbd", "out of order"), ("abxcd", "never spun")]
)
def test_each_kind_of_fault_is_told_apart(counted, fault):
    assert {kind: count for kind, count in compare("abcd", counted).items() if count} == {fault: 1}
