"""Whole characters, made through the builder's own actions."""

from collections.abc import Iterable
from contextlib import suppress
from random import Random

from gritdesk_rules.actions import gear
from gritdesk_rules.actions.abilities import grant
from gritdesk_rules.actions.scene import Scene
from gritdesk_rules.content.choices import pick_at_random
from gritdesk_rules.content.entries import SAMPLE, K, named
from gritdesk_rules.games.dicepool import tables
from gritdesk_rules.games.dicepool.attributes import BODY, halves, tier
from gritdesk_rules.games.dicepool.build import building, legality, planning
from gritdesk_rules.games.dicepool.build.requirements import Reach
from gritdesk_rules.games.dicepool.build.starting import Archetype
from gritdesk_rules.games.dicepool.character import DicepoolCharacter, Gift
from gritdesk_rules.games.dicepool.combat.spells import out_of_reach
from gritdesk_rules.games.dicepool.content import BRAWLING, GEAR_KINDS, Folk, Gear, Specialization, Spell, Technique
from gritdesk_rules.games.dicepool.effects import entries
from gritdesk_rules.games.dicepool.ranks import rank_of
from gritdesk_rules.games.dicepool.settings import Setting
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.text.language import term

_BETTER_GEAR = {"weapon": {0: 6, 3: 8, 5: 10, 8: 12}, "armor": {0: 6, 3: 8, 5: 10, 9: 12}}  # dice, by level
_PLAIN_GEAR = {"weapon": term("Weapon"), "armor": term("Armor")}


def randomize(hero: DicepoolCharacter, scene: Scene, random: Random) -> DicepoolCharacter:
    """After an archetype made up on the spot."""
    techniques = [each for each in scene.catalog(Technique) if _fits(hero, each)]
    main = random.choice([each for each in techniques if _is_for_fighting(each)] or [BRAWLING])
    others = random.sample(techniques, min(3, len(techniques)))
    archetype = Archetype(
        name="Random",
        techniques=tuple(dict.fromkeys(each.name for each in (main, *others))),
        folks=tuple(each.name for each in scene.catalog(Folk)),
        better_gear=tuple(each.name for each in scene.catalog(Gear)),
    )
    return from_archetype(hero, scene, random, archetype)


def from_archetype(hero: DicepoolCharacter, scene: Scene, random: Random, archetype: Archetype) -> DicepoolCharacter:
    hero = _with_background(hero, scene, random, archetype)
    wanted = [each for each in _entries(scene, Technique, archetype.techniques) if _fits(hero, each)]
    if not any(map(_is_for_fighting, wanted)):
        wanted.insert(0, named(scene.catalog(Technique), BRAWLING.name) or BRAWLING)
    hero = _with_gear(_trained(hero, scene, random, wanted, archetype.attributes or BODY), scene, random, archetype)
    for spell in _entries(scene, Spell, archetype.spells):
        if not out_of_reach(hero, spell):
            hero = grant(hero, scene, spell)
    return pick_at_random(hero, entries(hero), random)


def _entries(scene: Scene, model: type[K], names: Iterable[str]) -> list[K]:
    """A pack that was switched off may have taken some with it."""
    return [entry for name in names if (entry := named(scene.catalog(model), name))]


def _fits(hero: DicepoolCharacter, technique: Technique) -> bool:
    return bool(legality.usable_pairs(hero, technique)) and legality.has_origin(hero, technique)


def _is_for_fighting(technique: Technique) -> bool:
    return technique.combat and tier(technique.pairs[0]) < 4


def _with_background(hero: DicepoolCharacter, scene: Scene, random: Random, archetype: Archetype) -> DicepoolCharacter:
    hero = hero.but(setting=named(scene.catalog(Setting), archetype.setting))
    if archetype.gift:
        used = (name for each in _entries(scene, Technique, archetype.techniques) for name in halves(each.pairs[0]))
        essence = next((name for name in used if name in hero.essences), hero.essences[-1])
        hero = building.add_gift(hero, scene, Gift(name=archetype.gift, attribute=essence))
    if specializations := _entries(scene, Specialization, archetype.specializations):
        hero = grant(hero, scene, random.choice(specializations))
    folks = _entries(scene, Folk, archetype.folks)
    for folk in random.sample(folks, len(folks)):
        born = pick_at_random(hero.but(folk=folk), [folk], random)
        if not any(each.kind == "illegal" for each in legality.problems(born, scene.rules(born), ())):
            return born
    return hero


def _trained(
    hero: DicepoolCharacter, scene: Scene, random: Random, wanted: list[Technique], spare: Iterable[str]
) -> DicepoolCharacter:
    """Rank by rank until the points run out. The rank that they did not reach is left as the plan."""
    main, *others = wanted
    liked = [name for name in spare if name in hero.attributes] or list(BODY)
    for number, technique in enumerate([main, main, *others[:1], main, *others[1:], *others, *others]):
        if rank_of(hero, technique.name) >= tables.MAX_RANK:
            continue
        if (way := planning.next_way(hero, scene, technique)).reach > Reach.LATER:
            continue
        hero = planning.raise_pair(hero, scene, way.pair, min(way.missing, _points(hero, scene)), liked[0])
        if way.reach == Reach.LATER:
            hero = hero.but(plan=technique)
            break
        hero = building.learn(hero, scene, technique)
        if number < 2 and hero.level > 3:
            hero = _spend(hero, scene, random.choices(liked, k=random.randint(0, 2)))
    points = _points(hero, scene)
    hero = _spend(hero, scene, [*random.choices(liked, k=points), *hero.attributes * points])
    for technique in wanted * tables.MAX_RANK:
        if legality.can_learn(hero, scene.rules(hero), technique):
            hero = building.learn(hero, scene, technique)
    return hero


def _points(hero: DicepoolCharacter, scene: Scene) -> int:
    return max(0, legality.points_left(hero, scene.rules(hero)).value)


def _spend(hero: DicepoolCharacter, scene: Scene, attributes: Iterable[str]) -> DicepoolCharacter:
    for name in attributes:
        if not _points(hero, scene):
            break
        with suppress(Refusal):  # at the cap
            hero = building.add_point(hero, scene, name)
    return hero


def _with_gear(hero: DicepoolCharacter, scene: Scene, random: Random, archetype: Archetype) -> DicepoolCharacter:
    """Better gear takes the place of the kit's as the level rises, and nobody goes unarmed."""
    for kind in GEAR_KINDS:
        best = max(die for level, die in _BETTER_GEAR[kind].items() if level <= hero.level)
        offered = [each for each in _entries(scene, Gear, archetype.better_gear) if each.type == kind]
        die = max((each.die for each in offered if each.die <= best), default=0)
        keeps_kit = hero.level < 3 and hero.in_use(kind)
        if die > hero.die_of(kind) and not keeps_kit:
            if old := hero.in_use(kind):
                hero = gear.remove_item(hero, scene, old.id)
            hero = gear.add_gear(hero, scene, random.choice([each for each in offered if each.die == die]))
        elif not hero.in_use(kind) and (kind == "weapon" or not hero.kit):
            hero = gear.add_gear(hero, scene, Gear(name=_PLAIN_GEAR[kind], type=kind, die=best, pack=SAMPLE))
    return hero
