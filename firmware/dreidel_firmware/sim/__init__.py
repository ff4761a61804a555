"""A make-believe board under the real firmware, for CPython and MicroPython. Never copied to a spinner."""
