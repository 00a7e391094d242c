"""How a prepared encounter is likely to go. It is worked out again after every change, while it is in view."""

from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QLayout, QWidget

from gritdesk.forecasting import WORKERS_BESIDE_A_WINDOW, Workers
from gritdesk_rules.combat import plans
from gritdesk_rules.combat.forecast.simulation import LONGEST_FIGHT, USUAL_ROUNDS, Matchup, matchup_of
from gritdesk_rules.combat.forecast.tally import Tally
from gritdesk_rules.combat.forecast.wording import estimate, length_text, margin_text, outcome_chances, verdict
from gritdesk_rules.model.documents import Party
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.text.language import tr
from gritdesk_rules.text.words import listed
from gritdesk_ui.binding.binder import Binder, or_reason
from gritdesk_ui.pages.prepare.sizing import SizingCard
from gritdesk_ui.tasks import Report, Task
from gritdesk_ui.widgets.accessibility.speech import announce
from gritdesk_ui.widgets.charts.estimates import Estimate, Estimates
from gritdesk_ui.widgets.inputs.controls import Stepper, check_box
from gritdesk_ui.widgets.layout import GAP, STRETCH, card, column, holder, row
from gritdesk_ui.widgets.text import RIGHT, Label, Paragraph

FIGHTS = 1000
_PAUSE = 200  # milliseconds without a change, so that a run of clicks starts one forecast
_FIRST_FIGURE = 10  # fights


def _work(matchup: Matchup, report: Report) -> Tally:
    with Workers(WORKERS_BESIDE_A_WINDOW) as workers:
        for tally in workers.forecast(matchup, FIGHTS, "window"):
            report(tally)
    return tally


class ForecastCard(QWidget):
    def __init__(self, bind: Binder[Party], plan: str) -> None:
        super().__init__()
        self._bind = bind
        self._plan = plan
        self._matchup: Matchup | None = None
        self.tally: Tally | None = None
        self._task = Task(self)
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE)
        self._task.progressed.connect(self._show)
        self._pause.timeout.connect(self._start)
        self._verdict = Label("", "heading", fill=True, align=RIGHT)
        self._outcomes = Estimates(tr("Outcomes"), large=True)
        self._falls = Estimates(tr("Chance of going down"))
        self._length = Label("", "bold", fill=True)
        self._margin = Paragraph(tone="text")
        self._tactics = Paragraph()
        self._rounds = Stepper(tr("Rounds to last"), USUAL_ROUNDS, 1, LONGEST_FIGHT)
        self._timing = holder(row(Label(tr("Rounds to last")), self._rounds, STRETCH))
        self._rested = check_box(
            tr("Rested first"), tip=tr("Otherwise the members start as they are now, wounds and all.")
        )
        bind.follow(self._rounds, self._rested)
        self._figures = holder(self._figures_layout())
        parts = (self._figures, self._margin, bind.paragraph(self._left_out, tone="warn"), self._tactics)
        read = bind.once(or_reason(self._read))
        forecast = card(tr("Forecast"), *parts, beside=[self._rested, (self._verdict, 1)], gap=4)
        self.setLayout(column(forecast, SizingCard(bind, plan, read), gap=GAP))
        bind.watch(read, self._change)

    @property
    def result(self) -> tuple[Matchup, Tally] | None:
        """As far as it has got."""
        return (self._matchup, self.tally) if self._matchup and self.tally else None

    def _figures_layout(self) -> QLayout:
        falls = Label(tr("Chance of going down"), "tag", "muted")
        return column(self._timing, self._outcomes, self._length, falls, self._falls, gap=4)

    def _read(self, party: Party) -> Matchup:
        return matchup_of(
            party, self._bind.scene, plans.plan_of(party, self._plan), self._rounds.value(), self._rested.isChecked()
        )

    def _left_out(self, party: Party) -> str:
        scene = self._bind.scene
        referee = scene.games[plans.plan_of(party, self._plan).game].referee
        names = [each.title for each in scene.members(party) if not referee.fits(each)]
        return tr("Left out, since these rules do not reach them: {names}.", names=listed(names)) if names else ""

    def _change(self, matchup: Matchup | str) -> None:
        if matchup == self._matchup:
            return
        self._task.cancel()
        self._matchup = None
        self.tally = None
        self._verdict.setText("")
        self._figures.setVisible(isinstance(matchup, Matchup))
        if isinstance(matchup, str):
            self._margin.setText(matchup)
            self._tactics.setText("")
            return
        self._matchup = matchup
        self._timing.setVisible(matchup.timed)
        self._length.setVisible(not matchup.timed)
        self._tactics.setText(matchup.statement)
        self._outcomes.show_estimates([Estimate(each.label) for each in outcome_chances(matchup, Tally(1))])
        self._falls.show_estimates([Estimate(each.title) for each in matchup.members])
        self._length.setText("")
        self._margin.setText(tr("Playing the fight…"))
        self._pause.start()

    def _start(self) -> None:
        if self._matchup and self.isVisible():
            self._task.start(partial(_work, self._matchup), self._finish, self._refuse)

    def _show(self, tally: Tally) -> None:
        if not self._matchup or tally.fights < _FIRST_FIGURE:
            return
        self.tally = tally
        (word, tone) = verdict(tally)
        self._verdict.setText(word)
        self._verdict.set_tone(tone)
        outcomes = [(each.label, each.probability, each.tone) for each in outcome_chances(self._matchup, tally)]
        falls = [(each.title, chance, "warn") for each, chance in zip(self._matchup.members, tally.down, strict=True)]
        for view, rows in ((self._outcomes, outcomes), (self._falls, falls)):
            view.show_estimates(
                [
                    Estimate(label, estimate(chance), chance, tally.interval(chance), tone)
                    for label, chance, tone in rows
                ]
            )
        self._length.setText(length_text(self._matchup, tally))
        self._margin.setText(margin_text(tally))

    def _finish(self, tally: Tally) -> None:
        self._show(tally)
        announce(self._verdict, f"{self._verdict.text()}. {self._outcomes.accessibleDescription()}")

    def _refuse(self, refusal: Refusal) -> None:
        self._margin.setText(str(refusal))

    def showEvent(self, event: QShowEvent) -> None:
        if not self._task.running and (not self.tally or self.tally.fights < FIGHTS):
            self._pause.start()

    def hideEvent(self, event: QHideEvent) -> None:
        self._task.cancel()
