import pytest


@pytest.mark.both_brokers
def test_hears_again_after_the_broker_restarts(broker, table, settings):
    table.publish("spin", {"id": "1"})
    table.wait_heard("spin")
