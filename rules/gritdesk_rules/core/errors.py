"""The one error that users are meant to read. This module imports nothing, so start-up can use it."""


class Refusal(Exception):
    """Something that cannot be done, and why, in the user's terms. Nothing has changed."""
