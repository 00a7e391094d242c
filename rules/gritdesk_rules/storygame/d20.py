"""The one roll of the game: how it is read, its chances, and the re-roll that Grit buys."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Literal

from gritdesk_rules.core.errors import Refusal
from gritdesk_rules.core.log import Face, Tone
from gritdesk_rules.core.odds import Chance, Flag, OddsCommand, die, mapped, whole
from gritdesk_rules.core.scene import Scene
from gritdesk_rules.core.words import percent
from gritdesk_rules.core.working import Derived, total
from gritdesk_rules.storygame import tables
from gritdesk_rules.storygame.character import Protagonist

Outcome = Literal["critical success", "success", "failure", "critical failure"]
TONES: dict[Outcome, Tone] = {
    "critical success": "plain",
    "success": "good",
    "failure": "warn",
    "critical failure": "bad",
}


@dataclass(frozen=True)
class Test:
    """With a bonus, the d20 must reach the target. Without one, it must stay at or under it."""

    target: Derived
    bonus: tuple[tuple[str, int], ...] | None = None
    certain: bool = False  # during a Flare

    def outcome(self, face: int) -> Outcome:
        if self.certain:
            return "success"
        if self.bonus is None:
            return "critical failure" if face == 20 else "success" if face <= self.target.value else "failure"
        if face in (1, 20):
            return "critical failure" if face == 1 else "critical success"
        return "success" if total(("", face), *self.bonus).value >= self.target.value else "failure"

    def outcomes(self) -> dict[Outcome, float]:
        possible = list(TONES)[self.bonus is None :]
        return {**dict.fromkeys(possible, 0.0), **mapped(die(20), self.outcome)}

    def chances(self) -> list[Chance]:
        return [Chance(label.capitalize(), chance, TONES[label]) for label, chance in self.outcomes().items()]

    @property
    def chance(self) -> float:
        return sum(chance for label, chance in self.outcomes().items() if succeeded(label))

    def working(self, face: int) -> str:
        if self.bonus is None:
            return f"Rolled {face}, needing {self.target.value} or less. {self.target.working}."
        return f"{total(('Rolled', face), *self.bonus).working}, against {self.target.working}."


def succeeded(outcome: Outcome) -> bool:
    return outcome.endswith("success")


def roll(who: Protagonist, scene: Scene, test: Test, what: str) -> tuple[Protagonist, Outcome]:
    """Nothing follows from a roll until it is kept, so a re-roll replaces all its effects."""
    if test.certain:
        scene.say("During a Flare this succeeds without a roll.", tone="good")
        return who, "success"
    while True:
        (face,) = scene.roll(f"{who.title}: {what}", 1, 20)
        outcome = test.outcome(face)
        scene.say(test.working(face), [Face(sides=20, value=face, mark=outcome.split()[0], tone=TONES[outcome])])
        if outcome == "critical failure":
            gain = scene.rules(who)[tables.FAILURE_GRIT]
            scene.say(f"A critical failure. {who.title} gains {gain} Grit.", tone="bad")
            return who.but(grit=who.grit + gain), outcome
        odds = "" if scene.is_discreet(who) else f": {percent(test.chance)}"
        options = (f"Keep the {outcome}", f"Re-roll for 1 of {who.grit} Grit{odds}")
        if not who.grit or not scene.choose(f"{who.title} rolled {face}.", options):
            return who, outcome
        who = who.but(grit=who.grit - 1)
        scene.say(f"{who.title} spends 1 Grit to roll again.", tone="muted")


def _command(flags: Mapping[str, Any]) -> dict[str, float]:
    given = [flags[name] is not None for name in ("defense", "need", "save")]
    if given not in ([True, True, False], [False, False, True]):
        raise Refusal("give either --defense with --need, or --save")
    test = Test(Derived(flags["save"])) if given[2] else Test(Derived(flags["need"]), (("DEF", flags["defense"]),))
    return {str(label): chance for label, chance in test.outcomes().items()}


COMMAND = OddsCommand(
    (
        Flag("defense", "the Defense Bonus", whole(-99, 99)),
        Flag("need", "the Attack Rating", whole(-99, 99)),
        Flag("save", "the saving throw to roll at or under", whole(-99, 99)),
    ),
    _command,
)
