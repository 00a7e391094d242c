"""The choices and checks that advice weighs."""

from collections.abc import Iterator

from gritdesk_rules.actions.scene import Scene
from gritdesk_rules.advice.advisor import Advisor, BuildOption, choice_options, gear_options, origin_options
from gritdesk_rules.content.choices import pick
from gritdesk_rules.games.horror.character import HorrorCharacter, Track, entries_on
from gritdesk_rules.games.horror.combat import checks, play
from gritdesk_rules.games.horror.content import Calling
from gritdesk_rules.text.language import shown


class HorrorAdvisor(Advisor[HorrorCharacter]):
    usual_target = 12

    def options(self, character: HorrorCharacter, scene: Scene, check: str) -> Iterator[BuildOption]:
        yield from origin_options(scene, Calling, character.addon(Track).calling, play.set_calling)
        yield from choice_options(character, entries_on(character), pick)
        yield from gear_options(character, scene)

    def checks(self, character: HorrorCharacter, scene: Scene) -> dict[str, str]:
        return {each.name: shown(each.name) for each in character.numbers if checks.check_of(character, scene, each)}

    def check_chance(self, character: HorrorCharacter, scene: Scene, check: str, target: int) -> float:
        rolls = (checks.check_of(character, scene, each) for each in character.numbers if each.name == check)
        roll = next(rolls, None)
        return (roll.chance(target) if roll else None) or 0
