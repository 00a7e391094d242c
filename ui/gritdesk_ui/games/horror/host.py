"""The host game's own numbers: typed in the builder, and at hand in play."""

from functools import partial

from PySide6.QtWidgets import QLayout, QWidget

from gritdesk_rules.actions.scene import Scene
from gritdesk_rules.games.horror import host
from gritdesk_rules.games.horror.character import HorrorCharacter
from gritdesk_rules.games.horror.content import D20_NUMBERS, PERCENTILE_NUMBERS
from gritdesk_rules.sheet.blocks import Tile
from gritdesk_rules.text.language import shown, tr
from gritdesk_ui import theme
from gritdesk_ui.binding import fields
from gritdesk_ui.binding.binder import Binder, Built
from gritdesk_ui.widgets.inputs.controls import button, line_edit
from gritdesk_ui.widgets.layout import STRETCH, captioned, card, column, grid, holder, row
from gritdesk_ui.widgets.text import CENTRE, Label, Paragraph, set_tip
from gritdesk_ui.widgets.usual import Usual, usual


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
            " in. Keep its numbers here, and they are on the Play tab and the printed sheet."
        )
        d20 = bind.button(tr("Add d20 numbers"), partial(host.add_numbers, names=D20_NUMBERS), look="primary")
        percentile = bind.button(tr("Add percentile skills"), partial(host.add_numbers, names=PERCENTILE_NUMBERS))
        sets = bind.shown(holder(row(d20, percentile, STRETCH)), lambda each: not each.numbers)
        self.view = card(
            tr("The host game"),
            Paragraph(about, "body"),
            captioned(tr("Host game"), name),
            sets,
            bind.part(lambda each: [number.name for number in each.numbers], self._rows),
            row((self._new, 1), button(tr("Add"), self._add, name=tr("Add the number"))),
        )

    def _add(self) -> None:
        if self._bind.do(tr("Add a number"), self._added, self._new):
            self._new.clear()

    def _added(self, survivor: HorrorCharacter, scene: Scene) -> HorrorCharacter:
        return host.add_numbers(survivor, scene, [self._new.text()])

    def _rows(self, bind: Binder[HorrorCharacter], names: list[str]) -> Built:
        if not names:
            return None
        cells = grid((self._cell(bind, index, shown(name)) for index, name in enumerate(names)), 3)
        cells.setHorizontalSpacing(theme.px(28))  # or a name seems to belong to the number on its left
        return cells

    def _cell(self, bind: Binder[HorrorCharacter], index: int, name: str) -> QLayout:
        value = fields.text(bind, name, lambda each: each.numbers[index].value, partial(host.set_number, index=index))
        value.setAlignment(CENTRE)
        value.setFixedWidth(theme.px(52))
        label = tr("Remove {name}", name=name)
        remove = bind.on_click(button("✕", look="step", name=label), label, partial(host.remove_number, index=index))
        return row(Label(name, "bold", fill=True), value, remove, gap=2)


def numbers_step(bind: Binder[HorrorCharacter]) -> QLayout:
    return column(HostNumbers(bind).view, STRETCH)


def host_card(bind: Binder[HorrorCharacter]) -> QWidget:
    numbers = bind.part(lambda each: tuple(host.number_tiles(each)), _numbers)
    weapons = bind.part(_weapon_texts, _weapon_buttons)
    name = bind.label(lambda each: each.host, "small", "muted")
    return card(tr("Host game"), numbers, weapons, bind.paragraph(_other_gear), beside=[name], gap=2)


def _numbers(bind: Binder[HorrorCharacter], tiles: tuple[Tile, ...]) -> Built:
    if not tiles:
        return Paragraph(tr("Its numbers go here. Add them on the Build tab."))
    return grid(map(_number, tiles), 4, gap=2)


def _number(tile: Tile) -> QLayout:
    value = Label(tile.value or "–", "heading", fill=True, align=CENTRE)
    set_tip(value, tile.note)
    return column(Label(tile.label, "tag", "muted", fill=True, align=CENTRE), value, gap=0)


def _other_gear(survivor: HorrorCharacter) -> str:
    worn = (each for each in survivor.gear if not each.damage)
    return " · ".join(": ".join(filter(None, (each.shown_name, each.effects_text()))) for each in worn)


def _weapon_texts(survivor: HorrorCharacter) -> list[tuple[str, str]]:
    return [(each.shown_name, host.damage_of(survivor, each)) for each in survivor.weapons]


def _weapon_buttons(bind: Binder[HorrorCharacter], weapons: list[tuple[str, str]]) -> Built:
    buttons = []
    for index, (weapon, dice) in enumerate(weapons):
        name = tr("Roll damage: {weapon}", weapon=weapon)
        control = bind.on_click(
            button(f"{weapon} {dice}", name=name, tip=name), name, partial(host.roll_damage, index=index)
        )
        control.setMinimumWidth(1)  # a long name must not widen the page
        buttons.append(usual(Usual.ROLL, control))
    return grid(buttons, min(len(buttons), 2), gap=4) if buttons else None
