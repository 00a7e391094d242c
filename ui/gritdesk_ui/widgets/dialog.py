"""The frame of every dialog: a heading, a body, a place for the reason, and buttons."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QWidget

from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.text.language import tr
from gritdesk_ui import theme
from gritdesk_ui.widgets.accessibility.speech import announce
from gritdesk_ui.widgets.accessibility.tab_order import move_focus
from gritdesk_ui.widgets.inputs.controls import button
from gritdesk_ui.widgets.layout import STRETCH, Part, column, row, screen_room
from gritdesk_ui.widgets.text import Label, Paragraph

Answer = tuple[str, Callable[[], object]]


class Dialog(QDialog):
    """The last answer is the default. One that raises Refusal leaves the dialog open with the reason."""

    def __init__(
        self,
        parent: QWidget | None,
        title: str,
        *parts: Part,
        answers: tuple[Answer, ...] = (),
        width: int = 440,
        height: int = 0,
    ) -> None:
        super().__init__(parent)
        if not parent:
            theme.dress(self)
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.reason = Paragraph(style="body", tone="bad")
        buttons = [button(tr("Cancel") if answers else tr("Close"), self.reject)]
        for index, (text, act) in enumerate(answers, start=1):
            buttons.append(button(text, partial(self._answer, act), look="primary" if index == len(answers) else ""))
        buttons[-1].setDefault(True)
        heading = Label(title, "title", fill=True)
        layout = column(heading, *parts, self.reason, row(STRETCH, *buttons), gap=10)
        layout.setContentsMargins(18, 14, 18, 14)
        self.setLayout(layout)
        self.setMinimumWidth(min(theme.px(width), screen_room(self).width()))
        if height:
            self.grow_to(theme.px(height))

    def grow_to(self, height: int) -> None:
        """For a body that scrolls: as far as the screen allows."""
        self.resize(self.minimumWidth(), min(height, screen_room(self).height()))

    def focusNextPrevChild(self, forward: bool) -> bool:
        return move_focus(self, forward)

    def refuse(self, reason: str) -> None:
        self.reason.setText(reason)
        announce(self.reason, reason)

    def _answer(self, act: Callable[[], object]) -> None:
        try:
            act()
        except Refusal as refusal:
            self.refuse(str(refusal))
        else:
            self.accept()
