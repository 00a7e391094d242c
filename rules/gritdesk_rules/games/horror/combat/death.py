"""Dying, being saved, the end of the round, and what comes after."""

from typing import TypeVar

from gritdesk_rules.actions.scene import Scene
from gritdesk_rules.combat.context import PlayContext
from gritdesk_rules.games.horror import pool, tables
from gritdesk_rules.games.horror.character import STATES, Track, state_name
from gritdesk_rules.games.horror.combat import rules
from gritdesk_rules.games.horror.combat.events import who_is_dying
from gritdesk_rules.games.horror.combat.tracks import Tracks, apply_rule
from gritdesk_rules.games.horror.track import DEAD, RED, cap, track_of
from gritdesk_rules.model.documents import Character, Document
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.text.language import tr, trn

C = TypeVar("C", bound=Character)
D = TypeVar("D", bound=Document)


def dying(group: Document, scene: Scene) -> list[Character]:
    return [each for each in pool.tracked(group, scene) if each.addon(Track).is_dying]


def prevent_death(character: C, scene: Scene) -> C:
    track = track_of(character, scene)
    cost = scene.rules(character)[tables.PREVENT]
    if track.rung != DEAD:
        raise Refusal(tr("{name} is not dying.", name=character.title))
    if not track.is_dying:
        raise Refusal(tr("Too late: the round has ended."))
    pool.require_grit(character, scene, cost)
    scene.report(tr("{name}: death prevented", name=character.title))
    return apply_rule(character, scene, rules.prevent_death)


def _advice(count: int, points: int, cost: int) -> str:
    if points >= count * cost:
        return trn(
            "Save them for {cost} Grit before the round ends.",
            "Save them for {cost} Grit each before the round ends.",
            count,
            cost=cost,
        )
    if saves := points // cost:
        return tr(
            "Triage: {points} Grit saves only {saves} of them. Choose, or heal the pool first.",
            points=points,
            saves=saves,
        )
    return tr("{points} Grit saves nobody. Heal the pool before the round ends.", points=points)


def triage(group: Document, scene: Scene) -> list[str]:
    """For each pool with someone dying: who, and how many of them it can save."""
    if not (everyone := dying(group, scene)):
        return []
    cost = scene.rules(group)[tables.PREVENT]
    return [
        f"{who_is_dying([each.title for each in theirs])} {_advice(len(theirs), share.points, cost)}"
        for share in pool.shares(group, scene)
        if (theirs := [each for each in everyone if each.id in share.members])
    ]


def end_round(group: D, scene: Scene) -> D:
    if not dying(group, scene):
        return pool.unlock(group, scene)
    tracks = Tracks.read(pool.tracked(group, scene), scene)
    tracks.end_round(PlayContext(scene))
    return tracks.store(group, scene)


def record_death_saves(character: C, scene: Scene, survived: bool) -> C:
    track = track_of(character, scene)
    if track.rung != DEAD or track.stage != "death saves":
        raise Refusal(tr("{name} is not making death saves.", name=character.title))
    scene.report(tr("{name}: death saves", name=character.title))
    if survived:
        return _bring_back(character, scene, track.at(RED))
    scene.say(tr("{name} is dead until resurrected.", name=character.title), tone="bad")
    return character.with_addon(track.but(stage="dead"))


def resurrect(character: C, scene: Scene, greater: bool) -> C:
    track = track_of(character, scene)
    if track.rung != DEAD:
        raise Refusal(tr("{name} is alive.", name=character.title))
    rung = RED
    if greater:
        allowed = [state_name(state) for state in STATES[cap(track) : DEAD]]
        rung = cap(track) + scene.choose(tr("To which state does {name} return?", name=character.title), allowed)
    scene.report(tr("Greater resurrection") if greater else tr("Lesser resurrection"))
    return _bring_back(character, scene, track.at(rung))


def _bring_back(character: C, scene: Scene, track: Track) -> C:
    scene.say(tr("{name} returns at {place}.", name=character.title, place=track.place), tone="good")
    return character.with_addon(track)
