"""How a prepared encounter is likely to go. It is worked out again after every change, while it is in view."""

from collections.abc import Generator

from PySide6.QtCore import QTimer
from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QLayout, QWidget

from gritdesk_rules.actions.scene import Games
from gritdesk_rules.combat import plans
from gritdesk_rules.combat.context import Style
from gritdesk_rules.combat.forecast import wording
from gritdesk_rules.combat.forecast.simulation import (
    LONGEST_FIGHT,
    USUAL_ROUNDS,
    Forecast,
    Matchup,
    matchup_of,
    running_forecasts,
)
from gritdesk_rules.combat.forecast.tally import Tally
from gritdesk_rules.combat.referee import referee_of
from gritdesk_rules.model.documents import Party
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.text.language import tr
from gritdesk_rules.text.words import listed
from gritdesk_ui.binding.binder import Binder, or_reason
from gritdesk_ui.pages.prepare.sizing import SizingCard
from gritdesk_ui.tasks import Steps
from gritdesk_ui.widgets.accessibility.speech import announce
from gritdesk_ui.widgets.charts.estimates import Estimate, Estimates
from gritdesk_ui.widgets.inputs.controls import Stepper, check_box
from gritdesk_ui.widgets.layout import GAP, STRETCH, card, column, holder, row
from gritdesk_ui.widgets.text import RIGHT, Label, Paragraph, set_tip

FIGHTS = 1000
_PAUSE = 200  # milliseconds without a change, so that a run of clicks starts one forecast


def _work(matchup: Matchup, games: Games) -> Generator[Forecast, None, Forecast]:
    for forecast in running_forecasts(matchup, games, "window", FIGHTS):
        yield forecast
    return forecast


class ForecastCard(QWidget):
    def __init__(self, bind: Binder[Party], plan: str) -> None:
        super().__init__()
        self._bind = bind
        self._plan = plan
        self._matchup: Matchup | None = None
        self.result: Forecast | None = None  # as far as it has got
        self._task = Steps(self)
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE)
        self._task.progressed.connect(self._show)
        self._pause.timeout.connect(self._start)
        self._verdict = Label("", "heading", fill=True, align=RIGHT)
        self._outcomes = Estimates(tr("Outcomes"), large=True)
        self._falls = Estimates(tr("Chance of going down"))
        self._main_cost = Paragraph(style="heading", tone="text")
        self._details = Paragraph(style="bold", tone="text")
        self._plain = Paragraph(style="body", tone="text")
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

    def _figures_layout(self) -> QLayout:
        falls = Label(tr("Chance of going down"), "tag", "muted")
        parts = (self._main_cost, self._outcomes, self._details, falls, self._falls, self._plain, self._timing)
        return column(*parts, gap=4)

    def _read(self, party: Party) -> Matchup:
        plan = plans.plan_of(party, self._plan)
        return matchup_of(party, self._bind.scene, plan, self._rounds.value(), self._rested.isChecked(), Style.SENSIBLE)

    def _left_out(self, party: Party) -> str:
        scene = self._bind.scene
        referee = referee_of(scene.games[plans.plan_of(party, self._plan).game])
        names = [each.title for each in scene.members(party) if not referee.fits(each)]
        return tr("Left out, since these rules do not reach them: {names}.", names=listed(names)) if names else ""

    def _change(self, matchup: Matchup | str) -> None:
        if matchup == self._matchup:
            return
        self._task.cancel()
        self._matchup = None
        self.result = None
        self._verdict.setText("")
        self._figures.setVisible(isinstance(matchup, Matchup))
        if isinstance(matchup, str):
            self._margin.setText(matchup)
            self._tactics.setText("")
            return
        self._matchup = matchup
        self._timing.setVisible(bool(matchup.timed_styles))
        self._tactics.setText(tr("Sensible tactics: {statement}", statement=matchup.statement))
        set_tip(self._plain, tr("Plain tactics: {statement}", statement=matchup.statements[Style.PLAIN]))
        self._outcomes.show_estimates([Estimate(each.label) for each in wording.outcome_chances(matchup, Tally(1))])
        self._falls.show_estimates([Estimate(each.title) for each in matchup.members])
        for each in (self._main_cost, self._details, self._plain):
            each.setText("")
        self._margin.setText(tr("Playing the fight…"))
        self._pause.start()

    def _start(self) -> None:
        if self._matchup and self.isVisible():
            self._task.start(_work(self._matchup, self._bind.scene.games), self._finish, self._refuse)

    def _show(self, forecast: Forecast) -> None:
        matchup, tally, plain = forecast
        if plain.fights < min(wording.FIRST_FIGURE, FIGHTS):
            return
        self.result = forecast
        word, tone = wording.verdict(matchup, tally) or ("", "plain")
        self._verdict.setText(word)
        self._verdict.set_tone(tone if word else "text")
        outcomes = [(each.label, each.probability, each.tone) for each in wording.outcome_chances(matchup, tally)]
        falls = [(each.title, chance, "warn") for each, chance in zip(matchup.members, tally.down, strict=True)]
        for view, rows in ((self._outcomes, outcomes), (self._falls, falls)):
            view.show_estimates(
                [
                    Estimate(label, wording.estimate(chance, tally), chance, tally.interval(chance), tone)
                    for label, chance, tone in rows
                ]
            )
        costs = wording.cost_text(tally)
        # Where the party's reserve keeps it standing, what a fight costs says more than who wins.
        self._main_cost.setText(costs if matchup.reserve else "")
        length = wording.length_text(matchup, tally)
        self._details.setText(length if matchup.reserve else f"{length} {costs}")
        self._plain.setText(wording.plain_text(matchup, plain))
        self._margin.setText(wording.margin_text(tally))

    def _finish(self, forecast: Forecast) -> None:
        self._show(forecast)
        announce(self._verdict, f"{self._verdict.text()}. {self._outcomes.accessibleDescription()}")

    def _refuse(self, refusal: Refusal) -> None:
        self._margin.setText(str(refusal))

    def showEvent(self, event: QShowEvent) -> None:
        if not self._task.running and (not self.result or self.result.plain.fights < FIGHTS):
            self._pause.start()

    def hideEvent(self, event: QHideEvent) -> None:
        self._task.cancel()
