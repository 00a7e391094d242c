"""The one roll of the game: how it is read, its chances, and the re-roll that Grit buys."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import Any

from gritdesk_rules.actions.log import Face, Tone
from gritdesk_rules.actions.scene import Scene
from gritdesk_rules.dice.odds import Chance, Flag, OddsCommand, die, mapped, whole
from gritdesk_rules.games.storygame import tables
from gritdesk_rules.games.storygame.character import StorygameCharacter
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.model.working import Derived, total
from gritdesk_rules.text.language import tr, trc
from gritdesk_rules.text.words import percent


class Outcome(StrEnum):
    """The values are the keys of `gritdesk odds`."""

    CRITICAL_SUCCESS = "critical success"
    SUCCESS = "success"
    FAILURE = "failure"
    CRITICAL_FAILURE = "critical failure"

    @property
    def succeeded(self) -> bool:
        return self in (Outcome.CRITICAL_SUCCESS, Outcome.SUCCESS)


_LOOKS: dict[Outcome, tuple[str, str, Tone]] = {  # its name, the word under its die, and its tone
    Outcome.CRITICAL_SUCCESS: (tr("Critical success"), trc("under a die", "critical"), "plain"),
    Outcome.SUCCESS: (tr("Success"), trc("under a die", "success"), "good"),
    Outcome.FAILURE: (tr("Failure"), trc("under a die", "failure"), "warn"),
    Outcome.CRITICAL_FAILURE: (tr("Critical failure"), trc("under a die", "critical"), "bad"),
}


@dataclass(frozen=True)
class Test:
    """With a bonus, the d20 must reach the target. Without one, it must stay at or under it."""

    target: Derived
    bonus: tuple[tuple[str, int], ...] | None = None
    certain: bool = False  # during a Flare

    def outcome(self, face: int) -> Outcome:
        if self.certain:
            return Outcome.SUCCESS
        if face == (20 if self.bonus is None else 1):
            return Outcome.CRITICAL_FAILURE
        if self.bonus is None:
            return Outcome.SUCCESS if face <= self.target.value else Outcome.FAILURE
        if face == 20:
            return Outcome.CRITICAL_SUCCESS
        reached = face + sum(amount for _, amount in self.bonus) >= self.target.value
        return Outcome.SUCCESS if reached else Outcome.FAILURE

    def outcomes(self) -> dict[Outcome, float]:
        possible = [each for each in Outcome if self.bonus is not None or each != Outcome.CRITICAL_SUCCESS]
        return {**dict.fromkeys(possible, 0.0), **mapped(die(20), self.outcome)}

    def chances(self) -> list[Chance]:
        return [Chance(_LOOKS[each][0], chance, _LOOKS[each][2]) for each, chance in self.outcomes().items()]

    @property
    def chance(self) -> float:
        return sum(chance for each, chance in self.outcomes().items() if each.succeeded)

    def working(self, face: int) -> str:
        if self.bonus is None:
            needed = tr("Rolled {face}, needing {target} or less.", face=face, target=self.target.value)
            return f"{needed} {self.target.working}."
        added = total((tr("Rolled"), face), *self.bonus)
        return tr("{sum}, against {target}.", sum=added.working, target=self.target.working)


def roll(who: StorygameCharacter, scene: Scene, test: Test, title: str, key: str) -> tuple[StorygameCharacter, Outcome]:
    """Nothing follows from a roll until it is kept, so a re-roll replaces all its effects."""
    if test.certain:
        scene.say(tr("During a Flare this succeeds without a roll."), tone="good")
        return who, Outcome.SUCCESS
    while True:
        (face,) = scene.roll(title, 1, 20, key=f"{who.id}.{key}")
        outcome = test.outcome(face)
        _, mark, tone = _LOOKS[outcome]
        scene.say(test.working(face), [Face(sides=20, value=face, mark=mark, tone=tone)])
        if outcome == Outcome.CRITICAL_FAILURE:
            gain = scene.rules(who)[tables.FAILURE_GRIT]
            scene.say(tr("A critical failure. {name} gains {gain} Grit.", name=who.title, gain=gain), tone="bad")
            return who.but(grit=who.grit + gain), outcome
        if not who.grit or not _rolls_again(who, scene, test, face):
            return who, outcome
        who = who.but(grit=who.grit - 1)
        scene.say(tr("{name} spends 1 Grit to roll again.", name=who.title), tone="muted")


def _rolls_again(who: StorygameCharacter, scene: Scene, test: Test, face: int) -> bool:
    """A failure stops to ask. A success stands, with the re-roll beside it for the few who want it."""
    prompt = tr("{name} rolled {face}.", name=who.title, face=face)
    if test.outcome(face).succeeded:
        again = tr("Re-roll {name}'s {face} for 1 Grit", name=who.title, face=face)
        return bool(scene.offer(prompt, (tr("Keep the success"), again)))
    again = tr("Re-roll for 1 of {grit} Grit: {chance}", grit=who.grit, chance=percent(test.chance))
    return bool(scene.choose(prompt, (tr("Keep the failure"), again)))


def _command(flags: Mapping[str, Any]) -> dict[str, float]:
    given = [flags[name] is not None for name in ("defense", "need", "save")]
    if given not in ([True, True, False], [False, False, True]):
        raise Refusal(tr("give either --defense with --need, or --save"))
    test = Test(Derived(flags["save"])) if given[2] else Test(Derived(flags["need"]), (("DEF", flags["defense"]),))
    return {each.value: chance for each, chance in test.outcomes().items()}


COMMAND = OddsCommand(
    (
        Flag("defense", "the Defense Bonus", whole(-99, 99)),
        Flag("need", "the Attack Rating", whole(-99, 99)),
        Flag("save", "the saving throw to roll at or under", whole(-99, 99)),
    ),
    _command,
)
