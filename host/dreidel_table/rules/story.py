"""A game as a story to read, in Markdown or HTML. Whatever people typed stays text in both."""

import html
import re
from collections.abc import Iterable, Iterator
from datetime import datetime
from functools import cache
from typing import Literal, NamedTuple

import jinja2
from babel import Locale
from babel.dates import format_date
from markupsafe import Markup

from dreidel_table.games import AnyGame
from dreidel_table.games.options import house_rules
from dreidel_table.messages.events import Event
from dreidel_table.rules.records import Step
from dreidel_table.text import Sentence, Words, render, sentence, verbatim
from dreidel_table.text.wording import is_wordable, locale_of

_RIGHT_TO_LEFT = "\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc"
_RIGHT_TO_LEFT_RUN = re.compile(f"[{_RIGHT_TO_LEFT}](?:[{_RIGHT_TO_LEFT} ]*[{_RIGHT_TO_LEFT}])?")
_MARKDOWN_MARK = re.compile(r"[\\`*_\[\]#|~$]|^[-+=]|(?<=\d)[.)](?= |$)")


class Block(NamedTuple):
    kind: Literal["title", "heading", "line", "quote"]
    words: list[Words | Event]
    speaker: Sentence | None = None


def opening(game: AnyGame, started_at: str, language: str) -> Iterator[Block]:
    day = format_date(datetime.fromisoformat(started_at).astimezone(), "long", locale_of(language))
    names = [player.name for player in game.players]
    yield Block("title", [game.title])
    yield Block("line", [sentence("story-played-on", day=day, players=names, count=len(names))])
    if rules := house_rules(game.options):
        yield Block("line", [sentence("story-house-rules", rules=rules)])
    if sheets := game.sheets():
        yield Block("heading", [sentence("story-characters")])
        yield from (Block("line", [game.describe_sheet(sheet)]) for sheet in sheets)
    yield Block("heading", [sentence("story-heading")])


def telling(steps: Iterable[Step]) -> Iterator[Block]:
    """A corrected spin is told as it really fell, so the correction itself is left out."""
    for step in steps:
        first = step.events[0]
        if first.type == "narration":
            speaker = first.values.get("speaker")
            if isinstance(speaker, Sentence):
                yield Block("quote", [str(first.detail("words"))], speaker)
            else:
                # Stored before sentences had codes, with the speaker in the text.
                yield Block("quote", [first.text])
        elif first.type != "corrected":
            yield Block("line", list(step.events))


def ending(game: AnyGame, spins: int) -> Iterator[Block]:
    yield Block("heading", [sentence("story-how-it-ended" if game.over else "story-how-it-stands")])
    if game.winner:
        yield Block("line", [sentence("story-winner", player=game.winner)])
    yield from (Block("line", [line]) for line in game.closing())
    yield Block("line", [sentence("story-spins", spins=spins)])


def write(blocks: Iterable[Block], form: str, language: str) -> str:
    worded = [
        (
            block.kind,
            " ".join(_worded(part, language) for part in block.words),
            block.speaker and render(block.speaker, language),
        )
        for block in blocks
    ]
    template = _templates().get_template("story.html" if form == "html" else "story.md")
    return template.render(blocks=worded, language=language, direction=Locale.parse(language).text_direction)


def _worded(part: Words | Event, language: str) -> str:
    if not isinstance(part, Event):
        return render(verbatim(part), language)
    return render(part.sentence, language) if language != "en" and is_wordable(part.sentence) else part.text


@cache
def _templates() -> jinja2.Environment:
    templates = jinja2.Environment(
        loader=jinja2.PackageLoader("dreidel_table.rules"),
        autoescape=jinja2.select_autoescape(),
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.filters |= {"markdown": _markdown, "isolate_hebrew": _isolate_hebrew}
    return templates


def _markdown(text: str) -> str:
    def escaped(mark: re.Match[str]) -> str:
        # A full stop or a bracket makes a list only after a number that starts the line.
        return mark[0] if mark[0] in ".)" and not text[: mark.start()].isdigit() else f"\\{mark[0]}"

    return html.escape(_MARKDOWN_MARK.sub(escaped, text), quote=False)


def _isolate_hebrew(text: str, direction: str) -> str:
    """In an English sentence a Hebrew name is set apart, or a number beside it would jump to its other side."""
    return text if direction == "rtl" else Markup(_RIGHT_TO_LEFT_RUN.sub(r"<bdi>\g<0></bdi>", html.escape(text)))
