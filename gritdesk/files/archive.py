"""A library, or one campaign, as a zip file: the documents as JSON, portraits, logs and earlier versions."""

import base64
import json
import re
import zipfile
import zlib
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated, Any

from pydantic import BeforeValidator, Field, PlainSerializer

from gritdesk.files.bundle import Bundle
from gritdesk.files.disk import MEGABYTE, about, inside, replacing
from gritdesk.files.grit import parse_json
from gritdesk.files.migrations import VERSION, read_upgraded
from gritdesk.files.origin import Origin
from gritdesk.files.pictures import Picture, read_picture
from gritdesk.files.text import SIZE_LIMIT, check_version, decode, parse_within_depth
from gritdesk_rules.actions.log import LogEntry
from gritdesk_rules.compare.origin import History
from gritdesk_rules.model.base import NAME_LIMIT, Frozen, parse
from gritdesk_rules.model.documents import Document, Id
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.text.language import tr

SUFFIX = ".zip"
TOTAL_LIMIT = 2000 * MEGABYTE
_MANIFEST = "gritdesk-library.json"
_NOTICE = "GM ONLY.txt"
_KINDS = ("character", "party", "pack")
# What systems leave in a folder, and the copy that an editor keeps of a file as it was.
_LITTER = re.compile(r"^\.|^thumbs\.db$|^desktop\.ini$|\.bak$|~$", re.IGNORECASE)


def _from_base64(value: object) -> object:
    try:
        return base64.b64decode(value, validate=True) if isinstance(value, str) else value
    except ValueError:
        raise ValueError(tr("is damaged")) from None


def _as_base64(value: bytes) -> str:
    return base64.b64encode(value).decode()


class PastStep(Frozen):
    """One step of the history."""

    label: str
    time: float = Field(ge=0, le=2**35)
    subject: str = ""
    dice: tuple[Any, ...] = ()  # what was rolled, as the library stores it
    log: tuple[LogEntry, ...] = ()
    logged: tuple[Id, ...] = ()  # whose log shows it
    # What it changed, as each was before, in the library's own packing.
    versions: dict[Id, Annotated[bytes, BeforeValidator(_from_base64), PlainSerializer(_as_base64)]] = Field(
        default_factory=dict
    )


@dataclass(frozen=True)
class Archive(Bundle):
    steps: tuple[PastStep, ...] = ()  # oldest first
    pieces: Mapping[bytes, bytes] = field(default_factory=dict)  # what large versions share, by hash
    campaign: str = ""  # the party's name, if it is not a whole library


def write_archive(path: Path, archive: Archive) -> list[str]:
    """Never writes what `read_archive` would refuse. Returns warnings, which name whatever is left out."""
    warnings = archive.warnings
    with replacing(path) as draft, zipfile.ZipFile(draft, "w", zipfile.ZIP_DEFLATED) as file:
        if not archive.documents:
            raise Refusal(tr("the library is empty, so there is nothing to export"))
        file.writestr(_MANIFEST, json.dumps({"version": VERSION, "campaign": archive.campaign}))
        if archive.campaign:
            notice = tr(
                "This is the GM's copy of the campaign {name}. It holds private notes and prepared encounters, so do"
                " not send it to players. To open it, import the whole .zip file in GritDesk.",
                name=archive.campaign,
            )
            file.writestr(_NOTICE, notice)
        for document in archive.documents:
            texts = (document.model_dump_json(indent=indent).encode() for indent in (2, None))
            if text := next((each for each in texts if len(each) <= SIZE_LIMIT), None):
                file.writestr(f"{document.kind}/{document.id}.json", text)
                file.writestr(f"origins/{document.id}", archive.origin_of(document).for_file(document).written())
            else:
                warnings.append(
                    tr(
                        "{name} is over the limit of {limit} MB, and is left out",
                        name=document.title,
                        limit=SIZE_LIMIT // MEGABYTE,
                    )
                )
        for name, picture in archive.pictures.items():
            file.writestr(f"portraits/{name}", picture.data, zipfile.ZIP_STORED)
        # One text cut into entries, so that no step can be too large for one.
        history = b"\n".join(each.model_dump_json(exclude_defaults=True).encode() for each in archive.steps)
        for number, start in enumerate(range(0, len(history), SIZE_LIMIT)):
            file.writestr(f"history/{number:04}", history[start : start + SIZE_LIMIT])
        for piece, stored in archive.pieces.items():
            file.writestr(f"pieces/{piece.hex()}", stored, zipfile.ZIP_STORED)
        _hold_limits(file.infolist())
    return warnings


