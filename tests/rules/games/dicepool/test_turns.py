from functools import partial

import pytest

from gritdesk_rules.actions import party as clock
from gritdesk_rules.combat.context import Style
from gritdesk_rules.games.dicepool import tables
from gritdesk_rules.games.dicepool.build import building
from gritdesk_rules.games.dicepool.combat import play
from gritdesk_rules.games.dicepool.combat import turns as dicepool
from gritdesk_rules.games.dicepool.combat.turns import Kind, Move
from gritdesk_rules.games.dicepool.content import Technique
from gritdesk_rules.games.dicepool.samples import duelist, soldier
from gritdesk_rules.games.horror.combat.play import switch
from gritdesk_rules.games.horror.track import Track
from gritdesk_rules.games.registry import games
from tests.support.campaign import Campaign
from tests.support.fight import Fight

BLANK = (2,) * 9


def brawl(count=1, **opponent):
    bare = {"inventory": (), "approach": "Strength + Agility"}
    return Fight("dicepool", [soldier().but(**bare), duelist().but(**bare)], count, **opponent)


def test_popcorn_order_two_actions_and_the_shared_clock():
    fight = brawl()
    ann, bo = fight.members
    fight.go(bo)
    fight.act(dicepool.aim)
    fight.act(dicepool.brace)
    fight.refused("no actions left", dicepool.make_move, Move("#1"))
    fight.go("#1")
    fight.refused("has had a turn", fight.referee.give_turn, bo.id)
    fight.go(ann)
    fight.go(bo)
    assert (fight[fight.party].round, fight.acting()) == (2, "The Duelist")
    assert [side.bonuses for side in dicepool.sides(fight[fight.party], fight.scene(), Move("#1"))] == [
        (("Aim (assumed)", 1),),
        (),
    ]
    fight.do(ann, clock.end_round)
    assert (fight[fight.party].round, fight.seat(bo).done) == (3, False)


def test_feint_costs_a_die_and_a_skirmisher_may_move():
    fight = brawl()
    fight.go(fight.members[0])
    fight.act(dicepool.make_move, Move("#1", Kind.FEINT), dice=[(6, 2, 2, 2, 2), BLANK[:4]])
    assert "Skirmisher: The Soldier may also change position." in fight.log
    fight.act(dicepool.make_move, Move("#1"), dice=[BLANK[:5], BLANK[:3]])
    assert fight.seat().feinted == 0


def test_charge_and_desperate_rush():
    fight = brawl(weapon=8)
    ann, bo = fight.members
    fight.go(ann)
    fight.act(dicepool.make_move, Move("#1", Kind.CHARGE), dice=[(6, 2, 2, 2), BLANK[:4]])
    assert (fight[ann].exhaustion, fight.seat().exhaustion) == (1, 1)
    fight.refused("1 action left", dicepool.desperate_rush, "#1")
    fight.go(bo)
    fight.act(dicepool.desperate_rush, "#1")
    assert (fight[bo].exhaustion, fight[bo].tokens) == (2, ("#1",))
    fight.act(dicepool.pass_token, "#1", ann.id)
    assert (fight[ann].tokens, fight[bo].tokens) == (("#1",), ())


def test_being_outnumbered():
    fight = brawl(5, pool=2)
    ann = fight.members[0]
    for number in range(1, 5):
        fight.go(f"#{number}")
        fight.act(dicepool.make_move, Move(ann.id), dice=[BLANK[:2], BLANK[: 6 - number]])
    fight.go("#5")
    fight.refused("4 are on The Soldier already", dicepool.make_move, Move(ann.id))
    fight.act(partial(fight.referee.change_seat, identity=ann.id, large=True))
    fight.act(dicepool.make_move, Move(ann.id), dice=[BLANK[:2], BLANK[:1]])
    fight.go(ann)
    fight.refused("outnumbered, and can make only plain attacks", dicepool.brace)
    assert fight[ann].exhaustion == 0
    fight.act(clock.end_round)
    assert fight[ann].exhaustion == 1


def marks_of(fight, identity):
    party = fight[fight.party]
    return fight.referee.marks(party, fight.scene(), fight.referee.of(party).seat(identity))


def test_the_marks_tell_who_is_on_whom_and_leave_out_the_fallen():
    fight = brawl(3, pool=2)
    ann, bo = fight.members
    marks = partial(marks_of, fight)
    for seat in ("#1", "#2"):
        fight.go(seat)
        fight.act(dicepool.make_move, Move(ann.id), dice=[BLANK[:2], BLANK[: 5 if seat == "#1" else 4]])
    fight.go("#3")
    fight.act(dicepool.brace)
    fight.go(bo)
    fight.act(dicepool.aim)
    assert marks(ann.id) == ["outnumbered by 2"]
    assert marks(bo.id) == ["aiming"]
    assert marks("#1") == ["on The Soldier"]
    assert marks("#3") == ["braced"]
    fight.act(partial(fight.referee.change_seat, identity="#2", exhaustion=2, tokens=("The Duelist",)))
    assert marks(ann.id) == []
    assert marks("#2") == ["on The Soldier", "token on The Duelist"]


