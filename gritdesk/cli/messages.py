"""Lines for the terminal, in which a user's text can do no harm."""

import sys

from gritdesk.render.terminal import harmless


def tell(line: str) -> None:
    print(harmless(line))


def complain(line: str) -> None:
    print(harmless(f"gritdesk: {line}"), file=sys.stderr)
