from random import Random

import pytest

from gritdesk_rules.actions.party import add_member, remove_member
from gritdesk_rules.combat import plans, seating
from gritdesk_rules.combat.players_view import players_view
from gritdesk_rules.combat.throwers import choose_dice, dice_choices, players_roll
from gritdesk_rules.dice.questions import Roll
from gritdesk_rules.games.horror.character import Track
from gritdesk_rules.games.horror.combat import death
from gritdesk_rules.games.horror.track import DEAD
from gritdesk_rules.games.registry import games
from gritdesk_rules.model.errors import Refusal
from tests.support.campaign import Campaign, samples_of
from tests.support.moves import NEXT_TURN
from tests.support.table import identity

every_game = pytest.mark.parametrize("game", games())


def running(game):
    """Two opponents seated, and three more hidden."""
    table = Campaign(game)
    table.add(count=2, gm_notes="SECRET of the two").add(table.bestiary[1], 3, gm_notes="SECRET of the three")
    table.act(plans.change_group, "1", "3", arrives=3)
    table.act(plans.change_plan, "1", name="The ford", gm_notes="SECRET of the ford")
    table.act(plans.run_plan, "1")
    return table


@every_game
def test_a_plan_is_run_reinforced_and_reset(game):
    table = running(game)
    assert "An encounter begins\nThe ford" in table.log and f"{table.bestiary[0].name} 2 join" in table.log
    assert [each.gm_notes for each in table.seats] == ["", "", "SECRET of the two", "SECRET of the two"]
    table.act(plans.bring_in, "3")
    assert len(table.seats) == 7 and not plans.reinforcements(table[table.party], table.scene())
    with pytest.raises(Refusal, match="already"):
        table.act(plans.bring_in, "3")
    table.act(table.referee.remove, "#1")
    table.act(plans.reset_plan, "1")
    assert [each.id for each in table.seats[2:]] == ["#1", "#2"]
    table.act(table.referee.end)
    assert table.plan.played and table.plan.size == 5
    table.act(plans.reset_plan, "1")
    assert not table.plan.played


def test_a_copy_is_changed_on_its_own():
    table = Campaign("dicepool").add().add()
    copy = plans.plans_of(table.act(plans.copy_plan, "1"))[-1]
    table.act(plans.change_group, copy.id, "2", count=5)
    assert [(each.name, each.size) for each in plans.plans_of(table[table.party])] == [
        ("Encounter 1", 2),
        ("Encounter 1 (copy)", 5),
    ]


def test_a_plan_holds_its_limits():
    table = Campaign("dicepool").add(count=40)
    with pytest.raises(Refusal, match="40 opponents at most"):
        table.add(table.bestiary[1])
    with pytest.raises(Refusal, match="Remove them first"):
        table.act(plans.change_plan, "1", game="scores")


@every_game
def test_a_seat_is_renamed_edited_and_given_a_condition(game):
    table = running(game)
    table.act(seating.edit, "#1", table.bestiary[-1].but(name="Old Tom"))
    table.act(seating.add_condition, "#1", " On fire ")
    seat = table.seats[2]
    assert (seat.name, seat.conditions) == ("Old Tom", ("On fire",))
    rules = table.scene().rules(table[table.party])
    assert table.referee.describe(seat.stats, rules) == table.referee.describe(table.bestiary[-1], rules)
    with pytest.raises(Refusal, match="called old tom already"):
        table.act(seating.rename, "#2", "old  tom")
    table.act(seating.end_condition, "#1", "On fire")
    assert table.seats[2].conditions == () and table.plan.groups[0].opponent["name"] != "Old Tom"


