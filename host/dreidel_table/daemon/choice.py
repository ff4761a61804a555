"""Which sources a table uses when its settings name none: the choice made at set-up, remembered."""

import json
from collections.abc import Collection, Mapping
from pathlib import Path
from typing import Any

from dreidel_table import storage
from dreidel_table.errors import DreidelError
from dreidel_table.passwords import hide_passwords
from dreidel_table.settings import Settings
from dreidel_table.settings.load import changed_settings

FILE_NAME = "sources.json"
FORMAT = 1
_LISTS = ("camera", "serial")
_SWITCHES = ("mirror", "accept_tosses", "weak_spins")
_KEYS = (*_LISTS, "sim", *_SWITCHES, "watches")
_MAX_SOURCES = 8


def names_sources(settings: Settings) -> bool:
    return bool(settings.camera or settings.serial or settings.simulates)


def describe(settings: Settings) -> dict[str, Any]:
    """The choice in force, as the fields of `set_sources`."""
    return {
        **{key: [hide_passwords(spec) for spec in getattr(settings, key)] for key in _LISTS},
        "sim": settings.simulates,
        **{key: getattr(settings, key) for key in _SWITCHES},
        "watches": [[hide_passwords(spec) for spec in pair] for pair in settings.watches],
    }


def choose(configured: Settings, current: Settings, request: Mapping[str, Any]) -> Settings:
    """The settings that a `set_sources` request asks for."""
    changes = {"camera": (), "serial": (), "sim": False, "watches": ()}
    changes |= {key: getattr(current, key) for key in _SWITCHES}
    changes |= {key: request[key] for key in _KEYS if request.get(key) is not None}
    wanted = changed_settings(configured, changes, "the choice of sources")
    if len(wanted.camera) + len(wanted.serial) > _MAX_SOURCES:
        raise DreidelError(f"Choose at most {_MAX_SOURCES} cameras and spinners.")

    # The page knows a configured URL only without its password.
    whole = {hide_passwords(spec): spec for spec in (*configured.camera, *configured.serial)}
    lists = {key: [whole.get(spec, spec) for spec in getattr(wanted, key)] for key in _LISTS}
    watches = [[whole.get(spec, spec) for spec in pair] for pair in wanted.watches]
    if request.get("watches") is None:
        watches = [list(pair) for pair in current.watches if pair[0] in lists["camera"] and pair[1] in lists["serial"]]
    simulator: dict[str, Any] = {}
    if not wanted.sim:
        simulator = {"sim_faces": (), "sim_bias": {}, "sim_pace": None, "sim_seed": None}
    elif not configured.simulates:
        simulator = {"sim_pace": 0}
    return wanted.with_changes(**lists, **simulator, watches=watches)


def recall(configured: Settings) -> Settings | None:
    """The remembered choice, if one was made. A switch that the settings give beats the remembered one."""
    path = _path(configured)
    stored = _read(path)
    if stored is None:
        return None
    kept = {key: value for key, value in stored.items() if key not in (configured.model_fields_set & set(_SWITCHES))}
    try:
        return choose(configured, configured, kept)
    except DreidelError as error:
        raise storage.damaged(path, str(error).rstrip(".")) from None


def remember(settings: Settings, *, leaving_out: Collection[str]) -> None:
    """`leaving_out` holds files and URLs: a video must not play again by itself, nor a password be written down."""
    path = _path(settings)
    _read(path)
    hidden = {hide_passwords(spec) for spec in leaving_out}
    choice = describe(settings)
    for key in _LISTS:
        choice[key] = [spec for spec in choice[key] if spec not in hidden]
    choice["watches"] = [pair for pair in choice["watches"] if hidden.isdisjoint(pair)]
    storage.write_file(path, json.dumps({"version": FORMAT, **choice}, indent=2) + "\n")


def _path(settings: Settings) -> Path:
    return storage.table_file(settings.data, settings.table, FILE_NAME)


def _read(path: Path) -> dict[str, Any] | None:
    try:
        stored = json.loads(path.read_bytes())
    except (FileNotFoundError, NotADirectoryError):
        return None
    except OSError as error:
        raise storage.StorageError(f"Cannot read {path}: {error.strerror}.") from None
    except (ValueError, RecursionError):
        raise storage.damaged(path, "it is not JSON") from None
    if not isinstance(stored, dict) or not isinstance(stored.get("version"), int):
        raise storage.damaged(path, "it has no version")
    if stored["version"] > FORMAT:
        raise storage.newer_version(path, stored["version"], FORMAT)
    return stored
