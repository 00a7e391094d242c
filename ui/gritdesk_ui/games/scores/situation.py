"""What is declared before a roll, and the row of boosts with their chances."""

from collections.abc import Callable
from typing import Any

from PySide6.QtWidgets import QLayout, QWidget

from gritdesk_rules.core.errors import Refusal
from gritdesk_rules.core.scene import Action
from gritdesk_rules.core.words import percent
from gritdesk_rules.scores import rolling
from gritdesk_rules.scores.rolling import Situation
from gritdesk_ui.binding.binder import Binder
from gritdesk_ui.widgets.inputs import Segmented, Select, Stepper, check_box
from gritdesk_ui.widgets.layout import STRETCH, column, row
from gritdesk_ui.widgets.text import Label, set_tip
from gritdesk_ui.widgets.trackers import Look, TileButton

# For a situation: the chance of success, if it may be shown; the GRT that it costs and that there is; the working.
Outlook = Callable[[Situation], tuple[float | None, int, int, str]]
Rolling = Callable[[Situation], Action[Any]]


def boost_picker(bind: Binder[Any]) -> Segmented[int]:
    """Its value is the step, from 0 to 3."""
    picker = Segmented([(str(step), step) for step in range(4)], look="tight", name="Boost")
    bind.watch(lambda _: [f"+{n}" if n else "No boost" for n in rolling.boost_steps(bind.rules)], picker.set_labels)
    bind.follow(picker)
    return picker


class SituationFields:
    def __init__(self, bind: Binder[Any]) -> None:
        self._bind = bind
        self._boxes = [check_box(text) for text in ("Help", "Advantage", "Disadvantage")]
        self._modifier = Stepper("Situational modifier", 0, -20, 20, signed=True)
        self._second: Select[int] = Select("Boost of a second die", letters=12)
        set_tip(self._second, "With advantage or disadvantage, each die is boosted and paid for on its own.")
        steps = ("Second die: same boost", "Second die: no boost", *(f"Second die: boost step {n}" for n in (1, 2, 3)))
        self._second.set_options(zip(steps, range(-1, 4), strict=True))
        bind.follow(*self._boxes, self._modifier, self._second)
        self.layout = column(
            row(*self._boxes, STRETCH, gap=10),
            row(Label("Modifier", "small", "muted"), self._modifier, (self._second, 1)),
            gap=2,
        )

    def value(self, step: int = 0) -> Situation:
        boosts, second = rolling.boost_steps(self._bind.rules), self._second.value()
        helped, up, down = (box.isChecked() for box in self._boxes)
        return Situation(
            helped, up, down, self._modifier.value(), (boosts[step], boosts[step if second < 0 else second])
        )

    def tiles(
        self, name: str, outlook: Outlook, action: Rolling, titled: bool = True, within: Binder[Any] | None = None
    ) -> list[QWidget]:
        """One for each boost. It shows its chance, and a click makes the roll."""
        return [self._tile(within or self._bind, name, step, outlook, action, titled) for step in range(4)]

    def _tile(
        self, bind: Binder[Any], name: str, step: int, outlook: Outlook, action: Rolling, titled: bool
    ) -> QWidget:
        tile = TileButton(f"{name}, boost {step}", 66 if titled else 32, 44)

        def state(_: object) -> tuple[Look, bool, str]:
            situation = self.value(step)
            title = (f"Boost +{situation.boosts[0]}" if step else "No boost") * titled
            try:
                chance, cost, has, working = outlook(situation)
            except Refusal as refusal:
                return Look(title, value="–"), False, str(refusal)
            look = Look(title, f"{cost} GRT" * titled, "Roll" if chance is None else percent(chance), tone="accent")
            return look, cost <= has, working and f"{working}. Costs {cost} GRT of {has}."

        def show(now: tuple[Look, bool, str]) -> None:
            if now[0] != tile.look:  # the tooltip changes with every GRT spent, and the face seldom
                tile.set_look(now[0])
            tile.setEnabled(now[1])
            set_tip(tile, now[2])

        bind.watch(state, show)
        tile.clicked.connect(lambda: bind.do(name, action(self.value(step)), tile))
        return tile

    def row_of(self, name: str, outlook: Outlook, action: Rolling) -> QLayout:
        tiles = self.tiles(name, outlook, action)
        working = self._bind.working(lambda _: tiles[0].accessibleDescription())
        return column(row(*tiles, gap=3), working, gap=2)
