"""Beside every step: the level, and the main numbers with what the last choice did to them."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QLayout, QWidget

from gritdesk_rules.build.level_plan import broken_levels
from gritdesk_rules.build.levels import Shift, level_up, numbers_of, shifts
from gritdesk_rules.model.documents import Character
from gritdesk_rules.text.language import tr
from gritdesk_ui import theme
from gritdesk_ui.binding import fields
from gritdesk_ui.binding.binder import Binder
from gritdesk_ui.pages.builder.choosing import StepPage
from gritdesk_ui.pages.builder.level_up import LevelUp
from gritdesk_ui.pages.builder.problems import standing
from gritdesk_ui.widgets.emblem import Emblem
from gritdesk_ui.widgets.figures import Figures
from gritdesk_ui.widgets.inputs.controls import button
from gritdesk_ui.widgets.layout import STRETCH, Surface, column, row
from gritdesk_ui.widgets.text import Label, set_tip


class Summary(QWidget):
    def __init__(self, bind: Binder[Character], level_choices: StepPage | None, drop_ins: Sequence[StepPage]) -> None:
        super().__init__()
        self._bind = bind
        self._level_choices = level_choices
        game = bind.scene.game(bind.doc)
        self._seen = bind.doc
        self._numbers = numbers_of(bind.doc, bind.scene)
        self._lines = shifts(self._numbers, self._numbers)

        verdict = bind.label(lambda character: standing(bind.scene.problems(character))[0], "bold")
        bind.watch(lambda character: standing(bind.scene.problems(character))[1], verdict.set_tone)
        figures = Figures(tr("Summary"), game.id)
        bind.watch(self._latest_lines, figures.set_lines)
        self._why_no_level_up = bind.once(lambda _: bind.reason(level_up))

        heading = row(Emblem(game.id, 34), column(Label(tr("So far"), "heading"), verdict, gap=0), gap=8)
        switches = [each(bind) for each in drop_ins]
        levels = row(Label(tr("Level"), "bold"), STRETCH, self._level_field())
        buttons = row(self._level_up_button(), self._plan_button(), gap=4)
        broken = bind.paragraph(self._broken_plan, tone="bad")
        self.setLayout(column(Surface(column(heading, (figures, 1), levels, buttons, broken, *switches))))
        self.setFixedWidth(theme.px(224))

    def strip(self) -> QLayout:
        """The same in one line, for a window that has no room at the side."""
        numbers = self._bind.label(self._in_one_line, "bold")
        return row((numbers, 1), Label(tr("Level")), self._level_field(), self._level_up_button(), self._plan_button())

    def _in_one_line(self, character: Character) -> str:
        """What changed comes first, since the end may be cut off."""
        lines = sorted(self._latest_lines(character), key=lambda each: not each.changed)
        return " · ".join(each.text for each in lines)

    def _latest_lines(self, character: Character) -> tuple[Shift, ...]:
        """The marks stay until the next choice, through refreshes that change nothing."""
        numbers = numbers_of(character, self._bind.scene)
        if character is not self._seen or numbers != self._numbers:
            self._lines = shifts(self._numbers, numbers)
            self._seen = character
            self._numbers = numbers
        return self._lines

    def _level_field(self) -> QWidget:
        levels = self._bind.scene.game(self._bind.doc).levels
        lowest = min(levels[0], self._bind.doc.level)
        return fields.number(self._bind, tr("Level"), lambda c: c.level, fields.assign("level"), lowest, levels[-1])

    def _level_up_button(self) -> QWidget:
        control = button(tr("Level up…"), self._open_level_up, name=tr("Level up"))
        self._bind.watch(self._why_no_level_up, partial(_allow_level_up, control))
        return control

    def _plan_button(self) -> QWidget:
        tip = tr("Lay out later levels, and see or print the sheet at any level.")
        return button(tr("Plan…"), self._open_plan, name=tr("Plan ahead"), tip=tip)

    def _broken_plan(self, character: Character) -> str:
        levels = broken_levels(character, self._bind.scene)
        return tr("A change has broken the plan at level {level}.", level=levels[0]) if levels else ""

    def _open_plan(self) -> None:
        # Printing is loaded only now, since opening a character must not wait for it.
        from gritdesk_ui.pages.builder.level_plan import LevelPlanDialog

        LevelPlanDialog(self._bind, self, self._level_choices).open()

    def _open_level_up(self) -> None:
        LevelUp(self._bind, self, self._level_choices).open()


def _allow_level_up(control: QWidget, reason: str) -> None:
    control.setEnabled(not reason)
    set_tip(control, reason or tr("See what the next level brings, and make its choices."))
