"""What the cards of attacks, checks and turns have in common."""

from collections.abc import Callable
from typing import Any

from PySide6.QtWidgets import QCheckBox

from gritdesk_rules.combat.drop_in import drop_in_of
from gritdesk_rules.games.dicepool.character import DicepoolCharacter
from gritdesk_rules.games.dicepool.combat import odds
from gritdesk_rules.games.dicepool.combat.rolling import Modifier, Roller, threshold
from gritdesk_rules.model.documents import Document
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.model.ruleset import Ruleset
from gritdesk_rules.text.language import tr
from gritdesk_rules.text.words import percent
from gritdesk_ui.binding.binder import B, Binder, D
from gritdesk_ui.widgets.inputs.controls import Stepper, check_box
from gritdesk_ui.widgets.layout import STRETCH, row
from gritdesk_ui.widgets.text import Label, set_tip


class ModifierFields:
    def __init__(self, bind: Binder[Any]) -> None:
        self._dice = Stepper(tr("Situational dice"), 0, -9, 9, signed=True)
        self._successes = Stepper(tr("Situational successes"), 0, -9, 9, signed=True)
        bind.follow(self._dice, self._successes)
        self.layout = row(
            Label(tr("Extra dice"), "small", "muted"),
            self._dice,
            STRETCH,
            Label(tr("Extra successes"), "small", "muted"),
            self._successes,
        )

    def value(self) -> Modifier:
        return Modifier(self._dice.value(), self._successes.value())


def surprise_box(bind: Binder[D], defender: Callable[[D], Document | None]) -> QCheckBox:
    """In view, and able to be ticked, only while the defender's hits go to a drop-in."""
    box = check_box(tr("Surprise"), tip=tr("A hit from ambush adds the bonus 6 on the horror track."))
    bind.follow(box)

    def applies(document: D) -> bool:
        who = defender(document)
        return isinstance(who, DicepoolCharacter) and drop_in_of(who, bind.scene) is not None

    bind.watch(applies, lambda _: box.setChecked(False))
    return bind.shown(box, applies)


def guard(bind: Binder[D], control: B, check: Callable[[D], object], tip: Callable[[Ruleset], str] | None = None) -> B:
    """Disabled while `check` refuses. Unlike `Binder.button`, it does not try the whole action out after each click."""

    def state(document: D) -> tuple[bool, str]:
        try:
            check(document)
        except Refusal as refusal:
            return False, str(refusal)
        return True, tip(bind.rules) if tip else ""

    def show(now: tuple[bool, str]) -> None:
        control.setEnabled(now[0])
        set_tip(control, now[1])

    bind.watch(state, show)
    return control


def roller_text(roller: Roller, rules: Ruleset) -> str:
    scoring = tr(
        "A die scores on {face}+, and a 1 takes one away. Fumble: {chance}.",
        face=threshold(rules),
        chance=percent(odds.fumble_chance(roller, rules)),
    )
    return f"{roller.text}\n{scoring}"
