"""A dialog for one value that is no entry of a pack: a tracker, a gift, the numbers of a seated opponent."""

from collections.abc import Callable
from typing import Any, TypeVar

from pydantic import BaseModel
from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from gritdesk_rules.model.base import parse
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.text.language import tr
from gritdesk_ui import theme
from gritdesk_ui.widgets.dialog import Dialog
from gritdesk_ui.widgets.inputs.editors import Options as Options
from gritdesk_ui.widgets.inputs.form import Form
from gritdesk_ui.widgets.layout import column, holder, screen_room, scrolling

M = TypeVar("M", bound=BaseModel)
_AROUND_THE_FORM = 140  # the heading, the buttons and a line for a reason
_BESIDE_THE_FORM = 56  # the margins and the scroll bar
_ROOM_FOR_AN_EFFECT = 100


def differs(read: Callable[[], object], as_opened: object) -> bool:
    """Text that cannot be read has been typed too."""
    try:
        return read() != as_opened
    except Refusal:
        return True


class TypingDialog(Dialog):
    """Esc closes it only while nothing has been typed."""

    is_changed: Callable[[], bool]

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and self.is_changed():
            self.refuse(tr("What you typed is not saved yet. Cancel throws it away."))
        else:
            super().keyPressEvent(event)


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
    form = Form(model, old.model_dump(mode="json") if old else {}, options or {})
    as_opened = form.read()
    body = holder(column(form.view))

    def accept() -> None:
        data = form.read()
        if "name" in data and not str(data["name"]).strip():
            raise Refusal(tr("Give it a name."))
        save(parse(model, respell(data)))

    dialog = TypingDialog(parent.window(), title, (scrolling(body), 1), answers=((tr("Save"), accept),), width=600)
    dialog.is_changed = lambda: differs(form.read, as_opened)
    wanted = body.minimumSizeHint().width() + theme.px(_BESIDE_THE_FORM)  # a class table has wide rows
    dialog.setMinimumWidth(min(max(wanted, dialog.minimumWidth()), screen_room(dialog).width()))
    spare = _ROOM_FOR_AN_EFFECT if "effects" in model.model_fields else 0
    dialog.grow_to(body.sizeHint().height() + theme.px(_AROUND_THE_FORM + spare))
    dialog.open()
