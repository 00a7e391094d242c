"""The .grit exchange format: one character or party as versioned JSON."""

import base64
import json
import re
from collections.abc import Callable
from typing import Any, cast

from gritdesk.files import origin
from gritdesk.files.bundle import Bundle
from gritdesk.files.disk import MEGABYTE, inside
from gritdesk.files.migrations import VERSION, read_upgraded
from gritdesk.files.origin import Origin
from gritdesk.files.pictures import Picture, read_picture
from gritdesk.files.text import SIZE_LIMIT, check_depth, check_version, decode, parse_within_depth, refuse_curly_quotes
from gritdesk_rules.compare.origin import History
from gritdesk_rules.model.base import Frozen, Many, Name, parse
from gritdesk_rules.model.documents import Character, Document, Pack, Party
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.model.spelling import respelled_keys
from gritdesk_rules.sheet.omissions import Omitted
from gritdesk_rules.text.language import tr
from gritdesk_rules.text.words import folded

FORMAT = "gritdesk"
SUFFIX = ".grit"
MEMBER_LIMIT = 100
PACK_LIMIT = 50
_PACKS = "included_packs"
_OMITTED = "file_omits"
# The file's keys, and not the document's.
_OWN_KEYS = ("format", "version", "kind", "members", "portrait", "binned", _PACKS, _OMITTED, origin.KEY)
OriginText = Callable[[Origin, Document], str]


def _whole_origin(source: Origin, written: Document) -> str:
    return source.for_file(written).for_players().written()


def grit_data(bundle: Bundle, origin_text: OriginText = _whole_origin) -> dict[str, Any]:
    if len(bundle.documents) - 1 > MEMBER_LIMIT:
        raise Refusal(tr("A party has {limit} members at most.", limit=MEMBER_LIMIT))
    data = {"format": FORMAT, "version": VERSION, **_as_data(bundle.main, bundle, origin_text)}
    if bundle.packs:
        data[_PACKS] = [_as_data(each, bundle, origin_text) for each in bundle.packs[:PACK_LIMIT]]
    check_depth(data)
    return data


def write_grit(bundle: Bundle) -> bytes:
    """Never writes what `read_grit` would refuse."""
    data = grit_data(bundle)
    for indent, separators in ((2, None), (None, (",", ":"))):
        written = (json.dumps(data, ensure_ascii=False, indent=indent, separators=separators) + "\n").encode()
        if len(written) <= SIZE_LIMIT:
            return written
    raise Refusal(
        tr(
            "{name} is over the {limit} MB that a .grit file can hold",
            name=bundle.main.title,
            limit=SIZE_LIMIT // MEGABYTE,
        )
    )


def _as_data(document: Document, bundle: Bundle, origin_text: OriginText) -> dict[str, Any]:
    # An earlier GritDesk may have kept one of the file's own keys, in another case, as unknown.
    unknown = {key for key in document.model_extra or () if folded(key) in _OWN_KEYS}
    data = {"kind": document.kind, **document.model_dump(mode="json", exclude={"binned", "portrait", *unknown})}
    as_read = document.model_construct(**{name: value for name, value in document if name not in unknown})
    as_read = as_read.but(portrait="", binned=False)
    if isinstance(document, Party):
        data["members"] = [_as_data(member, bundle, origin_text) for member in bundle.documents[1:]]
        as_read = as_read.but(members=tuple(each.id for each in bundle.documents[1:]))
    if picture := bundle.pictures.get(document.portrait):
        shared = picture.for_sharing()
        kind = "png" if shared.data.startswith(b"\x89PNG") else "jpeg"
        data["portrait"] = f"data:image/{kind};base64,{base64.b64encode(shared.data).decode()}"
        as_read = as_read.but(portrait=shared.hash)
    if omitted := bundle.omitted.get(document.id):
        data[_OMITTED] = {"without": sorted(omitted.without), "fresh": omitted.fresh}
    data[origin.KEY] = origin_text(bundle.origin_of(document), as_read)
    return data


def read_grit(content: bytes) -> Bundle:
    return read_grit_data(parse_within_depth(parse_json, decode(content)))


def read_grit_data(parsed: object) -> Bundle:
    data = respelled_keys(parsed, ("format", "version")) if isinstance(parsed, dict) else {}
    if folded(str(data.pop("format", ""))) != FORMAT:
        raise Refusal(tr("this is not a GritDesk file"))
    reader = _DocumentReader(check_version(data.pop("version", None), VERSION))
    documents = reader.read(data)
    identities = [each.id for each in (*documents, *reader.packs)]
    if len(set(identities)) < len(identities):
        raise Refusal(tr("two characters in the party have the same id"))
    return Bundle(
        tuple(documents), reader.pictures, omitted=reader.omitted, origins=reader.origins, packs=tuple(reader.packs)
    )


