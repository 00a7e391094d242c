"""The controls with which a player arranges their sheet. Each change is stored with the character, as one undo step."""

from functools import partial

from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QMenu, QWidget

from gritdesk.render.job import PrintJob
from gritdesk_rules.model.documents import Arrangement, Character
from gritdesk_rules.sheet import arrangement as edits
from gritdesk_rules.sheet.arrangement import Movable, PortraitSize
from gritdesk_rules.text.language import tr
from gritdesk_ui.binding.binder import Binder
from gritdesk_ui.printing.defaults import default_arrangement, set_default_arrangement
from gritdesk_ui.printing.section_list import SectionList
from gritdesk_ui.widgets.inputs.controls import Segmented, button
from gritdesk_ui.widgets.layout import captioned, column, row
from gritdesk_ui.widgets.text import Label


class ArrangementPanel(QWidget):
    def __init__(self, bind: Binder[Character]) -> None:
        super().__init__()
        self._bind = bind
        self._movables: list[Movable] = []
        sizes: list[tuple[str, PortraitSize]] = [(tr("None"), "none"), (tr("Small"), "small"), (tr("Large"), "large")]
        self._portrait = Segmented(sizes, name=tr("Portrait"))
        self._portrait.on_choice(lambda size: self._store(edits.with_portrait(self._arrangement(), size)))
        self._list = SectionList()
        self._list.reordered.connect(lambda movables: self._store(edits.in_order(self._arrangement(), movables)))
        self._list.ticked.connect(self._include)
        up = button("↑", partial(self._list.move_current, -1), look="step", name=tr("Move the section up"))
        down = button("↓", partial(self._list.move_current, 1), look="step", name=tr("Move the section down"))
        game = bind.scene.game(bind.doc).name
        self._keep = button(
            tr("Make default"),
            self._make_default,
            look="quiet",
            tip=tr("For every sheet of {game} that has no arrangement of its own.", game=game),
        )
        self._reset = button(tr("Reset"), self._go_back, look="quiet", name=tr("Reset the arrangement"))
        heading = row(Label(tr("Drag sections here or on the page"), "small", "muted", fill=True), up, down, gap=2)
        portrait = captioned(tr("Portrait"), self._portrait)
        self.setLayout(column(portrait, heading, (self._list, 1), row(self._keep, self._reset), gap=4))

    def show_job(self, job: PrintJob) -> None:
        sheet = job.unarranged[0]
        self._movables = edits.movables(sheet, self._arrangement())
        self._list.show_movables(self._movables)
        self._portrait.set_value(edits.portrait_size(sheet, self._arrangement()))
        self._keep.setEnabled(self._arrangement() != self._default())
        self._reset.setEnabled(self._arrangement() != Arrangement())

    def move_beside(self, key: str, target: str, after: bool) -> None:
        self._store(edits.moved_beside(self._arrangement(), self._movables, key, target, after))

    def offer_menu(self, key: str, position: QPoint) -> None:
        on_back = any(each.key == key and each.on_back for each in self._movables)
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        menu.addAction(tr("Move to the front") if on_back else tr("Move to the back"), partial(self._turn_over, key))
        menu.addAction(tr("Leave out"), partial(self._include, key, False))
        menu.popup(position)

    def _default(self) -> Arrangement:
        return default_arrangement(self._bind.doc.game)

    def _arrangement(self) -> Arrangement:
        return self._bind.doc.arrangement or self._default()

    def _turn_over(self, key: str) -> None:
        self._store(edits.turned_over(self._arrangement(), self._movables, key))

    def _include(self, key: str, included: bool) -> None:
        self._store(edits.with_hidden(self._arrangement(), self._movables, key, not included))

    def _store(self, arrangement: Arrangement | None) -> None:
        self._bind.do(tr("Arrange the sheet"), lambda character, _: character.but(arrangement=arrangement), self._list)

    def _make_default(self) -> None:
        set_default_arrangement(self._bind.doc.game, self._arrangement())
        game = self._bind.scene.game(self._bind.doc).name
        self._bind.desk.told.emit(tr("Sheets of {game} now start out like this one.", game=game), "good")
        self._bind.revert()

    def _go_back(self) -> None:
        """To the game's default, and from there to the design's own order."""
        self._store(Arrangement() if self._arrangement() == self._default() else None)
