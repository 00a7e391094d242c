"""The Review step: the sheet as it would print, and what is left to settle."""

from collections.abc import Callable

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QLayout, QWidget

from gritdesk_rules.build.story import STORY
from gritdesk_rules.model.documents import Character
from gritdesk_rules.text.language import tr
from gritdesk_ui.binding.binder import Binder
from gritdesk_ui.pages.builder.problems import Checklist
from gritdesk_ui.widgets.layout import GAP, STRETCH, card, column, row
from gritdesk_ui.widgets.text import Label, Paragraph

_LONGEST = 120  # characters of one line of the recap
_SHEET_DELAY = 60  # milliseconds after a change, so that the click never waits for the sheet


class Review(QWidget):
    def __init__(self, bind: Binder[Character], go_to: Callable[[str], None]) -> None:
        # Printing is loaded only now, since opening a character must not wait for it.
        from gritdesk.render.job import PrintOptions
        from gritdesk_ui.printing.exporting import Exporter
        from gritdesk_ui.printing.preview import Preview

        super().__init__()
        self._bind = bind
        self._exporter = Exporter(bind.desk, self)
        self._options = PrintOptions()
        self.preview = Preview()
        self._timer = QTimer(self, singleShot=True, interval=_SHEET_DELAY)
        self._timer.timeout.connect(self._show_sheet)
        bind.watch(lambda _: bind.scene, lambda _: self._timer.start())
        side = column(Checklist(bind, go_to), bind.part(self._recap, _recap_card), STRETCH, gap=GAP)
        self.setLayout(row((self.preview, 1), (side, 1), gap=GAP))

    def _show_sheet(self) -> None:
        if self.isVisible():
            self.preview.show_job(self._exporter.job(self._bind.doc.id), self._options)

    def _recap(self, character: Character) -> list[tuple[str, str]]:
        things = [each.shown_name for each in character.inventory[:_LONGEST]]
        story = ((each.label, each.read(character)) for each in STORY if each.key in ("background", "goals"))
        lines = [*story, (tr("Carries"), ", ".join(things))]
        return [(label, text if len(text) <= _LONGEST else f"{text[:_LONGEST]}…") for label, text in lines if text]


def _recap_card(bind: Binder[Character], recap: list[tuple[str, str]]) -> QWidget | None:
    def line(label: str, text: str) -> QLayout:
        return column(Label(label, "tag", "muted"), Paragraph(text, "body", "text"), gap=0)

    return card(tr("At a glance"), *(line(*each) for each in recap)) if recap else None
