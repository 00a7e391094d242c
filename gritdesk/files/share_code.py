"""Share codes: a character, a party, an item or a power as text that can go through a chat.

A code is `GRIT1[...]`, with base 64 between the brackets: one byte for what it holds, the JSON of a .grit file deflated
with a preset dictionary, and a CRC-32 of both. The dictionary is part of version 1, and can never change.
"""

import base64
import binascii
import json
import re
import zlib
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache, partial
from typing import Any

from gritdesk.files.bundle import Bundle
from gritdesk.files.disk import MEGABYTE
from gritdesk.files.grit import grit_data, parse_json, read_grit_data
from gritdesk.files.origin import DEPTH, Origin
from gritdesk.files.text import SIZE_LIMIT, decode, parse_within_depth
from gritdesk_resources import FOLDER
from gritdesk_rules.compare.origin import History
from gritdesk_rules.games.interface import sample_id
from gritdesk_rules.model.documents import Character, Document
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.model.rows import AbilityRow, Item
from gritdesk_rules.sharing.copies import for_players
from gritdesk_rules.sheet.omissions import Omitted, Part, left_out
from gritdesk_rules.text.language import tr

VERSION = 1
MESSAGE_LENGTH = 2000  # what one message holds in Discord
CODE_LIMIT = 100  # in one text
_DOCUMENT = b"D"
_ITEM = b"I"
_ABILITY = b"A"
_CHECKSUM_SIZE = 4
_DEPTHS = (DEPTH, 8, 4, 2)  # of the origin, which is shortened until the code fits a message
# What chats and mail put into a long word: breaks, hyphens, quotation marks, escapes and characters of no width.
_NOISE = re.compile(r"[\s>|\\\-\u00ad\u200b-\u200f\u2060\ufeff]+")
_CODE = re.compile(r"GRIT([0-9]{1,4})\[([A-Za-z0-9+/]*)(\]?)")
_TAIL = re.compile(r"(?<![A-Za-z0-9+/])[A-Za-z0-9+/]{100,}+\]")  # of a code whose beginning is missing
_GRIT_FILE = re.compile(r'"format"\s*:\s*"gritdesk"', re.IGNORECASE)


@dataclass(frozen=True)
class SharedRow:
    row: Item | AbilityRow
    game: str


@cache
def _dictionary() -> bytes:
    return (FOLDER / "share_code_1.txt").read_bytes()


def compact_json(data: object) -> bytes:
    return json.dumps(data, ensure_ascii=False, separators=(",", ":")).encode()


def _packed(holds: bytes, data: dict[str, Any]) -> str:
    if len(text := compact_json(data)) > SIZE_LIMIT:
        raise _too_large()
    packer = zlib.compressobj(9, wbits=-zlib.MAX_WBITS, zdict=_dictionary())
    content = holds + packer.compress(text) + packer.flush()
    content += zlib.crc32(content).to_bytes(_CHECKSUM_SIZE)
    return f"GRIT{VERSION}[{base64.b64encode(content).decode().rstrip('=')}]"


