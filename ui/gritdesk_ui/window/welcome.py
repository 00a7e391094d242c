"""What the middle shows while nothing is open."""

from collections.abc import Callable

from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QLabel, QWidget

from gritdesk_resources import FOLDER
from gritdesk_ui import theme
from gritdesk_ui.widgets.inputs import button
from gritdesk_ui.widgets.layout import STRETCH, column, holder, row
from gritdesk_ui.widgets.text import CENTRE, Label


def welcome_view(new: Callable[[], object], samples: Callable[[], object], bring: Callable[[], object]) -> QWidget:
    logo = QLabel(alignment=CENTRE)
    logo.setPixmap(QIcon(str(FOLDER / "art" / "gritdesk.svg")).pixmap(theme.px(104)))
    buttons = (
        button("New character", new, look="primary"),
        button("Add the samples", samples),
        button("Import a file…", bring),
    )
    return holder(
        column(
            2,
            logo,
            Label("Welcome to GritDesk", "title", align=CENTRE),
            Label("Build a character, play from the sheet, and print it.", tone="muted", align=CENTRE),
            row(STRETCH, *buttons, STRETCH, gap=10),
            Label("Every change is stored at once, and can be undone.", "small", "muted", align=CENTRE),
            3,
            gap=14,
        )
    )
