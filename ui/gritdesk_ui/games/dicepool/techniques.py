"""Learning techniques: what each rank gives, and the way to those that are locked."""

from PySide6.QtWidgets import QLayout, QWidget

from gritdesk_rules.core.content import merged
from gritdesk_rules.core.words import counted, listed
from gritdesk_rules.dicepool import building, legality, pools, tables
from gritdesk_rules.dicepool.attributes import all_pairs
from gritdesk_rules.dicepool.character import Hero
from gritdesk_rules.dicepool.content import Technique
from gritdesk_rules.dicepool.maneuvers import RANK_NAMES, rank_gives
from gritdesk_ui import theme
from gritdesk_ui.binding import pickers
from gritdesk_ui.binding.binder import Binder, Built
from gritdesk_ui.widgets.form import Options
from gritdesk_ui.widgets.inputs import Segmented, button, named_options
from gritdesk_ui.widgets.layout import STRETCH, Surface, column, row
from gritdesk_ui.widgets.text import RIGHT, Label, Paragraph
from gritdesk_ui.widgets.trackers import Look, RowButton


def offered(bind: Binder[Hero]) -> tuple[Technique, ...]:
    return merged(bind.scene.catalog(Technique), bind.doc.techniques)


def _options(hero: Hero) -> Options:
    return {"pairs": named_options(all_pairs(hero.attributes))}


def techniques_card(bind: Binder[Hero]) -> QWidget:
    combat = Segmented([("Combat", True), ("Non-combat", False)])
    bind.follow(combat)
    wanted = bind.doc.techniques[0].name if bind.doc.techniques else ""
    shown = bind.once(lambda _: tuple(each for each in offered(bind) if each.combat == combat.value()))
    ranks = bind.once(lambda hero: {each.name: rank for each, rank in pools.known_techniques(hero)})

    def chosen(hero: Hero) -> Technique | None:
        return next((each for each in shown(hero) if each.name == wanted), next(iter(shown(hero)), None))

    def choose(name: str) -> None:
        nonlocal wanted
        wanted = name
        bind.refresh()

    def entry(part: Binder[Hero], technique: Technique) -> QWidget:
        def look(hero: Hero) -> Look:
            rank = ranks(hero).get(technique.name, 0)
            ready = legality.can_learn(hero, bind.rules, technique)
            value = " · ".join(filter(None, (f"Rank {rank}" if rank else "", "ready" if ready else "")))
            return Look(
                technique.name, technique.pairs[0], value, technique == chosen(hero), "good" if ready else "accent"
            )

        control = RowButton(f"Technique {technique.name}")
        control.clicked.connect(lambda: choose(technique.name))
        return part.painted(control, look)

    def written(hero: Hero, _: object, technique: Technique) -> Hero:
        nonlocal wanted
        wanted = technique.name
        combat.set_value(technique.combat)
        return hero

    new = button("+ New technique", look="quiet", name="New technique")
    new.clicked.connect(lambda: pickers.write_own(bind, new, Technique, None, written, _options))
    picks = bind.label(
        lambda hero: f"{counted(len(legality.open_picks(hero)), 'pick')} free", "bold", "accent", align=RIGHT
    )
    names = bind.part(shown, lambda part, each: column(*(entry(part, one) for one in each), STRETCH, gap=2))
    return Surface(column(row(combat, new, picks), row((names, 5), (bind.part(chosen, _detail), 6), gap=12)))


def _detail(bind: Binder[Hero], technique: Technique | None) -> Built:
    if not technique:
        return Paragraph("There is none of this kind yet. Write one with New technique.", "body")
    edit = button("Edit", look="quiet", name=f"Edit {technique.name}")
    edit.clicked.connect(
        lambda: pickers.write_own(
            bind,
            edit,
            Technique,
            technique,
            lambda h, s, new: building.revise_technique(h, s, technique.name, new),
            _options,
        )
    )
    origin = " Needs an origin or gift." if technique.needs_origin else ""
    actions = row(
        bind.button(
            "Learn next rank",
            lambda h, s: building.learn(h, s, technique),
            look="primary",
            name=f"Learn {technique.name}",
        ),
        bind.button("Unlearn", lambda h, s: building.unlearn(h, s, technique), name=f"Unlearn {technique.name}"),
        bind.button(
            "GM allows it",
            lambda h, s: building.learn_by_waiver(h, s, technique),
            name=f"GM allows {technique.name}",
            tip="Take the next rank without its need. The waiver shows on the sheet.",
        ),
        STRETCH,
    )
    return column(
        row(Label(technique.name, "heading"), Label(technique.pack, "small", "muted", fill=True), edit),
        Paragraph(f"{listed(technique.pairs, 'or')}. {technique.description}{origin}"),
        actions,
        *(_rank(bind, technique, rank) for rank in range(tables.MAX_RANK + 1)),
        STRETCH,
    )


def _rank(bind: Binder[Hero], technique: Technique, rank: int) -> QLayout:
    def standing(hero: Hero) -> tuple[str, str]:
        if not rank:
            return "", "muted"
        if rank <= pools.rank_of(hero, technique.name):
            return "Learned", "good"
        way = legality.way_to_rank(hero, bind.rules, technique, rank)
        return (way.advice, "good") if way.level else (f"Locked. {way.advice}", "warn")

    def title(_: Hero) -> str:
        need = tables.RANK_NEEDS.get(rank)
        return f"{RANK_NAMES[rank]} · needs {bind.rules[need]}d6{bind.rules.tag(need)}" if need else RANK_NAMES[0]

    number, way = Label(str(rank), "heading", "accent"), Paragraph()
    number.setFixedWidth(theme.px(16))
    state = bind.once(standing)
    bind.watch(lambda hero: state(hero)[0], way.setText)
    bind.watch(lambda hero: state(hero)[1], way.set_tone)
    gives = bind.paragraph(lambda _: rank_gives(technique, rank, bind.rules), tone="text")
    return row(column(number, STRETCH), (column(bind.label(title, "bold"), gives, way, gap=0), 1))
