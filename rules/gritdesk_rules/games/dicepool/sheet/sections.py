"""What the printed sheet holds."""

from collections.abc import Iterator

from gritdesk_rules.actions.scene import Scene
from gritdesk_rules.games.dicepool import arms, gear, stats, tables
from gritdesk_rules.games.dicepool.attributes import pool_text, shown_pair
from gritdesk_rules.games.dicepool.character import DicepoolCharacter, DicepoolItem
from gritdesk_rules.games.dicepool.combat.characters import fighter_stats
from gritdesk_rules.games.dicepool.combat.fighter import Edges, Stance
from gritdesk_rules.games.dicepool.combat.maneuvers import maneuvers_of, priced, rank_gives
from gritdesk_rules.games.dicepool.combat.rolling import sum_of
from gritdesk_rules.games.dicepool.combat.tokens import token_name
from gritdesk_rules.games.dicepool.content import GEAR_KINDS, Accessory, Technique
from gritdesk_rules.games.dicepool.ranks import known_techniques
from gritdesk_rules.games.dicepool.sheet.rules_page import rules_sections
from gritdesk_rules.games.dicepool.sheet.tables import SPELLS, spell_text
from gritdesk_rules.games.dicepool.wording import KIND_NAMES, folk_text, roll_text, specialization_text, style_of
from gritdesk_rules.model.rows import entries_in
from gritdesk_rules.model.ruleset import Ruleset
from gritdesk_rules.sheet.blocks import (
    Blank,
    Block,
    Boxes,
    Chain,
    Flag,
    Flags,
    Link,
    Placement,
    Section,
    Table,
    Term,
    Text,
    Tile,
    Tiles,
)
from gritdesk_rules.sheet.effect_sentences import changes_text, described
from gritdesk_rules.sheet.sections import card, head
from gritdesk_rules.text.direction import isolated
from gritdesk_rules.text.language import shown, tr
from gritdesk_rules.text.words import listed

_IN_USE = {"weapon": tr("Weapon, in use"), "armor": tr("Armor, in use")}


def sections(hero: DicepoolCharacter, scene: Scene) -> Iterator[Section]:
    rules = scene.rules(hero)
    yield head(Blank(tr("Folk"), hero.folk.shown_name if hero.folk else "", "folk"))
    tiles = tuple(
        Tile(shown(name), str(value), key=f"attributes.{name.replace('.', '_')}")
        for name, value in stats.values(hero, rules).items()
    )
    yield Section(tr("Attributes"), (Tiles(tiles, across=8),), "attributes", Placement.SIDE)
    yield Section(tr("Exhaustion"), _exhaustion(hero, scene, rules), "exhaustion", Placement.MAIN, centrepiece=True)
    yield Section(tr("Approaches"), (_approaches(hero, scene, rules),), "pools", Placement.MAIN)
    yield Section(tr("Weapons and armor"), tuple(_gear(hero, rules)), "gear", Placement.MAIN)
    yield Section(tr("Traits and techniques"), (*_traits(hero), _techniques(hero, rules)), "techniques")
    if hero.spells:
        yield Section(tr("Spells"), (SPELLS.block(hero, scene),), "spells")
    yield from rules_sections(hero, scene)
    yield from _cards(hero, rules)


def _exhaustion(hero: DicepoolCharacter, scene: Scene, rules: Ruleset) -> tuple[Block, ...]:
    limit = stats.best_pool(hero, rules).value
    title = tr("Exhaustion")
    note = tr("Each one takes a die from every pool.")
    unknown = tr("Each one takes a die from every pool. You are out when they equal your best pool.")
    blank = Boxes(title, rules[tables.MAX_POOL], 0, unknown, True, key="exhaustion", large=True)
    held = listed(isolated(token_name(each, hero, scene)) for each in hero.tokens)
    token = tr("Advantage token, against {names}", names=held) if held else tr("Advantage token")
    flags = [Flag(token, bool(hero.tokens), "tokens")]
    if any(rank >= tables.MAX_RANK for _, rank in known_techniques(hero)):
        flags.append(Flag(tr("Insurance used"), hero.insurance_used, "insurance_used"))
    boxes = Boxes(
        title,
        limit,
        stats.exhaustion_of(hero, rules),
        note,
        True,
        blank,
        "exhaustion",
        large=True,
        last=tr("Unconscious"),
    )
    return boxes, Flags(tuple(flags))


def _in_a_fight(stance: Stance) -> Iterator[str]:
    """What is rolled with this pair, where effects make that differ from its pool."""
    edges = stance.edges
    attack = roll_text(stance.pool.value + sum_of(edges.attack_dice), sum_of(edges.attack))
    defence = roll_text(stance.pool.value + sum_of(edges.defence_dice), sum_of(edges.defence))
    if attack != pool_text(stance.pool.value):
        yield tr("attacks with {roll}", roll=attack)
    if defence != pool_text(stance.pool.value):
        yield tr("defends with {roll}", roll=defence)


def _approaches(hero: DicepoolCharacter, scene: Scene, rules: Ruleset) -> Table:
    rows = []
    scores = stats.values(hero, rules)
    for each in stats.approaches(hero, rules):
        style = style_of(scene, each.pair)
        through = style.shown_name if style and each.tier == 1 else each.unlocked_by
        through = "; ".join((through, *_in_a_fight(fighter_stats(hero, rules).stances[each.pair])))
        rows.append(
            (shown_pair(each.pair), str(stats.pair_sum(scores, each.pair)), pool_text(each.pool.value), through)
        )
    headers = (tr("Pair"), tr("Sum"), tr("Pool"), tr("Through"))
    widths = (4.6, 1, 1.1, 3.2)
    columns = ("pair", "sum", "pool", "through")
    empty = tuple((pair, "", "", through) for pair, _, _, through in rows)
    blank = Table(headers, empty, widths, 2, key="pools", columns=columns)
    return Table(headers, tuple(rows), widths, on_blank=blank, key="pools", columns=columns)


