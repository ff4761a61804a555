"""What becomes of a spin: it is counted, ignored, kept in line behind an unsure one, or held because it came late.

In a game of turns, every spin waits behind an unsure one. In a simultaneous game, an unsure spin keeps only its own
player's place, and the others play on.
"""

from collections.abc import Iterator
from contextlib import contextmanager

from dreidel_table.clock import age
from dreidel_table.errors import RefusalError
from dreidel_table.faces import WORST_TO_BEST, Face
from dreidel_table.games.pieces import find
from dreidel_table.messages.commands import ApplySpin, DropSpin, EnterSpin, NameFace
from dreidel_table.messages.players import player_id
from dreidel_table.messages.spin import Outcome, Spin
from dreidel_table.rules.records import WAITING, SpinRecord
from dreidel_table.rules.table_update import TableUpdate
from dreidel_table.text import Sentence, sentence
from dreidel_table.text.typed import folded
from dreidel_table.text.wording import is_wordable

MAX_WAITING = 1000
_ROUNDING_S = 0.005
"""Sources round `age_s`, which must not make late a spin that answers a command at once."""


def take_spin(update: TableUpdate, given: Spin) -> Outcome:
    """A spin from a source."""
    spin, touched = _new_spin(update, given), update.status.touched
    late = given.age_s is not None and touched is not None and given.age_s > age(touched, update.now) + _ROUNDING_S
    waiting = update.records.count_waiting(update.status.game_id)

    # One that fell before the pause is not one that was spun during it.
    if unwanted := _why_unwanted(update, spin, heed_pause=not late):
        _ignore(update, spin, unwanted)
        return spin.outcome
    in_line = "unsure" in waiting and not update.game.simultaneous
    places = _places(update, spin, _line(update) if "unsure" in waiting and not in_line else [])
    if not places and not in_line:
        _ignore(update, spin, _not_awaited(update, spin))
    elif spin.face and not late and not in_line:
        update.play_spin(spin, spin.face, places[0])
    elif sum(waiting.values()) >= MAX_WAITING:
        _ignore(update, spin, sentence("because-too-many-wait", most=MAX_WAITING))
    elif late:
        _hold(update, spin)
    elif spin.face:
        _queue(update, spin)
    else:
        if update.game.simultaneous and places[0]:
            spin.owners = [places[0]]
            update.assign(spin, places[0])
        _set_aside(update, spin, "unsure", sentence("spin-unsure"))
    return spin.outcome


def enter_spin(update: TableUpdate, command: EnterSpin) -> None:
    """A spin that a person typed or tapped."""
    if command.face and command.d4 is None:
        face, kind = command.face, "hand"
    elif command.d4 and command.face is None:
        face, kind = WORST_TO_BEST[command.d4 - 1], "d4"
    else:
        raise RefusalError(sentence("face-or-d4"))
    if command.player and update.record and update.game.players:
        find(update.game.everyone(), command.player)
    given = Spin(id=update.message_id, face=face, player=command.player, dreidel=command.dreidel, kind=kind)
    _play_for_a_person(update, _new_spin(update, given), face)


def name_face(update: TableUpdate, command: NameFace) -> None:
    spin = _chosen(update, command.spin, ("unsure",), "no-spin-to-name")
    if spin.outcome == "late":
        _play_for_a_person(update, spin, command.face)
        return
    spin.face, spin.outcome = _as_shown(update, command.face), "queued"
    update.records.put_spin(spin)
    if spin.id not in _release_line(update):
        _queue(update, spin)


def apply_spin(update: TableUpdate, command: ApplySpin) -> None:
    spin = _chosen(update, command.spin, ("late",), "no-late-spin")
    if spin.outcome != "late":
        raise RefusalError(sentence("spin-not-late"))
    if (face := command.face or spin.face) is None:
        raise RefusalError(sentence("say-which-face"))
    _play_for_a_person(update, spin, face)


def drop_spin(update: TableUpdate, command: DropSpin) -> None:
    first = _chosen(update, command.spin, WAITING, "no-spin-waiting")
    for spin in update.records.waiting(update.status.game_id) if command.all else [first]:
        _set_aside(update, spin, "dropped", sentence("spin-dropped", spin=_called(spin)))
    _release_line(update)


def correct(update: TableUpdate, command: NameFace) -> None:
    before = update.game.turn()
    update.correct(command.spin, _as_shown(update, command.face))
    if update.game.turn() != before:
        touch(update)


def touch(update: TableUpdate) -> None:
    """A person has opened or played a turn, so no spin that fell before now may land on it by itself."""
    update.status.touched = update.now
    for spin in _line(update):
        _hold(update, spin)


@contextmanager
def noticing_new_turns(update: TableUpdate) -> Iterator[None]:
    """Around a person's command."""

    def turn() -> object:
        return update.game.awaits_spin() and [update.game.turn_key()]

    before = turn()
    yield
    if turn() != before:
        touch(update)


