"""The choices and checks that advice weighs."""

from collections.abc import Iterator
from contextlib import suppress
from functools import partial

from gritdesk_rules.actions.abilities import ability_of, grant
from gritdesk_rules.actions.scene import Scene
from gritdesk_rules.advice.advisor import Advisor, BuildOption, choice_options, gear_options, origin_options
from gritdesk_rules.content.choices import pick
from gritdesk_rules.games.dicepool import effects, stats
from gritdesk_rules.games.dicepool.attributes import all_pairs, shown_pair
from gritdesk_rules.games.dicepool.build import building, legality, planning
from gritdesk_rules.games.dicepool.character import DicepoolCharacter
from gritdesk_rules.games.dicepool.combat import checks, odds
from gritdesk_rules.games.dicepool.content import Folk, Spell
from gritdesk_rules.games.dicepool.ranks import known_techniques
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.model.problems import Step
from gritdesk_rules.text.language import shown, tr, trn

_POINTS = "points and picks"  # one choice, since a technique may need points


class DicepoolAdvisor(Advisor[DicepoolCharacter]):
    fights = 3000
    usual_target = 2

    def options(self, character: DicepoolCharacter, scene: Scene, check: str) -> Iterator[BuildOption]:
        yield from origin_options(scene, Folk, character.folk, building.take_folk)
        yield from _techniques(character, scene)
        yield from _points(character, scene, check)
        yield from choice_options(character, effects.entries(character), pick)
        for spell in scene.catalog(Spell):
            if not ability_of(character, spell):
                yield BuildOption(
                    Step.ABILITIES, tr("Learn {name}", name=spell.shown_name), partial(grant, entry=spell)
                )
        yield from gear_options(character, scene)

    def checks(self, character: DicepoolCharacter, scene: Scene) -> dict[str, str]:
        return {pair: shown_pair(pair) for pair in all_pairs(character.attributes)}

    def check_chance(self, character: DicepoolCharacter, scene: Scene, check: str, target: int) -> float:
        """With the best technique that covers the pair, if there is one."""
        covering = (each.name for each, _ in known_techniques(character) if not each.combat and check in each.pairs)
        rolls = (checks.Check(check, checks.fixed_need(target), technique=name) for name in ("", *covering))
        return max(float(odds.check_chances(character, scene, each)[0].probability) for each in rolls)

    def looking_ahead(self, character: DicepoolCharacter, scene: Scene, check: str) -> DicepoolCharacter:
        """One point seldom adds a die, so the rest are spent too: on the check, or as usual."""
        with suppress(Refusal):
            while check and legality.points_left(character, scene.rules(character)).value > 0:
                character = planning.raise_pair(character, scene, check, 1)
            return planning.spend_for_me(character, scene)
        return character


def _techniques(hero: DicepoolCharacter, scene: Scene) -> Iterator[BuildOption]:
    for prospect in planning.prospects(hero, scene):
        if prospect.way and prospect.within_reach:
            names = {"technique": prospect.technique.shown_name, "rank": prospect.rank + 1}
            if points := prospect.way.missing:
                label = trn(
                    "Spend {count} point and learn {technique}, rank {rank}",
                    "Spend {count} points and learn {technique}, rank {rank}",
                    points,
                    **names,
                )
            else:
                label = tr("Learn {technique}, rank {rank}", **names)
            action = partial(planning.spend_and_learn, technique=prospect.technique)
            yield BuildOption(Step.ABILITIES, label, action, _POINTS)


def _points(hero: DicepoolCharacter, scene: Scene, check: str) -> Iterator[BuildOption]:
    """A point in each attribute, or as many as give the pair of the check, or one to fight with, its next die."""
    rules = scene.rules(hero)
    left = legality.points_left(hero, rules).value
    scores = stats.built_values(hero, rules)
    for pair in [check] if check else [each.pair for each in stats.approaches(hero, rules)]:
        points = stats.points_to_next_die(stats.pair_sum(scores, pair), rules)
        if points and 1 < points <= left:
            label = trn(
                "Spend {count} point on {pair}",
                "Spend {count} points on {pair}",
                points,
                pair=shown_pair(pair),
            )
            yield BuildOption(Step.NUMBERS, label, partial(planning.raise_pair, pair=pair, points=points), _POINTS)
    for name in hero.attributes if left > 0 else ():
        label = tr("Raise {attribute}", attribute=shown(name))
        yield BuildOption(Step.NUMBERS, label, partial(building.add_point, attribute=name), _POINTS)
