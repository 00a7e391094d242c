"""What a player does with a track: switching it on, correcting it, and spending Grit on it."""

from typing import TypeVar

from gritdesk_rules.actions.scene import Scene
from gritdesk_rules.games.horror import pool, tables
from gritdesk_rules.games.horror.character import Track
from gritdesk_rules.games.horror.combat import rules
from gritdesk_rules.games.horror.combat.tracks import apply_rule
from gritdesk_rules.games.horror.content import Calling
from gritdesk_rules.games.horror.track import DEAD, GREEN, cap, cap_name, class_range, track_of
from gritdesk_rules.model.documents import Character
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.text.language import term, tr

C = TypeVar("C", bound=Character)


def switch(character: C, scene: Scene, on: bool) -> C:
    return character.with_addon(character.addon(Track).but(on=on))


def set_calling(character: C, scene: Scene, calling: Calling | None) -> C:
    return character.with_addon(character.addon(Track).but(calling=calling))


def set_ignore(character: C, scene: Scene, face: int) -> C:
    """Ignore up to this face or, if it is the highest ignored already, up to the one below."""
    if face > tables.MOST_IGNORED:
        raise Refusal(tr("A 6 is never ignored."))
    track = character.addon(Track)
    top = face - 1 if class_range(track.calling, scene.rules(character)) == face else face
    return set_calling(character, scene, (track.calling or Calling(name=term("Survivor"))).but(ignores=top, pack=""))


def correct(character: C, scene: Scene, rung: int, checks: int = 0) -> C:
    """Free. A third check fills the state, and so drops it."""
    track = track_of(character, scene)
    filled, checks = divmod(checks, tables.SLOTS)
    if rung + filled < min(cap(track), track.rung):
        raise Refusal(
            tr("Poison holds {name} at {cap}. End the poison first.", name=character.title, cap=cap_name(track))
        )
    return character.with_addon(track.at(rung + filled, checks))


def toggle_check(character: C, scene: Scene, rung: int, number: int) -> C:
    """Marks the boxes up to this one or, if it is the last one marked, clears it."""
    track = track_of(character, scene)
    return correct(character, scene, rung, number - 1 if (track.rung, track.checks) == (rung, number) else number)


def erase_check(character: C, scene: Scene) -> C:
    track = track_of(character, scene)
    cost = scene.rules(character)[tables.ERASE]
    if not track.checks:
        raise Refusal(tr("{name} has no check to erase.", name=character.title))
    pool.require_grit(character, scene, cost)
    scene.report(tr("{name}: a check erased", name=character.title))
    return apply_rule(character, scene, rules.erase_check)


def raise_state(character: C, scene: Scene) -> C:
    track = track_of(character, scene)
    cost = scene.rules(character)[tables.RAISE]
    if track.rung in (GREEN, DEAD):
        raise Refusal(tr("Only Yellow, Orange or Red can be raised."))
    pool.require_grit(character, scene, cost)
    if track.rung <= cap(track):
        warning = tr(
            "Poison caps {name} at {cap}: the {cost} Grit would only clear the checks.",
            name=character.title,
            cap=cap_name(track),
            cost=cost,
        )
        if scene.choose(warning, (tr("Keep the Grit"), tr("Spend it anyway"))) == 0:
            return character
    scene.report(tr("{name}: a state raised", name=character.title))
    return apply_rule(character, scene, rules.raise_state)
