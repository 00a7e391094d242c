"""Opening whatever file a user brings."""

import re
from collections.abc import Collection
from pathlib import Path

from gritdesk.files import pack_file, share_code
from gritdesk.files.bundle import Bundle
from gritdesk.files.disk import about, read_bytes
from gritdesk.files.grit import read_grit
from gritdesk.files.pdf_attachment import PDF_LIMIT, attached_files
from gritdesk.files.text import SIZE_LIMIT
from gritdesk_rules.model.documents import Pack
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.model.spelling import reading_a_file
from gritdesk_rules.text.language import tr

# How a JPEG, PNG, GIF, WebP, TIFF, AVIF or HEIC, and BMP begin.
_PICTURE = re.compile(
    rb"\xff\xd8\xff|\x89PNG|GIF8|RIFF....WEBP|II\*\0|MM\0\*|....ftyp(avi|hei|mif)|BM....\0\0", re.DOTALL
)


def is_pack(path: Path) -> bool:
    return path.suffix.lower() == pack_file.SUFFIX


def is_pdf(path: Path) -> bool:
    return path.suffix.lower() == ".pdf"


def open_pack(path: Path, others: Collection[Pack] = ()) -> Pack:
    with about(path), reading_a_file():
        data = read_bytes(path, SIZE_LIMIT)
        _refuse_other_kinds(data)
        return pack_file.read_pack(data, path.stem, others)


def open_file(path: Path) -> list[Bundle]:
    """A .grit holds one character or party. A PDF, or a text with share codes, may have several."""
    with about(path):
        if is_pack(path):
            raise Refusal(tr("this is a pack, which has no sheet"))
        data = read_bytes(path, PDF_LIMIT if is_pdf(path) else SIZE_LIMIT)
        _refuse_other_kinds(data)
        if is_pdf(path) or data.startswith(b"%PDF"):
            return [read_grit(each) for each in attached_files(data)]
        if not (text := share_code.text_with_code(data)):
            return [read_grit(data)]
        if not (bundles := [each for each in share_code.read_codes(text) if isinstance(each, Bundle)]):
            raise Refusal(tr("this code holds an item or a power; paste it into the window, with a character open"))
        return bundles


def _refuse_other_kinds(data: bytes) -> None:
    if _PICTURE.match(data):
        raise Refusal(tr("this is a picture; to use it as a portrait, drop it on an open character"))
    if data.startswith(b"PK\3\4"):
        raise Refusal(tr("this is a zip file or an office document; a library archive is imported as a .zip"))
    if data.startswith(b"SQLite format"):
        raise Refusal(tr("this is a library or a backup of one; open a backup under File › Backups"))
