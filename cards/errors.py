"""Errors that are the user's to mend."""


class BadInput(Exception):
    """Input that cannot be used. The message names the cause and the cure; the command exits with 2."""
