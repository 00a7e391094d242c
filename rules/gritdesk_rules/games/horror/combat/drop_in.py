"""The track as a host game meets it."""

from collections.abc import Iterable, Iterator, Sequence

from gritdesk_rules.actions.log import Event
from gritdesk_rules.actions.scene import Scene
from gritdesk_rules.combat.drop_in import D, DropIn, HitScale
from gritdesk_rules.games.horror import pool, split
from gritdesk_rules.games.horror.character import Grit, Track, has_track
from gritdesk_rules.games.horror.combat.poison import poison_text
from gritdesk_rules.games.horror.combat.tracks import Tracks
from gritdesk_rules.games.horror.sheet import sections as sheet
from gritdesk_rules.games.horror.track import red_penalty, track_of
from gritdesk_rules.model.documents import Character, Document, Party
from gritdesk_rules.model.working import Derived
from gritdesk_rules.sheet.blocks import Section
from gritdesk_rules.text.language import tr


class HorrorDropIn(DropIn):
    def is_on(self, character: Character) -> bool:
        return has_track(character)

    def lend(self, characters: Sequence[Character], scene: Scene, scale: HitScale | None) -> Tracks:
        return Tracks.read(characters, scene, scale)

    def end_attack(self, target: D, scene: Scene) -> D:
        return pool.unlock(target, scene)

    def replace_member(self, party: Party, scene: Scene, old: Character, new: Character) -> Party:
        return split.hand_over(party, scene, old, new)

    def milestones(self, before: Document, after: Document, scene: Scene) -> Iterator[tuple[Event, str]]:
        was = before.addon(Track)
        now = after.addon(Track)
        if now.strong and not was.strong:
            yield Event.POISON, tr("{name} took strong poison.", name=after.title)
        if now.weak and not was.weak:
            yield Event.POISON, tr("{name} took weak poison.", name=after.title)
        if text := split.change_text(before.addon(Grit), after.addon(Grit), scene):
            yield Event.SPLIT, text

    def roll_modifier(self, character: Character, scene: Scene) -> Derived:
        return red_penalty(character, scene)

    def out_of_action(self, character: Character) -> str:
        track = character.addon(Track)
        if track.state != "dead":
            return ""
        return tr("{name} is down on the track: {place}.", name=character.title, place=track.place)

    def status(self, character: Character, scene: Scene) -> str:
        track = track_of(character, scene)
        return " · ".join(filter(None, (track.place, poison_text(track, scene.now))))

    def sections(self, character: Character, scene: Scene) -> Iterable[Section]:
        return sheet.track_sections(character, scene)