def read_archive(path: Path) -> Archive:
    with about(path):
        try:
            with zipfile.ZipFile(path) as file:
                return _read(file)
        except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError) as error:
            raise Refusal(tr("the archive is damaged, or is not a zip file")) from error


def _hold_limits(entries: Iterable[zipfile.ZipInfo]) -> None:
    sizes = [each.file_size for each in entries]
    if max(sizes) > SIZE_LIMIT or sum(sizes) > TOTAL_LIMIT:
        raise Refusal(
            tr("the archive is over the limit of {limit} MB an entry, or 2 GB in all", limit=SIZE_LIMIT // MEGABYTE)
        )


def _json(data: bytes) -> dict[str, Any]:
    if not isinstance(found := parse_within_depth(parse_json, decode(data)), dict):
        raise Refusal(tr("this is not a GritDesk file"))
    return found


def _read(file: zipfile.ZipFile) -> Archive:
    # Unpacked and zipped again, it may be inside a folder, and PowerShell writes its names with backslashes.
    stored = {each.filename.replace("\\", "/"): each for each in file.infolist()}
    manifest = min((name for name in stored if name.rpartition("/")[2] == _MANIFEST), key=len, default="")
    if not manifest:
        raise Refusal(tr("this zip file is not a GritDesk library"))
    if any(each.flag_bits & 1 for each in file.infolist()):
        raise Refusal(tr("this zip file is locked with a password"))
    _hold_limits(file.infolist())
    stated = _json(file.read(stored[manifest]))
    version = check_version(stated.get("version"), VERSION)

    def entries(folder: str) -> Iterator[tuple[str, bytes]]:
        prefix = f"{manifest.removesuffix(_MANIFEST)}{folder}/"
        for full_name in sorted(name for name in stored if name.startswith(prefix)):
            name = full_name.removeprefix(prefix)
            if name and not _LITTER.search(name):
                yield name, file.read(stored[full_name])

    documents: dict[str, Document] = {}
    for kind in _KINDS:
        for name, data in entries(kind):
            with inside(f"{kind}/{name}"):
                document = read_upgraded(kind, _json(data), version)
            documents[document.id] = document
    if not documents:
        raise Refusal(tr("the library in this archive is empty"))
    pictures = {name: _picture(name, data) for name, data in entries("portraits")}
    pictured = [each.but(portrait=p.hash if (p := pictures.get(each.portrait)) else "") for each in documents.values()]
    recorded = {name: History.parse(data.decode(errors="replace")) for name, data in entries("origins")}
    with inside("history"):
        history = b"".join(data for _, data in entries("history"))
        steps = tuple(parse(PastStep, _json(line)) for line in history.splitlines())
    return Archive(
        tuple(pictured),
        {each.hash: each for each in pictures.values()},
        origins={each.id: Origin(recorded.get(each.id), each) for each in pictured},
        campaign=str(stated.get("campaign") or "")[:NAME_LIMIT],
        steps=steps,
        pieces={bytes.fromhex(name): data for name, data in entries("pieces")},
    )


def _picture(name: str, data: bytes) -> Picture:
    """One that is as a library stored it keeps its bytes, since earlier versions know it by their hash."""
    with inside(f"portraits/{name}"):
        checked = read_picture(data)
    return unchanged if (unchanged := Picture(data, checked.thumbnail)).hash == name else checked
