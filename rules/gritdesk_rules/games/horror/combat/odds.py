"""The exact chances of a hit, through the function that play uses."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import replace
from functools import lru_cache
from itertools import product
from typing import Any

from gritdesk_rules.actions.scene import Scene
from gritdesk_rules.dice.odds import Chance, Flag, OddsCommand, mapped, whole
from gritdesk_rules.games.horror import tables
from gritdesk_rules.games.horror.character import STATES, state_name
from gritdesk_rules.games.horror.combat.rules import Attack, take_dose
from gritdesk_rules.games.horror.combat.tracks import Tracks
from gritdesk_rules.games.horror.track import DEAD, after_dice, hue, track_of
from gritdesk_rules.model.documents import Character
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.text.language import tr
from gritdesk_rules.text.words import match, percent

Spot = tuple[int, int]  # a rung and its checks


@lru_cache(maxsize=2048)
def hit_chances(spot: Spot, dice: int, ignore: int, surprise: bool) -> dict[Spot, float]:
    rolls = dict.fromkeys(product(range(1, 7), repeat=dice), 6.0**-dice)
    return dict(sorted(mapped(rolls, lambda faces: after_dice(*spot, faces, ignore, surprise)).items()))


def spot_label(spot: Spot) -> str:
    return "dead" if spot[0] == DEAD else f"{STATES[spot[0]]} {spot[1]}"


def state_chances(character: Character, scene: Scene, attack: Attack) -> list[Chance]:
    """By state, with the chance of each number of checks as its detail."""
    track = track_of(character, scene)
    if track.rung == DEAD:
        raise Refusal(tr("Down, and can take no more damage."))

    start = Tracks.read([character], scene).states[0]

    def with_poison(spot: Spot) -> Spot:
        after = replace(start, rung=spot[0], checks=spot[1])
        take_dose(after, attack.poison)
        return after.rung, after.checks

    spots = hit_chances((track.rung, track.checks), attack.dice, start.stats.ignores.value, attack.surprise)
    spots = mapped(spots, with_poison) if attack.poison else spots
    return [
        Chance(
            state_name(state),
            sum(chance for spot, chance in spots.items() if spot[0] == rung),
            hue(state),
            ", ".join(f"{spot[1]}/3 {percent(chance)}" for spot, chance in spots.items() if spot[0] == rung < DEAD),
        )
        for rung, state in enumerate(STATES)
    ]


def after_hits(hits: int, dice: int, ignore: int, surprise: bool = False) -> list[list[float]]:
    """From Green 0/3 with no Grit spent: for 1 hit, 2 hits and so on, the chance of each state."""
    spots: dict[Spot, float] = {(0, 0): 1.0}
    table = []
    for _ in range(hits):
        later: dict[Spot, float] = defaultdict(float)
        for spot, chance in spots.items():
            for after, step in hit_chances(spot, dice, ignore, surprise).items():
                later[after] += chance * step
        spots = later
        table.append([sum(chance for spot, chance in spots.items() if spot[0] == rung) for rung in range(len(STATES))])
    return table


@lru_cache(maxsize=32)
def hits_survived(dice: int, ignore: int) -> float:
    """On average, from Green 0/3 with no Grit spent. The hit that kills is not counted."""
    to_die: dict[Spot, float] = {(DEAD, 0): 0.0}
    for spot in reversed(list(product(range(DEAD), range(tables.SLOTS)))):
        chances = hit_chances(spot, dice, ignore, False)
        onward = sum(chance * to_die[after] for after, chance in chances.items() if after != spot)
        to_die[spot] = (1 + onward) / (1 - chances.get(spot, 0))
    return to_die[0, 0] - 1


def _read_state(text: str) -> int:
    if (state := match(text, STATES[:DEAD])) is None:
        raise ValueError(tr("'{text}' is not green, yellow, orange or red", text=text))
    return STATES.index(state)


def _command(flags: Mapping[str, Any]) -> dict[str, float]:
    chances = hit_chances((flags["state"], flags["checks"]), flags["dice"], flags["ignore"], flags["surprise"])
    return {**{spot_label(spot): chance for spot, chance in chances.items()}, "dead": chances.get((DEAD, 0), 0.0)}


COMMAND = OddsCommand(
    (
        Flag("state", tr("green, yellow, orange or red"), _read_state, default=0),
        Flag("checks", tr("checks already marked"), whole(0, tables.SLOTS - 1), default=0),
        Flag("dice", tr("1 for Light, 2 for Heavy, 3 for Brutal"), whole(1, 3), required=True),
        Flag(
            "ignore", tr("the highest face that the class ignores"), whole(0, 5), default=tables.IGNORES_OTHER.default
        ),
        Flag("surprise", tr("add a 6 if anything gets through")),
    ),
    _command,
)
