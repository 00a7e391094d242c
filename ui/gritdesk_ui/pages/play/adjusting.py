"""The dialog in which a number is adjusted because the GM says so, or a condition is changed."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from functools import partial
from typing import Any

from PySide6.QtWidgets import QLayout, QWidget

from gritdesk_rules.actions import conditions
from gritdesk_rules.actions.conditions import DURATION_NAMES, targets_of
from gritdesk_rules.content.effects import Effect, bonus_fields
from gritdesk_rules.model.base import parse
from gritdesk_rules.model.documents import Character
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.model.rows import ConditionRow, Duration
from gritdesk_rules.text.language import shown, tr
from gritdesk_rules.text.words import match, numeral, signed
from gritdesk_ui import theme
from gritdesk_ui.binding.binder import Binder
from gritdesk_ui.widgets.dialog import Dialog
from gritdesk_ui.widgets.inputs.controls import Select, Stepper, line_edit, number_edit
from gritdesk_ui.widgets.layout import Part, captioned, column, row
from gritdesk_ui.widgets.text import set_shown

_DICE = (3, 4, 6, 8, 10, 12, 20, 30)
_COUNTED: tuple[Duration, ...] = ("rounds", "hours")
_MOST_BONUS = 99


class _How(Enum):
    ADD = auto()
    SET = auto()
    ADVANTAGE = auto()
    DISADVANTAGE = auto()


@dataclass(frozen=True)
class Adjustable:
    """What the sheet knows about the targets of a game's effects."""

    names: Callable[[], Mapping[str, str]] = dict
    dice: Sequence[str] = ()  # the targets that are set to a die
    can_be_set: Callable[[str], bool] = lambda target: False

    def name_of(self, target: str) -> str:
        return self.names().get(target) or shown(target)

    def effect_text(self, effect: Effect) -> str:
        if effect.set_to is not None and effect.to in self.dice:
            return tr("{target} is {value}", target=self.name_of(effect.to), value=f"d{effect.set_to}")
        return effect.text(self.names())


class _EffectFields:
    def __init__(
        self, character: Character, adjustable: Adjustable, targets: Sequence[str], old: Effect | None
    ) -> None:
        self._adjustable = adjustable
        self._targets = targets_of(character)
        self._old = old
        options = [(adjustable.name_of(each) if each else tr("No number"), each) for each in targets]
        self.target = Select(tr("Changes"), options, letters=12)
        self.how: Select[_How] = Select(tr("How"), letters=10)
        self.value = number_edit(tr("Value"))
        self.value.setFixedWidth(theme.px(72))
        if old:
            self.target.set_value(old.to)
        self._offer_ways()
        if old:
            self._show(old)
        self.target.on_choice(lambda _: self._offer_ways())
        self.how.on_choice(lambda _: self._enable_value())
        cells = ((captioned(tr("Changes"), self.target), 1), (captioned(tr("How"), self.how), 1))
        self.layout = row(*cells, captioned(tr("Value"), self.value))

    def _show(self, effect: Effect) -> None:
        if effect.set_to is not None:
            self.how.set_value(_How.SET)
            self.value.setText(f"d{effect.set_to}" if effect.to in self._adjustable.dice else numeral(effect.set_to))
        elif effect.edge:
            self.how.set_value(_How.ADVANTAGE if effect.edge == "advantage" else _How.DISADVANTAGE)
        else:
            self.value.setText(effect.dice or signed(effect.bonus))
        self._enable_value()

    def _offer_ways(self) -> None:
        target = self.target.value()
        ways = [(tr("Add to it"), _How.ADD)]
        if target and self._adjustable.can_be_set(target):
            ways.append((tr("Set it to"), _How.SET))
        rolls = self._targets.rolls
        if self._targets.has_advantage and (rolls is None or target in (*rolls, *self._targets.checks)):
            ways += [(tr("Advantage"), _How.ADVANTAGE), (tr("Disadvantage"), _How.DISADVANTAGE)]
        self.how.set_options(ways)
        self.how.setEnabled(bool(target))
        self._enable_value()

    def _enable_value(self) -> None:
        self.value.setEnabled(bool(self.target.value()) and self.how.value() in (_How.ADD, _How.SET))
        is_die = self.target.value() in self._adjustable.dice
        self.value.setPlaceholderText("+2" if self.how.value() == _How.ADD else "d6" if is_die else "12")

    def effect(self) -> Effect | None:
        if not (target := self.target.value()):
            return None
        old = self._old
        limits = {"only_on": old.only_on, "except_on": old.except_on} if old and old.to == target else {}
        return parse(Effect, {"to": target, **limits, **self._change(target)})

    def _change(self, target: str) -> dict[str, Any]:
        how = self.how.value()
        if how in (_How.ADVANTAGE, _How.DISADVANTAGE):
            return {"edge": "advantage" if how == _How.ADVANTAGE else "disadvantage"}
        if not (text := re.sub("[−–]", "-", "".join(self.value.text().lower().split()))):
            raise Refusal(tr("Type a value, such as +2."))
        is_die = target in self._adjustable.dice
        # "=12" sets a number, and a bare "d6" a die, whichever way is picked.
        if how == _How.SET or text.startswith("=") or (is_die and text[0] in "dw"):
            if not self._adjustable.can_be_set(target):
                raise Refusal(tr("{target} can only be added to.", target=self._adjustable.name_of(target)))
            return {"set_to": _sides(text) if is_die else _whole_number(text.removeprefix("="), 999)}
        if "dice" in (fields := bonus_fields(text)) and not match(target, self._targets.take_dice):
            raise Refusal(tr("{target} takes a number as its bonus, and no dice", target=shown(target)))
        if "bonus" not in fields:
            return fields
        if not (bonus := _whole_number(text, _MOST_BONUS)):
            raise Refusal(tr("Adding 0 changes nothing."))
        return {"bonus": bonus}


