"""The choices and checks that advice weighs."""

from collections.abc import Iterator
from functools import partial
from itertools import combinations

from gritdesk_rules.actions.scene import Scene
from gritdesk_rules.advice.advisor import Advisor, BuildOption, choice_options, gear_options, origin_options
from gritdesk_rules.content.entries import named
from gritdesk_rules.games.storygame import stats, tables
from gritdesk_rules.games.storygame.build import building
from gritdesk_rules.games.storygame.character import StorygameCharacter
from gritdesk_rules.games.storygame.combat import play
from gritdesk_rules.games.storygame.content import Calling, Talent
from gritdesk_rules.model.problems import Step
from gritdesk_rules.text.language import shown, tr


class StorygameAdvisor(Advisor[StorygameCharacter]):
    def options(self, character: StorygameCharacter, scene: Scene, check: str) -> Iterator[BuildOption]:
        yield from origin_options(scene, Calling, character.calling, _set_calling)
        yield from _scores(character)
        yield from choice_options(character, character.entries, building.choose)
        has_a_pick = building.picks_left(character, scene.rules(character)) > 0
        for talent in scene.catalog(Talent) if has_a_pick else ():
            if not named(character.talents, talent.name) and not building.barred(character, talent):
                label = tr("Learn {name}", name=talent.shown_name)
                yield BuildOption(Step.ABILITIES, label, partial(building.learn, talent=talent), "talents")
        yield from gear_options(character, scene)

    def checks(self, character: StorygameCharacter, scene: Scene) -> dict[str, str]:
        return {name: shown(name) for name in (*tables.ABILITIES, *tables.SAVES)}

    def check_chance(self, character: StorygameCharacter, scene: Scene, check: str, target: int) -> float:
        return play.check_test(character, scene, check).chance


def _set_calling(who: StorygameCharacter, scene: Scene, calling: Calling) -> StorygameCharacter:
    return who.but(calling=calling)


def _scores(who: StorygameCharacter) -> Iterator[BuildOption]:
    if not who.ability_scores:
        for name in dict.fromkeys((*(who.calling.abilities if who.calling else ()), *tables.ABILITIES)):
            label = tr("Take the fixed scores, with the best in {ability}", ability=shown(name))
            yield BuildOption(Step.NUMBERS, label, partial(_take_spread, best=name), "scores")
        return
    for first, second in combinations(tables.ABILITIES, 2):
        if stats.rolled(who, first) != stats.rolled(who, second):
            label = tr("Swap {first} and {second}", first=shown(first), second=shown(second))
            yield BuildOption(Step.NUMBERS, label, partial(building.swap_abilities, first=first, second=second))


def _take_spread(who: StorygameCharacter, scene: Scene, best: str) -> StorygameCharacter:
    order = (best, *(who.calling.abilities if who.calling else ()))
    return who.but(ability_scores=building.placed(building.SPREAD, order))