def _new_spin(update: TableUpdate, given: Spin) -> SpinRecord:
    face = given.face and _as_shown(update, given.face)
    under_test = update.game.dreidel_under_test() if update.record and not update.game.over else None
    is_under_test = under_test and folded(given.dreidel or under_test) == folded(under_test)
    return SpinRecord(
        given.id,
        update.at,
        update.status.game_id,
        face,
        reported=face,
        why_unsure=given.why_unsure if given.why_unsure and is_wordable(given.why_unsure) else None,
        owners=given.owners,
        source=given.source,
        kind=given.kind,
        dreidel=under_test if is_under_test else given.dreidel,
        confidence=given.confidence,
        duration_s=given.duration_s,
        rpm=given.rpm,
    )


def _as_shown(update: TableUpdate, face: Face) -> Face:
    return "pey" if face == "shin" and update.status.pey else face


def _why_unwanted(update: TableUpdate, spin: SpinRecord, *, heed_pause: bool = True) -> Sentence | None:
    if update.record is None:
        return sentence("because-no-game")
    if update.game.over:
        return sentence("because-over")
    if update.status.paused and heed_pause:
        return sentence("because-testing" if update.status.testing else "because-paused")
    if (under_test := update.game.dreidel_under_test()) and under_test != spin.dreidel:
        return sentence("because-other-dreidel", dreidel=under_test)
    return None if update.game.wants_spin() else sentence("because-unwanted")


def _places(update: TableUpdate, spin: SpinRecord, unsure: list[SpinRecord]) -> list[str | None]:
    """The players for whom the spin could count now. [None] in a game that wants a spin from nobody in particular."""
    if not (awaited := update.game.awaited()):
        return [None]
    owners = {*spin.owners, *map(player_id, spin.owners)} or awaited
    kept = {other.player for other in unsure}
    return [player for player in awaited if player in owners and player not in kept]


def _not_awaited(update: TableUpdate, spin: SpinRecord) -> Sentence:
    names = {one.id: one.name for one in update.game.everyone()}
    owners = [names.get(owner) or names.get(player_id(owner), owner) for owner in spin.owners]
    return sentence("because-not-awaited", players=owners) if owners else sentence("because-unwanted")


def _play_for_a_person(update: TableUpdate, spin: SpinRecord, face: Face) -> None:
    if unwanted := _why_unwanted(update, spin):
        raise RefusalError(sentence("spin-cannot-count", reason=unwanted))
    line, simultaneous = _line(update), update.game.simultaneous
    places = _places(update, spin, line) if simultaneous or not line else []
    if not places and line and (not simultaneous or _places(update, spin, [])):
        # Most likely the person means that very spin, which must not count twice.
        raise RefusalError(sentence("unsure-spin-first"))
    if not places:
        raise RefusalError(sentence("spin-cannot-count", reason=_not_awaited(update, spin)))
    with noticing_new_turns(update):
        update.play_spin(spin, _as_shown(update, face), places[0])
    if not simultaneous:
        touch(update)


def _chosen(update: TableUpdate, spin_id: str | None, outcomes: tuple[str, ...], code_if_none: str) -> SpinRecord:
    """The waiting spin with this id, or else the first with one of these outcomes."""
    for spin in update.records.waiting(update.status.game_id):
        if spin.id == spin_id or (spin_id is None and spin.outcome in outcomes):
            return spin
    raise RefusalError(sentence(code_if_none if spin_id is None else "spin-not-waiting"))


def _line(update: TableUpdate) -> list[SpinRecord]:
    """The unsure spins, and those behind them."""
    if not update.records.count_waiting(update.status.game_id).keys() - {"late"}:
        return []
    return [spin for spin in update.records.waiting(update.status.game_id) if spin.outcome != "late"]


def _release_line(update: TableUpdate) -> set[str]:
    """Play what no longer waits behind an unsure spin, and return the ids. It all fell before any pause."""
    released = set()
    for spin in _line(update):
        if unwanted := _why_unwanted(update, spin, heed_pause=False):
            _ignore(update, spin, unwanted)
        elif not (places := _places(update, spin, [])):
            _ignore(update, spin, _not_awaited(update, spin))
        elif spin.face:
            update.play_spin(spin, spin.face, places[0])
        elif update.game.simultaneous:
            continue
        else:
            break
        released.add(spin.id)
    return released


def _called(spin: SpinRecord) -> Sentence:
    return sentence("a-spin-of", face=spin.face) if spin.face else sentence("an-unsure-spin")


def _ignore(update: TableUpdate, spin: SpinRecord, reason: Sentence) -> None:
    _set_aside(update, spin, "ignored", sentence("spin-ignored", spin=_called(spin), reason=reason))


def _queue(update: TableUpdate, spin: SpinRecord) -> None:
    _set_aside(update, spin, "queued", sentence("spin-queued", spin=_called(spin)))


def _hold(update: TableUpdate, spin: SpinRecord) -> None:
    _set_aside(update, spin, "late", sentence("spin-late", spin=_called(spin)))


def _set_aside(update: TableUpdate, spin: SpinRecord, outcome: Outcome, note: Sentence) -> None:
    if outcome == "unsure" and spin.why_unsure:
        note = sentence("spin-unsure-because", reason=spin.why_unsure)
    spin.outcome, spin.note = outcome, note
    update.records.put_spin(spin)
    update.announce(f"spin_{outcome}", note, face=spin.face, spin=spin.id)
