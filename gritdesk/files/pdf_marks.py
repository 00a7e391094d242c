"""What was marked in a PDF reader: the form's fields, and comments on its pages."""

import json
import logging
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from io import BytesIO
from typing import Any

from gritdesk.files.grit import SUFFIX
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.sheet.readback.fields import TICKED, Field
from gritdesk_rules.text.language import tr

_NAME = re.compile(r"(?P<prefix>sheet[0-9]+\.)?(?P<key>.*?)(?:\+(?P<piece>[0-9]{1,4}))?", re.DOTALL)
_RADIO = 1 << 15
_DEEPEST = 20  # levels of a field's name; a damaged file may go round in a circle
_NO_MARKS = ("/Widget", "/Link", "/Popup")


@dataclass
class FilledSheet:
    id: str = ""  # nothing on a blank, or if the PDF no longer says
    game: str = ""
    kind: str = ""
    fields: dict[str, Field] = field(default_factory=dict)

    @property
    def is_marked(self) -> bool:
        return any(each.is_marked for each in self.fields.values())


@dataclass(frozen=True)
class Marks:
    sheets: dict[str, FilledSheet]  # by the prefix of their fields
    has_attachment: bool
    is_described: bool  # it has the /GritDesk entry, which release 0.1 did not write and some readers drop
    without: frozenset[str] = frozenset()
    fresh: bool = False
    drawn_on: tuple[int, ...] = ()  # pages

    @property
    def is_marked(self) -> bool:
        return any(each.is_marked for each in self.sheets.values())


def read_marks(pdf: bytes) -> Marks:
    from pypdf import PdfReader

    logging.getLogger("pypdf").setLevel(logging.CRITICAL)
    try:
        reader = PdfReader(BytesIO(pdf))
        if reader.is_encrypted:
            reader.decrypt("")
        return _marks_of(reader)
    except Exception as error:  # pypdf raises many kinds for a broken file
        raise Refusal(tr("The form in this PDF is damaged, so its marks are not included.")) from error


def _marks_of(reader: Any) -> Marks:
    about = json.loads(_text(_get(reader.metadata, "/GritDesk")) or "{}")
    sheets = {
        each["prefix"]: FilledSheet(str(each["id"]), str(each["game"]), str(each["kind"]))
        for each in about.get("sheets", ())
    }
    pages = [[each.get_object() for each in _get(page, "/Annots") or ()] for page in reader.pages]
    named: dict[str, list[Any]] = {}
    top = _get(_get(reader.root_object, "/AcroForm"), "/Fields") or ()
    widgets = (each for page in pages for each in page if _get(each, "/Subtype") == "/Widget")
    for widget in (*widgets, *_leaves(top, _DEEPEST)):  # a reader may have left the two with copies of their own
        named.setdefault(_name(widget), []).append(widget)
    # Without the description, the defaults tell a form of this release from one of 0.1 or a stranger's.
    is_ours = bool(about) or all(_inherited(named.get(key, [None])[0], "/DV") is not None for key in ("level", "money"))
    drawn_on = []
    if is_ours:
        _add_fields(sheets, named)
        drawn_on = [number for number, page in enumerate(pages, start=1) if _add_comments(sheets, page, number)]
    attached = any(each.name.lower().endswith(SUFFIX) for each in reader.attachment_list)
    without = frozenset(map(str, about.get("without", ())))
    return Marks(sheets, attached, bool(about), without, bool(about.get("fresh")), tuple(drawn_on))


def _get(node: Any, key: str) -> Any:
    return node[key] if isinstance(node, dict) and key in node else None  # pypdf's `get` leaves a reference as it is


def _leaves(nodes: Any, depth: int) -> Iterator[Any]:
    waiting = [(each.get_object(), depth) for each in nodes]
    seen = set()
    while waiting:
        node, left = waiting.pop()
        if left and id(node) not in seen:
            seen.add(id(node))
            if kids := _get(node, "/Kids"):
                waiting += ((each.get_object(), left - 1) for each in kids)
            else:
                yield node


def _line_of(node: Any) -> Iterator[Any]:
    """A widget, and the fields above it."""
    for _ in range(_DEEPEST):
        if node is None:
            return
        yield node
        node = _get(node, "/Parent")


