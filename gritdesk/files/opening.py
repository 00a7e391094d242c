"""Opening whatever file a user brings."""

from pathlib import Path

from gritdesk.files.bundle import Bundle
from gritdesk.files.disk import about, read_bytes
from gritdesk.files.grit import read_grit
from gritdesk.files.text import SIZE_LIMIT


def open_file(path: Path) -> Bundle:
    with about(path):
        return read_grit(read_bytes(path, SIZE_LIMIT))
