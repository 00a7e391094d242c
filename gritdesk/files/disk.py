"""Reading within a limit, and writing so that a failure leaves any earlier file whole."""

import errno
import os
import re
import shutil
import stat
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.text.language import tr

MEGABYTE = 1_000_000
_RESERVED = re.compile(r"(con|conin\$|conout\$|prn|aux|nul|(com|lpt)[\d¹²³]) *(\.|$)", re.IGNORECASE)
_DRAFT = ".gritdesk-{}.part"
_STALE_AFTER = 3600  # seconds
# On Windows a virus scanner or the search indexer often holds a new file for a moment.
_PAUSES = (0.05, 0.1, 0.25) if os.name == "nt" else ()
_WINDOWS_IN_USE = (32, 33)  # a sharing or lock violation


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
            raise Refusal(_cause(error)) from error


def _cause(error: OSError) -> str:
    if error.errno == errno.EBUSY or getattr(error, "winerror", 0) in _WINDOWS_IN_USE:
        return tr("another program has this file open; close it there, and try again")
    causes = {
        errno.ENOENT: tr("no such file or directory"),
        errno.ENOSPC: tr("there is no space left on the disk"),
        errno.EACCES: tr("permission denied"),
        errno.EROFS: tr("the disk is read-only"),
        errno.EISDIR: tr("this is a folder, not a file"),
        errno.ENAMETOOLONG: tr("the name is too long"),
    }
    if os.name == "nt":
        causes[errno.EACCES] = tr("permission denied, or another program has this file open")
        causes[errno.EINVAL] = tr("Windows does not allow this name")
    return causes.get(error.errno or 0) or (error.strerror or str(error)).lower()


def read_bytes(path: Path, limit: int) -> bytes:
    details = path.stat()
    if stat.S_ISDIR(details.st_mode):
        raise IsADirectoryError(errno.EISDIR, "")
    if details.st_size <= limit:
        with path.open("rb") as file:
            data = file.read(limit + 1)  # a pipe or a device has no size to ask for
        if len(data) <= limit:
            return data
    raise Refusal(tr("the file is over the limit of {limit} MB", limit=limit // MEGABYTE))


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Gives a path to write to, which takes the place of `path` only once it is whole."""
    with about(path), drafting(path) as draft:
        yield draft


@contextmanager
def drafting(path: Path) -> Iterator[Path]:
    """As `replacing`, but a disk error stays an OSError."""
    target = path.resolve()
    if target.is_dir():
        raise IsADirectoryError(errno.EISDIR, "")
    draft = target.with_name(_DRAFT.format(os.urandom(4).hex()))
    try:
        yield draft
        with draft.open("r+b") as file:
            _sync(file.fileno())
        if os.name != "nt" and target.is_file():
            with suppress(OSError):  # a FAT stick has no modes
                shutil.copymode(target, draft)
        _move(draft, target)
        with suppress(OSError):  # Windows, and some network disks, cannot sync a folder
            folder = os.open(target.parent, os.O_RDONLY)
            try:
                _sync(folder)
            finally:
                os.close(folder)
    finally:
        with suppress(OSError):
            draft.unlink()


def _sync(descriptor: int) -> None:
    os.fsync(descriptor)
    if sys.platform == "darwin":  # where fsync stops at the drive's cache
        import fcntl

        with suppress(OSError):
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)


def _move(draft: Path, target: Path) -> None:
    for pause in _PAUSES:
        with suppress(PermissionError):
            draft.replace(target)
            return
        time.sleep(pause)
    try:
        draft.replace(target)
    except PermissionError as error:
        # The folder took the draft. So if the file may be written, Windows refuses only because it is open.
        if _PAUSES and os.access(target, os.W_OK):
            raise OSError(errno.EBUSY, "") from error
        raise


def remove_stale_drafts(folder: Path) -> None:
    """Those that a killed process left behind."""
    with suppress(OSError):
        for draft in folder.glob(_DRAFT.format("*")):
            if time.time() - draft.stat().st_mtime > _STALE_AFTER:
                draft.unlink()


def write_whole(path: Path, data: bytes) -> None:
    with replacing(path) as draft:
        draft.write_bytes(data)


def file_name(title: str, suffix: str) -> str:
    """A name that every system accepts, whatever the user called their character."""
    stem = " ".join(re.sub(r'[\x00-\x1f<>:"/\\|?*]', " ", title).split())
    stem = stem.encode()[:120].decode(errors="ignore").strip(". -")
    return f"{'_' if _RESERVED.match(stem) else ''}{stem or 'character'}{suffix}"
