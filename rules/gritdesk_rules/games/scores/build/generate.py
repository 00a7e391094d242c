"""Characters made by chance, after an archetype."""

from collections.abc import Sequence
from random import Random

from gritdesk_rules.actions.scene import Scene
from gritdesk_rules.content.choices import ChoicePrompt
from gritdesk_rules.content.entries import K, named
from gritdesk_rules.games.scores import sources, stats, tables
from gritdesk_rules.games.scores.build import building
from gritdesk_rules.games.scores.build.starting import Archetype
from gritdesk_rules.games.scores.character import ScoresCharacter
from gritdesk_rules.games.scores.content import Armor, Calling, Species, Weapon
from gritdesk_rules.text.language import term


def _draw(offered: Sequence[K], names: Sequence[str], random: Random, otherwise: K) -> K:
    wanted = [entry for name in names if (entry := named(offered, name))]
    return random.choice(wanted or offered or [otherwise])


def _assign_dice(who: ScoresCharacter, scene: Scene, random: Random, best: Sequence[str]) -> ScoresCharacter:
    rules = scene.rules(who)
    who = building.set_array(who, scene, rules[random.choice(tables.ARRAYS)])
    used = list(stats.names(rules))
    order = dict.fromkeys([*(key for key in best if key in used), *random.sample(used, len(used))])
    largest_first = sorted(range(len(who.array)), key=lambda place: -who.array[place])
    return who.but(assigned=dict(zip(order, largest_first, strict=False)))


def _split_levels(who: ScoresCharacter, scene: Scene, random: Random, fighter: bool) -> ScoresCharacter:
    """Near an even split, leaning to HEA for a fighter and to GRT for anyone else."""
    pool = scene.rules(who)[tables.LEVEL_POOL]
    lean = 1 if fighter else -1
    shares = {level: pool // 2 + random.choice((0, lean)) for level in range(2, who.level + 1)}
    return who.but(hea_shares={level: min(max(share, 0), pool) for level, share in shares.items()})


def _picks_beside(who: ScoresCharacter, asked: ChoicePrompt) -> list[str]:
    """The other picks of a choice of several, which would leave this one open if they were taken again."""
    return [each.picked for each in sources.choices(who) if each.choice is asked.choice]


def from_archetype(who: ScoresCharacter, scene: Scene, random: Random, archetype: Archetype) -> ScoresCharacter:
    calling = _draw(scene.catalog(Calling), archetype.classes, random, Calling(name=term("Drifter")))
    species = _draw(scene.catalog(Species), archetype.species, random, Species(name=term("Human")))
    who = building.set_species(building.set_calling(who, scene, calling), scene, species)
    if not who.weapons:
        knife = Weapon(name=term("Knife"), damage="d4")
        who = building.add_gear(who, scene, _draw(scene.catalog(Weapon), (), random, knife))
    who = _split_levels(_assign_dice(who, scene, random, archetype.best), scene, random, archetype.trained)
    # One at a time, since each pick narrows the later ones, and a chosen power may ask a choice of its own.
    while asked := next((each for each in sources.choices(who) if not each.picked), None):
        options = [each for each in asked.options() if each not in _picks_beside(who, asked)]
        who = building.choose(who, scene, asked.key, random.choice(options))
    return who.but(trained=archetype.trained)


def randomize(who: ScoresCharacter, scene: Scene, random: Random) -> ScoresCharacter:
    who = building.set_armor(who, scene, random.choice([None, *scene.catalog(Armor)]))
    who = who.but(money=10 * random.randint(1, 12))
    return from_archetype(who, scene, random, Archetype(name=term("Drifter"), trained=random.random() < 0.5))
