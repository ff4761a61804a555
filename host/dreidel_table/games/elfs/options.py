"""The options that set-up preselects for Elfs, which make the quick game."""

from dreidel_table.messages.elfs import ElfsOptions

_QUICK = ElfsOptions(spins_per_roll=1, foes_roll=True, turns_play_on=True, beaten_foes_leave=True, keep_gains=True)
PRESELECTED = _QUICK.model_dump(exclude_unset=True)
