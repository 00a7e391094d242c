"""Text files as people save them, and the limits that every reader shares."""

import json
from collections.abc import Callable
from typing import Any

from gritdesk.files.disk import MEGABYTE
from gritdesk_rules.core.errors import Refusal

SIZE_LIMIT = 20 * MEGABYTE
DEPTH_LIMIT = 64
_TOO_DEEP = f"the file is nested more than {DEPTH_LIMIT} deep"


def decode(data: bytes) -> str:
    """UTF-8, 16 or 32, with or without a byte-order mark, and any line ending."""
    try:
        text = data.decode(json.detect_encoding(data))
    except UnicodeDecodeError as error:
        if error.end >= len(data) and error.start:
            raise Refusal("the file is cut short") from None
        if b"\0" in data[:4096]:
            raise Refusal("this is not a text file that GritDesk wrote") from None
        line = data.count(b"\n", 0, error.start) + 1
        raise Refusal(f"line {line} is not UTF-8 or UTF-16 text; save the file as UTF-8") from None
    text = text.lstrip("\ufeff").rstrip("\x1a\0").replace("\r\n", "\n").replace("\r", "\n")
    if not text.strip():
        raise Refusal("the file is empty")
    return text


def parse_within_depth(parser: Callable[[str], Any], text: str) -> Any:
    try:
        data = parser(text)
    except RecursionError:
        raise Refusal(_TOO_DEEP) from None
    level = [data] if isinstance(data, dict | list) else []
    for _ in range(DEPTH_LIMIT):
        inside = (each.values() if isinstance(each, dict) else each for each in level if each)
        level = [child for children in inside for child in children if isinstance(child, dict | list)]
    if level:
        raise Refusal(_TOO_DEEP)
    return data


def check_version(written: object, newest: int) -> None:
    try:
        version = float(str(written))
    except ValueError:
        version = 0
    if version > newest:
        raise Refusal(f"the file is from a newer GritDesk (format version {str(written)[:20]}); update to open it")
    if version not in range(1, newest + 1):
        raise Refusal(f"version: should be a whole number from 1 to {newest}")
