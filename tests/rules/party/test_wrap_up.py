import pytest

from gritdesk_rules.actions import conditions
from gritdesk_rules.actions import party as clock
from gritdesk_rules.content.effects import Effect
from gritdesk_rules.games.horror.combat import play
from gritdesk_rules.games.horror.track import DEAD
from gritdesk_rules.games.registry import games
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.party import stash
from gritdesk_rules.party.wrap_up import WrapUp, wrap_up
from tests.support.campaign import Campaign, samples_of


@pytest.mark.parametrize("game", games())
def test_a_level_loot_and_money_in_one_action(game):
    members = [each for each in samples_of(game) if each.level < games()[game].levels[-1]][:2]
    campaign = Campaign(game, members)
    first, second = members
    currency = stash.currency(first, campaign.scene())
    campaign.act(clock.start_night)
    campaign.act(stash.add_loot, f"4 {currency}")
    loot = {first.id: "1,000 beads, 50 ft cord; old map", stash.STASH: "idol"}
    plan = WrapUp(present=[first.id, second.id], level=True, loot=loot, money=51, currency=currency, with_stash=True)
    party = campaign.act(wrap_up, plan)
    assert [(campaign[each].level - each.level, campaign[each].money - each.money) for each in members] == [(1, 27)] * 2
    gained = [(each.name, each.quantity) for each in campaign[first].inventory[-3:]]
    assert gained == [("beads", 1000), ("50 ft cord", 1), ("old map", 1)]
    kept = party.addon(stash.Stash)
    assert (kept.money, [each.name for each in kept.items]) == ({currency: 1}, ["idol"])
    assert not clock.is_night_running(party)


def test_who_was_not_there_gets_nothing_and_a_running_fight_ends():
    campaign = Campaign("horror")
    there, absent = campaign.members
    campaign.act(campaign.referee.start)
    party = campaign.act(wrap_up, WrapUp(present=[there.id], level=True, money=9, currency="shillings"))
    assert (campaign[there].level, campaign[there].money, campaign[absent].level, campaign[absent].money) == (
        3,
        9,
        2,
        0,
    )
    assert not campaign.referee.is_running(party)
    with pytest.raises(Refusal, match="Nobody who is ticked"):
        campaign.act(wrap_up, WrapUp(present=[], money=9, currency="shillings"))


@pytest.mark.parametrize("game", games())
def test_rounds_are_counted_only_while_their_end_does_something(game):
    campaign = Campaign(game)

    def counts():
        return clock.counts_rounds(campaign[campaign.members[0]], campaign.scene())

    assert not counts()
    campaign.do(campaign.members[0], conditions.adjust, Effect(to="checks", bonus=1), "Haste", "rounds", 1)
    assert counts()
    campaign.act(clock.end_round)
    assert not counts()
    campaign.do(campaign.members[0], play.switch, True)
    campaign.do(campaign.members[0], play.correct, DEAD)
    assert counts()
