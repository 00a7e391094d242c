"""The values of a PDF's form fields, wherever a reader has put them."""

import re
from collections.abc import Iterator
from typing import Any

from gritdesk_rules.sheet.readback.fields import TICKED, Field

_RADIO = 1 << 15
_DEEPEST = 20  # levels of a field's name; a damaged file may go round in a circle


def entry(node: Any, key: str) -> Any:
    return node[key] if isinstance(node, dict) and key in node else None  # pypdf's `get` leaves a reference as it is


def leaves(nodes: Any) -> Iterator[Any]:
    """The widgets under these fields."""
    waiting = [(each.get_object(), _DEEPEST) for each in nodes]
    seen = set()
    while waiting:
        node, left = waiting.pop()
        if left and isinstance(node, dict) and id(node) not in seen:
            seen.add(id(node))
            if kids := entry(node, "/Kids"):
                waiting += ((each.get_object(), left - 1) for each in kids)
            else:
                yield node


def _with_parents(node: Any) -> Iterator[Any]:
    for _ in range(_DEEPEST):
        if node is None:
            return
        yield node
        node = entry(node, "/Parent")


def full_name(widget: Any) -> str:
    names = [text_of(own) for each in _with_parents(widget) if (own := entry(each, "/T")) is not None]
    return ".".join(reversed(names))


def inherited(widget: Any, key: str) -> Any:
    return next((value for each in _with_parents(widget) if (value := entry(each, key)) is not None), None)


def has_lost_its_parent(widget: Any) -> bool:
    return "/Parent" in widget and not isinstance(entry(widget, "/Parent"), dict)


def is_option(widget: Any) -> bool:
    """One of a group of which one is chosen."""
    return bool(int(inherited(widget, "/Ff") or 0) & _RADIO) and inherited(widget, "/FT") == "/Btn"


def text_of(value: Any) -> str:
    if hasattr(value, "get_data"):  # a long text may be a stream
        value = value.get_data()
    if isinstance(value, bytes):
        value = value.decode("utf-16" if value.startswith((b"\xfe\xff", b"\xff\xfe")) else "utf-8-sig", "replace")
    text = str(value) if isinstance(value, str | int | float) else ""
    if text.startswith("ï»¿"):  # PDF 2 allows UTF-8, which pypdf takes for its own encoding
        text = text_of(value.original_bytes)
    return re.sub("\r\n?|\u2028|\u2029", "\n", text).replace("\0", "")


def _state(value: Any, is_choice: bool) -> str:
    name = text_of(value).strip().removeprefix("/")
    if name.lower() in ("", "off"):
        return ""
    return name if is_choice else TICKED


def field_of(widgets: list[Any]) -> Field:
    """Readers differ in where they keep a new value, so the one that is not the exported one counts."""
    first = widgets[0]
    label = text_of(inherited(first, "/TU"))
    options = [tag for each in widgets if entry(tag := entry(each, "/GritDesk"), "/Option")]
    is_choice = bool(options) or is_option(first)
    if not is_choice and inherited(first, "/FT") != "/Btn":
        was = text_of(inherited(first, "/DV"))
        values = (text_of(inherited(each, "/V")) for each in widgets)
        now = next((each for each in values if each.split() != was.split()), was)
        return Field(label, was, now, now != was)
    exported = next((each["/Option"] for each in options if each["/WasOn"].value), inherited(first, "/DV"))
    was = _state(exported, is_choice)
    states = [_state(value, is_choice) for each in widgets if (value := inherited(each, "/V")) is not None]
    states += (_state(value, is_choice) for each in widgets if (value := entry(each, "/AS")) is not None)
    now = next((each for each in states if each != was and (each or not is_choice)), was)
    return Field(label.rpartition(":")[0] if is_choice else label, was, now, now != was, is_tick=True)


def joined(key: str, pieces: list[Field]) -> Field:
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
