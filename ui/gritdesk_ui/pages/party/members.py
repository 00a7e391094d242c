"""What the games share on the Party tab."""

from collections.abc import Callable
from functools import partial
from typing import Any, TypeVar

from PySide6.QtWidgets import QLayout, QWidget

from gritdesk_rules.actions.scene import Action, Scene
from gritdesk_rules.model.documents import Character, Party
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.sheet.blocks import Tile
from gritdesk_rules.text.language import tr
from gritdesk_ui.binding.binder import Binder
from gritdesk_ui.widgets.inputs.controls import button
from gritdesk_ui.widgets.layout import grid, row
from gritdesk_ui.widgets.text import RIGHT, Label, set_tip

C = TypeVar("C", bound=Character)


def key_numbers(bind: Binder[Any], across: int) -> QWidget:
    """The numbers that a GM asks for, each with its working."""
    return bind.part(
        lambda character: tuple(bind.scene.game(character).key_numbers(character, bind.scene)),
        lambda _, tiles: _number_table(tiles, across),
    )


def _number_table(tiles: tuple[Tile, ...], across: int) -> QLayout:
    layout = grid(map(_number_cell, tiles), across, gap=0)
    layout.setHorizontalSpacing(12)
    layout.setContentsMargins(3, 2, 3, 2)
    return layout


def _number_cell(tile: Tile) -> QLayout:
    value = Label(tile.value, "bold", align=RIGHT)
    set_tip(value, tile.note)
    return row(Label(tile.label, "small", "muted", fill=True), value, gap=2)


def for_all(
    bind: Binder[Party], model: type[C], text: str, action: Action[C], applies: Callable[[C, Scene], object]
) -> QWidget:
    """A button that does one thing to every member whom it applies to, as one undo step."""

    def where_it_applies(who: C, scene: Scene) -> C:
        return action(who, scene) if applies(who, scene) else who

    def everyone(party: Party, scene: Scene) -> Party:
        if not any(isinstance(each, model) and applies(each, scene) for each in scene.members(party)):
            raise Refusal(tr("That would change nobody in the party."))
        return scene.staged(party, partial(scene.for_members, party, model, where_it_applies))

    return bind.on_click(button(text), text, everyone)