def test_a_fallen_opponent_is_not_marked_as_outnumbered():
    fight = brawl(pool=2)
    for member in fight.members:
        fight.act(partial(fight.referee.change_seat, identity=member.id, engaging="#1"))
    assert marks_of(fight, "#1") == ["outnumbered by 2"]
    fight.act(partial(fight.referee.change_seat, identity="#1", exhaustion=2))
    assert marks_of(fight, "#1") == []


def test_a_monster_passes_7_dice_and_a_paper_seat_types_its_net():
    fight = brawl(attributes={"Strength": 15, "Constitution": 13, "Wisdom": 2})
    fight.act(fight.referee.add_paper_seat, "Cy")
    fight.go("#2")
    fight.act(dicepool.make_move, Move("#1"), dice=[3, BLANK])
    assert fight.referee.status(fight[fight.party], fight.scene(), fight.seat()) == "Exhaustion 2 of 9 · no gear"


def test_members_who_come_and_go_are_reseated():
    fight = Fight("dicepool", [soldier(), games()["scores"].samples()[0]])
    ann, stranger = fight.members
    assert fight.seat(stranger).paper
    fight.go(ann)
    fight.do(ann, clock.leave_party)
    assert (len(fight.referee.of(fight[fight.party]).seats), fight.referee.of(fight[fight.party]).active) == (2, "")


def test_the_book_gives_the_numbers_of_charge_and_rush():
    assert [each.source for each in (tables.CHARGE, tables.RUSH, tables.CHARGE_COST)] == [
        "rulebook",
        "rulebook",
        "assumed",
    ]


def test_a_defender_falls_back_and_can_choose():
    fight = Fight("dicepool", [duelist().but(approach="Strength + Agility", exhaustion=4)])
    (bo,) = fight.members
    fight.go("#1")

    def defence():
        return dicepool.sides(fight[fight.party], fight.scene(), Move(bo.id))[1].dice

    assert defence() == 2
    fight.do(bo, play.switch_approach, "Agility + Constitution")
    assert defence() == 1


def test_a_technique_delays_attrition_and_the_count_starts_again_after_a_break():
    fight = brawl(2, pool=2)
    ann = fight.members[0]
    fight.do(ann, building.set_pick, 8, Technique(name="Wall", pairs=["Strength + Wisdom"], effects=["+2 attrition"]))

    def exhaustion_after_a_round(engaging):
        for seat in ("#1", "#2"):
            fight.act(partial(fight.referee.change_seat, identity=seat, engaging=engaging))
        fight.act(clock.end_round)
        return fight[ann].exhaustion

    assert [exhaustion_after_a_round(each) for each in (ann.id, ann.id, ann.id, "", ann.id)] == [0, 0, 1, 1, 1]
    assert "Wall holds the exhaustion off for 2 rounds" in fight.log


def test_a_token_follows_a_renamed_opponent():
    fight = brawl()
    ann = fight.members[0]
    fight.do(ann, lambda hero, _: hero.but(tokens=("Foe",)))
    fight.act(partial(fight.referee.change_seat, identity="#1", name="Grub"))
    fight.act(fight.referee.renamed, fight.seat(), "Foe")
    assert fight[ann].tokens == ("#1",)
    assert fight.referee.marks(fight[fight.party], fight.scene(), fight.seat(ann)) == ["token on Grub"]


def test_two_members_of_one_name_do_not_share_a_token():
    sams = [each.but(name="Sam", approach="Strength + Agility") for each in (soldier(), duelist())]
    fight = Fight("dicepool", [each.but(inventory=()) for each in sams])
    fight.go("#1")
    fight.act(dicepool.make_move, Move(sams[0].id), dice=[(6, 2, 2, 2), BLANK[:5]])
    bonuses = [dicepool.sides(fight[fight.party], fight.scene(), Move(each.id))[0].bonuses for each in sams]
    assert bonuses == [(("token", 1),), ()]


@pytest.mark.parametrize("style", Style)
def test_on_the_horror_track_a_forecast_marks_the_track_and_takes_no_exhaustion_from_hits(style):
    campaign = Campaign("dicepool", [switch(soldier(), None, True)])
    tally = campaign.add(campaign.referee.opponent(name="Troll", pool=9, weapon=10, armor=10)).forecast(30, style=style)
    assert tally.losses > 0
    assert not sum(count for cost, count in tally.spent.items() if cost.key == "exhaustion")


def test_a_hit_in_an_encounter_reaches_the_horror_track():
    fight = Fight("dicepool", [switch(soldier().but(inventory=()), None, True)])
    (ann,) = fight.members
    fight.go("#1")
    fight.act(dicepool.make_move, Move(ann.id), dice=[(6, 6, 2, 2), BLANK[:5], 4])
    assert (fight[ann].exhaustion, fight[ann].addon(Track).checks, fight.seat().actions) == (0, 1, 1)
