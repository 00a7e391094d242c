"""The Build tab."""

from PySide6.QtWidgets import QLayout, QWidget

from gritdesk_rules.core.scene import Scene
from gritdesk_rules.core.words import signed
from gritdesk_rules.storygame import derived, tables
from gritdesk_rules.storygame.character import NUMBERS, Calling, Protagonist
from gritdesk_ui import theme
from gritdesk_ui.binding import fields, pickers
from gritdesk_ui.binding.binder import Binder
from gritdesk_ui.pages.problems import problems_card
from gritdesk_ui.widgets.columns import TwoColumns
from gritdesk_ui.widgets.form import Options
from gritdesk_ui.widgets.layout import STRETCH, captioned, card, column, grid, row
from gritdesk_ui.widgets.text import Label
from gritdesk_ui.widgets.trackers import Look, RowButton

DICE = [(f"d{size}", size) for size in tables.PLOT_DICE]


def editor_options(scene: Scene) -> Options:
    return {"plot_die": DICE}


def build_page(bind: Binder[Protagonist]) -> QWidget:
    return TwoColumns(
        [_class(bind), _abilities(bind), _numbers(bind)], [problems_card(bind), _armor(bind), _attack(bind)]
    )


def _class(bind: Binder[Protagonist]) -> QWidget:
    level = fields.number(bind, "Level", lambda who: who.level, fields.assign("level"), 1, tables.MAX_LEVEL)
    return card(
        "Class",
        pickers.one_of(
            bind, Calling, lambda who: who.calling, fields.assign("calling"), lambda _: editor_options(bind.scene)
        ),
        bind.paragraph(lambda who: who.calling.description if who.calling else ""),
        beside=[STRETCH, Label("Level", "small", "muted"), level],
    )


def _abilities(bind: Binder[Protagonist]) -> QWidget:
    def ability(name: str) -> QLayout:
        def store(who: Protagonist, _: Scene, value: int) -> Protagonist:
            return who.but(abilities={**who.abilities, name: value})

        return captioned(
            name, row(fields.number(bind, name, lambda who: derived.ability(who, name), store, 1, 30), STRETCH)
        )

    limits = (tables.LOWEST, tables.HIGHEST)
    note = bind.label(
        lambda _: f"{bind.rules[limits[0]]} to {bind.rules[limits[1]]}{bind.rules.tag(*limits)}", "small", "muted"
    )
    return card("Abilities", grid(map(ability, tables.ABILITIES), 3), beside=[note])


def _numbers(bind: Binder[Protagonist]) -> QWidget:
    def number(name: str) -> QLayout:
        def store(who: Protagonist, _: Scene, value: int) -> Protagonist:
            return who.but(typed={key: each for key, each in {**who.typed, name: value}.items() if each})

        label, top = Label(name, "bold"), 20 if name in tables.SAVES else 999
        label.setFixedWidth(theme.px(78))
        stepper = fields.number(bind, name, lambda who: derived.number(who, name).value, store, 0, top)
        reset = bind.button(
            "Use the table", lambda w, s: store(w, s, 0), look="quiet", name=f"Use the table for {name}"
        )
        bind.shown(reset, lambda who: name in who.typed and who.calling and who.calling.levels)
        return row(label, stepper, bind.label(lambda who: derived.number(who, name).working, "small", "muted"), reset)

    def dice(who: Protagonist) -> list[tuple[str, int | None]]:
        return [(f"The class's d{who.calling.plot_die}" if who.calling else "None", None), *DICE]

    die = fields.choice(bind, "Plot Die", dice, lambda who: who.plot_die, fields.assign("plot_die"), letters=13)
    fades = fields.number(bind, "Times faded", lambda who: who.fades, fields.assign("fades"))
    return card(
        "Saves and Plot Armor",
        *map(number, NUMBERS),
        row(captioned("Plot Die", die), STRETCH, captioned("Times faded", fades)),
        gap=4,
    )


def _armor(bind: Binder[Protagonist]) -> QWidget:
    def line(name: str) -> QWidget:
        control = bind.painted(
            RowButton(name), lambda who: Look(name, "", signed(bind.rules[tables.ARMOR[name]]), who.armor == name)
        )
        return bind.on_click(control, "Change armor", lambda who, _: who.but(armor=name))

    return card(
        "Armor",
        column(*map(line, tables.ARMOR), gap=1),
        fields.switch(bind, "Shield", lambda who: who.shield, fields.assign("shield")),
        bind.paragraph(lambda who: derived.defense(who, bind.rules).working),
        beside=[
            STRETCH,
            bind.label(
                lambda w: f"DEF {signed(derived.defense(w, bind.rules).value)}", "heading", "accent", fill=False
            ),
        ],
    )


def _attack(bind: Binder[Protagonist]) -> QWidget:
    bonus = fields.number(
        bind, "Attack bonus", lambda who: who.attack_bonus, fields.assign("attack_bonus"), -20, 30, signed=True
    )
    damage = fields.checked_text(bind, "Damage", lambda who: who.damage, fields.assign("damage"))
    return card("Attack", row(captioned("Bonus", bonus), (captioned("Damage", damage), 1)))
