"""Sensible tactics follow from the entries' data, and the bestiary's levels hold."""

from random import Random

import pytest

from gritdesk_rules.build.archetypes import generate
from gritdesk_rules.combat import plans
from gritdesk_rules.combat.context import Style
from gritdesk_rules.combat.forecast.simulation import matchup_of, play_fights
from gritdesk_rules.content.entries import named
from gritdesk_rules.content.pack_entries import OWN_PACK, with_entries
from gritdesk_rules.games.scores.character import PowerRow
from gritdesk_rules.games.scores.combat.opponents import Opponent
from gritdesk_rules.games.scores.content import Power
from gritdesk_rules.games.scores.game import GAME
from gritdesk_rules.model.documents import Party
from scripts.rate_bestiary import starter_scene
from tests.rules.games.scores.sheets import SALVAGER
from tests.support.bestiary import levels_without_a_choice, mislabelled
from tests.support.table import identity

FIGHTS = 80
BRUTE = Opponent(name="Brute", com=12, mov=8, hea=45, dr=1, damage="d8")
NOVICE = SALVAGER.but(abilities=())


def forecast(members, opponent, count=1, style=Style.SENSIBLE, scene=None):
    scene = scene or starter_scene()
    party = Party(id=identity(1), members=[scene.put(each).id for each in members])
    party = scene.put(plans.add_group(plans.add_plan(party, scene, "scores"), scene, "1", opponent, count))
    matchup = matchup_of(party, scene, plans.plan_of(party, "1"), style=style)
    return play_fights(matchup, scene.games, "seeded", range(FIGHTS))


def spent(tally):
    return {cost.key: amount / FIGHTS for cost, amount in tally.spent.items()}


def test_a_level_7_crew_beats_two_slag_hounds_that_plain_tactics_lose_to():
    scene = starter_scene()
    crew = [generate(GAME.create(identity(number), "", 7), scene, Random(number)) for number in range(2, 6)]
    hound = named(scene.catalog(Opponent), "Slag hound")
    assert forecast(crew, hound, 2).wins > 0.9 * FIGHTS
    assert forecast(crew, hound, 2, Style.PLAIN).wins < 0.5 * FIGHTS


@pytest.mark.parametrize(
    "fields",
    [
        {"cost": 2, "check": "REA", "damage": "6d6"},
        {"cost": "2X", "damage": "Xd12"},
        {"type": "free", "damage": "2d8"},
        {"type": "free", "cost": 1, "lasts": "this fight", "effects": ["+12 damage"]},
        {"cost": 1, "lasts": "until ended", "effects": ["+8 DR"]},
        {"type": "free", "cost": 0, "heals": "30"},
    ],
)
def test_a_users_own_power_counts(fields):
    gifted = NOVICE.but(abilities=(PowerRow.of(Power(name="Mine", **fields)),))
    assert forecast([gifted], BRUTE).wins > forecast([NOVICE], BRUTE).wins + FIGHTS / 3


def test_a_fight_costs_hea_grt_and_no_more_uses_than_there_are():
    gifted = NOVICE.but(abilities=(PowerRow.of(Power(name="Mine", damage="6", uses=2)),))
    costs = spent(forecast([gifted], BRUTE))
    assert (costs["uses"], 0 < costs["hea"] <= 18, 0 < costs["grt"] <= 23) == (2, True, True)


def test_an_opponent_uses_its_powers_only_with_sensible_tactics():
    scene = starter_scene()
    scene.put(with_entries(OWN_PACK, Power, [Power(name="Blast", damage="30")]))
    weakling = Opponent(name="Witch", com=4, hea=20, damage="1", powers=["Blast"])
    assert forecast([NOVICE], weakling, scene=scene).wins == 0
    assert forecast([NOVICE], weakling, style=Style.PLAIN, scene=scene).wins == FIGHTS


def test_every_level_to_10_has_a_choice_and_every_label_holds():
    assert (levels_without_a_choice("scores"), mislabelled("scores")) == ([], [])
