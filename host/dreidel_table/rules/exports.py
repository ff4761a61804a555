"""A game as a file to keep, made a page at a time, so that neither a message nor memory grows with the game."""

import csv
import io
import json
import unicodedata
from collections.abc import Callable

from dreidel_table.faces import LETTERS
from dreidel_table.games.fields import Json
from dreidel_table.rules import story
from dreidel_table.rules.records import GameRecord, Spin
from dreidel_table.rules.snapshots import game_summary, load_game
from dreidel_table.rules.store import Store

FORMATS = {
    "markdown": ("md", "text/markdown"),
    "html": ("html", "text/html"),
    "csv": ("csv", "text/csv"),
    "json": ("json", "application/json"),
}
"""The extension and the media type of each."""

SPINS_VERSION = 1
PAGE = 1000
_COLUMNS = (
    *("at", "player", "face", "letter", "outcome", "corrected", "reported"),
    *("dreidel", "source", "kind", "confidence", "duration_s", "rpm", "id"),
)

Page = tuple[str, int | None]
"""Some text, and the offset of the next page if there is one."""


def export_page(store: Store, record: GameRecord, form: str, offset: int) -> Json:
    if form in ("markdown", "html"):
        text, following = _story(store, record, offset, story.as_html if form == "html" else story.as_markdown)
    else:
        spins = store.spins("WHERE game_id = ? ORDER BY seq LIMIT ? OFFSET ?", (record.id, PAGE + 1, offset))
        rows, following = [_row(spin) for spin in spins[:PAGE]], offset + PAGE if len(spins) > PAGE else None
        game = game_summary(record, store.step(record.head))
        text = _csv(rows, offset == 0) if form == "csv" else _json(game, rows, offset == 0, following is None)
    extension, media_type = FORMATS[form]
    filename = f"dreidel-{record.game}-{record.id}.{extension}"
    return {"game_id": record.id, "filename": filename, "media_type": media_type, "text": text, "next": following}


def _story(store: Store, record: GameRecord, offset: int, render: Callable[[story.Block], str]) -> Page:
    head = store.step(record.head)
    game = load_game(record, head)
    is_last = offset + PAGE > head.depth
    blocks = [
        *(story.opening(game, record.started_at) if offset == 0 else ()),
        *story.telling(store.line(head.id, max(head.depth + 1 - offset, 0), first=PAGE)),
        *(story.ending(game, head.spins) if is_last else ()),
    ]
    return "".join(map(render, blocks)), None if is_last else offset + PAGE


def _row(spin: Spin) -> Json:
    known = vars(spin) | {"player": spin.player_name, "letter": LETTERS.get(spin.face or "")}
    known["corrected"] = spin.corrected
    return {column: known[column] for column in _COLUMNS}


def _csv(rows: list[Json], is_first: bool) -> str:
    # Without the byte-order mark, Excel reads the file in the local code page and garbles Hebrew.
    text = io.StringIO()
    writer = csv.writer(text)
    if is_first:
        text.write("\ufeff")
        writer.writerow(_COLUMNS)
    writer.writerows([_cell(value) for value in row.values()] for row in rows)
    return text.getvalue()


def _cell(value: object) -> object:
    """A leading apostrophe keeps a spreadsheet from running text as a formula."""
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, str) and unicodedata.normalize("NFKC", value).lstrip().startswith(("=", "+", "-", "@")):
        return f"'{value}"
    return value


def _json(game: Json, rows: list[Json], is_first: bool, is_last: bool) -> str:
    head = f'{{"version": {SPINS_VERSION},\n "game": {json.dumps(game, ensure_ascii=False)},\n "spins": ['
    body = ",".join(f"\n  {json.dumps(row, ensure_ascii=False)}" for row in rows)
    return (head if is_first else "") + body + ("\n ]}\n" if is_last else ",")