def _whole_number(text: str, most: int) -> int:
    if not re.fullmatch("[-+]?[0-9]{1,9}", text) or abs(int(text)) > most:
        raise Refusal(tr("Give a number from {low} to {high}.", low=numeral(-most), high=most))
    return int(text)


def _sides(text: str) -> int:
    found = re.fullmatch("=?(?:1?[dw])?([0-9]{1,3})", text)
    if not found or int(found[1]) not in _DICE:
        raise Refusal(tr("Type a die, such as d6."))
    return int(found[1])


class _DurationFields:
    def __init__(self, lasts: Duration, left: int) -> None:
        self.lasts: Select[Duration] = Select(tr("Lasts"), ((name, key) for key, name in DURATION_NAMES.items()))
        self.lasts.set_value(lasts)
        self._left = Stepper(tr("Rounds or hours left"), left or 3, 1, 9999)
        self.lasts.on_choice(lambda _: self._show_count())
        self._show_count()
        self.layout = captioned(tr("Lasts"), row((self.lasts, 1), self._left))

    def _show_count(self) -> None:
        set_shown(self._left, self.lasts.value() in _COUNTED)

    def left(self) -> int:
        return self._left.value() if self.lasts.value() in _COUNTED else 0


def all_targets(character: Character) -> list[str]:
    targets = targets_of(character)
    return [*targets.numbers, *targets.checks]


def ask_for_adjustment(
    bind: Binder[Any], parent: QWidget, adjustable: Adjustable, title: str, targets: Sequence[str], *above: Part
) -> Dialog:
    effect = _EffectFields(bind.doc, adjustable, targets, None)
    name = line_edit(tr("Name of the adjustment"), placeholder=tr("Such as a spell or high ground"))
    duration = _DurationFields("this fight", 0)

    def accept() -> None:
        if change := effect.effect():
            lasts = duration.lasts.value()
            action = partial(conditions.adjust, effect=change, name=name.text(), lasts=lasts, left=duration.left())
            bind.do_or_refuse(title, action)

    form = column(effect.layout, _named(name, duration))
    dialog = Dialog(parent.window(), title, *above, form, answers=((tr("Adjust"), accept),), width=500)
    dialog.open()
    effect.value.setFocus()
    return dialog


def ask_to_change(bind: Binder[Any], parent: QWidget, adjustable: Adjustable, old: ConditionRow) -> None:
    """One of the game's own conditions keeps its name and effects."""
    first = next(iter(old.effects), None)
    targets = dict.fromkeys(["", *all_targets(bind.doc), first.to if first else ""])
    effect = None if old.entry else _EffectFields(bind.doc, adjustable, list(targets), first)
    name = line_edit(tr("Name of the adjustment"), old.shown_name)
    name.setEnabled(not old.entry)
    duration = _DurationFields(old.lasts, old.left)
    count = Stepper(tr("Times"), old.count, 1, 99)
    title = tr("Change {condition}", condition=old.shown_name)

    def accept() -> None:
        row = old.but(count=count.value())
        if not old.timed_by_game:
            row = row.but(lasts=duration.lasts.value(), left=duration.left())
        if effect:
            if not name.text().strip():
                raise Refusal(tr("Give it a name."))
            row = row.but(name=name.text(), effects=(*filter(None, [effect.effect()]), *old.effects[1:]))
        bind.do_or_refuse(title, partial(conditions.change_condition, row=row))

    last_line = row((_named(name, None if old.timed_by_game else duration), 1), captioned(tr("Times"), count))
    form = column(effect.layout if effect else None, last_line)
    Dialog(parent.window(), title, form, answers=((tr("Save"), accept),), width=560).open()


def _named(name: QWidget, duration: _DurationFields | None) -> QLayout:
    return row((captioned(tr("Name"), name), 1), (duration.layout, 1) if duration else None)
