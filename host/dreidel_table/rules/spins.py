"""What becomes of a spin: it is counted, ignored, kept in line behind an unsure one, or held because it came late."""

from collections.abc import Iterator
from contextlib import contextmanager

from dreidel_table.clock import age
from dreidel_table.faces import WORST_TO_BEST, Face, parse_face
from dreidel_table.games import RefusalError
from dreidel_table.games.fields import MAX_LINE, Fields, Json, is_number, tidy
from dreidel_table.rules.ledger import Ledger
from dreidel_table.rules.records import WAITING, Outcome, Spin

MAX_WAITING = 1000
_ROUNDING_S = 0.005
"""Sources round `age_s`, which must not make late a spin that answers a command at once."""


def take_spin(ledger: Ledger, body: Json) -> Spin:
    """A spin from a source."""
    if "face" not in body:
        raise RefusalError("A spin needs a 'face': nun, gimel, hey, shin or pey, or null when unsure.")
    spin = _new_spin(ledger, body, None if body["face"] is None else parse_face(body["face"]))
    age_s, touched = _measure(body, "age_s", 1e12), ledger.status.touched
    late = age_s is not None and touched is not None and age_s > age(touched, ledger.now) + _ROUNDING_S
    waiting = ledger.records.count_waiting(ledger.status.game_id)

    # One that fell before the pause is not one that was spun during it.
    if unwanted := _why_unwanted(ledger, heed_pause=not late):
        _ignore(ledger, spin, unwanted)
    elif spin.face and not late and "unsure" not in waiting:
        ledger.play_spin(spin, spin.face)
    elif sum(waiting.values()) >= MAX_WAITING:
        _ignore(ledger, spin, f"{MAX_WAITING:,} spins are waiting already")
    elif late:
        _hold(ledger, spin)
    elif spin.face:
        _set_aside(ledger, spin, "queued", f"{_called(spin)} waits behind an unsure spin.")
    else:
        _set_aside(ledger, spin, "unsure", "A spin could not be read. Name its face, or drop it.")
    return spin


def enter_spin(ledger: Ledger, fields: Fields) -> None:
    """A spin that a person typed or tapped."""
    if fields.has("face") == fields.has("d4"):
        raise RefusalError("Give either the spin's 'face' or a four-sided die's 'd4'.")
    face = _face(fields) if fields.has("face") else WORST_TO_BEST[fields.number("d4", 1, 4) - 1]
    _check_playable(ledger)
    kind = "hand" if fields.has("face") else "d4"
    spin = _new_spin(ledger, {"id": fields.body["id"], "dreidel": fields.body.get("dreidel"), "kind": kind}, face)
    ledger.play_spin(spin, face)
    touch(ledger)


def name_face(ledger: Ledger, fields: Fields) -> None:
    face = _face(fields)
    spin = _chosen(ledger, fields, ("unsure",), "No spin is waiting to have its face named.")
    if spin.outcome == "late":
        apply_spin(ledger, fields)
        return
    spin.face, spin.outcome = face, "queued"
    ledger.records.put_spin(spin)
    if spin.id not in _release_line(ledger):
        _set_aside(ledger, spin, "queued", f"{_called(spin)} waits behind an unsure spin.")


def apply_spin(ledger: Ledger, fields: Fields) -> None:
    spin = _chosen(ledger, fields, ("late",), "No late spin is being held.")
    if spin.outcome != "late":
        raise RefusalError("That spin is not late. It is played once the unsure spin is named or dropped.")
    face = _face(fields) if fields.has("face") else spin.face
    if face is None:
        raise RefusalError("That spin could not be read, so say which face it showed.")
    _check_playable(ledger)
    ledger.play_spin(spin, face)
    touch(ledger)


def drop_spin(ledger: Ledger, fields: Fields) -> None:
    first = _chosen(ledger, fields, WAITING, "No spin is waiting.")
    for spin in ledger.records.waiting(ledger.status.game_id) if fields.switch("all", False) else [first]:
        _set_aside(ledger, spin, "dropped", f"{_called(spin)} is dropped.")
    _release_line(ledger)


def correct(ledger: Ledger, fields: Fields) -> None:
    face, spin_id = _face(fields), _spin_id(fields)
    before = ledger.game.turn()
    ledger.correct(spin_id, face)
    if ledger.game.turn() != before:
        touch(ledger)


