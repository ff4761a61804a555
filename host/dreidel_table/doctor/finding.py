"""The result of one check."""

from typing import NamedTuple


class Finding(NamedTuple):
    well: bool
    text: str
    """For a fault, its cause and its cure."""
