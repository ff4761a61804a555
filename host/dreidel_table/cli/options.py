"""Options that several commands share. Each defaults to None, which leaves the setting to the environment or file."""

from pathlib import Path
from typing import Annotated, Any

import typer

from dreidel_table.settings import load_settings

__all__ = ["load_settings"]

_TABLE = "Table"
_SOURCES = "Sources of spins"
_SIMULATOR = "Simulator"
_PAGE = "Page"
_GAME = "Game"


def _option(flag: str, text: str, panel: str, metavar: str | None = None) -> Any:
    return typer.Option(flag, help=text, rich_help_panel=panel, metavar=metavar, show_default=False)


Config = Annotated[
    Path | None, _option("--config", "Settings file. Default: settings.toml in the data folder.", _TABLE, "FILE")
]
Broker = Annotated[
    str | None, _option("--broker", "mqtt://HOST:PORT, or mqtts://USER:PASSWORD@HOST:PORT.", _TABLE, "URL")
]
CaFile = Annotated[
    Path | None, _option("--ca-file", "Certificate of the authority behind an mqtts:// broker.", _TABLE, "FILE")
]
BrokerPort = Annotated[int | None, _option("--broker-port", "Port of the built-in broker. Default: 1883.", _TABLE, "N")]
Table = Annotated[str | None, _option("--table", "Name of the table. Default: home.", _TABLE, "NAME")]
Data = Annotated[Path | None, _option("--data", "Where games are kept. Default: your data folder.", _TABLE, "DIR")]

Camera = Annotated[
    list[str] | None,
    _option("--camera", "Camera number, device path, stream URL or video file. Can be repeated.", _SOURCES, "SOURCE"),
]
Mirror = Annotated[bool | None, _option("--mirror/--no-mirror", "The camera's picture is mirrored.", _SOURCES)]
Serial = Annotated[
    list[str] | None,
    _option("--serial", "A spinner's port or URL, or 'auto' to find them. Can be repeated.", _SOURCES, "PORT"),
]
AcceptTosses = Annotated[
    bool | None, _option("--accept-tosses/--no-tosses", "A spinner's toss counts as a spin.", _SOURCES)
]
WeakSpins = Annotated[
    bool | None, _option("--weak-spins/--no-weak-spins", "A small child's brief spin of a spinner counts.", _SOURCES)
]
Watches = Annotated[
    list[str] | None,
    _option("--watches", "This camera sees this spinner, so count each spin once.", _SOURCES, "CAMERA=SPINNER"),
]

Sim = Annotated[bool | None, _option("--sim/--no-sim", "Use a simulated dreidel.", _SIMULATOR)]
SimSeed = Annotated[int | None, _option("--sim-seed", "The same seed gives the same faces.", _SIMULATOR, "N")]
SimFaces = Annotated[
    str | None, _option("--sim-faces", "Land on these faces, then stop: gimel,nun,unsure.", _SIMULATOR, "FACES")
]
SimBias = Annotated[
    str | None, _option("--sim-bias", "Weights; the rest have 1: gimel=3,shin=0.5.", _SIMULATOR, "WEIGHTS")
]
SimPace = Annotated[
    float | None,
    _option("--sim-pace", "Seconds from spin to spin; 0 spins only when asked. Default: 3.", _SIMULATOR, "SECONDS"),
]

Game = Annotated[str | None, _option("--game", "Start this game before the sources open.", _GAME, "NAME")]
Players = Annotated[str | None, _option("--players", "Who plays it: Ada,Ben.", _GAME, "NAMES")]

Port = Annotated[int | None, _option("--port", "Port of the page.", _PAGE, "N")]
Browser = Annotated[bool | None, _option("--browser/--no-browser", "Open the page in a browser. Default: yes.", _PAGE)]
Lan = Annotated[bool | None, _option("--lan/--no-lan", "Let phones on this network join.", _PAGE)]
