"""Real brokers, processes and clients for tests."""

from tests.support.brokers import AmqttBroker, Mosquitto
from tests.support.processes import Process, running
from tests.support.table import Table
from tests.support.waiting import DEADLINE_S, free_port, wait_until

__all__ = ["DEADLINE_S", "AmqttBroker", "Mosquitto", "Process", "Table", "free_port", "running", "wait_until"]
