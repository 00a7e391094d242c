"""What the middle shows while nothing is open."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QLabel, QWidget

from gritdesk_resources import FOLDER
from gritdesk_rules.text.language import tr
from gritdesk_ui import theme
from gritdesk_ui.commands.table import Command
from gritdesk_ui.widgets.inputs.controls import button
from gritdesk_ui.widgets.layout import STRETCH, column, row
from gritdesk_ui.widgets.text import CENTRE, Label


class Welcome(QWidget):
    command_wanted = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        logo = QLabel(alignment=CENTRE)
        logo.setPixmap(QIcon(str(FOLDER / "art" / "gritdesk.svg")).pixmap(theme.px(104)))
        buttons = (
            self._button(tr("New character"), Command.NEW_CHARACTER, look="primary"),
            self._button(tr("Add the samples"), Command.ADD_SAMPLES),
            self._button(tr("Import a file…"), Command.IMPORT),
        )
        self.setLayout(
            column(
                2,
                logo,
                Label(tr("Welcome to GritDesk"), "title", align=CENTRE),
                Label(tr("Build a character, play from the sheet, and print it."), tone="muted", align=CENTRE),
                row(STRETCH, *buttons, STRETCH, gap=10),
                Label(tr("Every change is stored at once, and can be undone."), "small", "muted", align=CENTRE),
                3,
                gap=14,
            )
        )

    def _button(self, text: str, command: Command, look: str = "") -> QWidget:
        return button(text, partial(self.command_wanted.emit, command), look=look)
