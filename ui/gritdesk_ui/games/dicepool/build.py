"""The Build tab: level, attributes and background."""

from PySide6.QtWidgets import QLayout, QWidget

from gritdesk_rules.core.actions import set_waived
from gritdesk_rules.core.scene import Scene
from gritdesk_rules.core.words import counted, listed
from gritdesk_rules.dicepool import building, legality, pools, tables
from gritdesk_rules.dicepool.attributes import STANDARD, all_pairs
from gritdesk_rules.dicepool.character import Gift, Hero
from gritdesk_rules.dicepool.content import Folk, Setting, Specialization
from gritdesk_rules.dicepool.sheet import bonus_text, group_of
from gritdesk_ui import theme
from gritdesk_ui.binding import fields, pickers
from gritdesk_ui.binding.binder import Binder, Built
from gritdesk_ui.games.dicepool.gear import DICE
from gritdesk_ui.games.dicepool.history import history_card
from gritdesk_ui.games.dicepool.pair_grid import pair_grid_card
from gritdesk_ui.games.dicepool.techniques import techniques_card
from gritdesk_ui.pages.problems import problems_card
from gritdesk_ui.widgets.columns import TwoColumns
from gritdesk_ui.widgets.form import Options, edit_model
from gritdesk_ui.widgets.inputs import Segmented, button, named_options
from gritdesk_ui.widgets.layout import GAP, STRETCH, Surface, captioned, card, column, row
from gritdesk_ui.widgets.meter import Meter
from gritdesk_ui.widgets.text import CENTRE, RIGHT, Label, Paragraph


def editor_options(scene: Scene) -> Options:
    essences = tuple(dict.fromkeys(each for setting in scene.catalog(Setting) for each in setting.essences))
    pairs, worn = named_options(all_pairs(STANDARD + essences)), [("None", 0), *DICE]
    attributes = named_options(STANDARD)
    return {
        "die": DICE,
        "weapon": worn,
        "armor": worn,
        "attributes": attributes,
        "bonuses": attributes,
        "pairs": pairs,
        "pair": pairs,
    }


def _next_point(bind: Binder[Hero]) -> QWidget:
    def line(part: Binder[Hero], name: str) -> QLayout:
        label = Label(name, "bold")
        label.setFixedWidth(theme.px(96))
        effect = part.once(lambda hero: pools.next_point_text(hero, part.rules, name))
        text = part.paragraph(lambda hero: effect(hero)[0], "body")
        part.watch(lambda hero: "good" if effect(hero)[1] else "muted", text.set_tone)
        return row(label, (text, 1))

    lines = bind.part(
        lambda hero: hero.attributes, lambda part, names: column(*(line(part, each) for each in names), gap=4)
    )
    return Surface(column(Paragraph("What one more point in each attribute would do to the combat pools."), lines))


_DETAILS = {
    "Techniques": techniques_card,
    "Attribute pairs": pair_grid_card,
    "Next point": _next_point,
    "Level history": history_card,
}


def build_page(bind: Binder[Hero]) -> QLayout:
    detail = Segmented(named_options(_DETAILS), look="tab")
    bind.follow(detail)
    top = TwoColumns([_attributes(bind)], [_level(bind), problems_card(bind), _background(bind)], (10, 9))
    below = bind.part(lambda _: detail.value(), lambda part, name: _DETAILS[name](part))
    return column(top, row(detail, STRETCH), below, STRETCH, gap=GAP)


def _level(bind: Binder[Hero]) -> QWidget:
    level = fields.number(bind, "Level", lambda hero: hero.level, building.set_level, 0, tables.MAX_LEVEL)
    up = bind.button("Level up", building.level_up, look="primary")
    return card("Level", beside=[level, STRETCH, up])


