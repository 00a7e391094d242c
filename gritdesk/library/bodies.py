"""How a document's text is stored.

A small one is a compressed body. A large one is cut into pieces, each stored once under its hash, and its body lists
them. So a step costs about what it changed, and yet no version depends on another. Compression gives each body and
piece a checksum.
"""

import zlib
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import NamedTuple

from gritdesk.library.database import Reader

_PIECE = 8192  # bytes, before compression
_WHOLE_UP_TO = 2 * _PIECE
_LONGEST = 1_000_000_000  # what SQLite can store
_HASH_SIZE = 12
_LIST = b"pieces\n"


class DamagedBody(Exception):
    pass


class Packed(NamedTuple):
    body: bytes
    hashes: list[bytes]
    new_pieces: dict[bytes, bytes]  # compressed, by hash


def _hash(piece: bytes) -> bytes:
    import hashlib  # slow to load, and the library is listed without it

    return hashlib.sha256(piece).digest()[:_HASH_SIZE]


def _expanded(stored: bytes, limit: int) -> bytes:
    expander = zlib.decompressobj()
    try:
        text = expander.decompress(stored, limit + 1)
    except (zlib.error, TypeError) as error:
        raise DamagedBody from error
    if not expander.eof or len(text) > limit:
        raise DamagedBody
    return text


def _hashes_in(text: bytes) -> list[bytes]:
    starts = range(len(_LIST), len(text), _HASH_SIZE) if text.startswith(_LIST) else ()
    return [text[start : start + _HASH_SIZE] for start in starts]


def hashes_of(body: bytes, limit: int = _LONGEST) -> list[bytes]:
    """The pieces that a body lists. A small one has none."""
    hashes = _hashes_in(_expanded(body, limit))
    if len(hashes) > limit // (_PIECE // 8):
        raise DamagedBody
    return hashes


def read_piece(name: bytes, stored: bytes) -> bytes:
    if _hash(piece := _expanded(stored, _PIECE)) != name:
        raise DamagedBody
    return piece


def stored_piece(library: Reader, name: bytes) -> bytes:
    return library.value("SELECT data FROM pieces WHERE hash = ?", name) or b""


def unpack(library: Reader, body: bytes) -> bytes:
    text = _expanded(body, _LONGEST)
    return b"".join(_expanded(stored_piece(library, name), _PIECE) for name in _hashes_in(text)) or text


def pack(library: Reader, text: bytes, earlier: bytes | None) -> Packed:
    """Shares what it can with the `earlier` body of the same document."""
    if len(text) <= _WHOLE_UP_TO:
        return Packed(zlib.compress(text, 1), [], {})
    known: list[tuple[bytes, bytes]] = []
    with suppress(DamagedBody):
        if earlier:
            known = [(name, _expanded(stored_piece(library, name), _PIECE)) for name in hashes_of(earlier)]
    hashes = []
    new_pieces = {}
    for name, piece in _cut(text, known):
        hashes.append(name or _hash(piece))
        if not name:
            new_pieces[hashes[-1]] = zlib.compress(piece, 1)
    return Packed(zlib.compress(_LIST + b"".join(hashes), 1), hashes, new_pieces)


def _cut(text: bytes, known: Iterable[tuple[bytes, bytes]]) -> Iterator[tuple[bytes | None, bytes]]:
    """The known pieces that are still there, and what lies between them as new ones, which have no hash yet."""
    done = 0
    for name, piece in known:
        # A short piece is not looked for, or edits would crumble the text into ever more of them.
        if len(piece) >= _PIECE // 4:
            start = done if text.startswith(piece, done) else text.find(piece, done)
            if start >= 0:
                yield from _even_pieces(text[done:start])
                yield name, piece
                done = start + len(piece)
    yield from _even_pieces(text[done:])


def _even_pieces(text: bytes) -> Iterator[tuple[None, bytes]]:
    count = -(-len(text) // _PIECE)
    for number in range(count):
        yield None, text[len(text) * number // count : len(text) * (number + 1) // count]
