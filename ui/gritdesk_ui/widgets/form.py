"""An editor made from a model's fields, so that users can write their own content for any game."""

from collections.abc import Callable, Mapping, Sequence
from typing import Annotated, Any, Literal, TypeVar, get_args, get_origin

from pydantic import BaseModel
from pydantic.fields import FieldInfo
from PySide6.QtWidgets import QLayout, QPlainTextEdit, QWidget

from gritdesk_rules.core.errors import Refusal
from gritdesk_rules.core.model import NAME_LIMIT, parse
from gritdesk_ui import theme
from gritdesk_ui.widgets.dialog import Dialog
from gritdesk_ui.widgets.inputs import Select, Stepper, button, check_box, line_edit
from gritdesk_ui.widgets.layout import STRETCH, captioned, column, grid, holder, row, scrolling
from gritdesk_ui.widgets.text import Paragraph

M = TypeVar("M", bound=BaseModel)
Options = Mapping[str, Sequence[tuple[str, Any]]]  # by field name, at any depth: what to offer in place of typing
Editor = tuple[QWidget | QLayout, Callable[[], object]]
_HIDDEN = {"pack"}
_AROUND_THE_FORM = 140  # the heading, the buttons and a line for a reason


def _bare(annotation: Any) -> Any:
    return _bare(get_args(annotation)[0]) if get_origin(annotation) is Annotated else annotation


def _limit(field: FieldInfo, name: str, default: int) -> int:
    return next((int(value) for each in field.metadata if (value := getattr(each, name, None)) is not None), default)


def _title(name: str, field: FieldInfo) -> str:
    return field.title or name.replace("_", " ").capitalize()


class Form:
    def __init__(self, options: Options) -> None:
        self._options = options

    def fields(self, model: type[BaseModel], data: Mapping[str, Any], nested: bool = False) -> Editor:
        cells: list[tuple[QWidget | QLayout, bool]] = []
        readers = {}
        for name, field in model.model_fields.items():
            if name in _HIDDEN:
                continue
            default = None if field.is_required() else field.get_default(call_default_factory=True)
            kind = _bare(field.annotation)
            editor, readers[name] = self._editor(name, field, kind, data.get(name, default), nested)
            small = kind in (int, bool) or isinstance(editor, Select)
            if isinstance(editor, Stepper):
                editor = row(editor, STRETCH)
            body = editor if kind is bool else captioned(_title(name, field), editor)
            hint = Paragraph(field.description) if field.description and not nested else None
            cells.append((column(body, hint, STRETCH, gap=1), small))
        layout = row(*((cell, 0 if small else 1) for cell, small in cells)) if nested else _stacked(cells)
        return layout, lambda: {**data, **{name: read() for name, read in readers.items()}}

    def _editor(self, name: str, field: FieldInfo, kind: Any, value: Any, nested: bool) -> Editor:
        title = _title(name, field)
        if get_origin(kind) is tuple:
            return self._list(name, field, _bare(get_args(kind)[0]), value or ())
        if get_origin(kind) is dict:
            return self._amounts(name, value or {})
        if name in self._options or get_origin(kind) is Literal:
            options = list(self._options.get(name) or [(each.capitalize() or "None", each) for each in get_args(kind)])
            unlisted = [(str(value), value)] if value and value not in (each for _, each in options) else []
            select = Select(title, options + unlisted, letters=8)
            select.set_value(value)
            return select, select.value
        if kind is bool:
            box = check_box(title, bool(value))
            return box, box.isChecked
        if kind is int:
            stepper = Stepper(title, value or 0, _limit(field, "ge", -999), _limit(field, "le", 999))
            return stepper, stepper.value
        if isinstance(kind, type) and issubclass(kind, BaseModel):
            return self.fields(kind, value or {}, nested=True)
        limit = _limit(field, "max_length", NAME_LIMIT)
        if limit > NAME_LIMIT and not nested:
            prose = QPlainTextEdit(value or "")
            prose.setAccessibleName(title)
            prose.setTabChangesFocus(True)
            prose.setFixedHeight(theme.px(52))
            return prose, prose.toPlainText
        line = line_edit(title, str(value or ""), limit=limit)
        return line, line.text

    def _list(self, name: str, field: FieldInfo, kind: Any, values: Sequence[Any]) -> Editor:
        rows, title = column(), _title(name, field)
        readers: dict[QWidget, Callable[[], object]] = {}

        def add(value: Any = None) -> None:
            editor, read = self._editor(name, FieldInfo(title=title), kind, value, nested=True)
            remove = button("Remove", look="quiet", name=f"Remove from {title}")
            line = holder(row((editor, 1), column(STRETCH, remove)))
            remove.clicked.connect(lambda: readers.pop(line))
            remove.clicked.connect(line.deleteLater)
            readers[line] = read
            rows.addWidget(line)

        for value in values or [None] * _limit(field, "min_length", 0):
            add(value)
        more = row(button("+ Add", add, look="quiet", name=f"Add to {title}"), STRETCH)
        return column(rows, more, gap=2), lambda: [value for read in readers.values() if (value := read()) != ""]

    def _amounts(self, name: str, values: Mapping[str, int]) -> Editor:
        keys = dict.fromkeys([*(key for _, key in self._options.get(name, ())), *values])
        steppers = {key: Stepper(key, values.get(key, 0), -20, 60) for key in keys}
        cells = [captioned(key, row(stepper, STRETCH)) for key, stepper in steppers.items()]
        layout = grid(cells, 5 if len(cells) % 5 == 0 else 4)
        return layout, lambda: {key: each.value() for key, each in steppers.items() if each.value()}


def _stacked(cells: list[tuple[QWidget | QLayout, bool]]) -> QLayout:
    """Small fields that follow each other share a line, three at most."""
    lines: list[list[tuple[QWidget | QLayout, bool]]] = []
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
) -> None:
    """Opens a dialog. `save` gets a valid value, and may still refuse it."""
    layout, read = Form(options or {}).fields(model, old.model_dump(mode="json") if old else {})
    body = holder(column(layout))

    def accept() -> None:
        data = read()
        if isinstance(data, dict) and "name" in data and not str(data["name"]).strip():
            raise Refusal("Give it a name.")
        save(parse(model, data))

    dialog = Dialog(parent.window(), title, (scrolling(body), 1), answers=(("Save", accept),), width=540)
    dialog.grow_to(body.sizeHint().height() + theme.px(_AROUND_THE_FORM))
    dialog.open()
