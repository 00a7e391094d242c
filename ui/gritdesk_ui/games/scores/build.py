"""The Build tab: class and species, pool by level, powers and weapons."""

from collections.abc import Callable, Sequence
from typing import Any

from PySide6.QtWidgets import QLayout, QWidget

from gritdesk_rules.core.content import K
from gritdesk_rules.core.ruleset import Ruleset
from gritdesk_rules.core.scene import Scene
from gritdesk_rules.core.working import Derived
from gritdesk_rules.scores import building, derived, sheet, tables
from gritdesk_rules.scores.character import Adventurer
from gritdesk_rules.scores.content import Armor, Calling, Condition, Power, Species, Weapon
from gritdesk_rules.scores.notation import LADDER, SCORES
from gritdesk_ui.binding import fields, pickers
from gritdesk_ui.binding.binder import Binder
from gritdesk_ui.games.scores.assign import scores_card
from gritdesk_ui.pages.problems import problems_card
from gritdesk_ui.widgets.columns import TwoColumns
from gritdesk_ui.widgets.form import Options
from gritdesk_ui.widgets.inputs import button, named_options
from gritdesk_ui.widgets.layout import GAP, STRETCH, captioned, card, column, row
from gritdesk_ui.widgets.text import Label, Paragraph


def editor_options(scene: Scene) -> Options:
    checks = [(f"{key}/{check}", check) for key, each in tables.CHECKS.items() for check in each]
    return {
        **{key.lower(): [(f"d{size}", size) for size in LADDER] for key in SCORES},
        "bonuses": named_options(SCORES),
        "advantage": [("Nothing", ""), *checks],
        "powers": named_options(each.name for each in scene.catalog(Power)),
        "condition": named_options(each.name for each in scene.catalog(Condition)),
    }


def build_page(bind: Binder[Adventurer]) -> QLayout:
    powers = _carried(
        bind, "Powers", Power, lambda who: who.powers, building.put_power, building.remove_power, sheet.power_kind
    )
    weapons = _carried(
        bind, "Weapons", Weapon, lambda who: who.weapons, building.put_weapon, building.remove_weapon, sheet.weapon_text
    )
    columns = TwoColumns([_origins(bind), _pool(bind)], [problems_card(bind), powers, weapons, _kit(bind)])
    return column(scores_card(bind), columns, STRETCH, gap=GAP)


def _origins(bind: Binder[Adventurer]) -> QWidget:
    def options(_: Adventurer) -> Options:
        return editor_options(bind.scene)

    formula = fields.checked_text(
        bind, "GRT formula", lambda who: derived.grt_formula(who, bind.rules), building.set_formula
    )
    return card(
        "Class and species",
        pickers.one_of(bind, Calling, lambda who: who.calling, building.set_calling, options, sheet.origin_bonuses),
        bind.paragraph(lambda who: who.calling.description if who.calling else ""),
        pickers.one_of(bind, Species, lambda who: who.species, building.set_species, options, sheet.origin_bonuses),
        bind.paragraph(lambda who: who.species.description if who.species else ""),
        row(Label("The class's GRT formula", "small", "muted"), (formula, 1)),
    )


def _pool(bind: Binder[Adventurer]) -> QWidget:
    def total(name: str, read: Callable[[Adventurer, Ruleset], Derived]) -> QLayout:
        value = bind.label(lambda who: f"{name} {read(who, bind.rules).value}", "heading", "accent", fill=False)
        return row(value, (bind.paragraph(lambda who: read(who, bind.rules).working), 1), gap=10)

    def line(part: Binder[Adventurer], level: int) -> QLayout:
        def share(who: Adventurer) -> int:
            return derived.hea_share(who, part.rules, level)

        hea = fields.number(
            part, f"Level {level} HEA", share, lambda who, scene, n: building.set_hea_share(who, scene, level, n)
        )
        rest = part.label(lambda who: f"HEA, and {part.rules[tables.LEVEL_POOL] - share(who)} GRT", tone="muted")
        return row(Label(f"Level {level:>2}", "bold"), hea, rest, gap=8)

    level = fields.number(bind, "Level", lambda who: who.level, fields.assign("level"), 1, tables.MAX_LEVEL)
    history = bind.part(
        lambda who: who.level, lambda part, top: column(*(line(part, at) for at in range(2, top + 1)), gap=2)
    )
    up = bind.button("Level up", building.level_up, look="primary")
    return card(
        "Level", total("HEA", derived.max_hea), total("GRT", derived.max_grt), history, beside=[level, STRETCH, up]
    )


def _carried(
    bind: Binder[Adventurer],
    title: str,
    model: type[K],
    read: Callable[[Adventurer], Sequence[K]],
    put: Callable[..., Adventurer],
    remove: fields.Setter[Adventurer, int],
    describe: Callable[[K], str],
) -> QWidget:
    def options(_: Adventurer) -> Options:
        return editor_options(bind.scene)

    def line(part: Binder[Adventurer], index: int, entry: K) -> QLayout:
        edit = button("Edit", look="quiet", name=f"Edit {entry.name}")
        edit.clicked.connect(
            lambda: pickers.write_own(part, edit, model, entry, lambda w, s, new: put(w, s, new, index), options)
        )
        drop = part.on_click(
            button("Remove", look="quiet", name=f"Remove {entry.name}"),
            f"Remove {model.noun}",
            lambda w, s: remove(w, s, index),
        )
        heading = row(Label(entry.name, "bold"), Label(describe(entry), "small", "muted", fill=True), edit, drop, gap=4)
        return column(
            heading, Paragraph(sheet.power_text(entry) if isinstance(entry, Power) else entry.description), gap=0
        )

    def lines(part: Binder[Adventurer], entries: Sequence[K]) -> Any:
        return column(*(line(part, *each) for each in enumerate(entries)), gap=2) if entries else Paragraph("None yet.")

    return card(
        title, bind.part(read, lines), beside=[STRETCH, pickers.add_from_catalog(bind, model, put, options, describe)]
    )


def _kit(bind: Binder[Adventurer]) -> QWidget:
    trained = fields.switch(
        bind, "Trained in combat", lambda who: who.trained, fields.assign("trained"), tip="Unarmed hits roll COM."
    )
    money = fields.number(bind, "Money", lambda who: who.money, fields.assign("money"), -999_999, 9_999_999)
    return card(
        "Armor and money",
        pickers.one_of(
            bind, Armor, lambda who: who.armor, fields.assign("armor"), describe=lambda each: f"DR {each.dr}"
        ),
        bind.paragraph(lambda who: who.armor.description if who.armor else ""),
        row(trained, STRETCH, captioned("Money", money)),
        Paragraph("Other gear goes in the inventory, on the Notes tab."),
    )
