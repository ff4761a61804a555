"""Where the feeds of one table go."""

from dreidel_table.mqtt import Topics


class FeedTopics(Topics):
    def __init__(self, table: str, home_assistant_prefix: str = "homeassistant") -> None:
        super().__init__(table)
        self.status = self.text("status")
        self.device_id = f"dreidel_{table}"
        self.discovery = f"{home_assistant_prefix}/device/{self.device_id}/config"
        self.birth = f"{home_assistant_prefix}/status"
        self.spin_event = f"{self.root}/homeassistant/spin"
        self.turn_name = f"{self.root}/homeassistant/turn"

    def text(self, name: str) -> str:
        return f"{self.root}/text/{name}"

    def player(self, player_id: str = "+", field: str = "+") -> str:
        return self.text(f"player/{player_id}/{field}")
