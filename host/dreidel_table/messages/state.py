"""The whole table, as displays get it. Each game adds fields of its own, to the state and to its players."""

from typing import Any, Literal

from pydantic import ConfigDict, Field

from dreidel_table.faces import Face
from dreidel_table.messages.base import FrequentMessage, Message
from dreidel_table.messages.events import Event
from dreidel_table.messages.spin import Outcome
from dreidel_table.text import Sentence

PICTURES = 24
COLOURS = 12


class PlayerState(Message):
    model_config = ConfigDict(extra="allow")

    id: str
    name: str
    coins: int = 0
    out: bool = False
    picture: int = Field(0, description="Which of 24 pictures marks this seat.")
    colour: int = Field(0, description="Which of 12 colours.")


class SpinState(FrequentMessage):
    id: str
    face: Face | None = None
    reported: Face | None = Field(None, description="The face as it came in, before anyone named or corrected it.")
    letter: str | None = None
    word: str | None = None
    meaning: str | None = None
    outcome: Outcome
    note: str = ""
    note_sentence: Sentence | None = None
    why_unsure: Sentence | None = None
    corrected: bool = False
    can_correct: bool = False
    player: str | None = None
    player_name: str | None = None
    source: str | None = None
    kind: str | None = Field(default=None, description="For a spin entered by a person, `hand` or `d4`.")
    dreidel: str | None = None
    confidence: float | None = None
    duration_s: float | None = None
    rpm: int | float | None = None
    at: str = ""


class GameState(FrequentMessage):
    """The part of the state that a game gives."""

    model_config = ConfigDict(extra="allow")

    game: str | None = Field(default=None, description="Null before the first game.")
    title: str | None = None
    title_sentence: Sentence | None = None
    leader: Literal["gm", "host"] = Field("host", description="What this game calls whoever runs the table.")
    players: list[PlayerState] = Field(
        default_factory=list, description="In seating order. An `id` follows from the name, and is safe in a topic."
    )
    has_pot: bool = True
    pot: int = 0
    gm_coins: int = 0
    turn: str | None = Field(default=None, description="The id of whoever spins or acts next.")
    awaited: list[str] = Field(default_factory=list, description="The ids of all whose spin would count now.")
    wants_spin: bool = Field(default=False, description="Whether a spin would count now.")
    prompt: str = Field(default="", description="What the table is waiting for.")
    prompt_sentence: Sentence | None = None
    over: bool = False
    winner: str | None = Field(default=None, description="A name.")
    options: dict[str, Any] = Field(default_factory=dict)
    house_rules: list[str] = Field(default_factory=list)
    house_rule_sentences: list[Sentence] = Field(default_factory=list)
    player_commands: list[str] = Field(default_factory=list, description="What players may send for themselves.")


class State(GameState):
    rev: int = Field(default=0, description="Grows with every change.")
    game_id: int | None = None
    paused: bool = False
    testing: bool = Field(False, description="Whether the pause is only for test spins.")
    pey: bool = False
    own_taps: bool | None = Field(None, description="Whether players tap their own letters; null until the GM says.")
    problem: str | None = Field(default=None, description="Why nothing can be stored, as on a full disk.")
    problem_sentence: Sentence | None = None
    story: list[Event] = Field(default_factory=list, description="This game's last 30 events that still stand.")
    story_is_cut: bool = Field(False, description="Whether the game has earlier events than those in `story`.")
    can_undo: bool = False
    undo_text: str | None = None
    undo_sentence: Sentence | None = None
    spins: list[SpinState] = Field(default_factory=list, description="The last 12, whatever became of them.")
    waiting: list[SpinState] = Field(
        default_factory=list, description="The first 12 that are `unsure`, `queued` or `late`, of `waiting_count`."
    )
    waiting_count: int = 0
