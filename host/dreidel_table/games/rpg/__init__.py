"""The dreidel role-playing game."""

from dreidel_table.games.rpg.game import Rpg

__all__ = ["Rpg"]
