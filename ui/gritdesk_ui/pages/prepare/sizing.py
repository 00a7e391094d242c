"""Finding the number of opponents that gives a chosen risk."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QHideEvent

from gritdesk_rules.combat import plans
from gritdesk_rules.combat.forecast.simulation import Matchup
from gritdesk_rules.combat.forecast.sizing import Risk, Sizing, size
from gritdesk_rules.combat.forecast.wording import estimate
from gritdesk_rules.combat.referee import referee_of
from gritdesk_rules.model.documents import Party
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.text.language import tr
from gritdesk_ui.binding.binder import Binder
from gritdesk_ui.tasks import Steps
from gritdesk_ui.widgets.accessibility.speech import announce
from gritdesk_ui.widgets.inputs.controls import Select, Stepper, button
from gritdesk_ui.widgets.layout import Surface, column, row
from gritdesk_ui.widgets.text import Label, Paragraph

_RISKS = ((tr("that anyone goes down"), Risk.ANYONE_DOWN), (tr("of not winning"), Risk.NO_WIN))


class SizingCard(Surface):
    def __init__(self, bind: Binder[Party], plan: str, read: Callable[[Party], Matchup | str]) -> None:
        self._bind = bind
        self._plan = plan
        self._read = read
        self._group: Select[str] = Select(tr("Opponents to count"), letters=8)
        self._most = Stepper(tr("Risk in percent"), 25, 1, 95)
        self._risk = Select(tr("Kind of risk"), _RISKS, 8)
        self._answer = Paragraph(tone="text")
        self._find = button(tr("Find"), self._start, name=tr("Find the number"))
        self._use = button("", self._apply, look="primary", name=tr("Use that number"))
        self._found: Sizing | None = None
        super().__init__(
            column(
                row(Label(tr("How many?"), "heading"), (self._group, 1), self._find),
                row(Label(tr("At most")), self._most, Label("%"), (self._risk, 1), gap=4),
                row((self._answer, 1), self._use),
                gap=4,
            )
        )
        self._task = Steps(self)
        self._task.progressed.connect(self._show_trial)
        bind.watch(self._options, self._group.set_options)
        bind.watch(read, self._forget)
        bind.shown(self, lambda party: isinstance(read(party), Matchup))
        for changed in (self._group.activated, self._risk.activated, self._most.edited):
            changed.connect(self._forget)

    def _options(self, party: Party) -> list[tuple[str, str]]:
        plan = plans.plan_of(party, self._plan)
        referee = referee_of(self._bind.scene.games[plan.game])
        return [(each.stats(referee).shown_name, each.id) for each in plan.groups]

    def _forget(self, _: object = None) -> None:
        self._task.cancel()
        self._found = None
        self._answer.setText("")
        self._use.hide()

    def _start(self) -> None:
        self._forget()
        if isinstance(matchup := self._read(self._bind.doc), Matchup):
            self._show_trial(1)
            most = self._most.value() / 100
            work = size(matchup, self._bind.scene.games, self._group.value(), self._risk.value(), most)
            self._task.start(work, self._finish, self._refuse)

    def _show_trial(self, count: int) -> None:
        self._answer.setText(tr("Trying {number}…", number=count))

    def _finish(self, found: Sizing) -> None:
        self._found = found
        if found.too_many:
            text = tr("Even one is too many: the risk is about {risk}.", risk=estimate(found.risk))
        else:
            text = tr("With {number}, the risk is about {risk}.", number=found.count, risk=estimate(found.risk))
        self._answer.setText(text)
        announce(self._answer, text)
        self._use.setText(tr("Use {number}", number=found.count))
        self._use.setVisible(found.count != plans.plan_of(self._bind.doc, self._plan).group(self._group.value()).count)

    def _refuse(self, refusal: Refusal) -> None:
        self._answer.setText(str(refusal))

    def _apply(self) -> None:
        if self._found:
            action = partial(plans.change_group, plan=self._plan, group=self._group.value(), count=self._found.count)
            self._bind.do(tr("Change the number of opponents"), action)

    def hideEvent(self, event: QHideEvent) -> None:
        if self._task.running:
            self._forget()
