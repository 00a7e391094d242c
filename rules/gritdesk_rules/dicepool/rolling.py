"""Reading a pool of d6, and the exact chance of each reading."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import lru_cache

from gritdesk_rules.core.log import Face
from gritdesk_rules.core.odds import combined, die, mapped
from gritdesk_rules.core.ruleset import Ruleset
from gritdesk_rules.core.scene import Scene
from gritdesk_rules.core.words import counted, numeral, signed
from gritdesk_rules.core.working import Derived, total
from gritdesk_rules.dicepool import tables


def threshold(rules: Ruleset) -> int:
    return 5 if rules[tables.MODE] == "hardcore" else 4


def worth(face: int, success_from: int) -> int:
    return 1 if face >= success_from else -1 if face == 1 else 0


def net(faces: Iterable[int], success_from: int) -> int:
    return sum(worth(face, success_from) for face in faces)


def is_fumble(dice_net: int) -> bool:
    return dice_net < 0


@lru_cache(maxsize=256)
def net_chances(dice: int, success_from: int, insured: bool = False) -> dict[int, float]:
    """`insured` cancels one rolled 1, if there is one."""
    one_die = mapped(die(6), lambda face: worth(face, success_from))
    # The second part of a state says whether a 1 can still be cancelled.
    states = {(0, insured): 1.0}
    for _ in range(dice):
        states = combined(states, one_die, lambda s, w: (s[0], False) if s[1] and w < 0 else (s[0] + w, s[1]))
    return mapped(states, lambda state: state[0])


@dataclass(frozen=True)
class Roller:
    """One side of a roll."""

    name: str
    pool: Derived
    bonuses: tuple[tuple[str, int], ...] = ()  # named successes
    given_net: int | None = None  # rolled away from the app
    insurance: str = ""  # the technique that can still cancel a 1

    def with_dice(self, reason: str, dice: int) -> "Roller":
        if not dice:
            return self
        count = max(0, self.pool.value + dice)
        change = f"{'plus' if dice > 0 else 'less'} {abs(dice)} {reason}"
        return replace(self, pool=Derived(count, f"{self.pool.working}, {change} → {count}d6"))

    def with_successes(self, reason: str, successes: int) -> "Roller":
        return replace(self, bonuses=(*self.bonuses, (reason, successes))) if successes else self

    @property
    def text(self) -> str:
        return self.pool.working + "".join(f", {signed(amount)} {reason}" for reason, amount in self.bonuses)

    def score(self, dice_net: int) -> Derived:
        return total(("Net", dice_net), *self.bonuses)

    def dice_chances(self, rules: Ruleset, insured: bool = False) -> dict[int, float]:
        if self.given_net is not None:
            return {self.given_net: 1.0}
        return net_chances(self.pool.value, threshold(rules), insured and bool(self.insurance))

    def chances(self, rules: Ruleset, insured: bool = False) -> dict[int, float]:
        return mapped(self.dice_chances(rules, insured), lambda dice_net: self.score(dice_net).value)


@dataclass(frozen=True)
class Modifier:
    """What the situation adds."""

    dice: int = 0
    successes: int = 0

    def on(self, roller: Roller) -> Roller:
        return roller.with_dice("for the situation", self.dice).with_successes("situation", self.successes)


@dataclass(frozen=True)
class Reading:
    score: int
    insured: bool


def roll_sides(scene: Scene, rules: Ruleset, *rollers: Roller) -> list[Reading]:
    """All dice fall before anyone decides on insurance; fumbles are judged after that."""
    success_from = threshold(rules)
    rolled = [_throw(scene, roller, success_from) for roller in rollers]
    return [_read(scene, rules, roller, faces) for roller, faces in zip(rollers, rolled, strict=True)]


def _throw(scene: Scene, roller: Roller, success_from: int) -> tuple[int, ...]:
    if roller.given_net is not None:
        scene.say(f"{roller.name} rolled a net of {numeral(roller.given_net)}.")
        return ()
    faces = scene.roll(roller.name, roller.pool.value, 6)
    worths = [worth(face, success_from) for face in faces]
    scene.say(f"{roller.name}: {roller.pool.working}", tone="muted")
    tally = f"{counted(worths.count(1), 'success', 'successes')} − {counted(worths.count(-1), 'one')}"
    marked = (
        Face(sides=6, value=face, mark=("", "+1", "−1")[w], tone=("muted", "good", "bad")[w])
        for face, w in zip(faces, worths, strict=True)
    )
    scene.say(f"{tally} = net {numeral(sum(worths))}" if faces else "No dice: net 0", marked)
    return faces


def _read(scene: Scene, rules: Ruleset, roller: Roller, faces: tuple[int, ...]) -> Reading:
    dice_net = net(faces, threshold(rules)) if roller.given_net is None else roller.given_net
    insured = bool(roller.insurance) and 1 in faces and _takes_insurance(scene, roller)
    if insured:
        dice_net += 1
        scene.say(f"{roller.insurance} cancels a 1: {roller.name} has net {numeral(dice_net)}.")
    if is_fumble(dice_net):
        scene.say(f"{roller.name} fumbles.", tone="warn")
        if rules[tables.ROLL_FUMBLES]:
            (face,) = scene.roll(f"{roller.name}: fumble table", 1, 6)
            result = tables.FUMBLES[face]
            scene.say(rules[result] + rules.tag(result), [Face(sides=6, value=face, mark="table", tone="warn")])
    score = roller.score(dice_net)
    if roller.bonuses:
        scene.say(f"{roller.name}: {score.working}")
    return Reading(score.value, insured)


def _takes_insurance(scene: Scene, roller: Roller) -> bool:
    prompt = f"{roller.name} can cancel one 1 with {roller.insurance}, once a fight or scene."
    return scene.choose(prompt, ("Cancel the 1", "Keep the insurance")) == 0