def _links(kind: str, die: int, edges: Edges, rules: Ruleset) -> tuple[Link, ...]:
    """With all that is in force, so that each is the number that the app would use at that die."""

    def gives(size: int) -> str:
        rating_source = rules.tag(tables.RATING[size]) if size else ""
        if kind == "weapon":
            bonus = arms.weapon_bonus(edges, size, rules).value
            return tr("adds {bonus}", bonus=bonus) + rating_source if size or bonus else gear.die_name(0)
        block = arms.block(edges, size, rules).value
        dr = arms.damage_reduction(edges, size, rules).value
        if not (size or block or dr):
            return gear.die_name(0)
        blocks = tr("blocks {block}", block=block) + (rules.tag(tables.BLOCK[size]) if size else "")
        return f"{blocks}\n{tr('DR {dr}', dr=dr)}{rating_source}"

    return tuple(Link(size, gear.die_name(size), gives(size)) for size in tables.CHAIN if size <= die)


def _counted_in(kind: str, edges: Edges) -> Iterator[Text]:
    on_weapons = (edges.weapon_is, *edges.excess)
    on_armor = (edges.block_is, edges.dr_is, *edges.block, *edges.dr)
    if sources := dict.fromkeys(term[0] for term in (on_weapons if kind == "weapon" else on_armor) if term):
        yield Text(tr("These numbers include {sources}.", sources=listed(sources)), small=True)


def _chain(index: int, item: DicepoolItem, edges: Edges, rules: Ruleset, named: bool = True) -> Chain:
    name = Blank(KIND_NAMES[item.slot], item.shown_name, f"gear.{index}.name")
    kind = Blank(tr("Type"), (_IN_USE if item.equipped else KIND_NAMES)[item.slot], f"gear.{index}.type")
    links = _links(item.slot, item.full_die, edges, rules)
    return Chain(name, links, item.die, f"gear.{index}.worn_to", kind if named else None)


def _gear(hero: DicepoolCharacter, rules: Ruleset) -> Iterator[Block]:
    for index, item in enumerate(hero.arms):
        edges = arms.edges_with(hero, rules, item)
        yield _chain(index, item, edges, rules)
        yield from _counted_in(item.slot, edges)
        if item.entry and (effects := changes_text(item.entry, hero)):
            yield Text(effects, small=True)
    lacking = (kind for kind in GEAR_KINDS if all(item.slot != kind for item in hero.arms))
    edges = arms.edges_with(hero, rules)
    for index, kind in enumerate(lacking, start=len(hero.arms)):
        name = Blank(KIND_NAMES[kind], "", f"gear.{index}.name")
        label = Blank(tr("Type"), KIND_NAMES[kind], f"gear.{index}.type")
        yield Chain(name, _links(kind, tables.CHAIN[0], edges, rules), None, f"gear.{index}.worn_to", label)
        yield from _counted_in(kind, edges)


def _techniques(hero: DicepoolCharacter, rules: Ruleset) -> Table:
    def gives(technique: Technique, rank: int) -> str:
        ranks = (rank_gives(technique, step, rules) for step in range(1, rank + 1))
        return " ".join((*ranks, changes_text(technique, hero))).strip()

    rows = tuple((each.shown_name, str(rank), gives(each, rank)) for each, rank in known_techniques(hero))
    headers = (tr("Technique"), tr("Rank"), tr("Gives"))
    columns = ("name", "rank", "gives")
    return Table(headers, rows, (2, 0.6, 8.4), 1, key="techniques", columns=columns)


def _traits(hero: DicepoolCharacter) -> Iterator[Term]:
    if hero.folk:
        yield Term(hero.folk.shown_name, folk_text(hero.folk, hero))
    if hero.setting:
        yield Term(hero.setting.shown_name, hero.setting.shown_description)
    for gift in hero.gifts:
        yield Term(shown(gift.name), tr("An origin or gift, tied to {attribute}.", attribute=shown(gift.attribute)))
    for each in hero.specializations:
        yield Term(each.shown_name, specialization_text(each, hero))
    for accessory in entries_in(hero.equipped_items, Accessory):
        yield Term(accessory.shown_name, described(accessory, hero))


def _cards(hero: DicepoolCharacter, rules: Ruleset) -> Iterator[Section]:
    for index, (technique, rank) in enumerate(known_techniques(hero)):
        terms = [Term(tr("Rank {rank}", rank=step), rank_gives(technique, step, rules)) for step in range(1, rank + 1)]
        if rank >= 2:
            terms += (Term(priced(each), shown(each.effect)) for each in maneuvers_of(technique, rules) if each.effect)
        about = Text(described(technique, hero), small=True)
        yield card(f"technique{index}", technique.shown_name, tr("Technique, rank {rank}", rank=rank), about, *terms)
    for index, item in enumerate(hero.arms):
        edges = arms.edges_with(hero, rules, item)
        chain = _chain(index, item, edges, rules, named=False)
        about = Text(described(item.entry, hero) if item.entry else "")
        yield card(f"gear{index}", item.shown_name, KIND_NAMES[item.slot], chain, about, *_counted_in(item.slot, edges))
    for index, each in enumerate(entries_in(hero.inventory, Accessory)):
        yield card(f"accessory{index}", each.shown_name, tr("Accessory"), Text(described(each, hero)))
    for index, spell in enumerate(hero.spells):
        yield card(f"spell{index}", spell.shown_name, tr("Spell"), Text(spell_text(spell, hero, rules)))
