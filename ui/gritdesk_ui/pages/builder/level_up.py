"""The guided level up: what is gained, the choices, and the numbers before and after."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from gritdesk.library.session import Request
from gritdesk_rules.actions.perform import on
from gritdesk_rules.build.levels import Shift, level_up, numbers_of, shifts
from gritdesk_rules.model.documents import Character
from gritdesk_rules.text.language import tr
from gritdesk_ui import theme
from gritdesk_ui.binding.binder import Binder
from gritdesk_ui.binding.draft import DraftDesk
from gritdesk_ui.pages.builder.choosing import StepPage
from gritdesk_ui.widgets.dialog import Dialog
from gritdesk_ui.widgets.emblem import Emblem
from gritdesk_ui.widgets.figures import Figures
from gritdesk_ui.widgets.layout import GAP, Surface, card, column, holder, row, scrolling


class LevelUp(Dialog):
    def __init__(self, bind: Binder[Character], parent: QWidget, choices: StepPage | None) -> None:
        character = bind.doc
        self._desk = bind.desk
        self._identity = character.id
        self._before = numbers_of(character, bind.scene)
        self._old_problems = {each.text for each in bind.scene.problems(character)}
        desk = DraftDesk(bind.desk, parent)
        self._draft = desk.draft
        self._draft.run(Request("", on(character.id, level_up)))
        self._bind = Binder(desk, self._draft.scene().get(character.id, type(character)))
        desk.changed.connect(self._bind.refresh)

        figures = Figures(tr("Before and after"), character.game)
        self._bind.watch(self._shifts, figures.set_lines)
        comparison = card(tr("Before and after"), (figures, 1))
        comparison.setFixedWidth(theme.px(230))
        gains = Surface(row(Emblem(character.game, 36), (self._bind.paragraph(self._gains, "body", "text"), 1), gap=12))
        page = holder(column(choices(self._bind) if choices else None))
        controls = (each for each in page.findChildren(QWidget) if each.focusPolicy() != Qt.FocusPolicy.NoFocus)
        asks = any(each.isVisibleTo(page) for each in controls)
        left = column(gains, (scrolling(page), 1), self._bind.paragraph(self._still_open, "body", "warn"), gap=GAP)
        super().__init__(
            parent.window(),
            tr("{name} reaches level {level}", name=character.title, level=self._bind.doc.level),
            (row((left, 1), comparison, gap=GAP), 1),
            answers=((tr("Level up"), self._keep),),
            width=920 if asks else 620,
            height=600 if asks else 460,
        )
        desk.setParent(self)

    def _shifts(self, character: Character) -> tuple[Shift, ...]:
        return shifts(self._before, numbers_of(character, self._bind.scene))

    def _gains(self, character: Character) -> str:
        gains = self._bind.scene.game(character).gains(character, self._bind.scene)
        return "\n".join(gains) or tr("This level has nothing to choose.")

    def _still_open(self, character: Character) -> str:
        problems = self._bind.scene.problems(character)
        return " ".join(each.text for each in problems if not each.waived and each.text not in self._old_problems)

    def _keep(self) -> None:
        self._desk.run_or_refuse(Request(tr("Level up"), self._draft.replay, self._identity))