@every_game
def test_the_players_view_is_the_same_whatever_the_gm_keeps_hidden(game):
    table = running(game)
    table.roll(table.party, NEXT_TURN.get(game, table.referee.next_turn), random=Random(1))
    foe = table.referee.roller_of(table.referee.of(table[table.party]).seat("#1"))

    def seen(opponents_dice):
        own = (Roll("Attack", 1, 8, f"{table.members[0].id}.attack"), (5,))
        theirs = (Roll("SECRET", len(opponents_dice), 6, f"{foe}.attack"), opponents_dice)
        return players_view(table[table.party], table.scene(), [[theirs], [theirs, own]])

    before = seen((1, 2))
    name = table.referee.of(table[table.party]).seat("#1").name
    table.act(seating.edit, "#1", table.bestiary[-1].but(name=name, description="SECRET"))
    for each in ("#2", table.members[0].id):
        table.act(seating.annotate, each, "Another SECRET")
    table.act(plans.change_group, "1", "3", count=9)
    table.act(plans.change_plan, "1", name="The dragon was here all along")
    assert seen((6, 6, 6)) == before
    assert "SECRET" not in repr(before) and table.bestiary[1].name not in repr(before)
    assert len(before.order) == 4 and before.acting and [each.faces for each in before.throws] == [(5,)]


@pytest.mark.parametrize("key", ["foe.attack", "rival", "their_damage"])
def test_the_other_sides_dice_on_a_members_own_sheet_are_not_shown_as_theirs(key):
    table = running("dicepool")
    member = table.members[0].id
    rolled = [(Roll("Own", 1, 6, f"{member}.defence"), (5,)), (Roll("Theirs", 3, 6, f"{member}.{key}"), (1, 2, 3))]
    assert [each.faces for each in players_view(table[table.party], table.scene(), [rolled]).throws] == [(5,)]


def test_each_seat_has_its_own_dice_and_an_opponents_choice_ends_with_the_encounter():
    table = running("dicepool")
    first, second = (each.id for each in table.members)
    table.act(players_roll)
    table.act(choose_dice, "#2", True)
    table.act(choose_dice, second, None)
    assert dice_choices(table[second], table.scene()) == {first: True, "#1": False, "#2": True}
    table.act(plans.reset_plan, "1")
    assert dice_choices(table[table.party], table.scene()) == {first: True, "#1": False, "#2": False}


@every_game
def test_a_newcomer_takes_the_place_of_a_member(game):
    table = running(game)
    old = table.members[0]
    newcomer = samples_of(game)[0].but(id=identity(9), name="Heir")
    table.apply(lambda scene: scene.put(newcomer))
    party = table.act(seating.replace_member, old.id, newcomer.id)
    assert [each.id for each in table.seats] == [newcomer.id, table.members[1].id, "#1", "#2"]
    assert table[old].retired and [each.name for each in table.scene().members(party)] == [
        "Heir",
        table.members[1].name,
    ]


@every_game
def test_ending_an_encounter_ends_its_round_first(game):
    table = running(game)
    table.act(table.referee.end)
    assert (table[table.party].round, table.referee.is_running(table[table.party])) == (2, False)


def test_the_dying_cannot_be_saved_once_their_encounter_has_ended():
    table = running("horror")
    member = table.members[0]
    table.do(member, lambda who, _: who.with_addon(who.addon(Track).at(DEAD)))
    table.roll(table.party, table.referee.end, random=Random(1), choose=lambda question: len(question.options) - 1)
    with pytest.raises(Refusal, match="Too late"):
        table.do(member, death.prevent_death)


def test_a_party_with_more_members_than_there_are_seats_starts_no_encounter():
    member = samples_of("storygame")[0]
    table = Campaign("storygame", [member.but(id=identity(100 + number)) for number in range(61)])
    with pytest.raises(Refusal, match="60 seats at most"):
        table.act(table.referee.start)
    table.act(remove_member, identity(100))
    table.act(table.referee.start)
    with pytest.raises(Refusal, match="60 seats at most"):
        table.act(add_member, identity(100))


@every_game
def test_a_seat_is_read_back_only_if_it_changed(game):
    table = running(game)
    referee = games()[game].referee
    table.act(referee.change_seat, "#2", gm_notes="Settles in")
    before = table.seats
    table.act(referee.change_seat, "#1", name=" Ann ")
    assert [new is old for new, old in zip(table.seats, before, strict=True)] == [True, True, False, True]
    assert table.seats[2].name == "Ann"
    with pytest.raises(Refusal, match="has no stats"):
        table.act(referee.change_seat, "#2", stats=None)
