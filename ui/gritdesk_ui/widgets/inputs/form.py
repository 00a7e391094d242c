"""An editor made from a model's fields, so that users can write their own content for any game."""

import re
from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any, Literal, get_args, get_origin

from pydantic import BaseModel
from pydantic.fields import FieldInfo
from PySide6.QtGui import QTextCursor
from PySide6.QtWidgets import QLayout, QLineEdit, QPlainTextEdit, QTextEdit

from gritdesk_rules.content.drafts import EntryDraft
from gritdesk_rules.content.effects import Alternatives, Effect, Targets
from gritdesk_rules.content.references import OneOf, Reference, markers
from gritdesk_rules.model.base import NAME_LIMIT, Frozen, bare_type
from gritdesk_rules.text.language import shown, tr
from gritdesk_ui import theme
from gritdesk_ui.widgets.inputs.controls import Select, Stepper, check_box, line_edit
from gritdesk_ui.widgets.inputs.editors import (
    AmountsEditor,
    Control,
    DetailsEditor,
    Editor,
    ListEditor,
    Offered,
    Options,
    PairEditor,
    select_keeping,
)
from gritdesk_ui.widgets.inputs.effect_editors import ChoiceEditor, EffectEditor
from gritdesk_ui.widgets.inputs.entry_editors import EntrySource, reference_list
from gritdesk_ui.widgets.layout import STRETCH, column, row
from gritdesk_ui.widgets.text import Label, Paragraph

_Cell = tuple[QLayout, bool]  # and whether it is small enough to share a line
_HIDDEN = {"pack", "formerly"}
_LAST = ("details", "effects", "choices")  # inherited, so they would come before an entry's own fields
_TITLES = {"name": tr("Name"), "description": tr("Description")}
_LETTERS_IN_A_LINE = 70
_PROSE_LINES = (3, 9)


def _limit(field: FieldInfo, name: str, default: int) -> int:
    return next((int(value) for each in field.metadata if (value := getattr(each, name, None)) is not None), default)


def _title(name: str, field: FieldInfo) -> str:
    return shown(field.title) if field.title else _TITLES.get(name) or shown(name.replace("_", " ").capitalize())


def capitalized(text: str) -> str:
    return text[:1].upper() + text[1:]


class Form:
    """A `nested` one stands on one line, inside another. With a `source`, other entries can be written in place."""

    def __init__(
        self,
        model: type[BaseModel],
        data: Mapping[str, Any],
        options: Options,
        source: EntrySource | None = None,
        understood: Mapping[str, tuple[str, ...]] | None = None,
        nested: bool = False,
    ) -> None:
        self._data = data
        self._options = options
        self._source = source
        self._understood = understood or {}
        self._nested = nested
        self._targets: Targets = getattr(model, "targets", Targets())
        self._grants_kind: str = getattr(model, "grants_kind", "")
        self._markers = markers(model) if issubclass(model, Frozen) else {}
        self._editors: dict[str, Editor] = {}
        hidden = _HIDDEN if getattr(model, "asks_choices", True) else {*_HIDDEN, "choices"}
        names = [name for name in model.model_fields if name not in hidden]
        if not nested:  # lists last, so that the small fields can share their lines
            names.sort(key=lambda name: (name in _LAST, _is_list(model.model_fields[name])))
        cells = [self._cell(name, model.model_fields[name]) for name in names]
        self.view = row(*((cell, 0 if small else 1) for cell, small in cells)) if nested else _stacked(cells)

    @classmethod
    def of(cls, draft: EntryDraft, source: EntrySource) -> "Form":
        return cls(draft.model, draft.data, source.options, source, draft.understood)

    def read(self) -> dict[str, Any]:
        return {**self._data, **{name: editor.read() for name, editor in self._editors.items()}}

    def _cell(self, name: str, field: FieldInfo) -> _Cell:
        default = None if field.is_required() else field.get_default(call_default_factory=True)
        kind = bare_type(field.annotation)
        self._editors[name] = self._editor(name, field, kind, self._nested, self._data.get(name, default))
        view = self._editors[name].view
        is_short_text = isinstance(view, QLineEdit) and name != "name" and not self._nested
        small = kind in (int, bool) or isinstance(view, Select) or is_short_text
        if isinstance(view, Stepper):
            view = row(view, STRETCH)
        if isinstance(view, QPlainTextEdit):
            _mark_phrases(view, [phrase for each in self._understood.values() for phrase in each])
        title = _title(name, field)
        if name in self._understood:
            caption = Label(tr("{field}, read from the text", field=title), "tag", "good", fill=True)
        else:
            caption = Label(title if kind is not bool else " ", "small", "muted")
        hint = Paragraph(shown(field.description)) if field.description and not self._nested else None
        return column(None if kind is bool and self._nested else caption, view, hint, STRETCH, gap=1), small

    def _editor(self, name: str, field: FieldInfo, kind: Any, nested: bool, value: Any) -> Editor:
        title = _title(name, field)
        marker = self._markers.get(name)
        if get_origin(kind) is tuple:
            if isinstance(marker, Reference) and (entries := self._entries(title, marker.kind, value or ())):
                return entries
            item = partial(self._editor, name, FieldInfo(title=title), bare_type(get_args(kind)[0]), True)
            return ListEditor(title, item, value or [None] * _limit(field, "min_length", 0))
        if get_origin(kind) is dict:
            if bare_type(get_args(kind)[1]) is str:
                return DetailsEditor(title, value or {})
            return AmountsEditor(self._offered(name), value or {})
        if kind is Effect:
            return EffectEditor(self._targets, self._with_checks_of_packs(), value)
        if kind is Alternatives:
            can_grant = self._source and self._source.model(self._grants_kind)
            return ChoiceEditor(self._targets, self._with_checks_of_packs(), self._grants if can_grant else None, value)
        if isinstance(marker, OneOf) and marker.joiner and self._source:
            names = [(shown(each), each) for each in marker.known(self._source.catalog)]
            return PairEditor(title, names, marker.joiner, value, optional=field.default == "")
        if (offered := self._offered(name)) or name in self._options or get_origin(kind) is Literal:
            words = [(capitalized(shown(each)) or tr("None"), each) for each in get_args(kind) if isinstance(each, str)]
            select = select_keeping(title, offered or words or [(tr("None"), "")], value)
            return Control(select, select.value)
        if isinstance(kind, type) and issubclass(kind, BaseModel):
            return Form(kind, value or {}, self._options, self._source, nested=True)
        return _plain_editor(title, field, kind, nested, value)

    def _offered(self, name: str) -> Offered:
        marker = self._markers.get(name)
        if isinstance(marker, Reference) and self._source and (model := self._source.model(marker.kind)):
            entries = self._source.offered(model)
            return entries if self._nested else [(tr("None"), ""), *entries]
        return self._options.get(name, ())

    def _with_checks_of_packs(self) -> Options:
        if not self._source or "checks" in self._options:
            return self._options
        checks = [(shown(each), each) for each in dict.fromkeys(self._targets.from_packs(self._source.catalog))]
        return {**self._options, "checks": checks}

    def _entries(self, title: str, kind: str, values: Sequence[Any]) -> Editor | None:
        source = self._source
        if not source or not (model := source.model(kind)):
            return None
        return reference_list(title, model, source, lambda draft: Form.of(draft, source), values)

    def _grants(self, values: Sequence[Any]) -> Editor:
        editor = self._entries(tr("Grants"), self._grants_kind, values)
        assert editor
        return editor


