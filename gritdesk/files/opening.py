"""Opening whatever file a user brings."""

from collections.abc import Collection
from pathlib import Path

from gritdesk.files import pack_file
from gritdesk.files.bundle import Bundle
from gritdesk.files.disk import about, read_bytes
from gritdesk.files.grit import read_grit
from gritdesk.files.pdf_attachment import PDF_LIMIT, attached_files
from gritdesk.files.text import SIZE_LIMIT
from gritdesk_rules.core.documents import Pack
from gritdesk_rules.core.errors import Refusal


def is_pack(path: Path) -> bool:
    return path.suffix.lower() == pack_file.SUFFIX


def is_pdf(path: Path) -> bool:
    return path.suffix.lower() == ".pdf"


def open_pack(path: Path, others: Collection[Pack] = ()) -> Pack:
    with about(path):
        return pack_file.read_pack(read_bytes(path, SIZE_LIMIT), path.stem, others)


def open_file(path: Path) -> list[Bundle]:
    """A .grit holds one character or party. A PDF carries one for each that was exported into it."""
    with about(path):
        if is_pack(path):
            raise Refusal("this is a pack, which has no sheet")
        data = read_bytes(path, PDF_LIMIT if is_pdf(path) else SIZE_LIMIT)
        return [
            read_grit(each) for each in (attached_files(data) if is_pdf(path) or data.startswith(b"%PDF") else [data])
        ]
