"""The one kind of error that is shown to people."""


class DreidelError(Exception):
    """Something a person can mend. The message is a sentence that names the cause and, if there is one, the cure."""
