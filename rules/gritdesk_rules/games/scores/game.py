"""The game, as the rest of the program sees it."""

from collections.abc import Iterable, Sequence
from random import Random
from typing import Any

from gritdesk_rules.actions.scene import Scene
from gritdesk_rules.build.names import FAR_FUTURE
from gritdesk_rules.games.interface import Game
from gritdesk_rules.games.scores import content, sources, stats, tables, wording
from gritdesk_rules.games.scores.book_conditions import BOOK_CONDITIONS
from gritdesk_rules.games.scores.build import building, generate, starting
from gritdesk_rules.games.scores.character import ScoresCharacter
from gritdesk_rules.games.scores.combat import attacks, conditions, harm, odds
from gritdesk_rules.games.scores.combat.encounter import REFEREE
from gritdesk_rules.games.scores.combat.opponents import BOOK_OPPONENTS, Opponent
from gritdesk_rules.games.scores.samples import samples
from gritdesk_rules.games.scores.sheet import sections as sheet
from gritdesk_rules.games.scores.targets import DR, GRT, HEA
from gritdesk_rules.model.documents import Document
from gritdesk_rules.model.problems import Problem
from gritdesk_rules.sheet.blocks import Section, Tile
from gritdesk_rules.text.language import shown, term, tr


class Scores(Game[ScoresCharacter]):
    id = "scores"
    name = tr("Grit System (Stillfleet)")
    pitch = tr("One die for each of five scores. Roll 6 or more, and wager GRT to make sure of it.")
    credit = tr("the Stillfleet Studio")
    character = ScoresCharacter
    levels = range(1, tables.MAX_LEVEL + 1)
    names = FAR_FUTURE
    currency = term("credits")
    book = tables.BOOK
    referee = REFEREE
    odds = odds.COMMAND
    content_types = (
        content.Calling,
        content.Species,
        content.Power,
        content.Weapon,
        content.Armor,
        content.Gear,
        content.Condition,
        Opponent,
        starting.Archetype,
        starting.Kit,
        starting.Detail,
    )
    book_content = (*BOOK_CONDITIONS, *BOOK_OPPONENTS, *starting.BOOK_DETAILS)

    def randomize(self, blank: ScoresCharacter, scene: Scene, random: Random) -> ScoresCharacter:
        return generate.randomize(blank, scene, random)

    def from_archetype(self, blank: ScoresCharacter, scene: Scene, random: Random, archetype: Any) -> ScoresCharacter:
        return generate.from_archetype(blank, scene, random, archetype)

    def equip(self, character: ScoresCharacter, scene: Scene, kit: Any) -> ScoresCharacter:
        return starting.equip(character, scene, kit)

    def unequip(self, character: ScoresCharacter, scene: Scene, kit: Any) -> ScoresCharacter:
        return starting.unequip(character, scene, kit)

    def samples(self) -> Sequence[Document]:
        return samples()

    def problems(self, character: ScoresCharacter, scene: Scene) -> Iterable[Problem]:
        return building.problems(character, scene.rules(character))

    def gains(self, character: ScoresCharacter, scene: Scene) -> Iterable[str]:
        rules = scene.rules(character)
        level = character.level
        yield tr("{points} points of pool, to share between HEA and GRT.", points=rules[tables.LEVEL_POOL])
        for source, effect in sources.lasting(character).effects:
            if effect.level == level:
                yield f"{source}: {effect.but(level=0).text(wording.labels(rules))}."
        for asked in sources.choices(character):
            if asked.choice.level == level:
                yield f"{asked.title}: {' / '.join(asked.options(wording.labels(rules)).values())}."

    def summary(self, character: ScoresCharacter) -> str:
        origin = "".join(each.shown_name for each in sources.origins(character))
        if character.calling and character.species:
            origin = tr(
                "{species} {calling}", species=character.species.shown_name, calling=character.calling.shown_name
            )
        return tr("Level {level} · {origin}", level=character.level, origin=origin or tr("Score dice"))

    def status(self, character: ScoresCharacter, scene: Scene) -> str:
        pools = (f"{each.label} {each.value}/{each.maximum}" for each in REFEREE.gauges(character, scene))
        states = (stats.status(character, scene), *map(conditions.label, character.afflictions))
        return " · ".join(filter(None, (*pools, *states)))

    def key_numbers(self, character: ScoresCharacter, scene: Scene) -> Iterable[Tile]:
        for key, name in stats.names(scene.rules(character)).items():
            yield Tile(name, stats.die_text(character, key), stats.die_working(character, key))
        dr = stats.dr(character)
        yield Tile(shown(DR), str(dr.value), dr.working)

    def build_numbers(self, character: ScoresCharacter, scene: Scene) -> Iterable[Tile]:
        rules = scene.rules(character)
        for name, most in ((HEA, stats.max_hea(character, rules)), (GRT, stats.max_grt(character, rules))):
            yield Tile(shown(name), str(most.value), most.working)
        yield from self.key_numbers(character, scene)
        weapon = attacks.best_weapon(character, scene)
        damage = str(attacks.damage_dice(character, scene, weapon))
        yield Tile(tr("Damage"), damage, weapon.shown_name if weapon else tr("Unarmed"))

    def weapons(self, character: ScoresCharacter) -> Iterable[str]:
        return [each.name for each in character.weapons]

    def sections(self, character: ScoresCharacter, scene: Scene) -> Iterable[Section]:
        return sheet.sections(character, scene)

    def facts(self, character: ScoresCharacter, scene: Scene) -> dict[str, Any]:
        rules = scene.rules(character)
        return {
            "scores": {key: stats.die_now(character, key) or None for key in stats.names(rules)},
            "score_bonuses": {key: sources.effects(character).bonus(key) for key in stats.names(rules)},
            "hea": stats.hea(character, rules),
            "max_hea": stats.max_hea(character, rules).value,
            "grt": stats.grt(character, rules),
            "max_grt": stats.max_grt(character, rules).value,
            "dr": stats.dr(character).value,
            "powers": [each.name for each in sources.powers(character)],
        }

    def fresh(self, document: Document, scene: Scene) -> Document:
        return harm.fresh(document) if isinstance(document, ScoresCharacter) else document

    def end_round(self, group: Document, scene: Scene) -> None:
        scene.for_members(group, ScoresCharacter, conditions.next_round)

    def settle(self, scene: Scene) -> None:
        """A level or a pack's update may grant a power, with no choice to make."""
        for who in [each for each in scene.changed.values() if isinstance(each, ScoresCharacter)]:
            after = building.carry_granted(who, scene)
            if isinstance(before := scene.world.find(who.id), ScoresCharacter):
                after = stats.with_losses_kept(after, before, scene)
            if after is not who:
                scene.put(after)


GAME = Scores()
