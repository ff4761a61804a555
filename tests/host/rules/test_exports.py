import csv
import io
import json
from html.parser import HTMLParser

import pytest
from markdown_it import MarkdownIt

from dreidel_table.rules import exports

NAMES = ["=1+1", "<b>", "חנה", "@cmd", "- *Ada* & [x](y)", "1. `Ben`", "# Cy_", "＝2"]
NARRATION = ["<script>alert(1)</script>", "===", "> ![a](b) &amp; \\", "2) | a | b |"]


@pytest.fixture
def export(ask):
    def whole(form):
        text, offset = "", 0
        while offset is not None:
            page = ask("export", format=form, offset=offset)
            text, offset = text + page["text"], page["next"]
        return text

    return whole


@pytest.fixture
def evening(stored):
    stored.start("rpg", *NAMES)
    for name in NAMES:
        stored.act(name, "hey")
    stored.do("narrate", player=NAMES[-1], text="\n".join(NARRATION))
    stored.spin("nun", id="+1", source="-2", dreidel='a "b",\nc')
    return stored


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.text = set(), ""
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)

    def handle_data(self, data):
        self.text += data


@pytest.mark.parametrize("form", ["markdown", "html"])
def test_what_people_typed_stays_text_in_the_story(evening, export, form):
    page = Page(MarkdownIt().enable("table").render(export(form)) if form == "markdown" else export(form))
    assert page.tags <= {"html", "meta", "title", "style", "h1", "h2", "p", "blockquote", "cite", "bdi"}
    assert all(f"{name} spins hey." in page.text for name in NAMES)
    assert all(line in page.text for line in NARRATION)


def test_the_spreadsheet_runs_no_formula_and_knows_that_it_is_utf_8(evening, export):
    text = export("csv")
    rows = list(csv.DictReader(io.StringIO(text.encode().decode("utf-8-sig"))))
    assert text.startswith("\ufeff")
    assert [row["player"].removeprefix("'") for row in rows] == [*NAMES, ""]
    assert not [cell for row in rows for cell in row.values() if cell.startswith(tuple("=+-@＝"))]
    assert (rows[0]["letter"], rows[-1]["outcome"], rows[-1]["dreidel"]) == ("ה", "ignored", 'a "b", c')


def test_json_has_the_names_as_they_are(evening, export):
    exported = json.loads(export("json"))
    assert (exported["version"], exported["game"]["players"]) == (1, NAMES)
    assert [spin["player"] for spin in exported["spins"]] == [*NAMES, None]


def test_the_story_tells_the_game_as_it_stands(stored, export):
    stored.start("classic", "Ada", "Ben", coins=2, hey_rounds_down=True).spin("shin")
    stored.do("undo")
    stored.spin("nun")
    stored.do("correct", face="gimel")
    story = export("markdown")
    assert "Ada spins gimel. Ada takes 2." in story and "Ada won." in story and "rounded down" in story
    assert "shin" not in story and "nun" not in story
    assert [(one["outcome"], one["reported"]) for one in json.loads(export("json"))["spins"]] == [
        ("undone", "shin"),
        ("counted", "nun"),
    ]


@pytest.mark.parametrize("form", exports.FORMATS)
@pytest.mark.parametrize("page", [1, 9, 17])
def test_pages_join_up_to_the_whole(evening, export, monkeypatch, form, page):
    whole = export(form)
    monkeypatch.setattr(exports, "PAGE", page)
    assert export(form) == whole


def test_refusals(stored, ask, export):
    assert "nothing to export" in ask("export", format="csv")["error"]
    stored.start("free")
    assert json.loads(export("json"))["spins"] == []
    assert "no game 7" in ask("export", format="csv", game_id=7)["error"]
    assert "markdown, html, csv or json" in ask("export", format="pdf")["error"]
