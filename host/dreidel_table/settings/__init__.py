"""Settings from flags, the environment and a TOML file."""

from dreidel_table.settings.load import load_settings
from dreidel_table.settings.model import Settings

__all__ = ["Settings", "load_settings"]
