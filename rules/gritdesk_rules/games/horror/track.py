"""The track itself: what dice do to it, and what poison allows."""

from collections.abc import Sequence
from typing import Literal

from gritdesk_rules.actions.scene import Scene
from gritdesk_rules.content.entries import RULEBOOK
from gritdesk_rules.games.horror import tables
from gritdesk_rules.games.horror.character import STATES, State, Track, effects_on, state_name
from gritdesk_rules.games.horror.content import IGNORED, Calling
from gritdesk_rules.model.documents import Character
from gritdesk_rules.model.ruleset import Ruleset
from gritdesk_rules.model.working import Derived
from gritdesk_rules.sheet.blocks import Hue
from gritdesk_rules.text.language import tr
from gritdesk_rules.text.words import listed, signed

GREEN, YELLOW, ORANGE, RED, DEAD = range(5)
DieEffect = Literal["ignored", "check", "drop"]


def hue(state: State) -> Hue:
    return "dark" if state == "dead" else state


def effect(state: State, rules: Ruleset) -> str:
    if state == "red":
        return tr("Quarter speed, {penalty} to all rolls", penalty=signed(-rules[tables.RED_PENALTY]))
    if state == "dead":
        return tr("No movement or actions")
    return tr("Half speed") if state == "orange" else tr("Full speed")


def class_range(calling: Calling | None, rules: Ruleset) -> int:
    """The highest face that a class ignores. The book's own classes follow the house rules."""
    if not calling:
        return rules[tables.IGNORES_OTHER]
    rule = tables.IGNORES.get(calling.name) if calling.pack == RULEBOOK else None
    return rules[rule] if rule else calling.ignores


def ignored_by(character: Character, scene: Scene) -> Derived:
    """The highest face ignored, with all that the class and gear add."""
    calling = character.addon(Track).calling
    effects = effects_on(character)
    name = calling.shown_name if calling else tr("Someone with no class")
    added = effects.derived(IGNORED, (name, class_range(calling, scene.rules(character))))
    top = min(max(0, added.value), tables.MOST_IGNORED)
    if top:
        text = tr("{name} ignores {faces}", name=name, faces=listed(map(str, range(1, top + 1))))
    else:
        text = tr("{name} ignores nothing", name=name)
    return Derived(top, f"{text} ({added.working})" if effects.terms(IGNORED) or effects.set_value(IGNORED) else text)


def red_penalty(character: Character, scene: Scene) -> Derived:
    """What the track adds to every roll, damage too."""
    is_red = character.addon(Track).state == "red"
    return Derived(-scene.rules(character)[tables.RED_PENALTY] if is_red else 0, state_name("red"))


def die_effect(face: int, ignore: int) -> DieEffect:
    return "drop" if face == 6 else "ignored" if face <= ignore else "check"


def after_dice(rung: int, checks: int, faces: Sequence[int], ignore: int, surprise: bool = False) -> tuple[int, int]:
    """Sixes first, each dropping a state and clearing its checks; then the checks, carrying over."""
    drops = 0
    marks = 0
    for face in faces:
        if face == 6:
            drops += 1
        elif face > ignore:
            marks += 1
    if surprise and (drops or marks):
        drops += 1
    filled, checks = divmod(marks if drops else checks + marks, tables.SLOTS)
    rung += drops + filled
    return (DEAD, 0) if rung >= DEAD else (rung, checks)


def poison_cap(weak: bool, strong: bool) -> int:
    """The best state that poison allows."""
    return ORANGE if strong else YELLOW if weak else GREEN


def cap(track: Track) -> int:
    return poison_cap(track.weak, track.strong)


def cap_name(track: Track) -> str:
    return state_name(STATES[cap(track)])


def under_cap(track: Track, rules: Ruleset) -> Track:
    return track.at(cap(track)) if track.rung < cap(track) and not rules[tables.POISON_ONLY_LIMITS] else track


def seconds_left(track: Track, now: float) -> float:
    if track.weak_until is None:
        return track.weak_paused or 0
    return max(0, track.weak_until - now)


def track_of(character: Character, scene: Scene) -> Track:
    """As it stands now, even if the stored one has not caught up with the clock or with a change of rules."""
    track = character.addon(Track)
    if track.weak or track.strong:
        track = under_cap(track, scene.rules(character))
    if track.weak_until is not None:
        # More than a whole dose is left only if the clock went back, or the file comes from one that runs ahead.
        latest = scene.now + 60 * scene.rules(character)[tables.WEAK_MINUTES]
        track = track.but(weak_until=latest) if track.weak_until > latest else track
    return track.but(weak_until=None) if track.weak_until is not None and track.weak_until <= scene.now else track