def _too_large() -> Refusal:
    return Refusal(tr("what the share code holds is over the limit of {limit} MB", limit=SIZE_LIMIT // MEGABYTE))


def _changes_only(depth: int, origin: Origin, written: Document) -> str:
    return origin.for_file(written, depth).for_players().of_changes().written()


def code_of(bundle: Bundle) -> str:
    """Without the portraits, each of which would take dozens of messages."""
    omitted = dict(bundle.omitted)
    for each in (each for each in bundle.documents if each.portrait):
        earlier = omitted.get(each.id, Omitted())
        omitted[each.id] = replace(earlier, without=earlier.without | {Part.PORTRAIT})
    documents = tuple(for_players(left_out(each, {Part.PORTRAIT})) for each in bundle.documents)
    origins = {each.id: bundle.origin_of(each) for each in bundle.documents}
    shared = Bundle(documents, omitted=omitted, origins=origins)
    for depth in _DEPTHS:
        if len(code := _packed(_DOCUMENT, grit_data(shared, partial(_changes_only, depth)))) <= MESSAGE_LENGTH:
            break
    return code


def code_of_row(owner: Character, row: Item | AbilityRow) -> str:
    """It travels as the only thing of a nameless character, so that later formats upgrade it like any other."""
    field = "inventory" if isinstance(row, Item) else "abilities"
    unused = row.but(id="") if isinstance(row, Item) else row.but(id="", spent=0)
    carrier = type(owner).model_validate({"id": sample_id("nobody"), "game": owner.game}).but(**{field: (unused,)})
    data = grit_data(Bundle((carrier,)), lambda origin, written: "")
    kept = {key: data[key] for key in ("format", "version", "id", "game", field)}
    return _packed(_ITEM if isinstance(row, Item) else _ABILITY, kept)


def has_code(text: str) -> bool:
    """Even one that is cut short. A .grit file with a code in its notes is no code."""
    return not _GRIT_FILE.search(text) and bool(
        _CODE.search(_NOISE.sub("", text)) or _TAIL.search(text.replace("\n", ""))
    )


def text_with_code(data: bytes) -> str:
    """Of a file, or nothing if it has no code. The text around a code may be in any encoding."""
    try:
        text = decode(data)
    except Refusal:
        text = data.decode("latin-1")
    return text if has_code(text) else ""


def read_codes(text: str) -> list[Bundle | SharedRow]:
    """A code that is there twice, as in a quoted reply, counts once."""
    if len(text) > SIZE_LIMIT:
        raise _too_large()
    found = list(dict.fromkeys(_CODE.findall(_NOISE.sub("", text))))
    whole = [body for _, body, end in found if end]
    # A reply may quote only the beginning of a code that is whole elsewhere.
    found = [
        (version, body, end) for version, body, end in found if end or not any(each.startswith(body) for each in whole)
    ]
    if not found:
        raise _cut_short() if has_code(text) else Refusal(tr("there is no share code in this text"))
    if len(found) > CODE_LIMIT:
        raise Refusal(tr("one text may hold {limit} share codes at most", limit=CODE_LIMIT))
    return list(_read_each(found))


def _cut_short() -> Refusal:
    return Refusal(tr("the share code is cut short; copy all of it, from GRIT to the closing bracket"))


def _read_each(found: list[tuple[str, str, str]]) -> Iterator[Bundle | SharedRow]:
    room = SIZE_LIMIT  # for all of them together
    for version, body, end in found:
        if int(version) > VERSION:
            raise Refusal(tr("the share code is from a newer GritDesk; update to open it"))
        if not end:
            raise _cut_short()
        holds, text = _unpacked(body, room)
        room -= len(text)
        bundle = read_grit_data(parse_within_depth(parse_json, decode(text)))
        yield _with_whole_origins(bundle) if holds == _DOCUMENT else _row_in(bundle.main, holds)


def _damaged() -> Refusal:
    return Refusal(tr("the share code is damaged: part of it is missing or has been changed"))


def _unpacked(body: str, limit: int) -> tuple[bytes, bytes]:
    unpacker = zlib.decompressobj(wbits=-zlib.MAX_WBITS, zdict=_dictionary())
    try:
        stored = base64.b64decode(body + "==")
        content = stored[:-_CHECKSUM_SIZE]
        if zlib.crc32(content).to_bytes(_CHECKSUM_SIZE) != stored[-_CHECKSUM_SIZE:]:
            raise _damaged()
        text = unpacker.decompress(content[1:], limit + 1)
    except (binascii.Error, zlib.error):
        raise _damaged() from None
    if len(text) > limit:
        raise _too_large()
    if not unpacker.eof:
        raise _damaged()
    return content[:1], text


def _with_whole_origins(bundle: Bundle) -> Bundle:
    origins = {}
    for document in (*bundle.documents, *bundle.packs):
        changes = bundle.origin_of(document).recorded
        stamps = {**Origin(None, document).history.stamps, **(changes.stamps if changes else {})}
        origins[document.id] = Origin(History(stamps), document)
    return replace(bundle, origins=origins)


def _row_in(carrier: Document, holds: bytes) -> SharedRow:
    if not isinstance(carrier, Character) or holds not in (_ITEM, _ABILITY):
        raise _damaged()
    if not (rows := carrier.inventory if holds == _ITEM else carrier.abilities):
        raise _damaged()
    return SharedRow(rows[0], carrier.game)
