"""The game, as the rest of the program sees it."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from random import Random
from typing import Any

from gritdesk_rules.actions.abilities import restore_uses
from gritdesk_rules.actions.scene import Scene
from gritdesk_rules.compare.fields import Aspects
from gritdesk_rules.games.definition import GameDefinition
from gritdesk_rules.games.dicepool import content, gear, samples, stats, tables
from gritdesk_rules.games.dicepool.attributes import pool_text, shown_pair
from gritdesk_rules.games.dicepool.build import generate, legality, starting
from gritdesk_rules.games.dicepool.build.advisor import DicepoolAdvisor
from gritdesk_rules.games.dicepool.character import DicepoolCharacter
from gritdesk_rules.games.dicepool.combat import odds, play
from gritdesk_rules.games.dicepool.combat.encounter import REFEREE
from gritdesk_rules.games.dicepool.combat.seats import Opponent
from gritdesk_rules.games.dicepool.combat.tactics import DicepoolTactics
from gritdesk_rules.games.dicepool.compared_fields import COMPARED_FIELDS
from gritdesk_rules.games.dicepool.ranks import known_techniques
from gritdesk_rules.games.dicepool.settings import Setting
from gritdesk_rules.games.dicepool.sheet import readback
from gritdesk_rules.games.dicepool.sheet import sections as sheet
from gritdesk_rules.games.dicepool.wording import KIND_NAMES
from gritdesk_rules.model.documents import Document, Rest
from gritdesk_rules.model.problems import Problem
from gritdesk_rules.sheet.blocks import Section, Tile
from gritdesk_rules.sheet.readback.form import Form
from gritdesk_rules.text.language import shown, term, tr, trn


class Dicepool(GameDefinition[DicepoolCharacter]):
    id = "dicepool"
    name = tr("Grit System (dice pool)")
    pitch = tr("Pair two attributes for a pool of d6. Exhaustion shrinks it, and the attacker is never safe.")
    credit = "grit.koehr.ing"
    character = DicepoolCharacter
    levels = range(tables.MAX_LEVEL + 1)
    book = tables.BOOK
    referee = REFEREE
    tactics = DicepoolTactics()
    advisor = DicepoolAdvisor()
    odds = odds.COMMAND
    currency = term("gold")
    rests: Mapping[Rest, str] = {"short": tr("A short rest"), "long": tr("A night's rest")}
    content_types = (
        Setting,
        content.Folk,
        content.Technique,
        content.Specialization,
        content.Spell,
        content.Condition,
        content.Style,
        content.Gear,
        content.Accessory,
        content.Difficulty,
        Opponent,
        starting.Kit,
        starting.Archetype,
        starting.Detail,
    )
    book_content = content.BOOK_CONTENT

    def randomize(self, blank: DicepoolCharacter, scene: Scene, random: Random) -> DicepoolCharacter:
        return generate.randomize(blank, scene, random)

    def from_archetype(
        self, blank: DicepoolCharacter, scene: Scene, random: Random, archetype: starting.Archetype
    ) -> DicepoolCharacter:
        return generate.from_archetype(blank, scene, random, archetype)

    def gains(self, character: DicepoolCharacter, scene: Scene) -> Iterable[str]:
        points = scene.rules(character)[tables.LEVEL_POINTS]
        yield trn("{count} attribute point, to spend or save.", "{count} attribute points, to spend or save.", points)
        yield tr("One technique pick: a new technique, or one more rank, if a pool is large enough for it.")

    def build_numbers(self, character: DicepoolCharacter, scene: Scene) -> Iterable[Tile]:
        rules = scene.rules(character)
        best = stats.approaches(character, rules)[0]
        yield Tile(tr("Best pool"), pool_text(best.pool.value), best.pool.working)
        for name, value in stats.values(character, rules).items():
            yield Tile(shown(name), str(value), stats.attribute(character, rules, name).working)
        known = known_techniques(character)
        names = ", ".join(f"{each.shown_name} {rank}" for each, rank in known)
        yield Tile(tr("Technique ranks"), str(sum(rank for _, rank in known)), names)
        for kind in content.GEAR_KINDS:
            item = character.in_use(kind)
            working = gear.effect(item, rules) if item else ""
            yield Tile(KIND_NAMES[kind], gear.die_name(item.die) if item else "–", working)

    def fresh(self, document: Document, scene: Scene) -> Document:
        if not isinstance(document, DicepoolCharacter):
            return document
        mended = tuple(item.but(worn_to=None) for item in document.inventory)
        return restore_uses(play.after_fight(document), scene).but(exhaustion=0, spared=False, inventory=mended)

    def party_rests(self) -> Mapping[str, Callable[[DicepoolCharacter, Scene], DicepoolCharacter]]:
        return {name: partial(play.recover, rest=rest) for rest, name in play.REST_NAMES.items()}

    def afflictions(self, character: DicepoolCharacter, scene: Scene) -> Iterable[str]:
        return [tr("Unconscious")] if stats.is_unconscious(character, scene.rules(character)) else []

    def compared_fields(self) -> Aspects:
        return COMPARED_FIELDS

    def read_form(self, form: Form[DicepoolCharacter]) -> None:
        readback.read(form)

    def settle(self, scene: Scene) -> None:
        play.spare_after_shrinking(scene)

    def weapons(self, character: DicepoolCharacter) -> Iterable[str]:
        return [item.name for item in character.inventory if item.slot == "weapon"]

    def samples(self) -> Sequence[Document]:
        return (samples.beginner(), samples.soldier(), samples.duelist())

    def problems(self, character: DicepoolCharacter, scene: Scene) -> Iterable[Problem]:
        rules = scene.rules(character)
        yield from legality.problems(character, rules, scene.catalog(content.Technique))
        is_new = not any(choices.points for choices in character.history)
        if is_new and not character.specializations and scene.catalog(content.Specialization):
            yield Problem("specialization", tr("A specialization costs nothing, and helps with checks."), "optional")

    def summary(self, character: DicepoolCharacter) -> str:
        folk = character.folk.shown_name if character.folk else tr("Dice pool")
        return tr("Level {level} · {folk}", level=character.level, folk=folk)

    def status(self, character: DicepoolCharacter, scene: Scene) -> str:
        limit = stats.best_pool(character, scene.rules(character)).value
        exhaustion = stats.exhaustion_of(character, scene.rules(character))
        if exhaustion >= limit:
            return tr("Exhaustion {exhaustion} of {limit}, unconscious", exhaustion=exhaustion, limit=limit)
        return tr("Exhaustion {exhaustion} of {limit}", exhaustion=exhaustion, limit=limit)

    def key_numbers(self, character: DicepoolCharacter, scene: Scene) -> Iterable[Tile]:
        rules = scene.rules(character)
        pair = stats.current_approach(character, rules).pair
        dice = stats.dice_left(character, rules, pair)
        yield Tile(shown_pair(pair), pool_text(dice.value), dice.working)
        for item in filter(None, map(character.in_use, content.GEAR_KINDS)):
            yield Tile(item.shown_name, gear.die_name(item.die), gear.effect(item, rules))

    def sections(self, character: DicepoolCharacter, scene: Scene) -> Iterable[Section]:
        return sheet.sections(character, scene)

    def facts(self, character: DicepoolCharacter, scene: Scene) -> dict[str, Any]:
        rules = scene.rules(character)
        return {
            "attributes": stats.values(character, rules),
            "pools": {each.pair: each.pool.value for each in stats.approaches(character, rules)},
            "techniques": {each.name: rank for each, rank in known_techniques(character)},
            "exhaustion": character.exhaustion,
        }


GAME = Dicepool()
