"""What the printed sheet holds."""

from collections.abc import Iterator

from gritdesk_rules.actions.scene import Scene
from gritdesk_rules.games.storygame import stats, tables
from gritdesk_rules.games.storygame.character import StorygameCharacter
from gritdesk_rules.games.storygame.content import StorygameEntry, Talent
from gritdesk_rules.games.storygame.sheet.rules_page import rules_sections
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
from gritdesk_rules.sheet.sections import card, described, head
from gritdesk_rules.text.language import shown, tr, trc, trn
from gritdesk_rules.text.words import signed

_COINS = 8  # Grit has no maximum: more than these is written as a number


def sections(who: StorygameCharacter, scene: Scene) -> Iterator[Section]:
    rules = scene.rules(who)
    yield head(Blank(tr("Class"), who.calling.shown_name if who.calling else "", "calling"))
    abilities = (Tile(shown(name), str(stats.ability(who, name)), key=f"abilities.{name}") for name in tables.ABILITIES)
    yield Section(trc("the six scores", "Abilities"), (Tiles(tuple(abilities), across=6),), "abilities", Placement.SIDE)
    yield Section(tr("Plot Armor and Grit"), (_luck(who),), "plot_armor", Placement.MAIN, centrepiece=True)
    yield Section(tr("Defense and saves"), _defenses(who, rules), "defense", Placement.MAIN)
    yield Section(tr("Attacks"), (_attacks(who),), "weapons", Placement.HALF)
    wounds = tuple((shown(each.name), str(each.duration)) for each in who.wounds)
    table = Table((tr("Wound"), tr("Duration")), wounds, (3, 1), 2, key="wounds", columns=("name", "duration"))
    yield Section(tr("Wounds"), (table,), "wounds", Placement.HALF)
    yield Section(tr("Talents and spells"), (*_traits(who), _talents(who)), "talents")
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
    tiles = [Tile(tr("DEF"), signed(defense.value), defense.working, derived=True, key="defense")]
    for name, use in tables.SAVES.items():
        tiles.append(Tile(shown(name), str(stats.save(who, rules, name).value or ""), shown(use), key=f"saves.{name}"))
    armor = Blank(tr("Armor"), shown(who.armor), "armor")
    shield = Flag(tr("Shield"), who.shield, "shield")
    return Tiles(tuple(tiles)), Beside((Blanks((armor,)),), (Flags((shield,)),), share=0.74)


def _attacks(who: StorygameCharacter) -> Table:
    rows = [(each.name, signed(each.bonus.value), each.damage, shown(each.reach)) for each in stats.attacks(who)]
    weapons = len(who.weapons)
    others = tuple((f"attacks.{index}", row) for index, row in enumerate(rows[weapons:]))
    headers = (tr("Attack"), tr("Bonus"), tr("Damage"), tr("Reach"))
    columns = ("name", "bonus", "damage", "reach")
    return Table(headers, tuple(rows[:weapons]), (4, 1.5, 2, 1.9), 1, key="weapons", columns=columns, fixed=others)


def _traits(who: StorygameCharacter) -> Iterator[Term]:
    changing = (each for each in who.weapons if each.effects or each.choices)
    for each in (*filter(None, [who.calling]), *who.gear, *changing):
        if about := described(each, who):
            yield Term(each.shown_name, about)


def _uses(who: StorygameCharacter, talent: Talent) -> str:
    return tr("{left} of {uses}", left=who.uses_left(talent), uses=talent.uses) if talent.uses else tr("at will")


def _talents(who: StorygameCharacter) -> Table:
    rows = tuple((each.shown_name, _uses(who, each), described(each, who)) for each in who.talents)
    headers = (tr("Name"), tr("Uses tonight"), tr("Does"))
    columns = ("name", "uses", "description")
    return Table(headers, rows, (2.4, 1.3, 7.5), 1, key="talents", columns=columns)


def _cards(who: StorygameCharacter) -> Iterator[Section]:
    attacks = {each.key: each for each in stats.attacks(who)}

    def numbers(entry: StorygameEntry) -> Iterator[Block]:
        if attack := attacks.get(entry.name):
            yield Tiles((Tile(tr("Attack"), signed(attack.bonus.value)), Tile(tr("Damage"), attack.damage)))
        yield Text(described(entry, who))

    for index, talent in enumerate(who.talents):
        blocks = list(numbers(talent))
        if talent.uses:
            used = talent.uses - who.uses_left(talent)
            note = trn("{count} use a night.", "{count} uses a night.", talent.uses)
            blocks.append(Boxes(tr("Used"), talent.uses, used, note, key=f"talents.{index}.used"))
        yield card(
            f"talent{index}", talent.shown_name, tr("Spell") if talent.type == "spell" else tr("Talent"), *blocks
        )
    for index, weapon in enumerate(who.weapons):
        caption = tr("Ranged weapon") if weapon.reach == "ranged" else tr("Melee weapon")
        yield card(f"weapon{index}", weapon.shown_name, caption, *numbers(weapon))
    for index, each in enumerate(who.gear):
        yield card(f"gear{index}", each.shown_name, tr("Gear"), Text(described(each, who)))
