"""The game, as the rest of the program sees it."""

from collections.abc import Iterable, Mapping, Sequence
from random import Random
from typing import Any

from gritdesk_rules.actions.abilities import restore_uses
from gritdesk_rules.actions.scene import Scene
from gritdesk_rules.compare.fields import Aspects
from gritdesk_rules.games.definition import GameDefinition
from gritdesk_rules.games.storygame import content, stats, tables
from gritdesk_rules.games.storygame.build import checklist, generate
from gritdesk_rules.games.storygame.build.advisor import StorygameAdvisor
from gritdesk_rules.games.storygame.build.levels import after_change
from gritdesk_rules.games.storygame.character import StorygameCharacter
from gritdesk_rules.games.storygame.combat import d20, play, upkeep
from gritdesk_rules.games.storygame.combat.encounter import REFEREE
from gritdesk_rules.games.storygame.combat.tactics import StorygameTactics
from gritdesk_rules.games.storygame.compared_fields import COMPARED
from gritdesk_rules.games.storygame.samples import samples
from gritdesk_rules.games.storygame.sheet import readback
from gritdesk_rules.games.storygame.sheet import sections as sheet
from gritdesk_rules.model.documents import Document, Rest
from gritdesk_rules.model.problems import Problem
from gritdesk_rules.model.rows import entries_in
from gritdesk_rules.sheet.blocks import Section, Tile
from gritdesk_rules.sheet.readback.form import Form
from gritdesk_rules.text.language import shown, term, tr


class Storygame(GameDefinition[StorygameCharacter]):
    id = "storygame"
    name = "STORYGAME"
    pitch = tr("Classic fantasy on a d20. Plot Armor turns hits into close calls, and Grit buys re-rolls.")
    credit = "alignmentlanguages.com"
    character = StorygameCharacter
    levels = range(1, tables.MAX_LEVEL + 1)
    book = tables.BOOK
    referee = REFEREE
    tactics = StorygameTactics()
    advisor = StorygameAdvisor()
    book_content = content.BOOK_ARMOR
    odds = d20.COMMAND
    currency = term("gold")
    rests: Mapping[Rest, str] = {"long": tr("A new game night")}
    content_types = (
        content.Calling,
        content.Talent,
        content.Weapon,
        content.Armor,
        content.Gear,
        content.Condition,
        content.Kit,
        content.Archetype,
        content.Detail,
        content.Opponent,
    )

    def create(self, identity: str, name: str, level: int) -> StorygameCharacter:
        """Bare hands do little. The field's own default is higher, for files in which it stood for a weapon."""
        return super().create(identity, name, level).but(damage="1d2")

    def randomize(self, blank: StorygameCharacter, scene: Scene, random: Random) -> StorygameCharacter:
        return generate.randomize(blank, scene, random)

    def from_archetype(
        self, blank: StorygameCharacter, scene: Scene, random: Random, archetype: content.Archetype
    ) -> StorygameCharacter:
        return generate.from_archetype(blank, scene, random, archetype)

    def level_up(self, character: StorygameCharacter, scene: Scene) -> StorygameCharacter:
        return after_change(super().level_up(character, scene), character, scene)

    def gains(self, character: StorygameCharacter, scene: Scene) -> Iterable[str]:
        return checklist.gains(character, scene.rules(character))

    def samples(self) -> Sequence[Document]:
        return samples()

    def problems(self, character: StorygameCharacter, scene: Scene) -> Iterable[Problem]:
        return checklist.problems(character, scene.rules(character))

    def summary(self, character: StorygameCharacter) -> str:
        calling = character.calling.shown_name if character.calling else self.name
        return f"{tr('Level {level}', level=character.level)} · {calling}"

    def status(self, character: StorygameCharacter, scene: Scene) -> str:
        numbers = tr(
            "Plot Armor {left}/{most} · {grit} Grit",
            left=stats.plot_armor(character),
            most=stats.max_plot_armor(character),
            grit=character.grit,
        )
        return " · ".join(filter(None, (numbers, stats.status(character))))

    def afflictions(self, character: StorygameCharacter, scene: Scene) -> Iterable[str]:
        return stats.afflictions(character)

    def is_dead(self, character: StorygameCharacter, scene: Scene) -> bool:
        return character.fate == "dead"

    def key_numbers(self, character: StorygameCharacter, scene: Scene) -> Iterable[Tile]:
        rules = scene.rules(character)
        defense = stats.defense(character, rules)
        yield Tile(tr("DEF"), defense.bonus_text, defense.working)
        for name in tables.SAVES:
            save = stats.save(character, rules, name)
            yield Tile(shown(name), str(save.value) + save.dice_text, save.working)

    def build_numbers(self, character: StorygameCharacter, scene: Scene) -> Iterable[Tile]:
        most = stats.max_plot_armor_of(character)
        attack = stats.readied(character)
        yield Tile(tr("Plot Armor"), str(most.value), most.working)
        yield from self.key_numbers(character, scene)
        yield Tile(tr("Attack"), f"{attack.bonus.bonus_text} · {attack.damage.whole_text}", attack.bonus.working)
        for name in tables.ABILITIES:
            score = stats.ability_score(character, name)
            yield Tile(shown(name), str(score.value), score.working)

    def weapons(self, character: StorygameCharacter) -> Iterable[str]:
        return (each.name for each in entries_in(character.inventory, content.Weapon))

    def fresh(self, document: Document, scene: Scene) -> Document:
        if not isinstance(document, StorygameCharacter):
            return document
        grit = stats.night_grit(document, scene.rules(document))
        return restore_uses(document, scene).but(
            plot_armor=None, plot_armor_of=None, wounds=(), grit=grit, fate="", flare=None, guards=()
        )

    def sections(self, character: StorygameCharacter, scene: Scene) -> Iterable[Section]:
        return sheet.sections(character, scene)

    def facts(self, character: StorygameCharacter, scene: Scene) -> dict[str, Any]:
        rules = scene.rules(character)
        return {
            "defense": stats.defense(character, rules).value,
            "saves": {name: stats.save(character, rules, name).value for name in tables.SAVES},
            "plot_armor": stats.plot_armor(character),
            "max_plot_armor": stats.max_plot_armor(character),
            "grit": character.grit,
            "abilities": {name: stats.ability(character, name) for name in tables.ABILITIES},
            "talents": [each.name for each in character.talents],
            "gear": [each.name for each in entries_in(character.inventory, content.Gear)],
        }

    def compared_fields(self) -> Aspects:
        return COMPARED

    def read_form(self, form: Form[StorygameCharacter]) -> None:
        readback.read(form)

    def end_round(self, group: Document, scene: Scene) -> None:
        scene.for_members(group, StorygameCharacter, upkeep.end_round)

    def start_night(self, group: Document, scene: Scene) -> None:
        scene.for_members(group, StorygameCharacter, upkeep.start_night)

    def end_night(self, group: Document, scene: Scene) -> None:
        scene.for_members(group, StorygameCharacter, upkeep.end_fight)
        if any(isinstance(each, StorygameCharacter) and each.grit for each in scene.members(group)):
            play.lose_all_grit(group, scene)

    def settle(self, scene: Scene) -> None:
        for who in list(scene.changed.values()):
            before = scene.world.find(who.id)
            if isinstance(who, StorygameCharacter) and isinstance(before, StorygameCharacter):
                after = after_change(who, before, scene)
                if after is not who:
                    scene.put(after)


GAME = Storygame()
