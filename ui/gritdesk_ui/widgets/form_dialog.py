"""An editor made from a model's fields, so that users can write their own content for any game."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Annotated, Any, Literal, TypeVar, get_args, get_origin

from pydantic import BaseModel
from pydantic.fields import FieldInfo
from PySide6.QtWidgets import QLayout, QPlainTextEdit, QWidget

from gritdesk_rules.content.effects import Alternatives, Effect, EffectSource, Targets
from gritdesk_rules.model.base import NAME_LIMIT, parse
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.text.language import shown, tr
from gritdesk_ui import theme
from gritdesk_ui.widgets.dialog import Dialog
from gritdesk_ui.widgets.inputs.controls import Select, Stepper, check_box, line_edit
from gritdesk_ui.widgets.inputs.editors import AmountsEditor, Control, Editor, ListEditor, select_keeping
from gritdesk_ui.widgets.inputs.editors import Options as Options
from gritdesk_ui.widgets.inputs.effect_editors import ChoiceEditor, EffectEditor
from gritdesk_ui.widgets.layout import STRETCH, captioned, column, holder, row, screen_room, scrolling
from gritdesk_ui.widgets.text import Paragraph

M = TypeVar("M", bound=BaseModel)
_Cell = tuple[QLayout, bool]  # and whether it is small enough to share a line
_HIDDEN = {"pack", "formerly"}
_LAST = ("effects", "choices")  # inherited, so they would come before an entry's own fields
_TITLES = {"name": tr("Name"), "description": tr("Description")}
_AROUND_THE_FORM = 140  # the heading, the buttons and a line for a reason
_BESIDE_THE_FORM = 56  # the margins and the scroll bar
_ROOM_FOR_AN_EFFECT = 100


def _bare(annotation: Any) -> Any:
    return _bare(get_args(annotation)[0]) if get_origin(annotation) is Annotated else annotation


def _limit(field: FieldInfo, name: str, default: int) -> int:
    return next((int(value) for each in field.metadata if (value := getattr(each, name, None)) is not None), default)


def _title(name: str, field: FieldInfo) -> str:
    return shown(field.title) if field.title else _TITLES.get(name) or shown(name.replace("_", " ").capitalize())


def _capitalized(text: str) -> str:
    return text[:1].upper() + text[1:]


class Form:
    """A `nested` one stands on one line, inside another."""

    def __init__(self, model: type[BaseModel], data: Mapping[str, Any], options: Options, nested: bool = False) -> None:
        self._data = data
        self._options = options
        self._nested = nested
        self._targets: Targets = getattr(model, "targets", Targets())
        self._editors: dict[str, Editor] = {}
        hidden = _HIDDEN if getattr(model, "asks_choices", True) else {*_HIDDEN, "choices"}
        names = sorted((name for name in model.model_fields if name not in hidden), key=_LAST.__contains__)
        cells = [self._cell(name, model.model_fields[name]) for name in names]
        self.view = row(*((cell, 0 if small else 1) for cell, small in cells)) if nested else _stacked(cells)

    def read(self) -> dict[str, Any]:
        return {**self._data, **{name: editor.read() for name, editor in self._editors.items()}}

    def _cell(self, name: str, field: FieldInfo) -> _Cell:
        default = None if field.is_required() else field.get_default(call_default_factory=True)
        kind = _bare(field.annotation)
        self._editors[name] = self._editor(name, field, kind, self._nested, self._data.get(name, default))
        view = self._editors[name].view
        small = kind in (int, bool) or isinstance(view, Select)
        if isinstance(view, Stepper):
            view = row(view, STRETCH)
        body = view if kind is bool else captioned(_title(name, field), view)
        hint = Paragraph(shown(field.description)) if field.description and not self._nested else None
        return column(body, hint, STRETCH, gap=1), small

    def _editor(self, name: str, field: FieldInfo, kind: Any, nested: bool, value: Any) -> Editor:
        title = _title(name, field)
        if get_origin(kind) is tuple:
            item = partial(self._editor, name, FieldInfo(title=title), _bare(get_args(kind)[0]), True)
            return ListEditor(title, item, value or [None] * _limit(field, "min_length", 0))
        if get_origin(kind) is dict:
            return AmountsEditor(self._options.get(name, ()), value or {})
        if kind is Effect:
            return EffectEditor(self._targets, self._options, value)
        if kind is Alternatives:
            return ChoiceEditor(self._targets, self._options, value)
        if name in self._options or get_origin(kind) is Literal:
            words = [
                (_capitalized(shown(each)) or tr("None"), each) for each in get_args(kind) if isinstance(each, str)
            ]
            select = select_keeping(title, self._options.get(name) or words or [(tr("None"), "")], value)
            return Control(select, select.value)
        if isinstance(kind, type) and issubclass(kind, BaseModel):
            return Form(kind, value or {}, self._options, nested=True)
        return _plain_editor(title, field, kind, nested, value)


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
        prose.setFixedHeight(theme.px(52))
        return Control(prose, prose.toPlainText)
    line = line_edit(title, str(value or ""), limit=limit)
    return Control(line, line.text)


def _stacked(cells: list[_Cell]) -> QLayout:
    """Small fields that follow each other share a line, three at most."""
    lines: list[list[_Cell]] = []
    for cell in cells:
        if cell[1] and lines and lines[-1][0][1] and len(lines[-1]) < 3:
            lines[-1].append(cell)
        else:
            lines.append([cell])
    return column(*(row(*((cell, 1) for cell, _ in line), gap=10) for line in lines), STRETCH, gap=8)


def edit_model(
    parent: QWidget,
    title: str,
    model: type[M],
    old: M | None,
    save: Callable[[M], object],
    options: Options | None = None,
    respell: Callable[[dict[str, Any]], dict[str, Any]] = dict,
) -> None:
    """Opens a dialog. What is typed goes through `respell`. `save` gets a valid value, and may still refuse it."""
    written = old.model_dump(mode="json") if old else {}
    for key in old.short_keys(written) if isinstance(old, EffectSource) else ():
        del written[key]  # it is among the effects, where it can be changed
    form = Form(model, written, options or {})
    body = holder(column(form.view))

    def accept() -> None:
        data = form.read()
        if "name" in data and not str(data["name"]).strip():
            raise Refusal(tr("Give it a name."))
        save(parse(model, respell(data)))

    dialog = Dialog(parent.window(), title, (scrolling(body), 1), answers=((tr("Save"), accept),), width=600)
    wanted = body.minimumSizeHint().width() + theme.px(_BESIDE_THE_FORM)  # a class table has wide rows
    dialog.setMinimumWidth(min(max(wanted, dialog.minimumWidth()), screen_room(dialog).width()))
    spare = _ROOM_FOR_AN_EFFECT if "effects" in model.model_fields else 0
    dialog.grow_to(body.sizeHint().height() + theme.px(_AROUND_THE_FORM + spare))
    dialog.open()
