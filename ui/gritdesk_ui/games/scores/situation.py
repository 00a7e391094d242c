"""What is declared before a roll, and the row of boosts with their chances."""

from dataclasses import dataclass
from typing import Any, Protocol

from PySide6.QtWidgets import QLayout

from gritdesk_rules.actions.scene import Action
from gritdesk_rules.games.scores.combat import rolling
from gritdesk_rules.games.scores.combat.rolling import Situation
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.text.language import tr
from gritdesk_rules.text.words import percent
from gritdesk_ui.binding.binder import Binder
from gritdesk_ui.widgets.inputs.controls import Select, Stepper, check_box
from gritdesk_ui.widgets.layout import STRETCH, column, row
from gritdesk_ui.widgets.text import Label, set_tip
from gritdesk_ui.widgets.trackers.buttons import Look, TileButton
from gritdesk_ui.widgets.usual import Usual, usual

STEPS = range(4)  # no boost, and the three that there are


@dataclass(frozen=True)
class Outlook:
    chance: float | None  # None where it cannot be known
    cost: int
    grt: int  # that there is to pay with
    working: str


class Rollable(Protocol):
    def outlook(self, declared: Situation) -> Outlook:
        """Raises Refusal if the roll cannot be made."""

    def action(self, declared: Situation) -> Action[Any]: ...


def boost_labels(bind: Binder[Any]) -> list[str]:
    boosts = rolling.boost_steps(bind.rules)[1:]
    return [tr("No boost"), *(tr("Boost +{boost}", boost=boost) for boost in boosts)]


class SituationFields:
    def __init__(self, bind: Binder[Any]) -> None:
        self._bind = bind
        self._helped = check_box(tr("Helped"), tip=tr("Someone lends a hand."))
        self._advantage = check_box(tr("Advantage"), tip=tr("Roll twice and keep the higher."))
        self._disadvantage = check_box(tr("Disadvantage"), tip=tr("Roll twice and keep the lower."))
        self._modifier = Stepper(tr("Situational modifier"), 0, -20, 20, signed=True)
        self._second: Select[int | None] = Select(tr("Boost of a second die"), letters=10)
        set_tip(self._second, tr("With advantage or disadvantage, each die is boosted and paid for on its own."))
        bind.watch(self._second_options, self._second.set_options)
        bind.follow(self._helped, self._advantage, self._disadvantage, self._modifier, self._second)
        self.layout = column(
            row(self._helped, self._advantage, self._disadvantage, STRETCH, gap=8),
            row(Label(tr("Modifier"), "small", "muted"), self._modifier, (self._second, 1)),
            gap=2,
        )

    def _second_options(self, _: object) -> list[tuple[str, int | None]]:
        own = ((tr("A second die: +{boost}", boost=boost), boost) for boost in rolling.boost_steps(self._bind.rules))
        return [(tr("A second die: same boost"), None), *own]

    def value(self, step: int = 0) -> Situation:
        boost = rolling.boost_steps(self._bind.rules)[step]
        second = self._second.value()
        return Situation(
            self._helped.isChecked(),
            self._advantage.isChecked(),
            self._disadvantage.isChecked(),
            self._modifier.value(),
            (boost, boost if second is None else second),
        )


class BoostTile(TileButton):
    """Shows a roll's chance at one boost. A click makes the roll. A small one stands under a column's heading."""

    def __init__(
        self, bind: Binder[Any], name: str, step: int, roll: Rollable, situation: SituationFields, small: bool = False
    ) -> None:
        super().__init__(name, 30 if small else 66, 44)
        self._bind = bind
        self._name = name
        self._step = step
        self._small = small
        self._roll = roll
        self._situation = situation
        self.working = ""
        bind.watch(self._spoken_name, self.setAccessibleName)
        bind.watch(self._foresee, self._show)
        self.clicked.connect(self._make_roll)

    def _spoken_name(self, _: object) -> str:
        return tr("{roll}, boost {boost}", roll=self._name, boost=rolling.boost_steps(self._bind.rules)[self._step])

    def _foresee(self, _: object) -> tuple[Look, bool, str]:
        declared = self._situation.value(self._step)
        title = tr("Roll +{boost}", boost=declared.boosts[0]) if self._step else tr("Roll")
        try:
            ahead = self._roll.outlook(declared)
        except Refusal as refusal:
            return Look("" if self._small else title, value="–"), False, str(refusal)
        value = tr("Roll") if ahead.chance is None else percent(ahead.chance)
        price = tr("{cost} GRT", cost=ahead.cost) if ahead.cost else tr("free")
        look = Look(value=value, tone="accent") if self._small else Look(title, price, value, tone="accent")
        tip = tr("{working}. Costs {cost} GRT of {grt}.", working=ahead.working, cost=ahead.cost, grt=ahead.grt)
        return look, ahead.cost <= ahead.grt, tip if ahead.cost else f"{ahead.working}."

    def _show(self, state: tuple[Look, bool, str]) -> None:
        look, enabled, tip = state
        if look != self.look:  # the tooltip changes with every GRT spent, and the face seldom
            self.set_look(look)
        self.setEnabled(enabled)
        self.working = tip
        set_tip(self, tip)

    def _make_roll(self) -> None:
        self._bind.do(self._name, self._roll.action(self._situation.value(self._step)), self)


def boost_row(bind: Binder[Any], name: str, roll: Rollable, situation: SituationFields) -> QLayout:
    """The four tiles, over the working or the reason why there is no roll."""
    tiles = [BoostTile(bind, name, step, roll, situation) for step in STEPS]
    usual(Usual.ROLL, tiles[0])
    return column(row(*tiles, gap=3), bind.working(lambda _: tiles[0].working), gap=2)
