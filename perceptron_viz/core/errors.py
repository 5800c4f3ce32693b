"""The one error that users see."""


class InputError(ValueError):
    """Bad input. The message is a plain-text sentence that names the cause."""