def parse_json(text: str) -> Any:
    if not text.lstrip().startswith(("{", "[")):
        if re.search(r'"format"\s*:\s*"gritdesk"', text[:2000], re.IGNORECASE):
            raise Refusal(tr("there is other text, such as a comment or ```, before the opening brace; remove it"))
        raise Refusal(tr("this is not a GritDesk file"))
    try:
        # Not strict: a line break or tab typed straight into the notes is meant as one.
        data = json.loads(text, strict=False, object_pairs_hook=_without_repeats)
        json.dumps(data, ensure_ascii=False, allow_nan=False).encode()
    except json.JSONDecodeError as error:
        raise _syntax_fault(text, error) from None
    except UnicodeEncodeError:
        raise Refusal(tr("the file holds half of a Unicode character")) from None
    except ValueError:
        raise Refusal(tr("the file holds a number that is not finite, or far too long")) from None
    return data


def _syntax_fault(text: str, error: json.JSONDecodeError) -> Refusal:
    if error.pos >= len(text.rstrip()) or (not text.rstrip().endswith(("}", "]")) and "Extra" not in error.msg):
        return Refusal(tr("the file is cut short"))
    refuse_curly_quotes(text, error.lineno)
    here = text[error.pos :].lstrip(", \t\n")
    if here.startswith(("}", "]")) and text[: len(text) - len(here)].rstrip().endswith(","):
        cause = tr("the last entry has a comma after it")
    elif here.startswith(("//", "/*", "#")):
        cause = tr("it has no comments")
    elif "Extra" in error.msg:
        cause = tr("more text follows the end")
    elif "','" in error.msg:
        cause = tr("a comma or a closing quote is missing")
    elif "':'" in error.msg:
        cause = tr("a colon is missing")
    elif "escape" in error.msg:
        cause = tr("a backslash must be written twice")
    else:
        cause = tr('a name or text belongs in double quotes ("), and a value must not be left out')
    return Refusal(
        tr(
            "line {line}, column {column} is not valid JSON: {cause}",
            line=error.lineno,
            column=error.colno,
            cause=cause,
        )
    )


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for key, value in pairs:
        if found.setdefault(key, value) is not value and found[key] != value:
            raise Refusal(tr("'{key}' is given twice, with different values", key=key[:40]))
    return found


class _Omitted(Frozen):
    without: Many[Name] = ()
    fresh: bool = False


class _DocumentReader:
    def __init__(self, version: int) -> None:
        self._version = version
        self.pictures: dict[str, Picture] = {}
        self.omitted: dict[str, Omitted] = {}
        self.origins: dict[str, Origin] = {}
        self.packs: list[Pack] = []

    def read(self, written: dict[str, Any], as_member: bool = False) -> list[Document]:
        """The character, or the party and then its members."""
        data = respelled_keys(written, _OWN_KEYS, twins_allowed=self._version == 1)
        kind = folded(str(data.pop("kind", Character.kind)))
        if as_member and kind != Character.kind:
            raise Refusal(tr("should be a character"))
        if kind == Pack.kind:
            raise Refusal(tr("a pack is a .toml file, not a .grit"))
        members = []
        if kind == Party.kind:
            members = self._members(data.get("members") or [])
            data["members"] = [each.id for each in members]
        data |= {"portrait": self._portrait(data.get("portrait")), "binned": False}
        self._read_packs(data.pop(_PACKS, None) or [])
        return [self._document(kind, data), *members]

    def _document(self, kind: str, data: dict[str, Any]) -> Document:
        written = data.pop(origin.KEY, None)
        recorded = History.parse(written) if self._version >= origin.FIRST_VERSION else None
        omitted = data.pop(_OMITTED, None)
        document = read_upgraded(kind, data, self._version)
        self.origins[document.id] = Origin(recorded, document)
        if omitted:
            with inside(_OMITTED):
                stated = parse(_Omitted, omitted)
            self.omitted[document.id] = Omitted(frozenset(stated.without), stated.fresh)
        return document

    def _read_packs(self, listed: object) -> None:
        room = PACK_LIMIT - len(self.packs)
        if not isinstance(listed, list) or len(listed) > room or not all(isinstance(each, dict) for each in listed):
            raise Refusal(tr("included_packs: should be a list of up to {limit} packs", limit=PACK_LIMIT))
        for number, each in enumerate(listed, start=1):
            with inside(tr("pack {number}", number=number)):
                data = {key: value for key, value in each.items() if key != "kind"}
                self.packs.append(cast(Pack, self._document(Pack.kind, {**data, "portrait": "", "binned": False})))

    def _members(self, listed: object) -> list[Document]:
        if not isinstance(listed, list) or len(listed) > MEMBER_LIMIT:
            raise Refusal(tr("members: should be a list of up to {limit} characters", limit=MEMBER_LIMIT))
        members = []
        for number, each in enumerate(listed, start=1):
            with inside(tr("member {number}", number=number)):
                if not isinstance(each, dict):
                    raise Refusal(tr("should be a character"))
                members += self.read(each, as_member=True)
        return members

    def _portrait(self, written: object) -> str:
        if not written:
            return ""
        with inside("portrait"):
            try:
                data = base64.b64decode(str(written).rpartition("base64,")[2])
            except ValueError:
                raise Refusal(tr("the picture is broken")) from None
            picture = read_picture(data)
        self.pictures[picture.hash] = picture
        return picture.hash
