"""What was marked in a PDF reader: which sheets the PDF has, their fields, and comments on its pages."""

import json
import logging
import re
from collections.abc import Hashable, Mapping
from dataclasses import dataclass, field
from io import BytesIO
from typing import Any

from gritdesk.files import pdf_fields
from gritdesk.files.pdf_attachment import is_grit
from gritdesk.files.pdf_fields import entry, full_name, text_of
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.sheet.omissions import Omitted
from gritdesk_rules.sheet.readback.fields import Field
from gritdesk_rules.text.language import tr

_NAME = re.compile(r"(?P<prefix>sheet[0-9]+\.)?(?P<key>.*)", re.DOTALL)
_PIECE = re.compile(r"(?P<key>.*?)(?:\+(?P<piece>[0-9]{1,4}))?", re.DOTALL)
_NO_MARKS = ("/Widget", "/Link", "/Popup")
_OLD_FORM_FONT = "/Fira"  # of 0.2.0


class MixedUpForm(Refusal):
    """Another program has made it impossible to tell whose each field is."""


@dataclass
class FilledSheet:
    id: str = ""  # nothing on a blank, or if the PDF no longer says
    game: str = ""
    kind: str = ""
    prefix: str = ""  # of its fields' names
    omitted: Omitted = field(default_factory=Omitted)
    is_whole: bool = True  # none of its pages is missing
    fields: dict[str, Field] = field(default_factory=dict)

    @property
    def is_marked(self) -> bool:
        return any(each.is_marked for each in self.fields.values())


@dataclass(frozen=True)
class Marks:
    sheets: tuple[FilledSheet, ...]
    has_attachment: bool
    is_described: bool  # it says whose its sheets are, which release 0.1 did not and some readers drop
    is_flattened: bool = False
    drawn_on: tuple[int, ...] = ()  # pages

    @property
    def is_marked(self) -> bool:
        return any(each.is_marked for each in self.sheets)


def read_marks(pdf: bytes) -> Marks:
    from pypdf import PdfReader

    logging.getLogger("pypdf").setLevel(logging.CRITICAL)
    try:
        reader = PdfReader(BytesIO(pdf))
        if reader.is_encrypted:
            reader.decrypt("")
        return _FormReader(reader).marks()
    except MixedUpForm:
        raise
    except Exception as error:  # pypdf raises many kinds for a broken file
        raise Refusal(tr("The form in this PDF is damaged, so its marks are not included.")) from error


def _described(about: Mapping[str, Any]) -> FilledSheet:
    omitted = Omitted(frozenset(map(str, about.get("without", ()))), bool(about.get("fresh")))
    return FilledSheet(str(about["id"]), str(about["game"]), str(about["kind"]), str(about["prefix"]), omitted)


@dataclass
class _Found:
    """A sheet while its widgets are being collected."""

    sheet: FilledSheet
    expected: int = 0  # how many widgets it was exported with, if it says
    on_pages: dict[str, list[Any]] = field(default_factory=dict)
    in_form: dict[str, list[Any]] = field(default_factory=dict)  # a reader may have left copies with other values


