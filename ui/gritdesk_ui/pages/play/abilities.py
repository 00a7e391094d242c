"""Abilities, each with its whole text, its cost, its uses and its buttons."""

from functools import partial
from typing import Any

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QLayout, QWidget

from gritdesk_rules.text.language import tr
from gritdesk_ui.binding.binder import Binder, Built
from gritdesk_ui.pages.play.ornaments import is_roomy
from gritdesk_ui.pages.play.parts import Ability, SheetParts
from gritdesk_ui.pages.play.told import Told
from gritdesk_ui.widgets.flow import Flow
from gritdesk_ui.widgets.inputs.controls import button
from gritdesk_ui.widgets.layout import STRETCH, Part, column, row
from gritdesk_ui.widgets.text import RIGHT, Label, Paragraph, no_mnemonic, set_tip
from gritdesk_ui.widgets.trackers.buttons import Box
from gritdesk_ui.widgets.trackers.pool_bar import PoolBar

_MOST_BOXES = 5
_LONGEST_BESIDE_THE_NAME = 14  # letters of a button


class AbilityText(Paragraph):
    def fit_window(self) -> None:
        self.set_style("body" if is_roomy(self) else "small")

    def showEvent(self, event: QShowEvent) -> None:
        self.fit_window()


class AbilityList:
    def __init__(self, bind: Binder[Any], told: Told, parts: SheetParts[Any]) -> None:
        self._bind = bind
        self._told = told

        def read(character: Any) -> dict[str, Ability]:
            return {each.key: each for each in parts.abilities(character)}

        self._abilities = bind.once(bind.per_build(read, parts.abilities_state) if parts.abilities_state else read)
        self.view = bind.part(self._outline, self._list)

    def _outline(self, character: Any) -> list[object]:
        """All that decides which controls there are."""
        return [
            (each.key, each.name, each.group, each.uses and each.uses[1], len(each.moves))
            for each in self._abilities(character).values()
        ]

    def _ability(self, key: str) -> Ability:
        return self._abilities(self._bind.doc)[key]

    def _list(self, part: Binder[Any], _: object) -> Built:
        if not (abilities := self._abilities(self._bind.doc).values()):
            return Paragraph(tr("No abilities yet. They are picked in Build."))
        lines: list[Part] = []
        group = ""
        for ability in abilities:
            if ability.group != group and (group := ability.group):
                lines.append(Label(group.upper(), "tag", "muted"))
            lines.append(self._card(part, ability))
        return column(*lines, gap=5)

    def _card(self, part: Binder[Any], ability: Ability) -> QLayout:
        name = Label(ability.name, "bold", "accent")
        cost = Label("", "small", "muted", fill=True, align=RIGHT)
        text = AbilityText(tone="text")
        buttons = [
            button("", partial(self._use, ability.key, index), look="small") for index in range(len(ability.moves))
        ]

        def show(now: Ability) -> None:
            cost.setText(" · ".join(filter(None, (tr("Active") if now.active else "", now.cost))))
            cost.set_tone("good" if now.active else "muted")
            text.setText(now.text)
            for control, move in zip(buttons, now.moves, strict=True):
                control.setText(no_mnemonic(move.label))
                control.setAccessibleName(_name_of(now, move.label, move.name))
                set_tip(control, move.tip)

        part.watch(lambda _: self._ability(ability.key), show)
        beside = len(buttons) == 1 and len(ability.moves[0].label) <= _LONGEST_BESIDE_THE_NAME
        uses = self._uses(part, ability)
        many_uses = isinstance(uses, PoolBar)
        head = row(name, (cost, 1), None if many_uses else uses, *(buttons if beside else ()), gap=4)
        under = Flow(buttons, filled=False) if buttons and not beside else None
        return column(head, text, uses if many_uses else None, under, gap=2)

    def _use(self, key: str, index: int) -> None:
        ability = self._ability(key)
        move = ability.moves[index]
        name = _name_of(ability, move.label, move.name)
        control = next(each for each in self.view.findChildren(QWidget) if each.accessibleName() == name)
        self._told.do(name, move.action, control)

    def _uses(self, part: Binder[Any], ability: Ability) -> QLayout | PoolBar | None:
        if not ability.uses or not ability.uses[1]:
            return None
        key = ability.key
        if ability.uses[1] <= _MOST_BOXES:
            return row(*(self._box(part, ability, number) for number in range(1, ability.uses[1] + 1)), STRETCH, gap=0)
        bar = PoolBar(tr("Uses of {ability}", ability=ability.name), boxes=True)
        part.painted(bar, lambda _: self._ability(key).uses or (0, 1))
        bar.edited.connect(partial(self._set_uses, key, bar))
        return bar

    def _left(self, key: str) -> int:
        return (self._ability(key).uses or (0, 0))[0]

    def _box(self, part: Binder[Any], ability: Ability, number: int) -> QWidget:
        key = ability.key
        name = tr("{talent}: use {number} is left", talent=ability.name, number=number)
        box = part.painted(Box(name, "accent", size=22, mark="●"), lambda _: self._left(key) >= number)
        box.clicked.connect(lambda: self._set_uses(key, box, number - 1 if self._left(key) == number else number))
        return box

    def _set_uses(self, key: str, control: QWidget, left: int) -> None:
        if set_uses := self._ability(key).set_uses:
            self._bind.do(tr("Correct the uses left"), set_uses(left), control)


def _name_of(ability: Ability, label: str, name: str) -> str:
    return name or tr("{action}: {ability}", action=label, ability=ability.name)
