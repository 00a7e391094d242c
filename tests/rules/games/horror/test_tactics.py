"""The forecast with sensible tactics."""

import pytest

from gritdesk_rules.actions import gear
from gritdesk_rules.actions.common import set_house_rule
from gritdesk_rules.combat.context import Style
from gritdesk_rules.games.horror import pool, tables
from gritdesk_rules.games.horror.combat import play
from gritdesk_rules.games.horror.combat.tracks import RECOVERY, SPENT
from gritdesk_rules.games.horror.content import Gear, Opponent
from gritdesk_rules.games.horror.track import RED
from gritdesk_rules.model.rows import Item
from tests.support.campaign import Campaign, samples_of

ARCHIVIST = samples_of("horror")[3]


def sensible(campaign, fights=200):
    return campaign.forecast(fights, style=Style.SENSIBLE)


def test_the_best_weapon_ends_a_fight_before_it_costs_anything():
    campaign = Campaign("horror", [ARCHIVIST]).add(Opponent(name="Foe", hit_points=12))
    campaign.act(set_house_rule, tables.HIT_PERCENT, 100)
    assert sensible(campaign).costs[RECOVERY] > 1
    campaign.do(ARCHIVIST, gear.add_gear, Gear(name="Cannon", damage="d4+20"))
    tally = sensible(campaign)
    assert (tally.wins, tally.mean_rounds, tally.costs) == (200, 1, {SPENT: 0, RECOVERY: 0})


def test_the_assumed_share_of_attacks_hits():
    """A 6 costs 3 Grit to recover from and any other face 1, and this foe gets one attack for each of her misses."""
    campaign = Campaign("horror", [ARCHIVIST]).add(Opponent(name="Foe", hit_points=1))
    misses = 0.4 / 0.6
    assert sensible(campaign, 3000).costs[RECOVERY] == pytest.approx(misses * 0.6 * 8 / 6, rel=0.15)


def test_carried_healing_is_used_when_the_pool_is_low():
    campaign = Campaign("horror", [ARCHIVIST]).add(Opponent(name="Foe", hit_points=6, attack="brutal"))
    campaign.act(pool.set_points, 0)
    campaign.do(ARCHIVIST, play.correct, RED)
    assert sensible(campaign).costs[SPENT] == 0
    campaign.do(ARCHIVIST, gear.add_item, Item(name="Tonic", note="Minor healing"))
    assert sensible(campaign).costs[SPENT] > 3


def test_the_encounter_offers_the_target_that_the_forecast_assumes():
    campaign = Campaign("horror")
    campaign.act(campaign.referee.start)
    campaign.do(campaign.members[1], play.correct, 1, 2)
    party = campaign[campaign.party]
    assert [campaign.referee.endurance(party, campaign.scene(), each) for each in campaign.seats] == [12, 7]
