"""Which sources a table uses when its settings name none: the choice made at set-up, remembered."""

from collections.abc import Collection, Mapping
from pathlib import Path
from typing import Any

from dreidel_table import storage
from dreidel_table.errors import DreidelError
from dreidel_table.messages.device import Choice
from dreidel_table.passwords import hide_passwords
from dreidel_table.settings import Settings
from dreidel_table.settings.addresses import added_addresses
from dreidel_table.settings.load import changed_settings
from dreidel_table.settings.model import SourceSpec
from dreidel_table.text import sentence

FILE_NAME = "sources.json"
FORMAT = 1
_SWITCHES = ("mirror", "accept_tosses", "weak_spins")
_MAX_SOURCES = 8


def describe(settings: Settings) -> Choice:
    return Choice(
        camera=tuple(map(hide_passwords, settings.camera)),
        serial=tuple(map(hide_passwords, settings.serial)),
        others=tuple(map(hide_passwords, settings.source)),
        sim=settings.simulates,
        watches=tuple((hide_passwords(camera), hide_passwords(spinner)) for camera, spinner in settings.watches),
        **{key: getattr(settings, key) for key in _SWITCHES},
    )


def choose(configured: Settings, current: Settings, request: Mapping[str, Any]) -> Settings:
    """The settings that a `set_sources` request asks for. They check its fields, as they do a flag's."""
    changes = {"camera": (), "serial": (), "others": (), "sim": False, "watches": ()}
    changes |= {key: getattr(current, key) for key in _SWITCHES}
    changes |= {key: request[key] for key in Choice.model_fields if request.get(key) is not None}
    changes["source"] = changes.pop("others")
    try:
        wanted = changed_settings(configured, changes, "the choice of sources")
    except DreidelError as error:
        raise DreidelError(sentence("source-choice-wrong", why=str(error))) from None
    if len(wanted.sources) - wanted.sim > _MAX_SOURCES:
        raise DreidelError(sentence("source-too-many", most=_MAX_SOURCES))

    # The page knows a URL only without its password.
    known = [*(source.spec for source in (*configured.sources, *added_addresses(configured))), *configured.source]
    whole = {hide_passwords(spec): spec for spec in known}
    lists = {key: [whole.get(spec, spec) for spec in getattr(wanted, key)] for key in ("camera", "serial", "source")}
    watches = [[whole.get(spec, spec) for spec in pair] for pair in wanted.watches]
    if request.get("watches") is None:
        watches = [list(pair) for pair in current.watches if pair[0] in lists["camera"] and pair[1] in lists["serial"]]
    simulator: dict[str, Any] = {}
    if not wanted.sim:
        simulator = {"sim_faces": (), "sim_bias": {}, "sim_pace": None, "sim_seed": None}
    elif not configured.simulates:
        simulator = {"sim_pace": 0}
    return wanted.with_changes(**lists, **simulator, watches=watches)


def last_used(earlier: Choice, now: Choice) -> Choice:
    """The cameras and spinners of `now`, and those of `earlier` where it has none."""
    paired = now if now.camera else earlier
    return Choice(camera=paired.camera, serial=now.serial or earlier.serial, watches=paired.watches)


def check_watches(settings: Settings) -> None:
    for camera, spinner in settings.watches:
        for spec, listed, flag in ((camera, settings.camera, "--camera"), (spinner, settings.serial, "--serial")):
            if spec not in listed:
                raise DreidelError(sentence("source-watches-unknown", source=hide_passwords(spec), flag=flag))


def recall(configured: Settings) -> Settings | None:
    """The remembered choice, if one was made. A switch that the settings give beats the remembered one."""
    path = _path(configured)
    stored = storage.read_json(path, Choice, version=FORMAT)
    if stored is None:
        return None
    kept = stored.model_dump(exclude=configured.model_fields_set & set(_SWITCHES))
    try:
        return choose(configured, configured, kept)
    except storage.StorageError:
        raise
    except DreidelError as error:
        raise storage.damaged(path, str(error).rstrip(".")) from None


def remember(settings: Settings, *, leaving_out: Collection[SourceSpec]) -> None:
    """`leaving_out` holds the files and URLs of the settings: a video must not play again by itself."""
    path = _path(settings)
    storage.read_json(path, Choice, version=FORMAT)
    hidden = {text for source in leaving_out for text in (source.shown.spec, str(source.shown))}
    choice = describe(settings)
    kept: dict[str, Any] = {"watches": tuple(pair for pair in choice.watches if hidden.isdisjoint(pair))}
    for key in ("camera", "serial", "others"):
        kept[key] = tuple(spec for spec in getattr(choice, key) if spec not in hidden)
    storage.write_json(path, choice.model_copy(update=kept), version=FORMAT)


def _path(settings: Settings) -> Path:
    return storage.table_file(settings.data, settings.table, FILE_NAME)
