"""What the printed sheet holds."""

from collections.abc import Iterator

from gritdesk_rules.actions.scene import Scene
from gritdesk_rules.games.storygame import stats, tables, wording
from gritdesk_rules.games.storygame.character import StorygameCharacter
from gritdesk_rules.games.storygame.content import Gear, StorygameEntry, Talent, Weapon
from gritdesk_rules.games.storygame.roll_stats import Attack
from gritdesk_rules.games.storygame.sheet.row_tables import TALENTS, WEAPONS, attack_of
from gritdesk_rules.games.storygame.sheet.rules_page import rules_sections
from gritdesk_rules.model.rows import entries_in, rows_of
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
from gritdesk_rules.sheet.effect_sentences import described
from gritdesk_rules.sheet.sections import card, head
from gritdesk_rules.text.language import shown, tr, trc, trn

_COINS = 8  # Grit has no maximum: more than these is written as a number


def sections(who: StorygameCharacter, scene: Scene) -> Iterator[Section]:
    rules = scene.rules(who)
    yield head(Blank(tr("Class"), who.calling.shown_name if who.calling else "", "calling"))
    abilities = (Tile(shown(name), str(stats.ability(who, name)), key=f"abilities.{name}") for name in tables.ABILITIES)
    yield Section(trc("the six scores", "Abilities"), (Tiles(tuple(abilities), across=6),), "abilities", Placement.SIDE)
    yield Section(tr("Plot Armor and Grit"), (_luck(who),), "plot_armor", Placement.MAIN, centrepiece=True)
    yield Section(tr("Defense and saves"), _defenses(who, rules), "defense", Placement.MAIN)
    yield Section(tr("Attacks"), (_attacks(who, scene),), "weapons", Placement.HALF)
    wounds = tuple((shown(each.name), str(each.duration)) for each in who.wounds)
    table = Table((tr("Wound"), tr("Duration")), wounds, (3, 1), 2, key="wounds", columns=("name", "duration"))
    yield Section(tr("Wounds"), (table,), "wounds", Placement.HALF)
    yield Section(tr("Talents and spells"), (*_traits(who), TALENTS.block(who, scene)), "talents")
    yield from rules_sections(who, scene)
    yield from _cards(who)


def _luck(who: StorygameCharacter) -> Beside:
    most = stats.max_plot_armor(who)
    die = stats.plot_die(who)
    now = stats.plot_armor(who) if most else None
    gauge = Gauge(tr("Plot Armor"), now, most or None, "plot_armor", "max_plot_armor")
    grit: Block = Boxes(tr("Grit"), _COINS, who.grit, key="grit", large=True, held=True)
    if who.grit > _COINS:
        grit = Tiles((Tile(tr("Grit"), str(who.grit), key="grit"),))
    plot_die = Blank(tr("Plot Die"), f"d{die}" if die else "", "plot_die")
    return Beside((gauge,), (grit, Blanks((plot_die, Blank(tr("Fades"), str(who.fades or ""), "fades")))), share=0.48)


def _defenses(who: StorygameCharacter, rules: Ruleset) -> tuple[Block, ...]:
    defense = stats.defense(who, rules)
    tiles = [Tile(tr("DEF"), defense.bonus_text, defense.working, derived=True, key="defense")]
    for name, use in tables.SAVES.items():
        tiles.append(Tile(shown(name), stats.save_text(who, rules, name), shown(use), key=f"saves.{name}"))
    armor = Blank(tr("Armor"), who.armor.shown_name if who.armor else shown(tables.UNARMORED), "armor")
    shield = Flag(tr("Shield"), bool(who.shield), "shield")
    return Tiles(tuple(tiles)), Beside((Blanks((armor,)),), (Flags((shield,)),), share=0.74)


def _attacks(who: StorygameCharacter, scene: Scene) -> Table:
    weapons = [row for row, _ in rows_of(who.equipped_items, Weapon)]
    others = (
        (each.name, shown(each.check) or each.bonus.bonus_text, each.damage.whole_text, shown(each.reach))
        for each in stats.attacks(who)[len(weapons) :]
    )
    return WEAPONS.block(who, scene, [(f"attacks.{index}", row) for index, row in enumerate(others)], weapons)


def _traits(who: StorygameCharacter) -> Iterator[Term]:
    carried = entries_in(who.equipped_items, StorygameEntry)
    changing = (each for each in carried if each.effects or each.choices or isinstance(each, Gear))
    for each in (*filter(None, [who.calling]), *changing):
        if about := described(each, who):
            yield Term(each.shown_name, about)


def _attack_tiles(attack: Attack) -> Tiles:
    roll = shown(attack.check) or attack.bonus.bonus_text
    return Tiles((Tile(tr("Attack"), roll), Tile(tr("Damage"), attack.damage.whole_text)))


def _cards(who: StorygameCharacter) -> Iterator[Section]:
    for index, (row, talent) in enumerate(rows_of(who.abilities, Talent)):
        blocks: list[Block] = [_attack_tiles(each) for each in stats.attacks(who) if each.power and each.row == row.id]
        blocks.append(Text(wording.talent_text(talent, who)))
        if talent.uses:
            note = trn("{count} use a night.", "{count} uses a night.", talent.uses)
            blocks.append(Boxes(tr("Used"), talent.uses, row.uses - row.uses_left, note, key=f"talents.{index}.used"))
        caption = tr("Spell") if talent.type == "spell" else tr("Talent")
        yield card(f"talent{index}", talent.shown_name, caption, *blocks)
    for index, (item, weapon) in enumerate(rows_of(who.inventory, Weapon)):
        caption = tr("Ranged weapon") if weapon.reach == "ranged" else tr("Melee weapon")
        tiles = _attack_tiles(attack_of(who, item))
        yield card(f"weapon{index}", weapon.shown_name, caption, tiles, Text(described(weapon, who)))
    for index, each in enumerate(entries_in(who.inventory, Gear)):
        yield card(f"gear{index}", each.shown_name, tr("Gear"), Text(described(each, who)))
