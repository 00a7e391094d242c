"""What the printed sheet holds."""

from collections.abc import Iterator

from gritdesk_rules.actions.scene import Scene
from gritdesk_rules.games.dicepool import gear, stats, tables
from gritdesk_rules.games.dicepool.attributes import pool_text, shown_pair
from gritdesk_rules.games.dicepool.character import DicepoolCharacter, Equipment
from gritdesk_rules.games.dicepool.combat.maneuvers import maneuvers_of, priced, rank_gives
from gritdesk_rules.games.dicepool.combat.tokens import token_name
from gritdesk_rules.games.dicepool.content import GEAR_KINDS, Technique
from gritdesk_rules.games.dicepool.ranks import known_techniques
from gritdesk_rules.games.dicepool.sheet.rules_page import rules_sections
from gritdesk_rules.games.dicepool.wording import KIND_NAMES, bonus_text, folk_facts, style_of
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
from gritdesk_rules.sheet.sections import as_it_stands, card, described, head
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


def _approaches(hero: DicepoolCharacter, scene: Scene, rules: Ruleset) -> Table:
    rows = []
    scores = stats.values(hero, rules)
    for each in stats.approaches(hero, rules):
        style = style_of(scene, each.pair)
        through = style.shown_name if style and each.tier == 1 else each.unlocked_by
        rows.append(
            (shown_pair(each.pair), str(stats.pair_sum(scores, each.pair)), pool_text(each.pool.value), through)
        )
    headers = (tr("Pair"), tr("Sum"), tr("Pool"), tr("Through"))
    widths = (4.6, 1, 1.1, 3.2)
    columns = ("pair", "sum", "pool", "through")
    empty = tuple((pair, "", "", through) for pair, _, _, through in rows)
    blank = Table(headers, empty, widths, 2, key="pools", columns=columns)
    return Table(headers, tuple(rows), widths, on_blank=blank, key="pools", columns=columns)


def _links(kind: str, die: int, rules: Ruleset) -> tuple[Link, ...]:
    def gives(size: int) -> str:
        if not size:
            return gear.die_name(0)
        if kind == "weapon":
            return tr("adds {bonus}", bonus=gear.rating(size, rules)) + _mark(rules.tag(tables.RATING[size]))
        blocks = tr("blocks {block}", block=gear.block(size, rules)) + _mark(rules.tag(tables.BLOCK[size]))
        return f"{blocks}\n{tr('DR {dr}', dr=gear.rating(size, rules))}{_mark(rules.tag(tables.RATING[size]))}"

    return tuple(Link(size, gear.die_name(size), gives(size)) for size in tables.CHAIN if size <= die)


def _mark(source: str) -> str:
    return "*" if source else ""


def _footnote(chains: list[Chain]) -> Iterator[Block]:
    if any("*" in link.gives for each in chains for link in each.links):
        yield Text(tr("* An assumed value or a house rule, not the rulebook's."), small=True)


def _chain(index: int, item: Equipment, rules: Ruleset, named: bool = True) -> Chain:
    name = Blank(KIND_NAMES[item.type], item.shown_name, f"gear.{index}.name")
    kind = Blank(tr("Type"), (_IN_USE if item.equipped else KIND_NAMES)[item.type], f"gear.{index}.type")
    return Chain(
        name, _links(item.type, item.die, rules), item.worn_to, f"gear.{index}.worn_to", kind if named else None
    )


def _gear(hero: DicepoolCharacter, rules: Ruleset) -> Iterator[Block]:
    chains = []
    for index, item in enumerate(hero.gear):
        chains.append(_chain(index, item, rules))
        yield chains[-1]
        if item.entry and (effects := as_it_stands(item.entry, hero).effects_text()):
            yield Text(effects, small=True)
    lacking = (kind for kind in GEAR_KINDS if all(item.type != kind for item in hero.gear))
    for index, kind in enumerate(lacking, start=len(hero.gear)):
        name = Blank(KIND_NAMES[kind], "", f"gear.{index}.name")
        label = Blank(tr("Type"), KIND_NAMES[kind], f"gear.{index}.type")
        chains.append(Chain(name, _links(kind, tables.CHAIN[0], rules), None, f"gear.{index}.worn_to", label))
        yield chains[-1]
    yield from _footnote(chains)


def _techniques(hero: DicepoolCharacter, rules: Ruleset) -> Table:
    def gives(technique: Technique, rank: int) -> str:
        ranks = (rank_gives(technique, step, rules) for step in range(1, rank + 1))
        return " ".join((*ranks, as_it_stands(technique, hero).effects_text())).strip()

    rows = tuple((each.shown_name, str(rank), gives(each, rank)) for each, rank in known_techniques(hero))
    headers = (tr("Technique"), tr("Rank"), tr("Gives"))
    columns = ("name", "rank", "gives")
    return Table(headers, rows, (2, 0.6, 8.4), 1, key="techniques", columns=columns)


def _traits(hero: DicepoolCharacter) -> Iterator[Term]:
    if hero.folk:
        facts = "; ".join(folk_facts(as_it_stands(hero.folk, hero)))
        yield Term(
            hero.folk.shown_name, f"{hero.folk.shown_description} ({facts})" if facts else hero.folk.shown_description
        )
    if hero.setting:
        yield Term(hero.setting.shown_name, hero.setting.shown_description)
    for gift in hero.gifts:
        yield Term(shown(gift.name), tr("An origin or gift, tied to {attribute}.", attribute=shown(gift.attribute)))
    for each in hero.specializations:
        text = tr("A specialization: {bonus} on its checks.", bonus=bonus_text(each))
        yield Term(each.shown_name, f"{text} {each.shown_description}")
    for accessory in hero.accessories:
        yield Term(accessory.shown_name, described(accessory, hero))


def _cards(hero: DicepoolCharacter, rules: Ruleset) -> Iterator[Section]:
    for index, (technique, rank) in enumerate(known_techniques(hero)):
        terms = [Term(tr("Rank {rank}", rank=step), rank_gives(technique, step, rules)) for step in range(1, rank + 1)]
        if rank >= 2:
            terms += (Term(priced(each), shown(each.effect)) for each in maneuvers_of(technique, rules) if each.effect)
        about = Text(described(technique, hero), small=True)
        yield card(f"technique{index}", technique.shown_name, tr("Technique, rank {rank}", rank=rank), about, *terms)
    for index, item in enumerate(hero.gear):
        chain = _chain(index, item, rules, named=False)
        about = Text(described(item.entry, hero) if item.entry else "")
        yield card(f"gear{index}", item.shown_name, KIND_NAMES[item.type], chain, about, *_footnote([chain]))
    for index, each in enumerate(hero.accessories):
        yield card(f"accessory{index}", each.shown_name, tr("Accessory"), Text(described(each, hero)))
