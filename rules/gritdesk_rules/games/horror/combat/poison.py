"""Doses, cures, and the real clock of weak poison."""

from functools import partial
from math import ceil
from typing import TypeVar

from gritdesk_rules.actions.scene import Scene
from gritdesk_rules.games.horror import pool
from gritdesk_rules.games.horror.character import Track
from gritdesk_rules.games.horror.combat import rules
from gritdesk_rules.games.horror.combat.tracks import apply_rule, apply_to_each
from gritdesk_rules.games.horror.content import Poison
from gritdesk_rules.games.horror.track import seconds_left, track_of
from gritdesk_rules.model.documents import Character, Document
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.text.language import tr

C = TypeVar("C", bound=Character)
D = TypeVar("D", bound=Document)


POISON_NAMES: dict[Poison, str] = {"": tr("No poison"), "weak": tr("Weak poison"), "strong": tr("Strong poison")}


def poison_text(track: Track, now: float) -> str:
    parts = [POISON_NAMES["strong"]] if track.strong else []
    minutes, seconds = divmod(ceil(seconds_left(track, now)), 60)
    if track.weak_until is not None:
        parts.append(tr("Weak poison {time}", time=f"{minutes}:{seconds:02}"))
    elif track.weak:
        parts.append(tr("Weak poison {time} paused", time=f"{minutes}:{seconds:02}"))
    return " · ".join(parts)


def poison_one(character: C, scene: Scene, poison: Poison) -> C:
    scene.report(POISON_NAMES[poison])
    return apply_rule(character, scene, partial(rules.poison, kind=poison))


def poison_everyone(group: D, scene: Scene, poison: Poison) -> D:
    scene.report(tr("Weak poison on everyone") if poison == "weak" else tr("Strong poison on everyone"))
    return apply_to_each(group, scene, pool.tracked(group, scene), partial(rules.poison, kind=poison))


def give_antivenom(character: C, scene: Scene) -> C:
    if not (track := track_of(character, scene)).strong:
        raise Refusal(tr("{name} has no strong poison.", name=character.title))
    scene.report(tr("Antivenom"))
    scene.say(tr("{name} is rid of the strong poison.", name=character.title), tone="good")
    return character.with_addon(track.but(strong=False))


def _weakly_poisoned(character: Character, scene: Scene) -> Track:
    if not (track := track_of(character, scene)).weak:
        raise Refusal(tr("{name} has no weak poison.", name=character.title))
    return track


def end_weak_poison(character: C, scene: Scene) -> C:
    track = _weakly_poisoned(character, scene)
    scene.report(tr("Weak poison ends early"))
    scene.say(tr("{name} is rid of the weak poison.", name=character.title), tone="good")
    return character.with_addon(track.but(weak_until=None, weak_paused=None))


def set_paused(character: C, scene: Scene, paused: bool) -> C:
    track = _weakly_poisoned(character, scene)
    left = seconds_left(track, scene.now)
    return character.with_addon(
        track.but(weak_until=None if paused else scene.now + left, weak_paused=left if paused else None)
    )


def end_night(group: Document, scene: Scene) -> None:
    poisoned = [each for each in pool.tracked(group, scene) if (track := track_of(each, scene)).weak or track.strong]
    if not poisoned:
        return
    options = (tr("Clear it"), tr("Keep it, with the clock paused"))
    if keep := scene.choose(tr("Does poison last until the next game night?"), options):
        scene.say(tr("Poison stays, with its clock paused."), tone="warn")
    else:
        scene.say(tr("Poison clears."), tone="good")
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
            scene.say(tr("The clock of {name}'s weak poison runs again.", name=each.title), tone="warn")