class _FormReader:
    """A widget's own tag says whose it is. In a PDF of 0.2.0, or where a reader dropped the tags, its name does."""

    def __init__(self, reader: Any) -> None:
        self._reader = reader
        self._about = json.loads(text_of(entry(reader.metadata, "/GritDesk")) or "{}")
        self._pages = [[each.get_object() for each in entry(page, "/Annots") or ()] for page in reader.pages]
        self._widgets = [each for page in self._pages for each in page if entry(each, "/Subtype") == "/Widget"]
        self._top = entry(entry(reader.root_object, "/AcroForm"), "/Fields") or ()
        self._found: dict[Hashable, _Found] = {}
        self._is_tagged = any(_tag(each) for each in self._widgets)
        self._reads_names = self._has_own_names()

    def _has_own_names(self) -> bool:
        """Without the description, the defaults tell a form of ours from one of 0.1 or a stranger's."""
        untagged = [each for each in (*self._widgets, *pdf_fields.leaves(self._top)) if not _tag(each)]
        with_defaults = {full_name(each) for each in untagged if pdf_fields.inherited(each, "/DV") is not None}
        return with_defaults >= {"level", "money"} or (bool(self._about) and not self._is_tagged)

    def marks(self) -> Marks:
        tagged = {text_of(tag["/Sheet"]["/About"]) for each in self._widgets if (tag := _tag(each))}
        taken = {json.loads(each)["id"] for each in tagged}
        for each in self._about.get("sheets", ()) if self._reads_names else ():
            if each["id"] not in taken:
                self._found[each["prefix"]] = _Found(_described(self._about | each))
        for widget in self._widgets:
            if place := self._place(widget):
                found, key = place
                found.on_pages.setdefault(key, []).append(widget)
        self._add_copies()
        for found in self._found.values():
            _refuse_mixed_up(found)
            _read_fields(found)
        drawn_on = [number for number, page in enumerate(self._pages, start=1) if self._add_comments(page, number)]
        return Marks(
            tuple(each.sheet for each in self._found.values()),
            any(map(is_grit, self._reader.attachment_list)),
            bool(self._about) or self._is_tagged,
            not self._widgets and self._was_a_form(),
            tuple(drawn_on),
        )

    def _place(self, widget: Any) -> tuple[_Found, str] | None:
        if tag := _tag(widget):
            sheet = tag["/Sheet"]
            # Two copies of one blank that were joined have equal descriptions, each in an object of its own.
            identity = getattr(tag.raw_get("/Sheet"), "idnum", None) or text_of(sheet["/About"])
            if identity not in self._found:
                self._found[identity] = _Found(_described(json.loads(text_of(sheet["/About"]))), int(sheet["/Widgets"]))
            return self._found[identity], text_of(tag["/Key"])
        if not self._reads_names or not (name := _NAME.fullmatch(full_name(widget))):
            return None
        prefix = name["prefix"] or ""
        return self._found.setdefault(prefix, _Found(FilledSheet(prefix=prefix))), name["key"]

    def _add_copies(self) -> None:
        """The form's own list may hold fields of pages that were taken out. Only a flattened sheet is read by those."""
        known = dict(self._found)
        for widget in pdf_fields.leaves(self._top):
            if self._is_tagged and not _tag(widget):
                continue
            if not self._widgets:
                widget = {key: widget[key] for key in widget if key != "/GritDesk"}
            if place := self._place(widget):
                found, key = place
                if key in found.on_pages or not self._widgets:
                    found.in_form.setdefault(key, []).append(widget)
        if self._widgets:
            self._found = known

    def _was_a_form(self) -> bool:
        """0.2.0 did not say so, but a flattened field keeps the form's font."""
        if not self._about or "form" in self._about:
            return bool(self._about.get("form"))
        return bool(self._top) or any(_draws_with_form_font(page, depth=3) for page in self._reader.pages)

    def _add_comments(self, annotations: list[Any], page: int) -> bool:
        """Each becomes a field that has no place, on the page's sheet. Says whether there is also a drawing."""
        if not (self._is_tagged or self._reads_names):
            return False
        places = (self._place(each) for each in annotations if entry(each, "/Subtype") == "/Widget")
        owner = next((each[0] for each in places if each), None) or next(iter(self._found.values()), None)
        drawn = False
        for index, each in enumerate(each for each in annotations if entry(each, "/Subtype") not in _NO_MARKS):
            if owner and (text := text_of(entry(each, "/Contents")).strip()):
                comment = Field(tr("Comment on page {page}", page=page), "", text, is_marked=True)
                owner.sheet.fields[f"comment{page}_{index}"] = comment
            else:
                drawn = True
        return drawn


def _tag(widget: Any) -> Any:
    tag = entry(widget, "/GritDesk")
    return tag if entry(entry(tag, "/Sheet"), "/About") else None


def _draws_with_form_font(node: Any, depth: int) -> bool:
    resources = entry(node, "/Resources")
    if _OLD_FORM_FONT in (entry(resources, "/Font") or ()):
        return True
    inner = entry(resources, "/XObject") or {}
    return depth > 0 and any(_draws_with_form_font(inner[name], depth - 1) for name in inner)


def _refuse_mixed_up(found: _Found) -> None:
    for widgets in found.on_pages.values():
        if any(pdf_fields.has_lost_its_parent(each) and not _tag(each) for each in widgets):
            raise MixedUpForm(
                tr(
                    "Another program joined or split this PDF and cut its fields' names short, so its marks cannot be "
                    "read. Import the sheet as it was before that."
                )
            )
    for widgets in found.on_pages.values():
        places = [tuple(entry(each, "/Rect") or ()) for each in widgets]
        is_choice = pdf_fields.is_option(widgets[0]) or entry(_tag(widgets[0]), "/Option")
        if len(set(places) if is_choice else places[:1]) < len(widgets):
            raise MixedUpForm(
                tr(
                    "Another program joined several sheets in this PDF, and their fields have the same names, so its "
                    "marks cannot be read. Import each sheet on its own."
                )
            )


def _read_fields(found: _Found) -> None:
    sheet = found.sheet
    pieces: dict[str, dict[int, Field]] = {}
    expected: dict[str, int] = {}
    for name in found.on_pages | found.in_form:
        widgets = [*found.on_pages.get(name, ()), *found.in_form.get(name, ())]
        if parts := _PIECE.fullmatch(name):
            pieces.setdefault(parts["key"], {})[int(parts["piece"] or 1)] = pdf_fields.field_of(widgets)
            expected[parts["key"]] = int(entry(_tag(widgets[0]), "/Pieces") or 0)
    sheet.is_whole = sum(map(len, found.on_pages.values())) >= found.expected
    for key, present in pieces.items():
        whole = pdf_fields.joined(key, [present[at] for at in sorted(present)])
        if len(present) >= max(expected[key], *present):
            sheet.fields[key] = whole
        elif whole.is_marked:  # part of a text must not replace all of it, so it gets a name that has no place
            sheet.fields[f"part of {key}"] = whole
