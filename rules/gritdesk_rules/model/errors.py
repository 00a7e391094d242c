"""The one error that users are meant to read. This module imports nothing, so start-up can use it."""


class Refusal(Exception):
    """Something that cannot be done, and why, in the user's terms. Nothing has changed."""

    def __init__(self, reason: str) -> None:
        # A reason often quotes what it refuses, which can be of any length.
        super().__init__(reason if len(reason) <= 900 else f"{reason[:500]} … {reason[-300:]}")
