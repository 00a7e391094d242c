"""The host game's own numbers: as the builder asks for them."""

from functools import partial

from PySide6.QtWidgets import QLayout

from gritdesk_rules.actions.scene import Scene
from gritdesk_rules.games.horror import numbers
from gritdesk_rules.games.horror.build import starting_numbers
from gritdesk_rules.games.horror.character import HorrorCharacter
from gritdesk_rules.text.language import shown, tr
from gritdesk_ui import theme
from gritdesk_ui.binding import fields
from gritdesk_ui.binding.binder import Binder, Built
from gritdesk_ui.widgets.inputs.controls import button, line_edit
from gritdesk_ui.widgets.layout import STRETCH, captioned, card, column, grid, holder, row
from gritdesk_ui.widgets.text import CENTRE, Label, Paragraph


class HostNumbers:
    """To add, type over and remove."""

    def __init__(self, bind: Binder[HorrorCharacter]) -> None:
        self._bind = bind
        self._new = line_edit(tr("New number"), placeholder=tr("Name a number and press Enter"))
        self._new.returnPressed.connect(self._add)
        name = fields.text(
            bind, tr("Host game"), lambda each: each.host, fields.assign("host"), tr("The name of the game")
        )
        about = tr(
            "These rules replace only hit points. Attacks, skills and all else come from the game that you play them"
            " in. Keep its numbers here: a click on the Play tab rolls them."
        )
        d20 = bind.button(tr("Add d20 numbers"), starting_numbers.add_d20_numbers, look="primary")
        percentile = bind.button(tr("Add percentile skills"), starting_numbers.add_percentile_numbers)
        sets = bind.shown(holder(row(d20, percentile, STRETCH)), lambda each: not each.numbers)
        tip = tr("A score is the best three of 4d6, and a percentile skill is 3d6 × 5.")
        roll = bind.on_click(
            button(tr("Roll new numbers"), tip=tip), tr("Roll new numbers"), starting_numbers.roll_numbers
        )
        bind.shown(roll, starting_numbers.rolled_places)
        self.view = card(
            tr("The host game"),
            Paragraph(about, "body"),
            captioned(tr("Host game"), name),
            sets,
            bind.part(lambda each: [number.name for number in each.numbers], self._rows),
            row((self._new, 1), button(tr("Add"), self._add, name=tr("Add the number")), roll),
        )

    def _add(self) -> None:
        if self._bind.do(tr("Add a number"), self._added, self._new):
            self._new.setText("")

    def _added(self, survivor: HorrorCharacter, scene: Scene) -> HorrorCharacter:
        return numbers.add_number(survivor, scene, self._new.text())

    def _rows(self, bind: Binder[HorrorCharacter], names: list[str]) -> Built:
        if not names:
            return None
        cells = grid((self._cell(bind, index, shown(name)) for index, name in enumerate(names)), 3)
        cells.setHorizontalSpacing(theme.px(28))  # or a name seems to belong to the number on its left
        return cells

    def _cell(self, bind: Binder[HorrorCharacter], index: int, name: str) -> QLayout:
        store = partial(numbers.set_number, index=index)
        value = fields.text(bind, name, lambda each: each.numbers[index].value, store)
        value.setAlignment(CENTRE)
        value.setFixedWidth(theme.px(52))
        label = tr("Remove {name}", name=name)
        remove = bind.on_click(button("✕", look="step", name=label), label, partial(numbers.remove_number, index=index))
        return row(Label(name, "bold", fill=True), value, remove, gap=2)


def numbers_step(bind: Binder[HorrorCharacter]) -> QLayout:
    return column(HostNumbers(bind).view, STRETCH)
