"""The game, as the rest of the program sees it."""

from collections.abc import Iterable, Mapping, Sequence
from random import Random
from typing import Any

from gritdesk_rules.actions.scene import Action, Scene
from gritdesk_rules.build.levels import NOTHING
from gritdesk_rules.build.names import FAR_FUTURE
from gritdesk_rules.compare.fields import Aspects
from gritdesk_rules.games.definition import GameDefinition
from gritdesk_rules.games.scores import content, pools, sources, stats, tables, wording
from gritdesk_rules.games.scores.book_conditions import BOOK_CONDITIONS
from gritdesk_rules.games.scores.build import building, generate, starting
from gritdesk_rules.games.scores.build.advisor import ScoresAdvisor
from gritdesk_rules.games.scores.character import ScoresCharacter
from gritdesk_rules.games.scores.combat import arms, conditions, fighters, harm, odds, rest
from gritdesk_rules.games.scores.combat.encounter import REFEREE
from gritdesk_rules.games.scores.combat.opponents import BOOK_OPPONENTS, Opponent
from gritdesk_rules.games.scores.combat.tactics import ScoresTactics
from gritdesk_rules.games.scores.compared_fields import COMPARED
from gritdesk_rules.games.scores.samples import samples
from gritdesk_rules.games.scores.sheet import readback
from gritdesk_rules.games.scores.sheet import sections as sheet
from gritdesk_rules.games.scores.targets import DR, GRT, HEA, NamedCheck
from gritdesk_rules.model.documents import Document
from gritdesk_rules.model.problems import Problem
from gritdesk_rules.model.rows import entries_in
from gritdesk_rules.sheet.blocks import Section, Tile
from gritdesk_rules.sheet.readback.form import Form
from gritdesk_rules.text.language import shown, term, tr


class Scores(GameDefinition[ScoresCharacter]):
    id = "scores"
    name = tr("Grit System (Stillfleet)")
    pitch = tr("One die for each of five scores. Roll 6 or more, and wager GRT to make sure of it.")
    credit = tr("the Stillfleet Studio")
    character = ScoresCharacter
    levels = range(1, tables.MAX_LEVEL + 1)
    status_has_conditions = True
    names = FAR_FUTURE
    currency = term("credits")
    book = tables.BOOK
    referee = REFEREE
    tactics = ScoresTactics()
    advisor = ScoresAdvisor()
    odds = odds.COMMAND
    content_types = (
        content.Calling,
        content.Species,
        content.Power,
        content.Weapon,
        content.Armor,
        content.Gear,
        content.Condition,
        NamedCheck,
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
        for power in sources.own_powers(character):
            if power.level == level:
                yield wording.power_line(power, rules)
        for asked in sources.choices(character):
            if asked.choice.level == level:
                yield f"{asked.title}: {' / '.join(asked.options(wording.labels(rules)).values())}."

    def summary(self, character: ScoresCharacter) -> str:
        origin = "".join(each.shown_name for each in sources.origins(character))
        if character.calling and character.species:
            origin = tr(
                "{species} {calling}", species=character.species.shown_name, calling=character.calling.shown_name
            )
        return tr("Level {level} · {origin}", level=character.level, origin=origin or tr("Stillfleet"))

    def status(self, character: ScoresCharacter, scene: Scene) -> str:
        gauges = (f"{each.label} {each.value}/{each.maximum}" for each in REFEREE.gauges(character, scene))
        states = (fighters.status(character, scene), *(each.label for each in character.conditions if each.on))
        return " · ".join(filter(None, (*gauges, *states)))

    def key_numbers(self, character: ScoresCharacter, scene: Scene) -> Iterable[Tile]:
        now = stats.stats_of(character, scene.rules(character))
        for key, name in now.build.names.items():
            yield Tile(name, now.die_text(key), now.die_working(key))
        yield Tile(shown(DR), str(now.dr.value), now.dr.working)

    def build_numbers(self, character: ScoresCharacter, scene: Scene) -> Iterable[Tile]:
        rules = scene.rules(character)
        has_dice = bool(character.assigned)
        waiting = tr("It follows from the scores, which have no dice yet.")
        for name, most in ((HEA, pools.max_hea(character, rules)), (GRT, pools.max_grt(character, rules))):
            yield Tile(shown(name), str(most.value) if has_dice else NOTHING, most.working if has_dice else waiting)
        yield from self.key_numbers(character, scene)
        weapon = arms.best_weapon(character, scene)
        damage = str(arms.damage_dice(character, scene, weapon))
        yield Tile(tr("Damage"), damage, weapon.shown_name if weapon else tr("Unarmed"))

    def weapons(self, character: ScoresCharacter) -> Iterable[str]:
        return [each.name for each in entries_in(character.inventory, content.Weapon)]

    def sections(self, character: ScoresCharacter, scene: Scene) -> Iterable[Section]:
        return sheet.sections(character, scene)

    def facts(self, character: ScoresCharacter, scene: Scene) -> dict[str, Any]:
        rules = scene.rules(character)
        now = stats.stats_of(character, rules)
        return {
            "scores": {key: now.dice[key] or None for key in stats.names(rules)},
            "score_bonuses": {key: now.effects.bonus(key) for key in stats.names(rules)},
            "hea": pools.hea(character, rules),
            "max_hea": pools.max_hea(character, rules).value,
            "grt": pools.grt(character, rules),
            "max_grt": pools.max_grt(character, rules).value,
            "dr": now.dr.value,
            "powers": [each.name for each in sources.powers(character)],
        }

    def read_form(self, form: Form[ScoresCharacter]) -> None:
        readback.read(form)

    def compared_fields(self) -> Aspects:
        return COMPARED

    def afflictions(self, character: ScoresCharacter, scene: Scene) -> Iterable[str]:
        return [each[:1].upper() + each[1:] for each in fighters.ailments(character, scene)]

    def is_dead(self, character: ScoresCharacter, scene: Scene) -> bool:
        return fighters.view_of(character, scene).is_dead

    def party_rests(self) -> Mapping[str, Action[ScoresCharacter]]:
        return {tr("Rest"): rest.rest}

    def fresh(self, document: Document, scene: Scene) -> Document:
        return harm.fresh(document) if isinstance(document, ScoresCharacter) else document

    def end_round(self, group: Document, scene: Scene) -> None:
        scene.for_members(group, ScoresCharacter, conditions.next_round)

    def settle(self, scene: Scene) -> None:
        """A level or a pack's update may grant a power, with no choice to make."""
        for who in [each for each in scene.changed.values() if isinstance(each, ScoresCharacter)]:
            after = building.carry_named(building.carry_granted(who, scene), scene)
            if isinstance(before := scene.world.find(who.id), ScoresCharacter):
                after = pools.with_losses_kept(after, before, scene)
            if after is not who:
                scene.put(after)


GAME = Scores()
