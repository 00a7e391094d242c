"""The die trackers of weapons and armor."""

from functools import partial

from PySide6.QtWidgets import QLayout, QMenu, QWidget

from gritdesk_rules.games.dicepool import gear, tables
from gritdesk_rules.games.dicepool.character import DicepoolCharacter
from gritdesk_rules.games.dicepool.content import Gear
from gritdesk_rules.games.dicepool.wording import KIND_NAMES
from gritdesk_rules.text.language import tr
from gritdesk_rules.text.words import listed
from gritdesk_ui.binding import fields, pickers
from gritdesk_ui.binding.binder import Binder, Built
from gritdesk_ui.games.dicepool.options import own_options
from gritdesk_ui.widgets.form_dialog import edit_model
from gritdesk_ui.widgets.inputs.controls import button
from gritdesk_ui.widgets.layout import STRETCH, card, column, row
from gritdesk_ui.widgets.trackers.buttons import DieButton, DieLook

_NONE = {"weapon": tr("No weapon"), "armor": tr("No armor")}
_EQUIP = {"weapon": tr("Equip weapon"), "armor": tr("Equip armor")}
_ROLL_WEAR = {"weapon": tr("Roll weapon wear"), "armor": tr("Roll armor wear")}
_REPAIR = {"weapon": tr("Repair weapon"), "armor": tr("Repair armor")}
_MORE = {"weapon": tr("More for the weapon"), "armor": tr("More for the armor")}


def gear_card(bind: Binder[DicepoolCharacter]) -> QWidget:
    add = pickers.add_from_catalog(
        bind, Gear, gear.add_gear, own_options, lambda each: f"{KIND_NAMES[each.type]} {gear.die_name(each.die)}"
    )
    accessories = bind.label(lambda hero: listed(each.shown_name for each in hero.accessories), "small", "muted")
    bind.tip(accessories, lambda hero: "\n".join(f"{a.shown_name}: {a.effects_text()}" for a in hero.accessories))
    slots = (_Slot(bind, kind).layout for kind in KIND_NAMES)
    return card(tr("Weapon and armor"), *slots, beside=[accessories, add], gap=3)


class _Slot:
    """Which weapon, or which armor, is in use."""

    def __init__(self, bind: Binder[DicepoolCharacter], kind: str) -> None:
        self._bind = bind
        self._kind = kind
        select = fields.choice(
            bind, _EQUIP[kind], self._owned, self._index, lambda hero, scene, at: gear.equip(hero, scene, kind, at)
        )
        effect = bind.paragraph(self._effect)
        self.layout = column(row((select, 4), (effect, 6)), bind.part(self._index, self._tracker), gap=1)

    def _index(self, hero: DicepoolCharacter) -> int | None:
        return hero.equipped(self._kind)

    def _owned(self, hero: DicepoolCharacter) -> list[tuple[str, int | None]]:
        owned = [(item.shown_name, at) for at, item in enumerate(hero.gear) if item.type == self._kind]
        return [(_NONE[self._kind], None), *owned]

    def _effect(self, hero: DicepoolCharacter) -> str:
        item = hero.in_use(self._kind)
        return gear.effect(item, self._bind.rules) if item else tr("Pick one here, or add one.")

    def _tracker(self, part: Binder[DicepoolCharacter], index: int | None) -> Built:
        return None if index is None else _Tracker(part, self._kind, index).layout


class _Tracker:
    def __init__(self, bind: Binder[DicepoolCharacter], kind: str, index: int) -> None:
        self._bind = bind
        self._kind = kind
        self._index = index
        wear = bind.button(
            tr("Roll wear"),
            partial(gear.wear, index=index),
            look="quiet",
            name=_ROLL_WEAR[kind],
            tip=lambda hero: gear.wear_text(hero.gear[index].worn_to, bind.rules),
        )
        repair = bind.button(tr("Repair"), partial(gear.repair, index=index), look="quiet", name=_REPAIR[kind])
        self._more = pickers.with_menu(
            button("…", look="quiet", name=_MORE[kind], tip=tr("Edit or remove")), self._fill
        )
        self.layout: QLayout = row(*map(self._die, tables.CHAIN), STRETCH, wear, repair, self._more, gap=0)

    def _die(self, size: int) -> QWidget:
        name = f"{KIND_NAMES[self._kind]} {gear.die_name(size)}"
        control = self._bind.painted(DieButton(name, size, 29), partial(self._look, size))
        return self._bind.on_click(control, name, partial(gear.set_die, index=self._index, size=size))

    def _look(self, size: int, hero: DicepoolCharacter) -> DieLook:
        item = hero.gear[self._index]
        if size == item.worn_to:
            return DieLook(size, "current")
        return DieLook(size, "absent" if size > item.die else "spent" if size > item.worn_to else "plain")

    def _fill(self, menu: QMenu) -> None:
        menu.addAction(tr("Edit…"), self._edit)
        self._bind.menu_items(menu, [(tr("Remove"), partial(gear.remove_gear, index=self._index))])

    def _edit(self) -> None:
        hero = self._bind.doc
        edit_model(
            self._more, tr("Edit gear"), Gear, gear.entry_of(hero.gear[self._index]), self._save, own_options(hero)
        )

    def _save(self, edited: Gear) -> None:
        self._bind.do_or_refuse(tr("Edit gear"), partial(gear.change_gear, gear=edited.but(pack=""), index=self._index))
