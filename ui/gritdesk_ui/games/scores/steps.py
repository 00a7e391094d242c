"""The builder's steps that are made of cards: powers and choices, gear, and a new level."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from PySide6.QtWidgets import QLayout, QWidget

from gritdesk_rules.actions import abilities, gear
from gritdesk_rules.content.choices import ChoicePrompt
from gritdesk_rules.content.entries import named
from gritdesk_rules.games.scores import sources, wording
from gritdesk_rules.games.scores.build import building
from gritdesk_rules.games.scores.character import ScoresCharacter
from gritdesk_rules.games.scores.content import Armor, Gear, Power, ScoresEntry, Weapon
from gritdesk_rules.model.rows import entries_in
from gritdesk_rules.text.language import shown, tr
from gritdesk_ui.binding import fields
from gritdesk_ui.binding.binder import Binder, Built
from gritdesk_ui.games.scores.levels import split_tiles
from gritdesk_ui.games.scores.options import options_for
from gritdesk_ui.pages.builder.choosing import Card, Offer, offers, pick_many, pick_one, sections
from gritdesk_ui.widgets.layout import STRETCH, card, column, holder, row
from gritdesk_ui.widgets.text import Label, Paragraph


def _facts(bind: Binder[ScoresCharacter], entry: ScoresEntry) -> list[str]:
    facts = wording.changes(entry, bind.rules)
    if isinstance(entry, Weapon):
        return [*wording.weapon_facts(entry, bind.rules), *facts, shown(entry.type)]
    if isinstance(entry, Power):
        return [wording.power_kind(entry, bind.rules), *facts]
    return facts


def _explained(text: str, cards: QWidget) -> QLayout:
    return column(Paragraph(text, "body"), (cards, 1), gap=4)


def abilities_step(bind: Binder[ScoresCharacter]) -> QLayout:
    return sections(bind, tr("Abilities"), [(tr("Their powers"), _their_powers), (tr("Add or edit powers"), _catalog)])


def _catalog(bind: Binder[ScoresCharacter]) -> QLayout:
    facts = partial(_facts, bind)
    options = options_for(bind)
    return _explained(
        tr("Class and species bring their own powers. Take others here if your GM grants them."),
        pick_many(bind, Power, sources.own_powers, building.add_power, abilities.revoke, facts, options),
    )


def _by_source(who: ScoresCharacter) -> dict[str, list[Power]]:
    held: dict[str, list[Power]] = {}
    for power in sources.powers(who):
        held.setdefault(sources.source_of(who, power) or tr("Learned"), []).append(power)
    return held


def _their_powers(bind: Binder[ScoresCharacter]) -> QLayout:
    groups = bind.part(lambda who: list(_by_source(who)), _power_groups)
    return column((bind.shown(_choices(bind, new_only=False), sources.choices), 100), groups, STRETCH)


def _power_groups(bind: Binder[ScoresCharacter], titles: Sequence[str]) -> Built:
    if not titles:
        return Paragraph(tr("No powers yet. They come with a class and a species, in the first step."), "body")
    held = bind.once(_by_source)
    groups = [_power_group(bind, title, held) for title in titles]
    return row((groups[0], 3), (column(*groups[1:]), 2) if groups[1:] else None)


def _power_group(
    bind: Binder[ScoresCharacter], title: str, held: Callable[[ScoresCharacter], dict[str, list[Power]]]
) -> QWidget:
    """A pick builds only the lines of its own group anew."""
    return card(title, bind.part(lambda who: held(who)[title], _power_lines), STRETCH, gap=2)


def _power_lines(bind: Binder[ScoresCharacter], powers: Sequence[Power]) -> QLayout:
    return column(*(_power_line(bind, each) for each in powers), gap=2)


def _power_line(bind: Binder[ScoresCharacter], power: Power) -> QLayout:
    kind = Label(wording.power_kind(power, bind.rules), "small", "accent", fill=True)
    return column(row(Label(power.shown_name, "bold"), kind), Paragraph(wording.entry_text(power, bind.rules)), gap=0)


def _asked_now(who: ScoresCharacter) -> list[ChoicePrompt]:
    return [each for each in sources.choices(who) if each.choice.level == who.level or not each.picked]


def _choices(bind: Binder[ScoresCharacter], new_only: bool) -> QWidget:
    read = _asked_now if new_only else sources.choices
    cards = offers(bind, tr("Choices"), lambda who: [offer for each in read(who) for offer in _options(bind, each)])
    return holder(column(Label(tr("Choose one of each set"), "heading"), (cards, 1), gap=0))


def _options(bind: Binder[ScoresCharacter], asked: ChoicePrompt) -> Iterator[Offer]:
    for option, text in asked.options(wording.labels(bind.rules)).items():
        power = named((*entries_in(bind.doc.abilities, Power), *bind.scene.catalog(Power)), option)
        facts, description = (_facts(bind, power), power.shown_description) if power else ([], "")
        title = text[:1].upper() + text[1:]
        look = Card(f"{asked.key}/{option}", title, tuple(facts), description, option == asked.picked, asked.title)
        yield Offer(look, tr("Pick {name}", name=title), partial(building.choose, key=asked.key, option=option))


def gear_step(bind: Binder[ScoresCharacter]) -> QLayout:
    return sections(bind, tr("Arms"), [(tr("Weapons"), _weapons), (tr("Armor"), _armor), (tr("Other gear"), _gear)])


def _weapons(bind: Binder[ScoresCharacter]) -> QLayout:
    facts = partial(_facts, bind)
    options = options_for(bind)
    trained = fields.switch(
        bind, tr("Trained in combat: bare hands deal the COM die"), lambda who: who.trained, fields.assign("trained")
    )
    cards = pick_many(
        bind, Weapon, lambda who: entries_in(who.inventory, Weapon), building.add_gear, gear.give_up, facts, options
    )
    return column((cards, 1), trained, gap=4)


def _armor(bind: Binder[ScoresCharacter]) -> QLayout:
    facts = partial(_facts, bind)
    options = options_for(bind)
    return _explained(
        tr("Armor's DR comes off the damage of every hit."),
        pick_one(bind, Armor, lambda who: who.armor, building.set_armor, facts, options),
    )


def _gear(bind: Binder[ScoresCharacter]) -> QLayout:
    facts = partial(_facts, bind)
    options = options_for(bind)
    return _explained(
        tr("Things that change a roll or a pool for as long as they are carried."),
        pick_many(
            bind, Gear, lambda who: entries_in(who.inventory, Gear), building.add_gear, gear.give_up, facts, options
        ),
    )


def level_up_page(bind: Binder[ScoresCharacter]) -> QLayout:
    heading = Label(tr("How is the new pool shared?"), "heading")
    return column(heading, split_tiles(bind), (bind.shown(_choices(bind, new_only=True), _asked_now), 100), STRETCH)