def _name(widget: Any) -> str:
    return ".".join(reversed([_text(own) for each in _line_of(widget) if (own := _get(each, "/T")) is not None]))


def _inherited(widget: Any, key: str) -> Any:
    return next((value for each in _line_of(widget) if (value := _get(each, key)) is not None), None)


def _text(value: Any) -> str:
    if hasattr(value, "get_data"):  # a long text may be a stream
        value = value.get_data()
    if isinstance(value, bytes):
        value = value.decode("utf-16" if value.startswith((b"\xfe\xff", b"\xff\xfe")) else "utf-8-sig", "replace")
    text = str(value) if isinstance(value, str | int | float) else ""
    if text.startswith("ï»¿"):  # PDF 2 allows UTF-8, which pypdf takes for its own encoding
        text = _text(value.original_bytes)
    return re.sub("\r\n?|\u2028|\u2029", "\n", text).replace("\0", "")


def _state(value: Any, is_choice: bool) -> str:
    name = _text(value).strip().removeprefix("/")
    if name.lower() in ("", "off"):
        return ""
    return name if is_choice else TICKED


def _field(widgets: list[Any]) -> Field:
    """Readers differ in where they keep a new value, so the one that is not the exported one counts."""
    first = widgets[0]
    if _inherited(first, "/FT") != "/Btn":
        was = _text(_inherited(first, "/DV"))
        values = (_text(_inherited(each, "/V")) for each in widgets)
        now = next((each for each in values if each.split() != was.split()), was)
        return Field(_text(_inherited(first, "/TU")), was, now, now != was)
    is_choice = bool(int(_inherited(first, "/Ff") or 0) & _RADIO)
    was = _state(_inherited(first, "/DV"), is_choice)
    states = [_state(value, is_choice) for each in widgets if (value := _inherited(each, "/V")) is not None]
    states += (_state(value, is_choice) for each in widgets if (value := _get(each, "/AS")) is not None)
    now = next((each for each in states if each != was and (each or not is_choice)), was)
    label = _text(_inherited(first, "/TU"))
    return Field(label.rpartition(":")[0] if is_choice else label, was, now, now != was, is_tick=True)


def _add_fields(sheets: dict[str, FilledSheet], named: dict[str, list[Any]]) -> None:
    pieces: dict[tuple[str, str], dict[int, Field]] = {}
    for name, widgets in named.items():
        if parts := _NAME.fullmatch(name):
            pieces.setdefault((parts["prefix"] or "", parts["key"]), {})[int(parts["piece"] or 1)] = _field(widgets)
    for (prefix, key), found in pieces.items():
        sheets.setdefault(prefix, FilledSheet()).fields[key] = _joined(key, [found[at] for at in sorted(found)])


def _joined(key: str, pieces: list[Field]) -> Field:
    """A text that goes on in another column or on another page."""
    first = pieces[0]
    now = ""
    if first.is_tick:
        return next((each for each in pieces if each.is_marked), first)
    for each in pieces:
        if each.now and not each.was and now and not now.endswith("\n"):
            now += "\n"
        now += each.now
        if each.was[-1:].isspace() and not now[-1:].isspace():  # a reader may trim the piece that was edited
            now += each.was[-1]
    was = "".join(each.was for each in pieces)
    return Field(first.label or key, was.strip(), now.strip(), any(each.is_marked for each in pieces))


def _add_comments(sheets: dict[str, FilledSheet], annotations: list[Any], page: int) -> bool:
    """Each becomes a field that has no place, on the page's sheet. Says whether there is also a drawing."""
    names = (_NAME.fullmatch(_name(each)) for each in annotations if _get(each, "/Subtype") == "/Widget")
    prefix = next((each["prefix"] or "" for each in names if each), "")
    drawn = False
    for index, each in enumerate(each for each in annotations if _get(each, "/Subtype") not in _NO_MARKS):
        if text := _text(_get(each, "/Contents")).strip():
            comment = Field(tr("Comment on page {page}", page=page), "", text, is_marked=True)
            sheets.setdefault(prefix, FilledSheet()).fields[f"comment{page}_{index}"] = comment
        else:
            drawn = True
    return drawn
