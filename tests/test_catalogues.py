"""Every sentence that the code names is in every language, and the published schema is the models'."""

import ast
import json
from pathlib import Path

import pytest
from fluent.syntax import FluentParser
from fluent.syntax import ast as ftl
from fluent.syntax.visitor import Visitor

import dreidel_table
from dreidel_table.messages.schema import schema
from dreidel_table.text import languages, render, sentence, source

PACKAGE = Path(dreidel_table.__file__).parent
TRANSLATIONS = [language for language in languages() if language != "en"]


class Mentions(Visitor):
    def __init__(self, entry):
        self.variables, self.references = set(), set()
        self.visit(entry)

    def visit_VariableReference(self, node):
        self.variables.add(node.id.name)

    def visit_MessageReference(self, node):
        self.references.add(node.id.name)

    def visit_TermReference(self, node):
        self.references.add(f"-{node.id.name}")


def catalogue(language):
    body = FluentParser(with_spans=False).parse(source(language)).body
    assert [entry.content for entry in body if isinstance(entry, ftl.Junk)] == []
    entries = [entry for entry in body if isinstance(entry, ftl.Message | ftl.Term)]
    codes = ["-" * isinstance(entry, ftl.Term) + entry.id.name for entry in entries]
    assert sorted({code for code in codes if codes.count(code) > 1}) == [], "These are defined twice."
    return dict(zip(codes, map(Mentions, entries), strict=True))


def variables(entries, code):
    return entries[code].variables.union(*(variables(entries, other) for other in entries[code].references))


@pytest.fixture(scope="module")
def english():
    return catalogue("en")


@pytest.mark.parametrize("language", TRANSLATIONS)
def test_every_sentence_is_translated_and_needs_no_value_that_the_english_lacks(english, language):
    translated = catalogue(language)
    assert sorted(english.keys() ^ translated.keys()) == []
    assert [code for code in english if variables(translated, code) - variables(english, code)] == []


def test_every_sentence_that_the_code_names_exists_and_is_given_its_values(english):
    faults = []
    for path in PACKAGE.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_bytes())):
            match node:
                case ast.Call(func=ast.Name(id="sentence"), args=[ast.Constant(value=code)], keywords=keywords):
                    given = {keyword.arg for keyword in keywords}
                    if code not in english:
                        faults.append(f"{path.name}: {code}")
                    elif None not in given and "field" not in variables(english, code):  # `first_fault` adds these.
                        faults += [f"{path.name}: {code} lacks {name}" for name in variables(english, code) - given]
    assert faults == []


@pytest.mark.parametrize(
    ("names", "expected"),
    [(["Ada"], "Ada"), (["Ada", "Ben"], "Ada and Ben"), (["Ada", "Ben", "Cy"], "Ada, Ben and Cy")],
)
def test_lists(names, expected):
    assert str(sentence("game-tied", players=names)) == f"The game ends in a tie between {expected}."


def test_a_name_stays_text_and_stays_in_order_inside_hebrew():
    said = sentence("prompt-turn", player="{ $x } Ada")
    assert str(said) == "It is { $x } Ada's turn to spin."
    assert render(said, "he") == "התור של \u2068{ $x } Ada\u2069 לסובב."


def test_the_published_schema_is_current():
    published = Path(__file__).parents[1] / "docs" / "schema.json"
    assert json.loads(published.read_bytes()) == schema(), "Run docs/reference.py"


ANSWERING = ("games", "rules", "daemon", "web", "fairness", "messages", "mqtt/link.py", "mqtt/payload.py")
FOR_THE_COMMAND_LINE = {"serve", "hear", "accepted", "parse_counts", "_with_request_id", "_find_service"}


def test_no_refusal_is_worded_outside_the_catalogue():
    faults = []
    for path in [path for part in ANSWERING for path in [*PACKAGE.glob(f"{part}/**/*.py"), *PACKAGE.glob(part)]]:
        functions = ast.walk(ast.parse(path.read_bytes())) if path.is_file() else ()
        for function in (node for node in functions if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef)):
            for node in ast.walk(function) if function.name not in FOR_THE_COMMAND_LINE else ():
                match node:
                    case ast.Call(
                        func=ast.Name(id="DreidelError" | "RefusalError" | "NoAnswerError" | "PayloadError"),
                        args=[ast.Constant() | ast.JoinedStr()],
                    ):
                        faults.append(f"{path.name}: {function.name}")
    assert faults == []
