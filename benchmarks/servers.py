"""Two processes that the speed benchmark starts: the floor that it compares with, and many tables in one."""

import sqlite3
import threading
from pathlib import Path

import typer

from dreidel_table.mqtt import BrokerAddress, Client, Connected, Message, Topics
from dreidel_table.rules import service as rules
from dreidel_table.settings import load_settings

app = typer.Typer()


@app.command()
def floor(broker: str, data: Path) -> None:
    """The least that any rules service could do: commit the spin, and answer it."""
    topics = Topics("floor")
    database = sqlite3.connect(data / "floor.sqlite", isolation_level=None)
    database.executescript("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; CREATE TABLE spins (body BLOB)")
    with Client(BrokerAddress.parse(broker), [topics.spin]) as client:
        while True:
            item = client.get(1)
            if isinstance(item, Connected):
                print("ready", flush=True)
            elif isinstance(item, Message):
                database.execute("INSERT INTO spins VALUES (?)", (item.payload,))
                spin_id = item.json()["id"]
                client.publish(topics.state, {"spins": [{"id": spin_id}]}, retain=True)
                client.publish(topics.ack, {"id": spin_id, "outcome": "counted"})


@app.command()
def tables(broker: str, data: Path, names: list[str]) -> None:
    """One rules service for each name, each on a thread."""
    never = threading.Event()
    for name in names:
        settings = load_settings(broker=broker, data=data, table=name)
        threading.Thread(target=rules.serve, args=(settings, never), daemon=True).start()
    never.wait()


if __name__ == "__main__":
    app()
