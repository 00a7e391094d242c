"""Taking a hit, alone or together."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import TypeVar

from gritdesk_rules.actions.scene import Scene
from gritdesk_rules.dice.questions import Roll
from gritdesk_rules.games.horror import tables
from gritdesk_rules.games.horror.combat import rules
from gritdesk_rules.games.horror.combat.rules import Attack as Attack
from gritdesk_rules.games.horror.combat.tracks import apply_to_each
from gritdesk_rules.games.horror.track import DEAD, track_of
from gritdesk_rules.model.documents import Character, Document
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.text.language import tr

C = TypeVar("C", bound=Character)
D = TypeVar("D", bound=Document)


def hit(character: C, scene: Scene, attack: Attack) -> C:
    return hit_member(character, scene, attack, character)


def told_attack(attack: Attack, typed: str) -> Attack:
    """With the faces that the GM says they rolled, if any. Their number decides how heavy the hit is."""
    if not typed.strip():
        return attack
    count = sum(each.isdigit() for each in typed)
    if count > max(tables.SEVERITIES):
        raise Refusal(tr("A hit is 1, 2 or 3 dice."))
    faces = Roll("", count, 6).read(typed)
    return replace(attack, dice=len(faces), faces=faces)


def hit_member(document: D, scene: Scene, attack: Attack, target: Character) -> D:
    if attack.dice not in tables.SEVERITIES:
        raise Refusal(tr("A hit is 1, 2 or 3 dice."))
    if track_of(target, scene).rung == DEAD:
        raise Refusal(tr("{name} is down, and can take no more damage.", name=target.title))
    return apply_to_each(document, scene, [target], partial(rules.hit, attack=attack))


def hit_several(document: D, scene: Scene, attack: Attack, targets: Sequence[str]) -> D:
    """Each gets dice of their own."""
    standing = [each for target in targets if track_of(each := scene.get(target, Character), scene).rung < DEAD]
    if not standing:
        raise Refusal(tr("Tick at least one member who is still standing."))
    for each in standing:
        document = hit_member(document, scene, attack, each)
    return document
