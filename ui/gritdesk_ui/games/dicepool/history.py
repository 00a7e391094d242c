"""The choices of each level, open to revision."""

from PySide6.QtWidgets import QLayout, QWidget

from gritdesk_rules.core.content import named
from gritdesk_rules.core.words import counted
from gritdesk_rules.dicepool import building, legality
from gritdesk_rules.dicepool.character import Hero
from gritdesk_ui import theme
from gritdesk_ui.binding import fields
from gritdesk_ui.binding.binder import Binder
from gritdesk_ui.games.dicepool.techniques import offered
from gritdesk_ui.widgets.inputs import named_options
from gritdesk_ui.widgets.layout import Surface, column, grid, row
from gritdesk_ui.widgets.text import RIGHT, Label, Paragraph


def history_card(bind: Binder[Hero]) -> QWidget:
    hint = "Change any choice. A later pick that this makes illegal is flagged, and stays until you mend or waive it."
    faults = bind.once(lambda hero: legality.pick_faults(hero, bind.rules))

    def level_line(part: Binder[Hero], level: int) -> QLayout:
        def fault(hero: Hero) -> str:
            problem = faults(hero).get(level)
            return "" if not problem else f"{'Waived. ' * (problem.key in hero.waived)}{problem.text}"

        return column(_level(part, level), part.paragraph(fault, tone="bad"), gap=1)

    levels = bind.part(
        lambda h: h.level, lambda part, top: column(*(level_line(part, at) for at in range(top + 1)), gap=4)
    )
    return Surface(column(Paragraph(hint), levels))


def _level(bind: Binder[Hero], level: int) -> QLayout:
    def slots(hero: Hero) -> int:
        """The points spent here, and one more if there is one to spend."""
        return len(hero.choices_at(level).points) + (legality.spare_at(hero, bind.rules, level) > 0)

    def saved(hero: Hero) -> str:
        left = legality.points_left(hero, bind.rules, level).value
        return f"{left} saved" if left > 0 else f"{counted(-left, 'point')} over" if left else ""

    title, balance = Label(f"Level {level}", "bold"), bind.label(saved, "small", "muted", align=RIGHT)
    title.setFixedWidth(theme.px(58))
    balance.setFixedWidth(theme.px(74))
    points = bind.part(
        slots, lambda part, count: grid((_point(part, level, index) for index in range(count)), 3, gap=4)
    )
    return row(
        title, (points, 5), balance, (_pick(bind, level) if level else Label("No pick", "small", "muted", fill=True), 2)
    )


def _point(bind: Binder[Hero], level: int, index: int) -> QWidget:
    def read(hero: Hero) -> str:
        return "".join(hero.choices_at(level).points[index : index + 1])

    return fields.choice(
        bind,
        f"Level {level} point {index + 1}",
        lambda hero: [("Unspent", ""), *named_options(dict.fromkeys(filter(None, (*hero.attributes, read(hero)))))],
        read,
        lambda hero, scene, name: building.move_point(hero, scene, level, index, name or None),
    )


def _pick(bind: Binder[Hero], level: int) -> QWidget:
    return fields.choice(
        bind,
        f"Level {level} technique",
        lambda _: [("No technique", ""), *named_options(each.name for each in offered(bind))],
        lambda hero: known.name if (known := named(hero.techniques, hero.choices_at(level).technique)) else "",
        lambda hero, scene, name: building.set_pick(hero, scene, level, named(offered(bind), name)),
    )
