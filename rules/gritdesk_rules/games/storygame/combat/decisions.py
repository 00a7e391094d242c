"""What the combat rules leave to a player: how play asks it, and what a forecast answers."""

from dataclasses import dataclass

from gritdesk_rules.actions.scene import Scene
from gritdesk_rules.combat.context import Decision
from gritdesk_rules.games.storygame.combat.d20 import FAILURES, Outcome, Test
from gritdesk_rules.games.storygame.combat.events import D20Rolled
from gritdesk_rules.text.language import tr
from gritdesk_rules.text.words import percent

FADE = 0
FLICKER = 1
FLARE = 2
MOST_DAMAGE = 9999
_WORTH_A_TOKEN = 0.3  # the chance from which sensible tactics re-roll


@dataclass(slots=True)
class ReRoll(Decision):
    name: str
    grit: int
    roll: D20Rolled
    harmful: bool  # something bad follows from a failure

    def ask(self, scene: Scene) -> int:
        """Only a failure that would harm stops to ask. Any other roll stands, with the re-roll offered beside it."""
        face = self.roll.face
        prompt = tr("{name} rolled {face}.", name=self.name, face=face)
        if self.roll.outcome not in FAILURES:
            keep = tr("Keep the roll") if self.roll.outcome is Outcome.OPEN else tr("Keep the success")
            return scene.offer(prompt, (keep, tr("Re-roll {name}'s {face} for 1 Grit", name=self.name, face=face)))
        again = tr("Re-roll for 1 of {grit} Grit: {chance}", grit=self.grit, chance=percent(self.roll.test.chance))
        ask = scene.choose if self.harmful else scene.offer
        return ask(prompt, (tr("Keep the failure"), again))

    def sensible(self) -> int:
        """Tokens are not saved, since anyone's critical hit takes them all."""
        return int(self.roll.outcome in FAILURES and self.roll.test.estimate() >= _WORTH_A_TOKEN)


@dataclass(slots=True)
class GuardOrDodge(Decision):
    bonus: int

    def ask(self, scene: Scene) -> int:
        options = (tr("Patient Guard: +{bonus} to attack", bonus=self.bonus), tr("Dodge Roll: move 5 feet"))
        return scene.choose(tr("A critical success. Choose one."), options)


@dataclass(slots=True)
class WhichFate(Decision):
    name: str
    penalty: int
    resist: Test
    can_flare: bool

    def ask(self, scene: Scene) -> int:
        options = [
            tr("Fade: unconscious, saves −{penalty}", penalty=self.penalty),
            tr("Flicker: Resist or die, {chance}", chance=percent(self.resist.chance)),
        ]
        if self.can_flare:
            options.append(tr("Flare: one last turn"))
        return scene.choose(tr("{name} has no Plot Armor left. Choose.", name=self.name), options)


@dataclass(slots=True)
class HowMuchDamage(Decision):
    """For a hit whose damage the GM has not given yet."""

    name: str

    def ask(self, scene: Scene) -> int:
        return scene.ask_amount(tr("{name} is hit. For how much?", name=self.name), 0, MOST_DAMAGE)
