"""Doses, cures, and the real clock of weak poison."""

from math import ceil
from typing import TypeVar

from gritdesk_rules.core.documents import Character, Document
from gritdesk_rules.core.errors import Refusal
from gritdesk_rules.core.scene import Scene
from gritdesk_rules.horror import pool, tables
from gritdesk_rules.horror.character import Poison, Track
from gritdesk_rules.horror.track import cap_name, dosed, seconds_left, track_of

C = TypeVar("C", bound=Character)
D = TypeVar("D", bound=Document)


def poison_text(track: Track, now: float) -> str:
    minutes, seconds = divmod(ceil(seconds_left(track, now)), 60)
    weak = f"Weak poison {minutes}:{seconds:02}{' paused' * (track.weak_until is None)}" if track.weak else ""
    return " · ".join(filter(None, ("Strong poison" * track.strong, weak)))


def give_dose(character: C, scene: Scene, poison: Poison) -> C:
    rules, before = scene.rules(character), track_of(character, scene)
    after = dosed(before, poison, rules, scene.now)
    lasts = f"for {rules[tables.WEAK_MINUTES]} real minutes" if poison == "weak" else "until an antivenom"
    falls = f", and falls to {after.place}" * (after.rung != before.rung)
    scene.say(f"{character.title} has {poison} poison {lasts}: capped at {cap_name(after)}{falls}.", tone="warn")
    return character.with_addon(after)


def poison_one(character: C, scene: Scene, poison: Poison) -> C:
    scene.report(f"{poison.capitalize()} poison")
    return give_dose(character, scene, poison)


def poison_everyone(group: D, scene: Scene, poison: Poison) -> D:
    scene.report(f"{poison.capitalize()} poison on everyone")
    for each in pool.tracked(group, scene):
        scene.put(give_dose(each, scene, poison))
    return scene.latest(group)


def cure(character: C, scene: Scene, poison: Poison) -> C:
    track = track_of(character, scene)
    if not (track.strong if poison == "strong" else track.weak):
        raise Refusal(f"{character.title} has no {poison} poison.")
    scene.report("Antivenom" if poison == "strong" else "Weak poison ends early")
    scene.say(f"{character.title} is rid of the {poison} poison.", tone="good")
    cured = track.but(strong=False) if poison == "strong" else track.but(weak_until=None, weak_paused=None)
    return character.with_addon(cured)


def set_paused(character: C, scene: Scene, paused: bool) -> C:
    track = track_of(character, scene)
    if not track.weak:
        raise Refusal(f"{character.title} has no weak poison.")
    left = seconds_left(track, scene.now)
    return character.with_addon(
        track.but(weak_until=None if paused else scene.now + left, weak_paused=left if paused else None)
    )


def end_night(group: Document, scene: Scene) -> None:
    poisoned = [each for each in pool.tracked(group, scene) if (track := track_of(each, scene)).weak or track.strong]
    if not poisoned:
        return
    keep = scene.choose("Does poison last until the next game night?", ("Clear it", "Keep it, with the clock paused"))
    scene.say("Poison stays, with its clock paused." if keep else "Poison clears.", tone="warn" if keep else "good")
    for each in poisoned:
        track = track_of(each, scene)
        if not keep:
            scene.put(each.with_addon(track.but(strong=False, weak_until=None, weak_paused=None)))
        elif track.weak:
            scene.put(set_paused(each, scene, True))


def start_night(group: Document, scene: Scene) -> None:
    for each in pool.tracked(group, scene):
        if track_of(each, scene).weak_paused is not None:
            scene.put(set_paused(each, scene, False))
            scene.say(f"The clock of {each.title}'s weak poison runs again.", tone="warn")
