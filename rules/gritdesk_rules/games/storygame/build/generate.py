"""Whole characters, from an archetype or by chance alone."""

from random import Random

from gritdesk_rules.actions.gear import add_gear
from gritdesk_rules.actions.scene import Scene
from gritdesk_rules.content.choices import asked
from gritdesk_rules.content.entries import named
from gritdesk_rules.games.storygame import stats, tables
from gritdesk_rules.games.storygame.build import building
from gritdesk_rules.games.storygame.character import StorygameCharacter
from gritdesk_rules.games.storygame.content import Archetype, Calling, Talent, Weapon
from gritdesk_rules.text.language import term

_HEROIC_DICE = 4


def randomize(who: StorygameCharacter, scene: Scene, random: Random) -> StorygameCharacter:
    who = building.wear(who, scene, random.choice(list(tables.ARMOR)[: 3 + who.level // 2]))
    who = building.set_shield(who, scene, random.random() < 0.4)
    return from_archetype(who, scene, random, Archetype(name=term("Adventurer")))


def from_archetype(who: StorygameCharacter, scene: Scene, random: Random, archetype: Archetype) -> StorygameCharacter:
    callings = scene.catalog(Calling) or (Calling(name=term("Adventurer")),)
    calling = named(callings, archetype.calling) or random.choice(callings)
    rolls = ([random.randint(1, 6) for _ in range(_HEROIC_DICE)] for _ in tables.ABILITIES)
    scores = [building.score_of(each, scene.rules(who)) for each in rolls]
    who = who.but(calling=calling, ability_scores=building.placed(scores, archetype.abilities or calling.abilities))
    if not who.weapons:
        who = add_gear(who, scene, random.choice(scene.catalog(Weapon) or (Weapon(name=term("Sword")),)))
    who = _make_choices(_fill_numbers(who, random), scene, random)
    return _make_choices(_learn_talents(who, scene, random, archetype), scene, random)


def _fill_numbers(who: StorygameCharacter, random: Random) -> StorygameCharacter:
    """For a class without a table."""
    if stats.base_number(who, tables.PLOT_ARMOR).value:
        return who
    made_up = {name: min(18, random.randint(6, 9) + who.level // 2) for name in tables.SAVES}
    made_up[tables.PLOT_ARMOR] = sum(random.randint(1, stats.plot_die(who)) for _ in range(who.level + 1))
    return who.but(typed=made_up, attack_bonus=1 + who.level // 3)


def _make_choices(who: StorygameCharacter, scene: Scene, random: Random) -> StorygameCharacter:
    """One at a time, since a granted talent may ask a choice of its own."""
    who = building.carry_granted(who, scene)
    made = set()
    while choice := next((each for each in asked(who, who.entries) if not each.picked and each.key not in made), None):
        made.add(choice.key)
        who = building.choose(who, scene, choice.key, random.choice(list(choice.options())))
    return who


def _learn_talents(who: StorygameCharacter, scene: Scene, random: Random, archetype: Archetype) -> StorygameCharacter:
    offered = scene.catalog(Talent)
    wanted = [talent for name in archetype.talents if (talent := named(offered, name))]
    for talent in (*wanted, *random.sample(offered, len(offered))):
        if building.picks_left(who, scene.rules(who)) > 0 and not building.barred(who, talent):
            who = building.learn(who, scene, talent)
    return who
