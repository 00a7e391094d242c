"""Reading a pool of d6, and the exact chance of each reading."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cache, lru_cache

from gritdesk_rules.actions.log import Face
from gritdesk_rules.actions.scene import Scene
from gritdesk_rules.dice.odds import combined, die, mapped
from gritdesk_rules.games.dicepool import tables
from gritdesk_rules.games.dicepool.attributes import pool_text
from gritdesk_rules.model.ruleset import Ruleset
from gritdesk_rules.model.working import Derived, total
from gritdesk_rules.text.language import shown, tr, trc, trn
from gritdesk_rules.text.words import numeral, signed

Terms = tuple[tuple[str, int], ...]  # amounts, each with where it comes from


def sum_of(terms: Terms) -> int:
    return sum(amount for _, amount in terms)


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
    bonuses: Terms = ()  # successes
    given_net: int | None = None  # rolled away from the app
    insurance: str = ""  # the technique that can still cancel a 1
    key: str = ""  # whose dice these are, and what for

    def with_dice(self, reason: str, dice: int) -> "Roller":
        if not dice:
            return self
        count = max(0, self.pool.value + dice)
        return replace(self, pool=Derived(count, f"{self.pool.working}, {reason} {signed(dice)} → {pool_text(count)}"))

    def with_successes(self, reason: str, successes: int) -> "Roller":
        return replace(self, bonuses=(*self.bonuses, (reason, successes))) if successes else self

    def with_terms(self, dice: Terms, successes: Terms) -> "Roller":
        roller = self
        for reason, amount in dice:
            roller = roller.with_dice(reason, amount)
        return replace(roller, bonuses=(*self.bonuses, *successes)) if successes else roller

    @property
    def text(self) -> str:
        bonuses = (
            trn("{reason} {amount} success", "{reason} {amount} successes", each, reason=reason, amount=signed(each))
            for reason, each in self.bonuses
        )
        return ", ".join((self.pool.working, *bonuses))

    def score(self, dice_net: int) -> Derived:
        return total((tr("Net"), dice_net), *self.bonuses)

    def dice_chances(self, rules: Ruleset, insured: bool = False) -> dict[int, float]:
        if self.given_net is not None:
            return {self.given_net: 1.0}
        return net_chances(self.pool.value, threshold(rules), insured and bool(self.insurance))

    def chances(self, rules: Ruleset, insured: bool = False) -> dict[int, float]:
        bonus = sum_of(self.bonuses)
        return {dice_net + bonus: chance for dice_net, chance in self.dice_chances(rules, insured).items()}


@dataclass(frozen=True)
class Modifier:
    """What the situation adds."""

    dice: int = 0
    successes: int = 0

    def on(self, roller: Roller) -> Roller:
        return roller.with_dice(tr("situation"), self.dice).with_successes(tr("situation"), self.successes)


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
        scene.say(tr("{name} rolled a net of {net}.", name=roller.name, net=numeral(roller.given_net)))
        return ()
    faces = scene.roll(roller.name, roller.pool.value, 6, key=roller.key)
    worths = [worth(face, success_from) for face in faces]
    scene.say(f"{roller.name}: {roller.pool.working}", tone="muted")
    tally = tr(
        "{successes} − {ones} = net {net}",
        successes=trn("{count} success", "{count} successes", worths.count(1)),
        ones=trn("{count} one", "{count} ones", worths.count(-1)),
        net=numeral(sum(worths)),
    )
    scene.say(tally if faces else tr("No dice: net 0"), (_marked(face, success_from) for face in faces))
    return faces


@cache
def _marked(face: int, success_from: int) -> Face:
    value = worth(face, success_from)
    if not value:
        return Face(sides=6, value=face, tone="muted")
    return Face(sides=6, value=face, mark=signed(value), tone="good" if value > 0 else "bad")


def _read(scene: Scene, rules: Ruleset, roller: Roller, faces: tuple[int, ...]) -> Reading:
    dice_net = net(faces, threshold(rules)) if roller.given_net is None else roller.given_net
    insured = bool(roller.insurance) and 1 in faces and _takes_insurance(scene, roller)
    if insured:
        dice_net += 1
        scene.say(
            tr(
                "{technique} cancels a 1: {name} has net {net}.",
                technique=roller.insurance,
                name=roller.name,
                net=numeral(dice_net),
            )
        )
    if is_fumble(dice_net):
        _fumble(scene, rules, roller)
    score = roller.score(dice_net)
    if roller.bonuses:
        scene.say(f"{roller.name}: {score.working}")
    return Reading(score.value, insured)


def _fumble(scene: Scene, rules: Ruleset, roller: Roller) -> None:
    scene.say(tr("{name} fumbles.", name=roller.name), tone="warn")
    if rules[tables.ROLL_FUMBLES]:
        (face,) = scene.roll(tr("{name}: fumble table", name=roller.name), 1, 6, key=f"{roller.key}.fumble")
        result = tables.FUMBLES[face]
        rolled = Face(sides=6, value=face, mark=trc("die mark", "table"), tone="warn")
        scene.say(shown(rules[result]) + rules.tag(result), [rolled])


def _takes_insurance(scene: Scene, roller: Roller) -> bool:
    prompt = tr(
        "{name} can cancel one 1 with {technique}, once a fight or scene.", name=roller.name, technique=roller.insurance
    )
    return scene.offer(prompt, (tr("Keep it for later"), tr("Cancel the 1"))) == 1
