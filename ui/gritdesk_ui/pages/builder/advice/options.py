"""The options of one step, ranked by what they gain, and Suggest."""

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from PySide6.QtWidgets import QWidget

from gritdesk_rules.actions.scene import Scene
from gritdesk_rules.advice.aims import Aim, snapshot
from gritdesk_rules.advice.ranking import Ranking, rank_options
from gritdesk_rules.advice.suggesting import Suggestion, suggest
from gritdesk_rules.model.documents import Character
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.model.problems import Step
from gritdesk_rules.text.language import tr, trn
from gritdesk_ui import theme
from gritdesk_ui.binding.binder import Binder
from gritdesk_ui.pages.builder.advice.table import AdviceTable
from gritdesk_ui.tasks import Report
from gritdesk_ui.widgets.accessibility.speech import announce
from gritdesk_ui.widgets.dialog import Dialog
from gritdesk_ui.widgets.inputs.controls import button
from gritdesk_ui.widgets.layout import column, row
from gritdesk_ui.widgets.task_progress import Background
from gritdesk_ui.widgets.text import Label, Paragraph

T = TypeVar("T")
_ONE_SIDED = 0.95


class RankedOptions(QWidget):
    def __init__(self, bind: Binder[Character], aim: Callable[[], Aim], step: Callable[[], Step]) -> None:
        super().__init__()
        self._bind = bind
        self._aim = aim
        self._step = step
        self._ranking: Ranking | None = None
        self._now = Label("", "heading", fill=True)
        self._table = AdviceTable(tr("Options"), (tr("Rank"), tr("Option"), tr("What it gains")), (2,))
        self._table.itemActivated.connect(self._take)
        self._method = Paragraph()
        self._method.reserve(2)
        self._progress = Background(tr("Advice"))
        self._take_button = button(tr("Take it"), self._take)
        tip = tr("Makes all the open choices for this aim, and says why.")
        buttons = row(
            (self._method, 1), self._take_button, button(tr("Suggest…"), self._suggest, look="primary", tip=tip)
        )
        self.setLayout(column(row((self._now, 2), (self._progress, 1)), (self._table, 1), buttons))

    def stop(self) -> None:
        self._progress.cancel()

    def _start(self, work: Callable[[Character, Scene, Aim, Report], T], show: Callable[[Aim, T], None]) -> None:
        character = self._bind.doc
        scene = snapshot(self._bind.scene, character)
        aim = self._aim()

        def attempt(report: Report) -> T | Refusal:
            try:
                return work(character, scene, aim, report)
            except Refusal as refusal:
                return refusal

        def finish(result: T | Refusal) -> None:
            if isinstance(result, Refusal):
                self._method.setText(str(result))
                announce(self._method, str(result))
            else:
                show(aim, result)

        self._progress.start(attempt, finish)

    def work_out(self) -> None:
        """The old lines go at once, since their actions were made for the character as they were."""
        self._ranking = None
        self._table.clear()
        self._now.setText("")
        self._take_button.setEnabled(False)
        step = self._step()
        self._start(lambda who, scene, aim, report: rank_options(who, scene, aim, step, report), self._show)

    def _show(self, aim: Aim, ranking: Ranking) -> None:
        self._ranking = ranking
        self._now.setText(tr("As they are now: {figure}", figure=aim.figure(ranking.now)))
        announce(self._now, self._now.text())
        for each in ranking.options:
            line = self._table.add_line(str(each.rank), each.option.label, aim.gain(ranking.now, each.result))
            is_gain = each.result.is_clearly_above(ranking.now)
            tone = "good" if is_gain else "bad" if each.result.differs_from(ranking.now) else "muted"
            line.setForeground(2, theme.colour(tone))
        if first := self._table.topLevelItem(0):
            self._table.setCurrentItem(first)
        self._take_button.setEnabled(bool(ranking.options))
        if not ranking.options:
            self._method.setText(tr("This step has nothing left to choose."))
        elif ranking.now.fights and ranking.now.chance > _ONE_SIDED:
            self._method.setText(tr("This fight is too easy to show much. Pick a stronger opponent, or more of them."))
        elif ranking.now.fights and all(each.result.chance < 1 - _ONE_SIDED for each in ranking.options):
            self._method.setText(tr("This fight is too hard to show much. Pick a weaker opponent."))
        elif fights := ranking.now.fights:
            method = trn(
                "From {count} fight each, alone and rested. Options that are too close to call share a rank.",
                "From {count} fights each, alone and rested. Options that are too close to call share a rank.",
                fights,
            )
            self._method.setText(method)
        else:
            self._method.setText(tr("These odds are exact."))

    def _take(self) -> None:
        if self._ranking and (line := self._table.currentItem()):
            option = self._ranking.options[self._table.indexOfTopLevelItem(line)].option
            self._bind.do(option.label, option.action, self._take_button)

    def _suggest(self) -> None:
        self._start(suggest, self._offer)

    def _offer(self, aim: Aim, suggestion: Suggestion) -> None:
        table = AdviceTable(tr("Suggested choices"), (tr("Choice"), tr("Why")), (1,))
        for option, reason in suggestion.steps:
            table.add_line(option.label, reason)
        total = Label(tr("All together: {gain}", gain=aim.gain(suggestion.before, suggestion.after)), "heading")
        answer = (tr("Take them"), partial(self._bind.do_or_refuse, tr("Suggest"), suggestion.take))
        Dialog(
            self.window(), tr("Suggested choices"), total, (table, 1), answers=(answer,), width=900, height=460
        ).open()
