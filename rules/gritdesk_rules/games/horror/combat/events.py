"""What the track's rules report and ask, and the words for it."""

from collections.abc import Sequence
from dataclasses import dataclass

from gritdesk_rules.actions.log import Face, Tone
from gritdesk_rules.actions.scene import Scene
from gritdesk_rules.combat.context import CombatEvent, Decision
from gritdesk_rules.games.horror import tables
from gritdesk_rules.games.horror.character import STATES, Stage, place_text, state_name
from gritdesk_rules.games.horror.content import Poison
from gritdesk_rules.games.horror.state import TrackState, TrackStats
from gritdesk_rules.games.horror.track import RED, DieEffect, die_effect
from gritdesk_rules.text.language import shown, tr, trc, trn
from gritdesk_rules.text.words import listed

DIE_WORDS: dict[DieEffect, str] = {
    "ignored": trc("damage die", "ignored"),
    "check": trc("damage die", "check"),
    "drop": trc("damage die", "drop"),
}
HIT_NAMES = {1: tr("Light hit"), 2: tr("Heavy hit"), 3: tr("Brutal hit")}
_SURPRISE_NAMES = {1: tr("Light surprise hit"), 2: tr("Heavy surprise hit"), 3: tr("Brutal surprise hit")}
_TONES: dict[DieEffect, Tone] = {"ignored": "muted", "check": "warn", "drop": "bad"}


@dataclass(slots=True)
class HitLands(CombatEvent):
    target: str
    dice: int
    surprise: bool
    attacker: str

    def narrate(self, scene: Scene) -> None:
        hit = (_SURPRISE_NAMES if self.surprise else HIT_NAMES)[self.dice]
        if self.attacker:
            scene.report(tr("{hit} by {attacker} on {name}", hit=hit, attacker=self.attacker, name=self.target))
        else:
            scene.report(tr("{hit} on {name}", hit=hit, name=self.target))


@dataclass(slots=True)
class DiceRead(CombatEvent):
    """What each die does, told before the track changes."""

    track: TrackState
    faces: Sequence[int]
    surprise: bool

    def narrate(self, scene: Scene) -> None:
        ignores = self.track.stats.ignores
        faces = sorted(self.faces, reverse=True)
        effects = [die_effect(face, ignores.value) for face in faces]
        drops = effects.count("drop")
        checks = effects.count("check")
        dice = [
            Face(sides=6, value=face, mark=DIE_WORDS[does], tone=_TONES[does])
            for face, does in zip(faces, effects, strict=True)
        ]
        if self.surprise and (drops or checks):
            dice.insert(0, Face(sides=6, value=6, mark=trc("damage die", "bonus"), tone="bad"))
            drops += 1
        scene.say(f"{ignores.working}.", dice, "muted")
        if self.surprise and not drops:
            scene.say(tr("Nothing got through, so surprise adds no 6."))
        if drops:
            text = trn(
                "Sixes first: {count} state down, checks cleared, to {place}.",
                "Sixes first: {count} states down, checks cleared, to {place}.",
                drops,
                place=place_text(self.track.rung + drops),
            )
            scene.say(text)
        if checks:
            scene.say(trn("{count} check.", "{count} checks.", checks))
        if (0 if drops else self.track.checks) + checks >= tables.SLOTS:
            scene.say(tr("The state fills, and any more carry over."))


@dataclass(slots=True)
class Poisoned(CombatEvent):
    track: TrackState
    poison: Poison

    def narrate(self, scene: Scene) -> None:
        values = {"name": self.track.stats.name, "cap": state_name(STATES[self.track.cap])}
        if self.poison == "weak":
            text = trn(
                "{name} has weak poison for {count} real minute, and is capped at {cap}.",
                "{name} has weak poison for {count} real minutes, and is capped at {cap}.",
                self.track.stats.weak_minutes,
                **values,
            )
        else:
            text = tr("{name} has strong poison until an antivenom, and is capped at {cap}.", **values)
        scene.say(text, tone="warn")


