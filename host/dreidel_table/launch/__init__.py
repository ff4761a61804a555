"""Runs the parts of a table together in one process. They still meet only on MQTT."""
