"""What the printed sheet holds."""

from collections.abc import Iterator

from gritdesk_rules.actions.scene import Scene
from gritdesk_rules.games.scores import pools, sources, stats, tables, wording
from gritdesk_rules.games.scores.character import ScoresCharacter
from gritdesk_rules.games.scores.combat import arms, rolling
from gritdesk_rules.games.scores.combat.fighters import view_of
from gritdesk_rules.games.scores.content import Weapon
from gritdesk_rules.games.scores.sheet.row_tables import AFFLICTIONS, POWERS, POWERS_WITH_USES, WEAPONS
from gritdesk_rules.games.scores.sheet.rules_page import rules_sections, tag_terms
from gritdesk_rules.model.rows import entries_in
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
from gritdesk_rules.sheet.row_tables import uses_text
from gritdesk_rules.sheet.sections import card, head
from gritdesk_rules.text.language import shown, tr


def sections(who: ScoresCharacter, scene: Scene) -> Iterator[Section]:
    rules = scene.rules(who)
    yield head(
        Blank(tr("Class"), who.calling.shown_name if who.calling else "", "calling", 1.15),
        Blank(tr("Species"), who.species.shown_name if who.species else "", "species"),
    )
    most_hea = pools.max_hea(who, rules)
    most_grt = pools.max_grt(who, rules)
    hea = Gauge(tr("HEA"), pools.hea(who, rules), most_hea.value, "hea", "max_hea", most_hea.working)
    grt = Gauge(tr("GRT"), pools.grt(who, rules), most_grt.value, "grt", "max_grt", most_grt.working)
    yield Section(tr("Pool"), (Beside((hea,), (grt,)),), "pool", Placement.MAIN, centrepiece=True)
    yield Section(tr("Scores"), (_scores(who, scene),), "scores")
    yield Section(tr("Weapons and armor"), _weapons(who, scene), "weapons", Placement.HALF)
    yield Section(tr("Condition"), _condition(who, scene), "condition", Placement.HALF)
    yield Section(tr("Powers"), (*_traits(who, rules), _powers(who, scene)), "powers")
    yield from rules_sections(who, scene)
    yield from _cards(who, scene)


def _scores(who: ScoresCharacter, scene: Scene) -> Tiles:
    now = stats.stats_of(who, scene.rules(who))
    tiles = []
    for key, name in now.build.names.items():
        die = now.dice[key]
        checks = _checks_text(who, scene, key)
        tiles.append(Tile(name, now.die_text(key) if die else "", checks, key=f"scores.{key}", die=die))
    return Tiles(tuple(tiles), across=5)


def _checks_text(who: ScoresCharacter, scene: Scene, key: str) -> str:
    """The named checks of a score, each with its roll where that is not just the score's."""
    fighter = view_of(who, scene)
    offered = arms.checks_of(who, scene, key)
    if not rolling.can_roll(fighter, key):
        return ", ".join(text for _, text in offered)
    plain = rolling.throw_of(fighter, key).brief_text
    rolls = ((text, rolling.throw_of(fighter, key, check).brief_text) for check, text in offered)
    named = ", ".join(text if roll == plain else f"{text} ({roll})" for text, roll in rolls)
    return named if plain == fighter.stats.die_text(key) else f"{plain}: {named}"


def _weapons(who: ScoresCharacter, scene: Scene) -> tuple[Block, ...]:
    trained = tr("trained") if who.trained else ""
    unarmed = (tr("Unarmed"), str(arms.damage_dice(who, scene, None)), shown(tables.RANGES[0]), trained)
    armor = Blank(tr("Armor"), who.armor.shown_name if who.armor else "", "armor.name", 3)
    dr = Blank(tr("DR in all"), str(stats.stats_of(who, scene.rules(who)).dr.value), "armor.dr")
    return Blanks((armor, dr)), WEAPONS.block(who, scene, fixed=[("unarmed", unarmed)])


def _condition(who: ScoresCharacter, scene: Scene) -> tuple[Block, ...]:
    rules = scene.rules(who)
    groggy = tuple(Flag(name, key in who.groggy, f"groggy.{key}") for key, name in stats.names(rules).items())
    return (
        Boxes(tr("Sleepless days"), rules[tables.COMA], who.sleepless, numbered=True, key="sleepless"),
        Flags(groggy, tr("Groggy")),
        AFFLICTIONS.block(who, scene, rows=[each for each in AFFLICTIONS.rows(who) if each.on]),
    )


def _traits(who: ScoresCharacter, rules: Ruleset) -> Iterator[Term]:
    """Weapons and armor have their own panel, and are here only for what it does not show."""
    armed = [each for each in (who.armor, *who.weapons) if each and (each.effects or each.choices or each.details)]
    for each in (*sources.origins(who), *who.gear, *armed):
        yield Term(each.shown_name, wording.sheet_text(each, who, rules))


def _powers(who: ScoresCharacter, scene: Scene) -> Table:
    rows = [row for row, _ in sources.power_rows(who)]
    table = POWERS_WITH_USES if any(each.uses for each in rows) else POWERS
    granted = (tuple(table.cell(each, who, scene, row) for each in table.columns) for row in rows if row.chosen)
    fixed = ((f"chosen_powers.{index}", cells) for index, cells in enumerate(granted))
    return table.block(who, scene, fixed, [each for each in rows if not each.chosen])


def _cards(who: ScoresCharacter, scene: Scene) -> Iterator[Section]:
    rules = scene.rules(who)
    for index, (row, power) in enumerate(sources.power_rows(who)):
        blocks: list[Block] = [Text(wording.sheet_text(power, who, rules)), *tag_terms(who, scene, power.tags)]
        if row.uses:
            blocks.append(Term(tr("Uses"), uses_text(who, scene, row)))
        yield card(f"power{index}", power.shown_name, wording.power_kind(power, rules), *blocks)
    for index, weapon in enumerate(entries_in(who.inventory, Weapon)):
        damage = Tile(tr("Damage"), str(arms.damage_dice(who, scene, weapon)), key=f"weapons.{index}.damage")
        numbers = Tiles((damage, Tile(tr("Range"), shown(weapon.range), key=f"weapons.{index}.range")))
        blocks = [numbers, Text(wording.sheet_text(weapon, who, rules)), *tag_terms(who, scene, weapon.tags)]
        yield card(f"weapon{index}", weapon.shown_name, shown(weapon.type) or tr("Weapon"), *blocks)
    if armor := who.armor:
        numbers = Tiles((Tile(tr("DR"), str(armor.dr), key="armor.dr"),))
        yield card("armor", armor.shown_name, tr("Armor"), numbers, Text(wording.sheet_text(armor, who, rules)))
    for index, each in enumerate(who.gear):
        yield card(f"gear{index}", each.shown_name, tr("Gear"), Text(wording.sheet_text(each, who, rules)))
