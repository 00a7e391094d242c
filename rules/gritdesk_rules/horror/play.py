"""What happens to one character's track: hits, Grit spent on them, corrections, death and return."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypeVar

from gritdesk_rules.core.documents import Character, Document
from gritdesk_rules.core.errors import Refusal
from gritdesk_rules.core.log import Face, Tone
from gritdesk_rules.core.scene import Scene
from gritdesk_rules.core.words import counted, listed
from gritdesk_rules.horror import pool, tables
from gritdesk_rules.horror.character import STATES, Calling, Grit, Poison, Track
from gritdesk_rules.horror.poison import give_dose
from gritdesk_rules.horror.track import (
    DEAD,
    GREEN,
    RED,
    after_dice,
    cap,
    cap_name,
    die_effect,
    ignore_range,
    recovered,
    track_of,
)

C = TypeVar("C", bound=Character)
D = TypeVar("D", bound=Document)
_TONES: dict[str, Tone] = {"drop": "bad", "check": "warn", "ignored": "muted"}


@dataclass(frozen=True)
class Attack:
    dice: int = 1
    surprise: bool = False
    poison: Poison = ""

    @property
    def name(self) -> str:
        return f"{tables.SEVERITIES[self.dice]}{' surprise' * self.surprise} hit"


def switch(character: C, scene: Scene, on: bool) -> C:
    return character.with_addon(character.addon(Track).but(on=on))


def set_calling(character: C, scene: Scene, calling: Calling | None) -> C:
    return character.with_addon(character.addon(Track).but(calling=calling))


def set_ignore(character: C, scene: Scene, face: int) -> C:
    """Ignore up to this face or, if it is the highest ignored already, up to the one below."""
    if face >= 6:
        raise Refusal("A 6 is never ignored.")
    track = character.addon(Track)
    top = face - (ignore_range(track, scene.rules(character)).value == face)
    return set_calling(character, scene, (track.calling or Calling(name="Survivor")).but(ignores=top, pack=""))


def correct(character: C, scene: Scene, rung: int, checks: int = 0) -> C:
    """Free. A third check fills the state, and so drops it."""
    track = track_of(character, scene)
    filled, checks = divmod(checks, tables.SLOTS)
    if rung + filled < min(cap(track), track.rung):
        raise Refusal(f"Poison holds {character.title} at {cap_name(track)}. End the poison first.")
    return character.with_addon(track.at(rung + filled, checks))


def hit(character: C, scene: Scene, attack: Attack) -> C:
    if attack.dice not in tables.SEVERITIES:
        raise Refusal("A hit is 1, 2 or 3 dice.")
    before = track_of(character, scene)
    if before.rung == DEAD:
        raise Refusal(f"{character.title} is down, and can take no more damage.")
    ignore = ignore_range(before, scene.rules(character))
    scene.report(f"{attack.name} on {character.title}")
    faces = sorted(scene.roll(f"Damage to {character.title}", attack.dice, 6), reverse=True)
    after = before.at(*after_dice(before.rung, before.checks, faces, ignore.value, attack.surprise))
    _explain(scene, before, faces, ignore.value, attack.surprise, ignore.working)
    if after == before:
        scene.say(f"{character.title} shrugs it off, and stays at {before.place}.", tone="good")
    else:
        scene.say(f"{character.title}: {before.place} → {after.place}.", tone="bad")
    if after.is_dying:
        scene.say(f"{scene.rules(character)[tables.PREVENT]} Grit saves them until the round ends.", tone="warn")
    character = character.with_addon(after)
    character = give_dose(character, scene, attack.poison) if attack.poison else character
    return pool.set_locked(character, scene, False) if scene.group_of(character).addon(Grit).locked else character


def _explain(scene: Scene, before: Track, faces: list[int], ignore: int, surprise: bool, working: str) -> None:
    effects = [die_effect(face, ignore) for face in faces]
    bonus = surprise and set(effects) != {"ignored"}
    shown = [Face(sides=6, value=6, mark="bonus", tone="bad")] * bonus
    shown += (
        Face(sides=6, value=face, mark=mark, tone=_TONES[mark]) for face, mark in zip(faces, effects, strict=True)
    )
    scene.say(f"{working}.", shown, "muted")
    if surprise and not bonus:
        scene.say("Nothing got through, so surprise adds no 6.")
    if drops := effects.count("drop") + bonus:
        scene.say(
            f"Sixes first: {counted(drops, 'state')} down, checks cleared, to {before.at(before.rung + drops).place}."
        )
    if checks := effects.count("check"):
        carries = (0 if drops else before.checks) + checks >= tables.SLOTS
        scene.say(f"{counted(checks, 'check')}{': the state fills, and any more carry over' * carries}.")


def hit_several(document: D, scene: Scene, attack: Attack, targets: Sequence[str]) -> D:
    """Each gets dice of their own."""
    standing = [each for target in targets if track_of(each := scene.get(target, Character), scene).rung < DEAD]
    if not standing:
        raise Refusal("Tick at least one member who is still standing.")
    for each in standing:
        scene.put(hit(each, scene, attack))
    return scene.latest(document)


def _spend(character: C, scene: Scene, title: str, cost: int, after: Track) -> C:
    scene.report(f"{character.title}: {title}")
    scene.say(f"{track_of(character, scene).place} → {after.place}.", tone="good")
    return pool.pay(character.with_addon(after), scene, cost)


def erase_check(character: C, scene: Scene) -> C:
    track, cost = track_of(character, scene), scene.rules(character)[tables.ERASE]
    if not track.checks:
        raise Refusal(f"{character.title} has no check to erase.")
    pool.require_grit(character, scene, cost)
    return _spend(character, scene, "a check erased", cost, track.but(checks=track.checks - 1))


def raise_state(character: C, scene: Scene) -> C:
    track, cost = track_of(character, scene), scene.rules(character)[tables.RAISE]
    if track.rung in (GREEN, DEAD):
        raise Refusal("Only Yellow, Orange or Red can be raised.")
    pool.require_grit(character, scene, cost)
    if track.rung <= cap(track):
        warning = f"Poison caps {character.title} at {cap_name(track)}: the {cost} Grit would only clear the checks."
        if scene.choose(warning, ("Keep the Grit", "Spend it anyway")) == 0:
            return character
    return _spend(character, scene, "a state raised", cost, recovered(track, track.rung - 1))


def prevent_death(character: C, scene: Scene) -> C:
    track, cost = track_of(character, scene), scene.rules(character)[tables.PREVENT]
    if not track.is_dying:
        late = track.rung == DEAD
        raise Refusal("Too late: the round has ended." if late else f"{character.title} is not dying.")
    pool.require_grit(character, scene, cost)
    return _spend(character, scene, "death prevented", cost, track.at(RED))


def triage(group: Document, scene: Scene) -> list[str]:
    """For each pool with someone dying: who, and how many of them it can save."""
    lines, cost = [], scene.rules(group)[tables.PREVENT]
    dying = [each for each in pool.tracked(group, scene) if each.addon(Track).is_dying]
    for share in pool.shares(group, scene) if dying else ():
        if names := [each.title for each in dying if each.id in share.members]:
            saves = share.points // cost if cost else len(names)
            advice = (
                f"Save them for {cost} Grit{' each' * (len(names) > 1)} before the round ends."
                if saves >= len(names)
                else f"Triage: {share.points} Grit saves only {saves} of them. Choose, or heal the pool first."
                if saves
                else f"{share.points} Grit saves nobody. Heal the pool before the round ends."
            )
            lines.append(f"{listed(names)} {'is' if len(names) == 1 else 'are'} dying. {advice}")
    return lines


def close_dying_window(character: C, scene: Scene) -> C:
    if not (track := track_of(character, scene)).is_dying:
        return character
    scene.say(f"It is too late for Grit: {character.title} makes the host game's death saves.", tone="bad")
    return character.with_addon(track.but(stage="death saves"))


def record_death_saves(character: C, scene: Scene, survived: bool) -> C:
    track = track_of(character, scene)
    if track.rung != DEAD or track.stage != "death saves":
        raise Refusal(f"{character.title} is not making death saves.")
    scene.report(f"{character.title}: death saves")
    scene.say("Back at Red 0/3." if survived else "Dead until resurrected.", tone="good" if survived else "bad")
    return character.with_addon(track.at(RED) if survived else track.but(stage="dead"))


def resurrect(character: C, scene: Scene, greater: bool) -> C:
    track = track_of(character, scene)
    if track.rung != DEAD:
        raise Refusal(f"{character.title} is alive.")
    rung = RED
    if greater:
        allowed = [state.capitalize() for state in STATES[cap(track) : DEAD]]
        rung = cap(track) + scene.choose(f"To which state does {character.title} return?", allowed)
    scene.report(f"{'Greater' if greater else 'Lesser'} resurrection")
    scene.say(f"{character.title} returns at {track.at(rung).place}.", tone="good")
    return character.with_addon(track.at(rung))