def _is_list(field: FieldInfo) -> bool:
    return get_origin(bare_type(field.annotation)) in (tuple, dict)


def _plain_editor(title: str, field: FieldInfo, kind: Any, nested: bool, value: Any) -> Editor:
    if kind is bool:
        box = check_box(title, bool(value))
        return Control(box, box.isChecked)
    if kind is int:
        stepper = Stepper(title, value or 0, _limit(field, "ge", -999), _limit(field, "le", 999))
        return Control(stepper, stepper.value)
    limit = _limit(field, "max_length", NAME_LIMIT)
    if limit > NAME_LIMIT and not nested:
        prose = QPlainTextEdit(value or "")
        prose.setAccessibleName(title)
        prose.setTabChangesFocus(True)
        lines = sum(1 + len(each) // _LETTERS_IN_A_LINE for each in (value or "").splitlines())
        fewest, most = _PROSE_LINES
        prose.setFixedHeight(theme.px(14 + 17 * min(max(lines, fewest), most)))
        return Control(prose, prose.toPlainText)
    line = line_edit(title, str(value or ""), limit=limit)
    return Control(line, line.text)


def _mark_phrases(prose: QPlainTextEdit, phrases: Sequence[str]) -> None:
    """Underlined as well as coloured."""
    text = prose.toPlainText()
    selections = []
    for found in (each for phrase in phrases for each in re.finditer(re.escape(phrase), text)):
        cursor = QTextCursor(prose.document())
        cursor.setPosition(_qt_length(text[: found.start()]))
        cursor.setPosition(_qt_length(text[: found.end()]), QTextCursor.MoveMode.KeepAnchor)
        selection: Any = QTextEdit.ExtraSelection()
        selection.cursor = cursor
        selection.format.setBackground(theme.colour("accent_soft"))
        selection.format.setFontUnderline(True)
        selections.append(selection)
    prose.setExtraSelections(selections)


def _qt_length(text: str) -> int:
    """Qt counts UTF-16 units."""
    return len(text.encode("utf-16-le", "surrogatepass")) // 2


def _stacked(cells: list[_Cell]) -> QLayout:
    """Small fields that follow each other share a line, three at most."""
    lines: list[list[_Cell]] = []
    for cell in cells:
        if cell[1] and lines and lines[-1][0][1] and len(lines[-1]) < 3:
            lines[-1].append(cell)
        else:
            lines.append([cell])
    return column(*(row(*((cell, 1) for cell, _ in line), gap=10) for line in lines), STRETCH, gap=8)
