"""What the printed sheet holds."""

from collections.abc import Iterator

from gritdesk_rules.actions.scene import Scene
from gritdesk_rules.games.scores import sources, stats, tables, wording
from gritdesk_rules.games.scores.character import ScoresCharacter
from gritdesk_rules.games.scores.combat import attacks, conditions
from gritdesk_rules.games.scores.content import Power, Weapon
from gritdesk_rules.games.scores.sheet.rules_page import rules_sections, tag_terms
from gritdesk_rules.model.ruleset import Ruleset
from gritdesk_rules.sheet.blocks import (
    Beside,
    Blank,
    Blanks,
    Block,
    Boxes,
    Flag,
    Flags,
    Gauge,
    Placement,
    Section,
    Table,
    Term,
    Text,
    Tile,
    Tiles,
)
from gritdesk_rules.sheet.sections import as_it_stands, card, head
from gritdesk_rules.text.language import shown, tr


def sections(who: ScoresCharacter, scene: Scene) -> Iterator[Section]:
    rules = scene.rules(who)
    yield head(
        Blank(tr("Class"), who.calling.shown_name if who.calling else "", "calling", 1.15),
        Blank(tr("Species"), who.species.shown_name if who.species else "", "species"),
    )
    most_hea = stats.max_hea(who, rules)
    most_grt = stats.max_grt(who, rules)
    hea = Gauge(tr("HEA"), stats.hea(who, rules), most_hea.value, "hea", "max_hea", most_hea.working)
    grt = Gauge(tr("GRT"), stats.grt(who, rules), most_grt.value, "grt", "max_grt", most_grt.working)
    yield Section(tr("Pool"), (Beside((hea,), (grt,)),), "pool", Placement.MAIN, centrepiece=True)
    yield Section(tr("Scores"), (_scores(who, rules),), "scores")
    yield Section(tr("Weapons and armor"), _weapons(who, scene), "weapons", Placement.HALF)
    yield Section(tr("Condition"), _condition(who, rules), "condition", Placement.HALF)
    yield Section(tr("Powers"), (*_traits(who, rules), _powers(who, rules)), "powers")
    yield from rules_sections(who, scene)
    yield from _cards(who, scene)


def _scores(who: ScoresCharacter, rules: Ruleset) -> Tiles:
    tiles = []
    for key, name in stats.names(rules).items():
        die = stats.die_now(who, key)
        checks = ", ".join(map(shown, tables.CHECKS[key]))
        tiles.append(Tile(name, stats.die_text(who, key) if die else "", checks, key=f"scores.{key}", die=die))
    return Tiles(tuple(tiles), across=5)


def _tags(weapon: Weapon) -> str:
    return ", ".join(filter(None, (shown(weapon.type), wording.tags_text(weapon.tags))))


def _weapons(who: ScoresCharacter, scene: Scene) -> tuple[Block, ...]:
    rows = tuple(
        (each.shown_name, str(attacks.damage_dice(who, scene, each)), shown(each.range), _tags(each))
        for each in who.weapons
    )
    trained = tr("trained") if who.trained else ""
    unarmed = (tr("Unarmed"), str(attacks.damage_dice(who, scene, None)), shown(tables.RANGES[0]), trained)
    headers = (tr("Weapon"), tr("Damage"), tr("Range"), tr("Tags"))
    columns = ("name", "damage", "range", "tags")
    table = Table(headers, rows, (3.2, 1.6, 1.3, 3.5), 1, key="weapons", columns=columns, fixed=(("unarmed", unarmed),))
    armor = Blank(tr("Armor"), who.armor.shown_name if who.armor else "", "armor.name", 3)
    return Blanks((armor, Blank(tr("DR in all"), str(stats.dr(who).value), "armor.dr"))), table


def _condition(who: ScoresCharacter, rules: Ruleset) -> tuple[Block, ...]:
    rows = tuple((conditions.label(each), shown(each.condition.treatment)) for each in who.afflictions)
    groggy = tuple(Flag(name, key in who.groggy, f"groggy.{key}") for key, name in stats.names(rules).items())
    headers = (tr("Condition"), tr("Ends with"))
    columns = ("condition", "treatment")
    return (
        Boxes(tr("Sleepless days"), rules[tables.COMA], who.sleepless, numbered=True, key="sleepless"),
        Flags(groggy, tr("Groggy")),
        Table(headers, rows, (2, 3), 1, key="afflictions", columns=columns),
    )


def _traits(who: ScoresCharacter, rules: Ruleset) -> Iterator[Term]:
    """Weapons and armor have their own panel, and are here only for what it does not show."""
    armed = [each for each in (who.armor, *who.weapons) if each and (each.effects or each.choices)]
    for each in (*sources.origins(who), *who.gear, *armed):
        yield Term(each.shown_name, wording.entry_text(as_it_stands(each, who), rules))


def _power_row(who: ScoresCharacter, power: Power, rules: Ruleset) -> tuple[str, ...]:
    return (
        power.shown_name,
        sources.source_of(who, power) or tr("Learned"),
        wording.power_kind(power, rules),
        wording.entry_text(as_it_stands(power, who), rules),
    )


def _powers(who: ScoresCharacter, rules: Ruleset) -> Table:
    rows = tuple(_power_row(who, each, rules) for each in who.powers)
    granted = [each for each in sources.powers(who) if each not in who.powers]
    fixed = tuple((f"chosen_powers.{index}", _power_row(who, each, rules)) for index, each in enumerate(granted))
    headers = (tr("Power"), tr("From"), tr("Kind"), tr("Does"))
    columns = ("name", "source", "type", "description")
    return Table(headers, rows, (2, 1.6, 2.1, 6.6), 1, key="powers", columns=columns, fixed=fixed)


def _cards(who: ScoresCharacter, scene: Scene) -> Iterator[Section]:
    rules = scene.rules(who)
    for index, power in enumerate(sources.powers(who)):
        text = Text(wording.entry_text(as_it_stands(power, who), rules))
        yield card(f"power{index}", power.shown_name, wording.power_kind(power, rules), text)
    for index, weapon in enumerate(who.weapons):
        damage = Tile(tr("Damage"), str(attacks.damage_dice(who, scene, weapon)), key=f"weapons.{index}.damage")
        numbers = Tiles((damage, Tile(tr("Range"), shown(weapon.range), key=f"weapons.{index}.range")))
        blocks: list[Block] = [numbers, Text(wording.entry_text(weapon, rules)), *tag_terms(who, scene, weapon.tags)]
        yield card(f"weapon{index}", weapon.shown_name, shown(weapon.type) or tr("Weapon"), *blocks)
    if armor := who.armor:
        numbers = Tiles((Tile(tr("DR"), str(armor.dr), key="armor.dr"),))
        yield card("armor", armor.shown_name, tr("Armor"), numbers, Text(wording.entry_text(armor, rules)))
    for index, each in enumerate(who.gear):
        yield card(f"gear{index}", each.shown_name, tr("Gear"), Text(wording.entry_text(each, rules)))
