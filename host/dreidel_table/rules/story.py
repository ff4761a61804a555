"""A game as a story to read, in Markdown or HTML. Whatever people typed stays text in both."""

import html
import re
from collections.abc import Iterable, Iterator
from datetime import datetime
from typing import Literal, NamedTuple

from dreidel_table.games import AnyGame
from dreidel_table.games.fields import counted, listed
from dreidel_table.rules.records import Step

_RIGHT_TO_LEFT = "\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc"
_RIGHT_TO_LEFT_RUN = re.compile(f"[{_RIGHT_TO_LEFT}](?:[{_RIGHT_TO_LEFT} ]*[{_RIGHT_TO_LEFT}])?")
_MARKDOWN_MARK = re.compile(r"[\\`*_\[\]#|~$]|^[-+=]|(?<=\d)[.)](?= |$)")

_HTML_HEAD = """<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>{}</title>
<style>
body {{ max-width: 40rem; margin: 2rem auto; padding: 0 1rem; font: 1.1rem/1.5 Georgia, serif; color: #1d2440 }}
h1, h2 {{ color: #24418f; line-height: 1.2 }}
p {{ margin: 0.5rem 0; overflow-wrap: anywhere }}
blockquote {{ margin: 1rem 0; padding: 0.3rem 1rem; border-left: 4px solid #d9a521; background: #fdf7e6 }}
cite {{ font-size: 0.9rem }}
</style>
"""


class Block(NamedTuple):
    kind: Literal["title", "heading", "line", "quote"]
    text: str
    speaker: str = ""


def opening(game: AnyGame, started_at: str) -> Iterator[Block]:
    day = datetime.fromisoformat(started_at).astimezone()
    names = [player.name for player in game.players]
    yield Block("title", game.title)
    yield Block("line", f"Played on {day.day} {day:%B %Y}{f' by {listed(names)}' if names else ''}.")
    if rules := game.view()["house_rules"]:
        yield Block("line", f"House rules: {' '.join(rules)}")
    if game.characters and game.sheets():
        yield Block("heading", "The characters")
        for sheet in game.sheets():
            yield Block("line", f"{game.characters.describe(sheet)}.")
    yield Block("heading", "The story")


def telling(steps: Iterable[Step]) -> Iterator[Block]:
    """A corrected spin is told as it really fell, so the correction itself is left out."""
    for step in steps:
        first = step.events[0]
        if first["type"] == "narration":
            yield Block("quote", first["words"], first["text"].removesuffix(f": {first['words']}"))
        elif first["type"] != "corrected":
            yield Block("line", " ".join(event["text"] for event in step.events))


def ending(game: AnyGame, spins: int) -> Iterator[Block]:
    yield Block("heading", "How it ended" if game.over else "How it stands")
    if game.winner:
        yield Block("line", f"{game.winner} won.")
    for player in game.players:
        yield Block("line", f"{player.name} has {counted(player.coins, 'coin')}{', and is out' * player.out}.")
    for purse in (game.pot, game.gm):
        if purse.id in game.purses:
            yield Block("line", f"{purse.name} has {counted(purse.coins, 'coin')}.")
    yield Block("line", f"The game counted {counted(spins, 'spin')}.")


def as_markdown(block: Block) -> str:
    if block.kind == "quote":
        paragraphs = [*filter(None, block.text.split("\n")), f"— {block.speaker}"]
        return "\n>\n".join(f"> {_markdown(paragraph)}" for paragraph in paragraphs) + "\n\n"
    return {"title": "# ", "heading": "## ", "line": ""}[block.kind] + _markdown(block.text) + "\n\n"


def as_html(block: Block) -> str:
    if block.kind == "quote":
        paragraphs = "".join(f'<p dir="auto">{html.escape(one)}</p>' for one in block.text.split("\n") if one)
        return f"<blockquote>{paragraphs}<cite>{_html(block.speaker)}</cite></blockquote>\n"
    tag = {"title": "h1", "heading": "h2", "line": "p"}[block.kind]
    head = _HTML_HEAD.format(html.escape(block.text)) if block.kind == "title" else ""
    return f"{head}<{tag}>{_html(block.text)}</{tag}>\n"


def _markdown(text: str) -> str:
    def escaped(mark: re.Match[str]) -> str:
        # A full stop or a bracket makes a list only after a number that starts the line.
        return mark[0] if mark[0] in ".)" and not text[: mark.start()].isdigit() else f"\\{mark[0]}"

    return html.escape(_MARKDOWN_MARK.sub(escaped, text), quote=False)


def _html(text: str) -> str:
    """A Hebrew name is set apart, or a number beside it would jump to its other side."""
    return _RIGHT_TO_LEFT_RUN.sub(r"<bdi>\g<0></bdi>", html.escape(text))
