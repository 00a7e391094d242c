"""Dying, being saved, the end of the round, and what comes after."""

from typing import TypeVar

from gritdesk_rules.actions.scene import Scene
from gritdesk_rules.games.horror import pool, tables
from gritdesk_rules.games.horror.character import STATES, Track, state_name
from gritdesk_rules.games.horror.combat.play import spend
from gritdesk_rules.games.horror.track import DEAD, RED, cap, track_of
from gritdesk_rules.model.documents import Character, Document
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.text.language import tr, trn
from gritdesk_rules.text.words import listed

C = TypeVar("C", bound=Character)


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
    return spend(character, scene, cost, track.at(RED))


def _who_is_dying(characters: list[Character]) -> str:
    names = listed(each.title for each in characters)
    return trn("{names} is dying.", "{names} are dying.", len(characters), names=names)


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
        f"{_who_is_dying(theirs)} {_advice(len(theirs), share.points, cost)}"
        for share in pool.shares(group, scene)
        if (theirs := [each for each in everyone if each.id in share.members])
    ]


def end_round(group: Document, scene: Scene) -> None:
    """Nobody passes beyond saving unasked, even when the pool is too low: cancelling leaves time to heal it."""
    pool.unlock(group, scene)
    while left := dying(scene.latest(group), scene):
        if saved := _ask_whom_to_save(left, scene):
            scene.put(spend(saved, scene, scene.rules(saved)[tables.PREVENT], track_of(saved, scene).at(RED)))
            continue
        for each in left:
            text = tr("It is too late for Grit: {name} makes the host game's death saves.", name=each.title)
            scene.say(text, tone="bad")
            scene.put(each.with_addon(track_of(each, scene).but(stage="death saves")))


def _ask_whom_to_save(characters: list[Character], scene: Scene) -> Character | None:
    costs = ((each, scene.rules(each)[tables.PREVENT]) for each in characters)
    savable = [(each, cost) for each, cost in costs if pool.share_of(each, scene).points >= cost]
    if savable:
        warning = tr("Once the round ends, Grit cannot save them.")
    else:
        warning = tr("The pool is too low to save them. Cancel to heal it first.")
    options = [tr("Save {name} for {cost} Grit", name=each.title, cost=cost) for each, cost in savable]
    choice = scene.choose(f"{_who_is_dying(characters)} {warning}", [*options, tr("Let the round end")])
    return savable[choice][0] if choice < len(savable) else None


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
