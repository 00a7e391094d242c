"""Reading within a limit, and writing so that a failure leaves any earlier file whole."""

import os
import re
import shutil
import stat
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from gritdesk_rules.core.errors import Refusal

MEGABYTE = 1_000_000
_RESERVED = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)(\.|$)", re.IGNORECASE)


@contextmanager
def inside(place: str) -> Iterator[None]:
    """Any refusal inside says where it is."""
    try:
        yield
    except Refusal as refusal:
        raise Refusal(f"{place}: {refusal}") from refusal


@contextmanager
def about(path: Path) -> Iterator[None]:
    """Any refusal or disk error inside names the file."""
    with inside(str(path)):
        try:
            yield
        except OSError as error:
            raise Refusal((error.strerror or str(error)).lower()) from error


def read_bytes(path: Path, limit: int) -> bytes:
    details = path.stat()
    if stat.S_ISDIR(details.st_mode):
        raise Refusal("this is a folder, not a file")
    if details.st_size <= limit:
        with path.open("rb") as file:
            data = file.read(limit + 1)  # a pipe or a device has no size to ask for
        if len(data) <= limit:
            return data
    raise Refusal(f"the file is over the limit of {limit // MEGABYTE} MB")


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Gives a path to write to, which takes the place of `path` only once it is whole."""
    with about(path):
        target = path.resolve()
        draft = target.with_name(f".gritdesk-{os.getpid()}.part")
        try:
            yield draft
            with draft.open("r+b") as file:
                os.fsync(file.fileno())
            if target.is_file():
                shutil.copymode(target, draft)
            draft.replace(target)
        finally:
            with suppress(OSError):
                draft.unlink()


def write_whole(path: Path, data: bytes) -> None:
    with replacing(path) as draft:
        draft.write_bytes(data)


def file_name(title: str, suffix: str) -> str:
    """A name that every system accepts, whatever the user called their character."""
    stem = " ".join(re.sub(r'[\x00-\x1f<>:"/\\|?*]', " ", title).split())
    stem = stem.encode()[:120].decode(errors="ignore").strip(". -")
    return f"{'_' if _RESERVED.match(stem) else ''}{stem or 'character'}{suffix}"