def _attributes(bind: Binder[Hero]) -> QWidget:
    left = bind.once(lambda hero: legality.points_left(hero, bind.rules))
    points = bind.label(lambda hero: f"{counted(left(hero).value, 'point')} left", "bold", "accent", align=RIGHT)

    def rows(part: Binder[Hero], names: tuple[str, ...]) -> QLayout:
        lines: list[QWidget | QLayout] = []
        for index, name in enumerate(names):
            if not index or group_of(name) != group_of(names[index - 1]):
                lines.append(Label(group_of(name).upper(), "tag", "muted"))
            lines.append(_attribute(part, name))
        return column(*lines, gap=3)

    def waiver(text: str, key: str) -> QWidget:
        return fields.switch(
            bind,
            text,
            lambda hero: key in hero.waived,
            lambda hero, scene, on: set_waived(hero, scene, key, on),
            name=f"GM waives the {text}",
        )

    waivers = (waiver("point limit", legality.POINTS), waiver("cap", legality.CAP))
    return card(
        "Attributes",
        bind.label(lambda hero: left(hero).working, "small", "muted"),
        bind.part(lambda hero: hero.attributes, rows),
        row(Label("The GM waives the", "small", "muted"), *waivers, STRETCH, gap=10),
        beside=[points],
    )


def _attribute(bind: Binder[Hero], name: str) -> QLayout:
    score = bind.once(lambda hero: pools.attribute(hero, bind.rules, name))
    label, meter = Label(name), Meter()
    label.setFixedWidth(theme.px(86))
    bind.watch(lambda hero: (score(hero).value, bind.rules[tables.CAP]), meter.show_value)
    value = bind.label(lambda hero: str(score(hero).value), "heading", align=CENTRE)
    value.setFixedWidth(theme.px(24))
    for each in (meter, value):
        bind.tip(each, lambda hero: score(hero).working)
    return row(
        label,
        (meter, 1),
        bind.button(
            "−", lambda hero, scene: building.remove_point(hero, scene, name), look="step", name=f"Lower {name}"
        ),
        value,
        bind.button(
            "+",
            lambda hero, scene: building.add_point(hero, scene, name),
            look="step",
            name=f"Raise {name}",
            tip=lambda hero: pools.next_point_text(hero, bind.rules, name)[0],
        ),
        gap=4,
    )


def _background(bind: Binder[Hero]) -> QWidget:
    folk = pickers.one_of(
        bind,
        Folk,
        lambda hero: hero.folk,
        building.set_folk,
        lambda hero: {"bonuses": named_options(hero.attributes)},
        _folk_bonuses,
    )
    setting = pickers.one_of(
        bind, Setting, lambda hero: hero.setting, building.set_setting, describe=lambda each: listed(each.essences)
    )
    gift = button("+ Origin or gift", look="quiet", name="Add an origin or gift")

    def add_gift(made: Gift) -> None:
        bind.do_or_refuse("Add a gift", lambda hero, scene: building.add_gift(hero, scene, made))

    gift.clicked.connect(
        lambda: edit_model(
            gift, "Origin or gift", Gift, None, add_gift, {"attribute": named_options(bind.doc.essences)}
        )
    )
    special = pickers.add_from_catalog(
        bind, Specialization, building.add_specialization, describe=bonus_text, text="+ Specialization"
    )
    return card(
        "Background",
        captioned("Folk", folk),
        bind.paragraph(lambda hero: hero.folk.description if hero.folk else ""),
        captioned("Setting, for Essence attributes of its own", setting),
        bind.part(lambda hero: (hero.gifts, hero.specializations), _traits),
        row(gift, special, STRETCH),
        gap=4,
    )


def _folk_bonuses(folk: Folk) -> str:
    return ", ".join(f"{name} +{amount}" for name, amount in folk.bonuses.items()) or "no bonus"


def _traits(bind: Binder[Hero], traits: tuple[tuple[Gift, ...], tuple[Specialization, ...]]) -> Built:
    def line(name: str, text: str, remove: fields.Setter[Hero, int], index: int) -> QLayout:
        control = bind.button(
            "Remove", lambda hero, scene: remove(hero, scene, index), look="quiet", name=f"Remove {name}"
        )
        return row(Label(name, "bold"), Label(text, "small", "muted", fill=True), control)

    lines = [line(each.name, f"gift: {each.attribute}", building.remove_gift, i) for i, each in enumerate(traits[0])]
    lines += [line(each.name, bonus_text(each), building.remove_specialization, i) for i, each in enumerate(traits[1])]
    return column(*lines, gap=0) if lines else None
