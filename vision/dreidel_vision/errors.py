"""The error that this package raises on purpose."""


class VisionError(Exception):
    """A file, model or lesson that cannot be used. The message is a sentence for a person."""
