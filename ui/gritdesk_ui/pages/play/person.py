"""What a larger window adds to the sheet: the portrait in its printed frame, the story, and the notes."""

from typing import Any

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from gritdesk_rules.build.story import story_fields
from gritdesk_rules.model.documents import Character, Framing
from gritdesk_rules.text.language import shown, tr
from gritdesk_ui import theme
from gritdesk_ui.binding import fields
from gritdesk_ui.binding.binder import Binder, Built
from gritdesk_ui.binding.prose import ProseEditor
from gritdesk_ui.pages.play.ornaments import draw_ornament, panel
from gritdesk_ui.printing.drawing import Drawing
from gritdesk_ui.printing.motifs.plain import Motif
from gritdesk_ui.widgets.game_colours import Painting
from gritdesk_ui.widgets.layout import STRETCH, column, holder, row
from gritdesk_ui.widgets.pane import Pane
from gritdesk_ui.widgets.text import Label, Paragraph

_TALLEST_PORTRAIT = 300
_PORTRAIT_SHAPE = 0.76  # its width by its height


class _Portrait(QWidget):
    def __init__(self, bind: Binder[Any]) -> None:
        super().__init__()
        self._bind = bind
        self._picture = b""
        self._framing = Framing()
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Ignored)
        bind.watch(lambda character: (character.portrait, character.framing), self._show)

    def _show(self, portrait: tuple[str, Framing]) -> None:
        picture = self._bind.desk.session.store.picture(portrait[0])
        self._picture = picture.data if picture else b""
        self._framing = portrait[1]
        self.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        room = parent.width() // 2 if (parent := self.parentWidget()) else 0
        self.setFixedWidth(min(room, round(min(self.height(), theme.px(_TALLEST_PORTRAIT)) * _PORTRAIT_SHAPE)))

    def paintEvent(self, event: QPaintEvent) -> None:
        def framed(motif: Motif, drawing: Drawing, area: QRectF) -> None:
            drawing.place(motif.portrait(self._picture, self._framing, area), 0, 0)

        area = QRectF(0, 0, self.width(), min(self.height(), self.width() / _PORTRAIT_SHAPE))
        with Painting(self) as painter:
            draw_ornament(painter, self._bind.doc.game, area.adjusted(3, 5, -3, -3), framed)


def person(bind: Binder[Any]) -> QWidget:
    def story(character: Character) -> list[tuple[str, str]]:
        told = ((each.label, each.read(character)) for each in story_fields(character, bind.scene))
        return [(label, shown(text)) for label, text in told if text]

    words = Pane(holder(column(bind.part(bind.per_build(story), _story), STRETCH)))
    return panel(bind.doc.game, tr("Story"), (row(_Portrait(bind), (words, 1), gap=10), 1))


def _story(_: Binder[Any], lines: list[tuple[str, str]]) -> Built:
    if not lines:
        return Paragraph(
            tr("Write who they are under Journal › Story. Click the picture by their name to choose a portrait.")
        )
    return column(
        *(column(Label(label, "tag", "accent"), Paragraph(text, "body", "text"), gap=0) for label, text in lines)
    )


def notes(bind: Binder[Any]) -> QWidget:
    prompt = tr("Clues, debts, who is not to be trusted…")
    editor = ProseEditor(bind, tr("Notes"), lambda character: character.notes, fields.assign("notes"), prompt)
    editor.setProperty("look", "paper")
    return panel(bind.doc.game, tr("Notes"), (editor, 1))
