"""Text files as people save them, and the limits that every reader shares."""

import io
import json
import re
from collections.abc import Callable
from typing import Any

from gritdesk.files.disk import MEGABYTE
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.text.language import tr

SIZE_LIMIT = 20 * MEGABYTE
DEPTH_LIMIT = 64
# A straight-quoted text, which may hold any quotes, or else a curly quote.
_QUOTES = re.compile(r'"(?:[^"\\]++|\\.)*+"|([“”„‘’‚«»])')


def decode(data: bytes) -> str:
    """UTF-8, 16 or 32, with or without a byte-order mark, and any line ending."""
    try:
        return io.TextIOWrapper(io.BytesIO(data), json.detect_encoding(data)).read()
    except UnicodeError:
        raise Refusal(tr("this is not whole UTF-8 or UTF-16 text; save the file as UTF-8")) from None


def refuse_curly_quotes(text: str, failed_at: int) -> None:
    """For text that did not parse. A curly quote that closes a text makes the parser fail only on the next line."""
    for number, line in list(enumerate(text.split("\n", failed_at), start=1))[max(0, failed_at - 2) : failed_at]:
        if any(found[1] for found in _QUOTES.finditer(line[:10_000])):
            raise Refusal(tr('line {line} has curly quotes (“ ”) in place of straight ones (")', line=number))


def parse_within_depth(parser: Callable[[str], Any], text: str) -> Any:
    if not text.strip():
        raise Refusal(tr("the file is empty"))
    try:
        data = parser(text)
    except RecursionError:
        raise _too_deep() from None
    check_depth(data)
    return data


def _too_deep() -> Refusal:
    return Refusal(tr("the file is nested more than {limit} deep", limit=DEPTH_LIMIT))


def check_depth(data: object) -> None:
    level = [data] if isinstance(data, dict | list) else []
    for _ in range(DEPTH_LIMIT):
        inside = (each.values() if isinstance(each, dict) else each for each in level if each)
        level = [child for children in inside for child in children if isinstance(child, dict | list)]
    if level:
        raise _too_deep()


def check_version(written: object, newest: int) -> int:
    try:
        version = float(str(written))
    except ValueError:
        version = 0
    if version > newest:
        raise Refusal(
            tr(
                "the file is from a newer GritDesk (format version {version}); update to open it",
                version=str(written)[:20],
            )
        )
    if version not in range(1, newest + 1):
        raise Refusal(tr("version: should be a whole number from 1 to {newest}", newest=newest))
    return int(version)
