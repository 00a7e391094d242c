"""The game, as the rest of the program sees it."""

from collections.abc import Iterable, Mapping, Sequence
from random import Random
from typing import Any

from gritdesk_rules.actions import trackers
from gritdesk_rules.actions.scene import Action, Scene
from gritdesk_rules.build.names import GASLIGHT
from gritdesk_rules.compare.fields import Aspects
from gritdesk_rules.content.choices import open_choices
from gritdesk_rules.games.definition import GameDefinition
from gritdesk_rules.games.horror import content, numbers, pool, split, tables
from gritdesk_rules.games.horror.build import generate
from gritdesk_rules.games.horror.build.advisor import HorrorAdvisor
from gritdesk_rules.games.horror.character import Grit, HorrorCharacter, Track, entries_on
from gritdesk_rules.games.horror.combat import checks, death, odds, poison
from gritdesk_rules.games.horror.combat.drop_in import HorrorDropIn
from gritdesk_rules.games.horror.combat.encounter import REFEREE
from gritdesk_rules.games.horror.combat.tactics import HorrorTactics
from gritdesk_rules.games.horror.compared_fields import COMPARED
from gritdesk_rules.games.horror.samples import samples
from gritdesk_rules.games.horror.sheet import readback
from gritdesk_rules.games.horror.sheet import sections as sheet
from gritdesk_rules.games.horror.track import ignored_by, track_of
from gritdesk_rules.model.documents import Character, Document, Party, Rest
from gritdesk_rules.model.problems import Problem, Step
from gritdesk_rules.sheet.blocks import Section, Tile
from gritdesk_rules.sheet.readback.form import Form
from gritdesk_rules.text.language import term, tr
from gritdesk_rules.text.words import decimal

_NUMBERS_IN_SUMMARY = 8


