"""What an elf takes from one evening to the next."""

from collections import Counter

from dreidel_table.messages.base import Json
from dreidel_table.messages.elfs import MAX_SAVED_ITEMS, MAX_TOTAL, ElfGains

COINS_FOR_GROWTH = 100
KILLS_FOR_GROWTH = 10
NO_GAINS = ElfGains().to_json()


def points_earned(spent: int, kills: int) -> int:
    return spent // COINS_FOR_GROWTH + kills // KILLS_FOR_GROWTH


def points_unspent(gains: ElfGains) -> int:
    return points_earned(gains.spent, gains.kills) - gains.grown_low_cunning - gains.grown_dumb_luck


def gain_fields(sheet: Json) -> Json:
    """Empty for an elf who has never gained anything."""
    return {key: sheet[key] for key in NO_GAINS if sheet.get(key) is not None}


def gains_of(sheet: Json) -> ElfGains:
    """Of a sheet that has been checked or played with. Play can pass the limits on what may be saved."""
    return ElfGains.model_construct(**gain_fields(sheet))


def with_change(saved: ElfGains, before: ElfGains, after: ElfGains) -> ElfGains:
    """The saved gains, changed by what one step of a game gained and lost.

    Saving the change and not the total means that a game which starts its elfs afresh, or an older one that is resumed,
    adds to what is saved and never replaces it.
    """
    spent = _changed_total(saved.spent, before.spent, after.spent)
    kills = _changed_total(saved.kills, before.kills, after.kills)
    # Two games can each spend the same point.
    earned = points_earned(spent, kills)
    luck = min(_changed_total(saved.grown_dumb_luck, before.grown_dumb_luck, after.grown_dumb_luck), earned)
    cunning = _changed_total(saved.grown_low_cunning, before.grown_low_cunning, after.grown_low_cunning)
    return ElfGains(
        coins=_changed_total(saved.coins, before.coins, after.coins),
        items=_changed_list(saved.items, before.items, after.items),
        equipment=_changed_list(saved.equipment, before.equipment, after.equipment),
        spent=spent,
        kills=kills,
        grown_dumb_luck=luck,
        grown_low_cunning=min(cunning, earned - luck),
    )


def _changed_total(had: int, before: int, after: int) -> int:
    return min(max(had + after - before, 0), MAX_TOTAL)


def _changed_list(had: list[str], before: list[str], after: list[str]) -> list[str]:
    kept = list(had)
    for lost in (Counter(before) - Counter(after) & Counter(had)).elements():
        kept.remove(lost)
    return [*kept, *(Counter(after) - Counter(before)).elements()][-MAX_SAVED_ITEMS:]
