"""Keeping a name in Hebrew or Arabic in its place in a sentence that runs the other way."""

import unicodedata

_ISOLATE = "\u2068"
_END = "\u2069"
_RIGHT_TO_LEFT = frozenset({"R", "AL"})


def isolated(text: str) -> str:
    """For a user's text that goes inside ours. Text with no right-to-left letter stays as it is."""
    if text.isascii() or _RIGHT_TO_LEFT.isdisjoint(map(unicodedata.bidirectional, text)):
        return text
    return f"{_ISOLATE}{text}{_END}"
