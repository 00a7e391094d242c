"""Whole survivors, from an archetype or by chance alone."""

from random import Random

from gritdesk_rules.actions.gear import add_gear
from gritdesk_rules.actions.scene import Scene
from gritdesk_rules.content.choices import pick_at_random
from gritdesk_rules.content.entries import SAMPLE, named
from gritdesk_rules.games.horror.character import HorrorCharacter, entries_on
from gritdesk_rules.games.horror.combat.play import set_calling
from gritdesk_rules.games.horror.content import Archetype, Calling, Gear
from gritdesk_rules.text.language import term


def randomize(survivor: HorrorCharacter, scene: Scene, random: Random) -> HorrorCharacter:
    return from_archetype(survivor, scene, random, Archetype(name=term("Survivor")))


def from_archetype(survivor: HorrorCharacter, scene: Scene, random: Random, archetype: Archetype) -> HorrorCharacter:
    callings = scene.catalog(Calling)
    survivor = set_calling(survivor, scene, named(callings, archetype.calling) or random.choice(callings))
    if not survivor.weapons:
        weapons = [each for each in scene.catalog(Gear) if each.damage] or [
            Gear(name=term("Club"), damage="1d6", pack=SAMPLE)
        ]
        survivor = add_gear(survivor, scene, random.choice(weapons))

    return pick_at_random(survivor.but(numbers=archetype.numbers), entries_on(survivor), random)
