"""The rules service: it plays the games, keeps their history and answers on MQTT. It knows no device."""
