"""The settings file, as editors really save it."""

import codecs
import tomllib
from pathlib import Path
from typing import Any

from dreidel_table.errors import DreidelError

FILE_NAME = "settings.toml"
FORMAT = 1
_MAX_BYTES = 256 * 1024
_PATH_KEYS = ("data", "ca_file")


def read_settings_file(path: Path, *, required: bool) -> dict[str, Any]:
    try:
        with path.open("rb") as file:
            raw = file.read(_MAX_BYTES + 1)
    except OSError as error:
        if not required and isinstance(error, FileNotFoundError | NotADirectoryError):
            return {}
        raise DreidelError(f"The settings file {path} cannot be read: {error.strerror}.") from None
    if len(raw) > _MAX_BYTES:
        raise DreidelError(f"{path} is larger than {_MAX_BYTES // 1024} kB, so it is no settings file.")

    values: dict[str, Any] = {}
    for written, value in _parse(_decode(raw, path), path).items():
        key = written.strip().lower().replace("-", "_")
        if key in values:
            raise DreidelError(f"'{key}' is given twice in {path}.")
        values[key] = value.strip() if isinstance(value, str) else value
    _check_version(values.pop("version", FORMAT), path)
    for key in _PATH_KEYS:
        if isinstance(values.get(key), str) and values[key] and not values[key].startswith("~"):
            values[key] = path.parent / values[key]
    return values


def _decode(raw: bytes, path: Path) -> str:
    encoding = "utf-16" if raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)) else "utf-8-sig"
    try:
        text = raw.decode(encoding)
    except UnicodeDecodeError:
        text = "\0"
    if "\0" in text:
        raise DreidelError(f"The settings file {path} is not UTF-8 text. Save it again as UTF-8.")
    return text.replace("\r\n", "\n").replace("\r", "\n")


def _parse(text: str, path: Path) -> dict[str, Any]:
    try:
        return tomllib.loads(text)
    except RecursionError:
        raise DreidelError(f"The settings file {path} has brackets nested too deeply.") from None
    except ValueError as error:
        if any(quote in text for quote in "“”‘’"):
            hint = 'Use straight quotes ("), not curly ones.'
        elif "\N{NO-BREAK SPACE}" in text:
            hint = "It holds no-break spaces, as text copied from a web page can. Replace them with plain ones."
        elif "\\" in text:
            hint = "Put a path with backslashes in single quotes: data = 'C:\\dreidel'."
        else:
            hint = 'Write one setting on each line, with text in quotes: table = "home".'
        raise DreidelError(f"The settings file {path} is not valid TOML: {error}. {hint}") from None


def _check_version(version: object, path: Path) -> None:
    if isinstance(version, bool) or not isinstance(version, int) or version < 1:
        raise DreidelError(f"'version' in {path} must be {FORMAT}, the format of the file.")
    if version > FORMAT:
        raise DreidelError(f"{path} is for a newer Dreidel Table (format {version}; this one knows {FORMAT}). Upgrade.")
