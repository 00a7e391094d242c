"""Taking or planning one level: what is gained, the choices, and the numbers before and after."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from gritdesk.library.session import Request
from gritdesk_rules.actions.perform import on
from gritdesk_rules.build.level_plan import at_level, plan_level, planned_level, take_planned_choices
from gritdesk_rules.build.levels import Shift, level_up, numbers_of, shifts
from gritdesk_rules.model.documents import Character
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.text.language import tr
from gritdesk_ui import theme
from gritdesk_ui.binding.binder import Binder
from gritdesk_ui.binding.draft import DraftDesk
from gritdesk_ui.pages.builder.choosing import StepPage
from gritdesk_ui.widgets.dialog import Answer, Dialog
from gritdesk_ui.widgets.emblem import Emblem
from gritdesk_ui.widgets.figures import Figures
from gritdesk_ui.widgets.layout import GAP, Surface, card, column, holder, row, scrolling
from gritdesk_ui.widgets.text import Paragraph


class _LevelDialog(Dialog):
    """One new level on a draft of the character, with any planned choices made."""

    def __init__(
        self, bind: Binder[Character], parent: QWidget, choices: StepPage | None, level: int, title: str, answer: Answer
    ) -> None:
        character = at_level(bind.doc, bind.scene, level - 1)
        self._real = bind
        self._before = numbers_of(character, bind.scene)
        self._old_problems = {each.text for each in bind.scene.problems(character)}
        desk = DraftDesk(bind.desk, parent)
        self._draft = desk.draft
        self._draft.run(
            Request("", on(character.id, lambda now, scene: level_up(at_level(now, scene, level - 1), scene)))
        )
        self._reached = self._draft.scene().get(character.id, type(character))
        self._bind = Binder(desk, self._reached)
        desk.changed.connect(self._bind.refresh)

        figures = Figures(tr("Before and after"), character.game)
        self._bind.watch(self._shifts, figures.set_lines)
        comparison = card(tr("Before and after"), (figures, 1))
        comparison.setFixedWidth(theme.px(230))
        gains = Surface(row(Emblem(character.game, 36), (self._bind.paragraph(self._gains, "body", "text"), 1), gap=12))
        page = holder(column(choices(self._bind) if choices else None))
        controls = (each for each in page.findChildren(QWidget) if each.focusPolicy() != Qt.FocusPolicy.NoFocus)
        asks = any(each.isVisibleTo(page) for each in controls)
        plan_note = self._take_planned_choices()  # after the page is built, which keeps the open choices in view
        still_open = self._bind.paragraph(self._still_open, "body", "warn")
        left = column(gains, plan_note, (scrolling(page), 1), still_open, gap=GAP)
        super().__init__(
            parent.window(),
            title,
            (row((left, 1), comparison, gap=GAP), 1),
            answers=(answer,),
            width=920 if asks else 620,
            height=600 if asks else 460,
        )
        desk.setParent(self)

    def _take_planned_choices(self) -> Paragraph | None:
        if not planned_level(self._reached, self._reached.level):
            return None
        try:
            self._draft.run(Request("", on(self._reached.id, take_planned_choices)))
        except Refusal as refusal:
            return Paragraph(tr("The plan for this level is broken. {fault}", fault=refusal), "body", "bad")
        return Paragraph(tr("The choices that you planned are made. You can still change them."), "body", "good")

    def _shifts(self, character: Character) -> tuple[Shift, ...]:
        return shifts(self._before, numbers_of(character, self._bind.scene))

    def _gains(self, character: Character) -> str:
        gains = self._bind.scene.game(character).gains(character, self._bind.scene)
        return "\n".join(gains) or tr("This level has nothing to choose.")

    def _still_open(self, character: Character) -> str:
        problems = self._bind.scene.problems(character)
        return " ".join(each.text for each in problems if not each.waived and each.text not in self._old_problems)


class LevelUp(_LevelDialog):
    def __init__(self, bind: Binder[Character], parent: QWidget, choices: StepPage | None) -> None:
        level = bind.doc.level + 1
        title = tr("{name} reaches level {level}", name=bind.doc.title, level=level)
        super().__init__(bind, parent, choices, level, title, (tr("Level up"), self._keep))

    def _keep(self) -> None:
        self._real.desk.run_or_refuse(Request(tr("Level up"), self._draft.replay, self._reached.id))


class PlanLevel(_LevelDialog):
    def __init__(self, bind: Binder[Character], parent: QWidget, choices: StepPage | None, level: int) -> None:
        title = tr("Plan level {level} for {name}", name=bind.doc.title, level=level)
        super().__init__(bind, parent, choices, level, title, (tr("Keep the plan"), self._keep))

    def _keep(self) -> None:
        plan = partial(plan_level, reached=self._reached, chosen=self._bind.doc)
        self._real.do_or_refuse(tr("Plan level {level}", level=self._reached.level), plan)