def touch(ledger: Ledger) -> None:
    """A person has opened or played a turn, so no spin that fell before now may land on it by itself."""
    ledger.status.touched = ledger.now
    if "unsure" in ledger.records.count_waiting(ledger.status.game_id):
        for spin in _line(ledger):
            _hold(ledger, spin)


@contextmanager
def noticing_new_turns(ledger: Ledger) -> Iterator[None]:
    """Around a person's command. The prompt tells one awaited spin from another, whatever the game."""

    def awaited() -> object:
        game = ledger.game
        return game.awaits_spin() and (game.turn(), game.prompt())

    before = awaited()
    yield
    if awaited() != before:
        touch(ledger)


def _new_spin(ledger: Ledger, body: Json, face: Face | None) -> Spin:
    spin = Spin(body["id"], ledger.at, ledger.status.game_id, face, reported=face)
    spin.source, spin.kind, spin.dreidel = (_label(body, key) for key in ("source", "kind", "dreidel"))
    spin.confidence = _measure(body, "confidence", 1)
    spin.duration_s, spin.rpm = _measure(body, "duration_s", 3600), _measure(body, "rpm", 100_000)
    return spin


def _label(body: Json, key: str) -> str | None:
    given = body.get(key)
    return tidy(given[:MAX_LINE]) or None if isinstance(given, str) else None


def _measure(body: Json, key: str, most: float) -> float | None:
    return body[key] if is_number(body.get(key)) and 0 <= body[key] <= most else None


def _face(fields: Fields) -> Face:
    return parse_face(fields.value("face"))


def _spin_id(fields: Fields) -> str | None:
    given = fields.body.get("spin")
    if given is not None and not isinstance(given, str):
        raise RefusalError("'spin' must be the id of a spin.")
    return given


def _why_unwanted(ledger: Ledger, *, heed_pause: bool = True) -> str | None:
    if ledger.record is None:
        return "no game has been started"
    if ledger.game.over:
        return "the game is over"
    if ledger.status.paused and heed_pause:
        return "the game is paused"
    return None if ledger.game.wants_spin() else "nobody is waiting for a spin"


def _check_playable(ledger: Ledger) -> None:
    if unwanted := _why_unwanted(ledger):
        raise RefusalError(f"A spin cannot count now: {unwanted}.")
    if "unsure" in ledger.records.count_waiting(ledger.status.game_id):
        # Most likely the person means that very spin, which must not count twice.
        raise RefusalError("An unsure spin comes first. Name its face, or drop it.")


def _chosen(ledger: Ledger, fields: Fields, outcomes: tuple[str, ...], if_none: str) -> Spin:
    """The waiting spin that the command names, or else the first with one of these outcomes."""
    spin_id = _spin_id(fields)
    for spin in ledger.records.waiting(ledger.status.game_id):
        if spin.id == spin_id or (spin_id is None and spin.outcome in outcomes):
            return spin
    raise RefusalError(if_none if spin_id is None else "That spin is not waiting. Someone may have settled it already.")


def _line(ledger: Ledger) -> list[Spin]:
    return [spin for spin in ledger.records.waiting(ledger.status.game_id) if spin.outcome != "late"]


def _release_line(ledger: Ledger) -> set[str]:
    """Play what no longer waits behind an unsure spin, and return the ids. It all fell before any pause."""
    released = set()
    for spin in _line(ledger):
        if unwanted := _why_unwanted(ledger, heed_pause=False):
            _ignore(ledger, spin, unwanted)
        elif spin.face:
            ledger.play_spin(spin, spin.face)
        else:
            break
        released.add(spin.id)
    return released


def _called(spin: Spin) -> str:
    return f"A {spin.face}" if spin.face else "An unsure spin"


def _ignore(ledger: Ledger, spin: Spin, reason: str) -> None:
    _set_aside(ledger, spin, "ignored", f"{_called(spin)} counts for nothing: {reason}.")


def _hold(ledger: Ledger, spin: Spin) -> None:
    _set_aside(
        ledger, spin, "late", f"{_called(spin)} fell before the present turn, and is held. Apply it, or drop it."
    )


def _set_aside(ledger: Ledger, spin: Spin, outcome: Outcome, note: str) -> None:
    spin.outcome, spin.note = outcome, note
    ledger.records.put_spin(spin)
    ledger.announce(f"spin_{outcome}", note, face=spin.face, spin=spin.id)
