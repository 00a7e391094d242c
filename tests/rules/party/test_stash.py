import pytest

from gritdesk_rules.actions import gear, loot
from gritdesk_rules.games.registry import games
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.party import stash
from gritdesk_rules.party.stash import STASH, Stash
from tests.support.campaign import Campaign, samples_of


def held(campaign, holder):
    items = stash.items_of(campaign[campaign.party], campaign.scene(), holder)
    return {each.name: each.quantity for each in items}


@pytest.mark.parametrize("game", games())
def test_gear_keeps_its_rules_and_note_on_its_way_through_the_stash(game):
    campaign = Campaign(game)
    giver, taker = campaign.members
    entry = gear.gear_offered(giver, campaign.scene())[0].but(name="Heirloom", pack="")
    row = campaign.do(giver, gear.add_gear, entry).inventory[-1]
    row = campaign.do(giver, gear.edit_item, row.id, "note", "Mother's").inventory[-1]
    party = campaign.act(stash.move_item, giver.id, row.id, STASH)
    assert "Heirloom" not in held(campaign, giver.id)
    campaign.act(stash.move_item, STASH, party.addon(Stash).items[0].id, taker.id)
    arrived = campaign[taker].inventory[-1]
    assert arrived == row.but(id=arrived.id, equipped=False)
    assert held(campaign, STASH) == {}


def test_part_of_a_pile_moves_and_joins_its_like():
    campaign = Campaign("horror")
    giver, taker = campaign.members
    campaign.do(taker, loot.take_loot, "2 torches")
    row = campaign.do(giver, loot.take_loot, "5 torches").inventory[-1]
    campaign.act(stash.move_item, giver.id, row.id, taker.id, dice=[3])
    assert [held(campaign, each.id)["torches"] for each in campaign.members] == [2, 5]
    assert campaign.log == "The Poacher gives torches × 3 to The Archivist"


def test_money_moves_only_within_its_currency():
    campaign = Campaign("horror", [samples_of("horror")[0], samples_of("scores")[0]])
    digger, other = campaign.members
    campaign.act(stash.add_loot, "15 shillings")
    campaign.act(stash.move_money, STASH, "shillings", digger.id, dice=[10])
    assert (campaign[digger].money, campaign[campaign.party].addon(Stash).money) == (10, {"shillings": 5})
    with pytest.raises(Refusal, match="not in shillings"):
        campaign.act(stash.move_money, digger.id, "shillings", other.id)
    assert campaign.act(stash.spend_money, "shillings", dice=[5]).addon(Stash).money == {}


def test_loot_typed_into_the_stash_is_real_gear_and_plain_for_another_game():
    campaign = Campaign("horror", [samples_of("horror")[0], samples_of("scores")[0]])
    for text in ("revolver", "Revolver", "50 ft rope"):
        party = campaign.act(stash.add_loot, text)
    assert held(campaign, STASH) == {"Revolver": 2, "50 ft rope": 1}
    for member in campaign.members:
        campaign.act(
            stash.move_item,
            STASH,
            party.addon(Stash).items[0].id,
            member.id,
            dice=[1][: held(campaign, STASH)["Revolver"] - 1],
        )
    ours, theirs = (campaign[each].inventory[-1] for each in campaign.members)
    assert (ours.entry.damage, theirs.name, theirs.entry) == ("1d10", "Revolver", None)
    assert "without its rules" in campaign.log
