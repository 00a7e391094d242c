"""Shows what an update would change before it is made."""

from collections.abc import Callable, Iterable

from PySide6.QtWidgets import QPlainTextEdit, QWidget

from gritdesk_rules.text.language import tr
from gritdesk_ui.widgets.dialog import Dialog
from gritdesk_ui.widgets.text import Paragraph


def changes_view(changes: Iterable[str]) -> QWidget:
    text = QPlainTextEdit(readOnly=True, tabChangesFocus=True)
    text.setPlainText("\n".join(f"• {each}" for each in changes))
    text.setAccessibleName(tr("Changes"))
    return text


def changes_dialog(
    parent: QWidget, title: str, note: str, changes: Iterable[str], update: Callable[[], object]
) -> Dialog:
    parts = (Paragraph(note, "body", "text"), (changes_view(changes), 1))
    return Dialog(parent, title, *parts, answers=((tr("Update"), update),), width=600)
