"""A hit: its dice, what each does to the track, and how the log explains it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypeVar

from gritdesk_rules.actions.log import Face, Tone
from gritdesk_rules.actions.scene import Scene
from gritdesk_rules.games.horror import pool, tables
from gritdesk_rules.games.horror.character import Track
from gritdesk_rules.games.horror.combat.poison import give_dose
from gritdesk_rules.games.horror.content import Poison
from gritdesk_rules.games.horror.track import DEAD, DieEffect, after_dice, die_effect, ignored_by, track_of
from gritdesk_rules.model.documents import Character, Document
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.model.working import Derived
from gritdesk_rules.text.language import tr, trc, trn

C = TypeVar("C", bound=Character)
D = TypeVar("D", bound=Document)

DIE_WORDS: dict[DieEffect, str] = {
    "ignored": trc("damage die", "ignored"),
    "check": trc("damage die", "check"),
    "drop": trc("damage die", "drop"),
}
_TONES: dict[DieEffect, Tone] = {"ignored": "muted", "check": "warn", "drop": "bad"}
HIT_NAMES = {1: tr("Light hit"), 2: tr("Heavy hit"), 3: tr("Brutal hit")}
_SURPRISE_NAMES = {1: tr("Light surprise hit"), 2: tr("Heavy surprise hit"), 3: tr("Brutal surprise hit")}


@dataclass(frozen=True)
class Attack:
    dice: int = 1
    surprise: bool = False
    poison: Poison = ""
    attacker: str = ""
    seat: str = ""  # the attacker's, in an encounter: it is they who throw the dice

    def title(self, target: str) -> str:
        hit = (_SURPRISE_NAMES if self.surprise else HIT_NAMES)[self.dice]
        if self.attacker:
            return tr("{hit} by {attacker} on {name}", hit=hit, attacker=self.attacker, name=target)
        return tr("{hit} on {name}", hit=hit, name=target)

    def roll(self, scene: Scene, identity: str, target: str) -> list[int]:
        scene.report(self.title(target))
        faces = scene.roll(tr("Damage to {name}", name=target), self.dice, 6, key=f"{self.seat or identity}.track")
        return sorted(faces, reverse=True)


def hit(character: C, scene: Scene, attack: Attack) -> C:
    if attack.dice not in tables.SEVERITIES:
        raise Refusal(tr("A hit is 1, 2 or 3 dice."))
    before = track_of(character, scene)
    name = character.title
    if before.rung == DEAD:
        raise Refusal(tr("{name} is down, and can take no more damage.", name=name))
    ignore = ignored_by(character, scene)
    faces = attack.roll(scene, character.id, name)
    _explain(scene, before, faces, ignore, attack.surprise)
    character = character.with_addon(
        before.at(*after_dice(before.rung, before.checks, faces, ignore.value, attack.surprise))
    )
    if attack.poison:
        character = give_dose(character, scene, attack.poison)
    # One result for the dice and the poison together, so that the two never contradict each other.
    after = character.addon(Track)
    if (after.rung, after.checks) == (before.rung, before.checks):
        scene.say(tr("{name} shrugs off the damage, and stays at {place}.", name=name, place=before.place), tone="good")
    else:
        scene.say(f"{name}: {before.place} → {after.place}.", tone="bad")
    if after.is_dying:
        cost = scene.rules(character)[tables.PREVENT]
        scene.say(tr("{cost} Grit saves them until the round ends.", cost=cost), tone="warn")
    return pool.unlock(character, scene)


def _explain(scene: Scene, before: Track, faces: list[int], ignore: Derived, surprise: bool) -> None:
    effects = [die_effect(face, ignore.value) for face in faces]
    drops = effects.count("drop")
    checks = effects.count("check")
    dice = [
        Face(sides=6, value=face, mark=DIE_WORDS[does], tone=_TONES[does])
        for face, does in zip(faces, effects, strict=True)
    ]
    if surprise and (drops or checks):
        dice.insert(0, Face(sides=6, value=6, mark=trc("damage die", "bonus"), tone="bad"))
        drops += 1
    scene.say(f"{ignore.working}.", dice, "muted")
    if surprise and not drops:
        scene.say(tr("Nothing got through, so surprise adds no 6."))
    if drops:
        text = trn(
            "Sixes first: {count} state down, checks cleared, to {place}.",
            "Sixes first: {count} states down, checks cleared, to {place}.",
            drops,
            place=before.at(before.rung + drops).place,
        )
        scene.say(text)
    if checks:
        scene.say(trn("{count} check.", "{count} checks.", checks))
    if (0 if drops else before.checks) + checks >= tables.SLOTS:
        scene.say(tr("The state fills, and any more carry over."))


def hit_several(document: D, scene: Scene, attack: Attack, targets: Sequence[str]) -> D:
    """Each gets dice of their own."""
    standing = [each for target in targets if track_of(each := scene.get(target, Character), scene).rung < DEAD]
    if not standing:
        raise Refusal(tr("Tick at least one member who is still standing."))
    for each in standing:
        scene.put(hit(each, scene, attack))
    return scene.latest(document)
