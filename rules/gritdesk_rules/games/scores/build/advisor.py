"""The choices and checks that advice weighs."""

from collections.abc import Iterator
from functools import partial
from itertools import combinations

from gritdesk_rules.actions.scene import Scene
from gritdesk_rules.advice.advisor import Advisor, BuildOption, choice_options, gear_options, origin_options
from gritdesk_rules.content.entries import named
from gritdesk_rules.games.scores import sources, stats, tables, wording
from gritdesk_rules.games.scores.build import building
from gritdesk_rules.games.scores.character import ScoresCharacter
from gritdesk_rules.games.scores.combat import arms, checks, throws
from gritdesk_rules.games.scores.combat.fighters import fighter_of
from gritdesk_rules.games.scores.content import Calling, Power, Species
from gritdesk_rules.model.problems import Step
from gritdesk_rules.text.language import tr


class ScoresAdvisor(Advisor[ScoresCharacter]):
    fights = 2000
    usual_target = 6

    def options(self, character: ScoresCharacter, scene: Scene, check: str) -> Iterator[BuildOption]:
        yield from origin_options(scene, Calling, character.calling, building.set_calling)
        yield from origin_options(scene, Species, character.species, building.set_species)
        yield from _dice(character, scene)
        yield from _shares(character, scene)
        labels = wording.labels(scene.rules(character))
        yield from choice_options(character, sources.entries(character), building.choose, labels)
        for power in scene.catalog(Power):
            if not named(sources.powers(character), power.name):
                label = tr("Learn {name}", name=power.shown_name)
                yield BuildOption(Step.ABILITIES, label, partial(building.add_power, power=power))
        yield from gear_options(character, scene)

    def checks(self, character: ScoresCharacter, scene: Scene) -> dict[str, str]:
        found = {}
        for key, name in stats.names(scene.rules(character)).items():
            found[f"{key}/"] = name
            found |= {f"{key}/{check}": f"{name}/{text}" for check, text in arms.checks_of(character, scene, key)}
        return found

    def check_chance(self, character: ScoresCharacter, scene: Scene, check: str, target: int) -> float:
        key, _, name = check.partition("/")
        throw = checks.check_throw(fighter_of(character, scene), checks.Check(key, name))
        return throws.chance_to_meet(throw, target)

    def playable(self, character: ScoresCharacter, scene: Scene) -> ScoresCharacter:
        """Scores without a die take those that are left, the largest first."""
        for key, place in zip(_open_scores(character, scene), _free_places(character), strict=False):
            character = building.assign(character, scene, key, place)
        return character


def _open_scores(who: ScoresCharacter, scene: Scene) -> list[str]:
    return [key for key in stats.names(scene.rules(who)) if key not in who.assigned]


def _free_places(who: ScoresCharacter) -> list[int]:
    free = (place for place in range(len(who.array)) if place not in who.assigned.values())
    return sorted(free, key=lambda place: -who.array[place])


def _dice(who: ScoresCharacter, scene: Scene) -> Iterator[BuildOption]:
    """Where the largest free die goes, and every swap of two that are placed."""
    names = stats.names(scene.rules(who))
    for place in _free_places(who)[:1]:
        for key in _open_scores(who, scene):
            label = tr("Give {score} the d{sides}", score=names[key], sides=who.array[place])
            yield BuildOption(Step.NUMBERS, label, partial(building.assign, key=key, place=place), "dice")
    for first, second in combinations((key for key in names if key in who.assigned), 2):
        if who.array[who.assigned[first]] != who.array[who.assigned[second]]:
            label = tr("Swap {first} and {second}", first=names[first], second=names[second])
            yield BuildOption(Step.NUMBERS, label, partial(building.assign, key=first, place=who.assigned[second]))


def _shares(who: ScoresCharacter, scene: Scene) -> Iterator[BuildOption]:
    """Of the present level's pool."""
    rules = scene.rules(who)
    pool = rules[tables.LEVEL_POOL]
    for share in range(pool + 1) if who.level > 1 else ():
        if share != stats.hea_share(who, rules, who.level):
            label = tr("{hea} to HEA and {grt} to GRT", hea=share, grt=pool - share)
            yield BuildOption(Step.NUMBERS, label, partial(building.set_hea_share, share=share, level=who.level))
