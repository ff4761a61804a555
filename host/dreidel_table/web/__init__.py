"""The table page and its server: one more MQTT client, which holds no rules."""
