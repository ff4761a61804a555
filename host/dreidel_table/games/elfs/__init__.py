"""Elfs, in layers: `party` has who is there and what they own, `contests` the rolling, `game` the rulings."""

from dreidel_table.games.elfs.game import Elfs

__all__ = ["Elfs"]
