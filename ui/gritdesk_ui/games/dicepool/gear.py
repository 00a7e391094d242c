"""The die trackers of weapons and armor."""

from PySide6.QtWidgets import QLayout, QMenu, QWidget

from gritdesk_rules.dicepool import gear, tables
from gritdesk_rules.dicepool.character import Hero
from gritdesk_rules.dicepool.content import Gear
from gritdesk_ui.binding import fields, pickers
from gritdesk_ui.binding.binder import Binder, Built
from gritdesk_ui.widgets.form import edit_model
from gritdesk_ui.widgets.inputs import button
from gritdesk_ui.widgets.layout import STRETCH, card, column, row
from gritdesk_ui.widgets.trackers import DieButton, DieLook

DICE = [(f"d{size}", size) for size in reversed(tables.CHAIN[:-1])]
_OPTIONS = {"die": DICE}


def gear_card(bind: Binder[Hero]) -> QWidget:
    add = pickers.add_from_catalog(
        bind, Gear, gear.add_gear, lambda _: _OPTIONS, lambda each: f"d{each.die} {each.type}"
    )
    return card("Weapon and armor", _slot(bind, "weapon"), _slot(bind, "armor"), beside=[STRETCH, add], gap=4)


def _slot(bind: Binder[Hero], kind: str) -> QLayout:
    def items(hero: Hero) -> list[tuple[str, int | None]]:
        owned = (
            (f"{item.name} ({gear.die_name(item.worn_to)})", i) for i, item in enumerate(hero.gear) if item.type == kind
        )
        return [(f"No {kind}", None), *owned]

    def effect(hero: Hero) -> str:
        index = hero.equipped(kind)
        return "Pick or add one" if index is None else gear.effect(hero.gear[index], bind.rules)

    select = fields.choice(
        bind,
        f"Equip {kind}",
        items,
        lambda hero: hero.equipped(kind),
        lambda h, s, index: gear.equip(h, s, kind, index),
    )
    tracker = bind.part(lambda hero: hero.equipped(kind), lambda part, index: _tracker(part, kind, index))
    return column(row((select, 4), (bind.label(effect, "small", "muted"), 6)), tracker, gap=1)


def _tracker(bind: Binder[Hero], kind: str, index: int | None) -> Built:
    if index is None:
        return None

    def step(size: int) -> QWidget:
        def look(hero: Hero) -> DieLook:
            item = hero.gear[index]
            state = "absent" if size > item.die else "spent" if size > item.worn_to else "plain"
            return DieLook(size, "current" if size == item.worn_to else state)

        control = bind.painted(DieButton(f"{kind.capitalize()} {gear.die_name(size)}", size, 32), look)
        return bind.on_click(control, f"Step {kind} die", lambda hero, scene: gear.set_die(hero, scene, index, size))

    wear = bind.button(
        "Wear", lambda h, s: gear.wear(h, s, index), look="quiet", name=f"Roll {kind} wear", tip="Roll for wear"
    )
    repair = bind.button("Repair", lambda h, s: gear.repair(h, s, index), look="quiet", name=f"Repair {kind}")
    more = button("…", look="quiet", name=f"More for the {kind}", tip="Edit or remove")

    def edit() -> None:
        item = bind.doc.gear[index]

        def save(new: Gear) -> None:
            bind.do_or_refuse(f"Edit {kind}", lambda hero, scene: gear.change_gear(hero, scene, index, new))

        edit_model(more, f"Edit {kind}", Gear, Gear(name=item.name, type=item.type, die=item.die), save, _OPTIONS)

    def fill(menu: QMenu) -> None:
        menu.addAction("Edit…", edit)
        menu.addAction("Remove", lambda: bind.do(f"Remove {kind}", lambda h, s: gear.remove_gear(h, s, index)))

    return row(*map(step, tables.CHAIN), STRETCH, wear, repair, pickers.with_menu(more, fill), gap=0)