@dataclass(slots=True)
class Moved(CombatEvent):
    """The track has come to where it is from this rung and these checks."""

    track: TrackState
    rung: int
    checks: int
    tone: Tone
    stage: Stage = "dying"

    def narrate(self, scene: Scene) -> None:
        before = place_text(self.rung, self.checks, self.stage)
        scene.say(f"{self.track.stats.name}: {before} → {self.track.place}.", tone=self.tone)
        scene.headline(self.track.place, self.tone)


@dataclass(slots=True)
class ShruggedOff(CombatEvent):
    track: TrackState

    def narrate(self, scene: Scene) -> None:
        name = self.track.stats.name
        text = tr("{name} shrugs off the damage, and stays at {place}.", name=name, place=self.track.place)
        scene.say(text, tone="good")
        scene.headline(tr("No damage"), "good")


@dataclass(slots=True)
class WentDown(CombatEvent):
    who: TrackStats

    def narrate(self, scene: Scene) -> None:
        scene.say(tr("{cost} Grit saves them until the round ends.", cost=self.who.save_cost), tone="warn")


@dataclass(slots=True)
class BeyondSaving(CombatEvent):
    who: TrackStats

    def narrate(self, scene: Scene) -> None:
        text = tr("It is too late for Grit: {name} makes the host game's death saves.", name=self.who.name)
        scene.say(text, tone="bad")


@dataclass(slots=True)
class GritSpent(CombatEvent):
    had: int
    cost: int

    def narrate(self, scene: Scene) -> None:
        scene.say(tr("Grit {points} − {cost} = {left}.", points=self.had, cost=self.cost, left=self.had - self.cost))


@dataclass(slots=True)
class GritGained(CombatEvent):
    had: int
    amount: int
    ceiling: int

    def narrate(self, scene: Scene) -> None:
        now = min(self.had + self.amount, self.ceiling)
        text = tr(
            "Grit {had} + {amount} → {now} of {most}.", had=self.had, amount=self.amount, now=now, most=self.ceiling
        )
        scene.say(text, tone="good")
        scene.headline(tr("{points} Grit", points=now), "good")
        if over := self.had + self.amount - now:
            scene.say(tr("{amount} over the maximum is lost.", amount=over), tone="muted")


@dataclass(slots=True)
class HealingTier(Decision):
    amounts: Sequence[int]

    def ask(self, scene: Scene) -> int:
        options = [f"{shown(name)} ({amount})" for name, amount in zip(tables.HEALING, self.amounts, strict=True)]
        return scene.choose(tr("Healing feeds the pool of Grit. How strong is it?"), options)


@dataclass(slots=True)
class RaiseAfterHit(Decision):
    """Answered with 1 to raise the state at once."""

    track: TrackState

    def ask(self, scene: Scene) -> int:
        """Players spend Grit whenever they like, so they are not asked."""
        return 0

    def sensible(self) -> int:
        """Out of Red, as long as enough is left to prevent a death."""
        track = self.track
        return track.rung == RED and track.pool.points >= track.stats.raise_cost + track.stats.save_cost


@dataclass(slots=True)
class WhomToSave(Decision):
    """Answered with a place among the savable, or with their number to let the round end."""

    dying: Sequence[TrackState]
    savable: Sequence[TrackState]

    def ask(self, scene: Scene) -> int:
        """Even when the pool is too low, since cancelling leaves time to heal it."""
        if self.savable:
            warning = tr("Once the round ends, Grit cannot save them.")
        else:
            warning = tr("The pool is too low to save them. Cancel to heal it first.")
        savable = (each.stats for each in self.savable)
        options = [tr("Save {name} for {cost} Grit", name=each.name, cost=each.save_cost) for each in savable]
        who = who_is_dying([each.stats.name for each in self.dying])
        return scene.choose(f"{who} {warning}", [*options, tr("Let the round end")])


def who_is_dying(names: Sequence[str]) -> str:
    return trn("{names} is dying.", "{names} are dying.", len(names), names=listed(names))
