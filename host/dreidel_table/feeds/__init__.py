"""The table as plain text for small displays, and as a device for Home Assistant. One more MQTT client."""