class Horror(GameDefinition[HorrorCharacter]):
    id = "horror"
    name = tr("Grit: Survival Horror")
    pitch = tr("Five states in place of hit points, and one pool that the party shares. Drops into any game.")
    credit = tr("posted by Jason to rec.games.frp.dnd")
    character = HorrorCharacter
    levels = range(1, tables.MAX_LEVEL + 1)
    book = tables.BOOK
    referee = REFEREE
    tactics = HorrorTactics()
    advisor = HorrorAdvisor()
    odds = odds.COMMAND
    content_types = (
        content.Calling,
        content.Gear,
        content.Condition,
        content.Kit,
        content.Archetype,
        content.Detail,
        content.Opponent,
    )
    book_content = content.BOOK_CLASSES
    names = GASLIGHT
    currency = term("shillings")
    rests: Mapping[Rest, str] = {"long": tr("A new game night")}
    addon_types = (Track, Grit)
    drop_in: HorrorDropIn = HorrorDropIn()

    def randomize(self, blank: HorrorCharacter, scene: Scene, random: Random) -> HorrorCharacter:
        return generate.randomize(blank, scene, random)

    def from_archetype(
        self, blank: HorrorCharacter, scene: Scene, random: Random, archetype: content.Archetype
    ) -> HorrorCharacter:
        return generate.from_archetype(blank, scene, random, archetype)

    def gains(self, character: HorrorCharacter, scene: Scene) -> Iterable[str]:
        gives = pool.contribution(character, scene.group_of(character), scene)
        yield tr("You now give {points} Grit to the pool.", points=gives)
        yield tr("The track does not grow. All else that a level brings comes from the host game.")

    def samples(self) -> Sequence[Document]:
        return samples()

    def problems(self, character: HorrorCharacter, scene: Scene) -> Iterable[Problem]:
        if not character.addon(Track).calling:
            yield Problem("class", tr("Choose a class."), "unfinished")
        yield from open_choices(character, entries_on(character))
        if not any(each.value for each in character.numbers):
            text = tr("Copy the host game's numbers here, to play from one sheet.")
            yield Problem("numbers", text, "optional", step=Step.NUMBERS)
        if not any(each.damage for each in character.gear):
            yield Problem("unarmed", tr("Unarmed: take a starting kit, or pick a weapon."), "optional", step=Step.GEAR)

    def summary(self, character: HorrorCharacter) -> str:
        calling = character.addon(Track).calling
        level = tr("Level {level}", level=character.level)
        return " · ".join(filter(None, (level, calling.shown_name if calling else tr("Horror"), character.host)))

    def status(self, character: HorrorCharacter, scene: Scene) -> str:
        return self.drop_in.status(character, scene)

    def afflictions(self, character: Character, scene: Scene) -> Iterable[str]:
        track = track_of(character, scene)
        if track.strong:
            yield poison.POISON_NAMES["strong"]
        if track.weak:
            yield poison.POISON_NAMES["weak"]

    def is_dead(self, character: Character, scene: Scene) -> bool:
        track = character.addon(Track)
        return track.state == "dead" and track.stage == "dead"

    def key_numbers(self, character: HorrorCharacter, scene: Scene) -> Iterable[Tile]:
        ignores = ignored_by(character, scene)
        yield Tile(tr("Ignores"), ", ".join(map(str, range(1, ignores.value + 1))) or tr("nothing"), ignores.working)

    def build_numbers(self, character: HorrorCharacter, scene: Scene) -> Iterable[Tile]:
        group = scene.group_of(character)
        yield from self.key_numbers(character, scene)
        survived = odds.hits_survived(2, ignored_by(character, scene).value)
        yield Tile(
            tr("Hits survived"),
            decimal(f"{survived:.1f}"),
            tr("Heavy hits, on average, from Green with no Grit spent."),
        )
        gives = pool.contribution(character, group, scene)
        yield Tile(tr("Grit for the pool"), str(gives), pool.contribution_working(character, group, scene))
        if character.weapons:
            _, weapon = character.weapons[0]
            yield Tile(tr("Damage"), checks.damage_of(character, weapon), weapon.shown_name)
        yield from numbers.number_tiles(character)[:_NUMBERS_IN_SUMMARY]

    def weapons(self, character: HorrorCharacter) -> Iterable[str]:
        return (each.name for each in character.gear if each.damage)

    def fresh(self, document: Document, scene: Scene) -> Document:
        if Track.key in document.addons:
            track = document.addon(Track)
            document = document.with_addon(Track(on=track.on, calling=track.calling))
        return (
            document.with_addon(Grit(maximum=document.addon(Grit).maximum)) if Grit.key in document.addons else document
        )

    def sections(self, character: HorrorCharacter, scene: Scene) -> Iterable[Section]:
        return sheet.sections(character, scene)

    def compared_fields(self) -> Aspects:
        return COMPARED

    def read_form(self, form: Form[HorrorCharacter]) -> None:
        readback.read(form)

    def read_addon_fields(self, form: Form[Any]) -> None:
        readback.read_addons(form)

    def facts(self, character: HorrorCharacter, scene: Scene) -> dict[str, Any]:
        track = track_of(character, scene)
        share = pool.share_of(character, scene)
        ignore = ignored_by(character, scene).value
        return {
            "state": track.state,
            "checks": track.checks,
            "ignore": ignore,
            "grit": share.points,
            "max_grit": share.ceiling,
            "gear": [each.name for each in character.gear],
            "numbers": {each.name: numbers.number_tile(character, each).value for each in character.numbers},
        }

    def party_sections(self, party: Party, scene: Scene) -> Iterable[Section]:
        return sheet.party_sections(party, scene)

    def end_round(self, group: Document, scene: Scene) -> None:
        _change(group, scene, death.end_round)

    def start_night(self, group: Document, scene: Scene) -> None:
        _change(group, scene, death.end_round)  # of a night that nobody ended
        poison.start_night(group, scene)
        scene.for_members(group, HorrorCharacter, trackers.refill)
        group = scene.latest(group)
        short = pool.tracked(group, scene) and any(each.points < each.ceiling for each in pool.shares(group, scene))
        if short and scene.choose(tr("Fill the pool of Grit for tonight?"), (tr("Fill it"), tr("Leave it"))) == 0:
            _change(group, scene, pool.fill)

    def end_night(self, group: Document, scene: Scene) -> None:
        poison.end_night(group, scene)
        if scene.latest(group).addon(Grit).smoking:
            _change(group, scene, pool.end_scene)

    def settle(self, scene: Scene) -> None:
        for group in scene.changed_groups():
            for member in pool.tracked(group, scene):
                track = member.addon(Track)
                now = track_of(member, scene)
                if track.weak_until is not None and now.weak_until is None:
                    now = now.but(weak_until=track.weak_until)  # its end is told by `pass_deadline`
                if now != track:
                    scene.put(member.with_addon(now))
            if Grit.key in group.addons:
                if isinstance(group, Party):
                    _change(group, scene, split.mend)
                _change(group, scene, pool.within_maximum)

    def next_deadline(self, document: Document) -> float | None:
        return document.addon(Track).weak_until if Track.key in document.addons else None

    def clock_set_back(self, document: Document, scene: Scene, seconds: float) -> None:
        if (due := self.next_deadline(document)) is not None:
            scene.put(document.with_addon(document.addon(Track).but(weak_until=max(1, due - seconds))))

    def pass_deadline(self, document: Document, scene: Scene) -> None:
        if isinstance(document, Character) and (due := self.next_deadline(document)) and due <= scene.now:
            scene.put(document.with_addon(track_of(document, scene)))
            scene.say(tr("The weak poison in {name} has run out.", name=document.title), tone="good")


def _change(group: Document, scene: Scene, action: Action[Any]) -> None:
    before = scene.latest(group)
    after = action(before, scene)
    if after is not before:
        scene.put(after)


GAME = Horror()
