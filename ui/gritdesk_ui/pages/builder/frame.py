"""The rail of steps, the step that is open, and the way on."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from gritdesk_rules.build.story import story_fields
from gritdesk_rules.model.documents import Character
from gritdesk_rules.model.problems import Problem, Step
from gritdesk_rules.text.language import tr, trn
from gritdesk_ui import theme
from gritdesk_ui.binding.binder import Binder
from gritdesk_ui.pages.builder.deck import Deck, Sections, StepPage
from gritdesk_ui.pages.builder.gear import gear_step
from gritdesk_ui.pages.builder.review import Review
from gritdesk_ui.pages.builder.story import name_button, story_step
from gritdesk_ui.pages.builder.summary import Summary
from gritdesk_ui.pages.tab import Tab
from gritdesk_ui.widgets.accessibility.tab_order import finish_typing
from gritdesk_ui.widgets.inputs.controls import button
from gritdesk_ui.widgets.layout import GAP, column, holder, row, scrolling
from gritdesk_ui.widgets.step_rail import Progress, StepRail
from gritdesk_ui.widgets.text import Paragraph, no_mnemonic, set_shown

TITLES = {
    Step.WHO: tr("Who"),
    Step.NUMBERS: tr("Numbers"),
    Step.ABILITIES: tr("Abilities"),
    Step.GEAR: tr("Gear"),
    Step.STORY: tr("Story"),
    Step.REVIEW: tr("Review"),
}
_NARROWEST_STEP = 470
_NAME = "name"  # the key of the one problem that is mended in the header


class Builder(QWidget):
    def __init__(
        self,
        bind: Binder[Character],
        steps: Mapping[Step, StepPage],
        level_up: StepPage | None,
        drop_ins: Sequence[StepPage],
        titles: Mapping[Step, str],
    ) -> None:
        super().__init__()
        self._bind = bind
        self._titles = {**TITLES, **titles}
        pages: dict[Any, StepPage] = {
            **steps,
            Step.GEAR: partial(gear_step, own=steps.get(Step.GEAR)),
            Step.STORY: story_step,
            Step.REVIEW: partial(Review, go_to=self.go_to),
        }
        self._steps = [step for step in Step if step in pages]
        self._by_step = bind.once(self._sort_problems)
        blank = bind.scene.game(bind.doc).create(bind.doc.id, bind.doc.name, bind.doc.level)
        self._asking = {each.step for each in bind.scene.problems(blank) if each.key != _NAME}
        unfinished = (step for step in self._steps if any(each.counts for each in self._problems(step)))
        first = self._steps[0] if bind.doc == blank else next(unfinished, self._steps[0])

        self._rail = StepRail({step: self._titles[step] for step in self._steps}, bind.doc.game)
        self._rail.chosen.connect(self.go_to)
        self._deck = Deck(bind, pages, first)
        self._hint = Paragraph(style="body")
        self._hint.setMaximumHeight(theme.px(36))
        self._next = button(tr("Next"), self._go_on, look="primary", name=tr("Next step"))
        self._print = button(tr("Print the sheet"), partial(self._leave_for, Tab.PRINT))
        self._play = button(tr("Start playing"), partial(self._leave_for, Tab.PLAY), look="primary")
        self._summary = Summary(bind, level_up, drop_ins)
        self._strip_column = column()  # filled when the window is first too narrow for the summary
        self._strip = holder(self._strip_column)
        self._strip.hide()

        suggest = bind.shown(name_button(bind, tr("Suggest a name")), lambda character: not character.name)
        tip = tr("See what each choice gains for what you want to be good at.")
        advice = button(tr("Advice…"), self._open_advice, name=tr("Advice"), tip=tip)
        footer = row((self._hint, 1), suggest, advice, self._next, self._print, self._play, gap=GAP)
        main = column(self._rail, (scrolling(self._deck), 1), self._strip, footer, gap=6)
        self.setLayout(row((main, 1), self._summary, gap=GAP))
        bind.watch(lambda _: bind.scene, self._show_standing)
        self.go_to(first)

    def go_to(self, key: str) -> None:
        step = Step(key) if key in self._steps else self._steps[0]
        # Qt would pass the focus from a control that is being hidden to the library panel.
        focused = self.window().focusWidget()
        finish_typing()
        if focused and (self._deck.isAncestorOf(focused) or (step == Step.REVIEW and focused is self._next)):
            self._rail.buttons[step].setFocus()
        self._deck.turn_to(step)
        if sub_tabs := self._deck.page.findChild(Sections):
            sub_tabs.tabs.chosen.connect(self._show_standing, Qt.ConnectionType.UniqueConnection)
        last = step == Step.REVIEW
        set_shown(self._next, not last)
        set_shown(self._print, last)
        set_shown(self._play, last)
        self._fit_summary()
        self._show_standing()

    def showEvent(self, event: QShowEvent) -> None:
        self._fit_summary()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_summary()

    def _fit_summary(self) -> None:
        """In a narrow window the steps need the room more, except the last."""
        needed = max(self._deck.page.minimumSizeHint().width(), theme.px(_NARROWEST_STEP))
        narrow = self.isVisible() and self.width() < needed + GAP + self._summary.minimumWidth()
        in_one_line = narrow and self._deck.current != Step.REVIEW
        if in_one_line and not self._strip_column.count():
            self._strip_column.addLayout(self._summary.strip())
        self._summary.setVisible(not in_one_line)
        self._strip.setVisible(in_one_line)

    def _open_advice(self) -> None:
        # Forecasts are loaded only now, since opening a character must not wait for them.
        from gritdesk_ui.pages.builder.advice.dialog import AdviceDialog

        AdviceDialog(self._bind, self, self._titles, Step(self._deck.current)).open()

    def _leave_for(self, tab: Tab) -> None:
        self._bind.desk.reveal_wanted.emit(self._bind.doc.id, tab)

    def _next_step(self) -> Step:
        return self._steps[min(self._steps.index(Step(self._deck.current)) + 1, len(self._steps) - 1)]

    def _unfinished_tabs(self) -> Sections | None:
        """Who has a sub-tab for each thing to choose, such as class and species. Other steps keep rare things there."""
        if self._deck.current != Step.WHO:
            return None
        sub_tabs = self._deck.page.findChild(Sections)
        left = any(each.kind != "illegal" and each.key != _NAME for each in self._problems(Step.WHO))
        return sub_tabs if left and sub_tabs and sub_tabs.next_title else None

    def _go_on(self) -> None:
        if sub_tabs := self._unfinished_tabs():
            sub_tabs.go_on()
        else:
            self.go_to(self._next_step())

    def _show_standing(self, *_: object) -> None:
        for step in self._steps:
            look = self._progress(step)
            if step == self._deck.current:
                look = replace(look, current=True)
            if look != self._rail.buttons[step].look:
                self._rail.buttons[step].set_look(look)
        sub_tabs = self._unfinished_tabs()
        title = sub_tabs.next_title if sub_tabs else self._titles[self._next_step()]
        self._next.setText(no_mnemonic(tr("Next: {step}", step=title)))
        self._show_hint()

    def _problems(self, step: Step) -> list[Problem]:
        return self._by_step(self._bind.doc).get(step, [])

    def _sort_problems(self, character: Character) -> dict[str, list[Problem]]:
        """A problem of a step that the game does not have goes to its first."""
        open_ones = [each for each in self._bind.scene.problems(character) if not each.waived]
        found: dict[str, list[Problem]] = {}
        for each in open_ones:
            found.setdefault(each.step if each.step in self._steps else self._steps[0], []).append(each)
        found[Step.REVIEW] = [each for each in open_ones if each.counts]
        return found

    def _progress(self, step: Step) -> Progress:
        character = self._bind.doc
        problems = self._problems(step)
        if any(each.kind == "illegal" for each in problems):
            return Progress("broken", tr("Breaks a rule"))
        if count := sum(each.counts for each in problems):
            return Progress("open", trn("{count} to do", "{count} to do", count))
        if problems:
            return Progress("open", trn("{count} hint", "{count} hints", len(problems)))
        if step == Step.STORY and not any(each.read(character) for each in story_fields(character, self._bind.scene)):
            return Progress("open", tr("Optional"))
        earlier = (each for before in self._steps[: self._steps.index(step)] for each in self._problems(before))
        # A step that asks nothing of an empty sheet earns no tick while those before it are open.
        if step not in (*self._asking, Step.STORY) and any(each.counts and each.key != _NAME for each in earlier):
            return Progress("open", tr("Nothing yet"))
        return Progress("done", tr("Ready") if step == Step.REVIEW else tr("Done"))

    def _show_hint(self) -> None:
        step = Step(self._deck.current)
        problems = sorted(self._problems(step), key=lambda each: (each.kind != "illegal", not each.counts))
        if step == Step.REVIEW:
            self._hint.setText(" ")
        elif problems:
            self._hint.setText(" ".join(each.text for each in problems[:3]))
            self._hint.set_tone("bad" if problems[0].kind == "illegal" else "warn")
        else:
            self._hint.setText(tr("Steps can be taken in any order, and every click can be undone."))
            self._hint.set_tone("muted")
