from functools import partial

import pytest

from gritdesk_rules.actions import party as clock
from gritdesk_rules.combat.players_view import players_view
from gritdesk_rules.games.horror.character import Track
from gritdesk_rules.games.horror.combat import play as horror
from gritdesk_rules.games.registry import games
from gritdesk_rules.games.scores import pools, stats
from gritdesk_rules.games.scores.book_conditions import BLEED, BURN, FATIGUE, KNOCKED_OUT, STUN
from gritdesk_rules.games.scores.combat import checks, conditions, opponents, powers
from gritdesk_rules.games.scores.combat import turns as scores
from gritdesk_rules.games.scores.combat.rolling import PLAIN
from gritdesk_rules.games.scores.combat.rules.attacks import Aim, Attack
from gritdesk_rules.games.scores.content import Tag
from gritdesk_rules.model.errors import Refusal
from tests.support.fight import Fight


def skirmish(**opponent):
    return Fight("scores", games()["scores"].samples(), **opponent)


def test_ambush_initiative_and_holding():
    fight = skirmish()
    fight.act(scores.ambush, True)
    assert fight.acting() == "Foe"
    fight.act(fight.referee.next_turn)
    fight.refused("Roll initiative first", scores.hold)
    fight.act(scores.roll_initiative, dice=[2, 7, 4])
    order = [fight.acting()]
    for step in (scores.hold, fight.referee.next_turn, fight.referee.next_turn):
        fight.act(step)
        order.append(fight.acting())
    assert (order, fight[fight.party].round) == (["The Marshal", "Foe", "The Salvager", "The Marshal"], 1)


def test_those_who_tie_act_together():
    fight = skirmish(hea=1)
    salvager, marshal = fight.members
    fight.act(scores.roll_initiative, dice=[2, 5, 5])
    fight.act(scores.attack, "#1", Attack(marshal.weapons[0]), dice=[9, 2, 4])
    fight.act(fight.referee.next_turn)
    fight.act(scores.attack, salvager.id, Attack(fight.seat().npc.weapons[0]), dice=[0, 6, 2, 4])
    fight.act(fight.referee.next_turn)
    assert (fight[salvager].hea, fight.referee.is_out(fight[fight.party], fight.scene(), fight.seat())) == (15, True)


def test_range_running_and_conditions_on_an_opponent():
    fight = skirmish(hea=30, tags=[Tag(condition="Bleed")])
    torch = Attack(fight.members[0].weapons[0])
    fight.act(partial(fight.referee.change_seat, identity="#1", band="near"))
    fight.act(scores.roll_initiative, dice=[9, 2, 3])
    fight.refused("distance: near; reach: close", scores.attack, "#1", torch)
    fight.act(scores.run, False)
    fight.refused("standard action", scores.attack, "#1", torch)
    fight.act(clock.end_round)
    fight.act(fight.referee.next_turn)
    fight.act(scores.attack, "#1", torch, dice=[8, 2, 1])
    fight.act(clock.end_round)
    assert (fight.seat().npc.hea, fight[fight.members[0]].stance.running) == (30 - 2 - 3, False)


def test_the_mob_tables():
    mobs = [opponents.mob(size, "Nonprofessional") for size in opponents.MOB_SIZES]
    assert [(each.com, each.mov, each.hea, each.automatic) for each in mobs] == [
        (6, 8, 24, "1d4"),
        (8, 8, 48, "1d6"),
        (10, 6, 72, "1d8"),
        (12, 6, 96, "1d10"),
        (20, 4, 120, "1d12"),
        (30, 4, 144, "1d20"),
    ]
    assert [opponents.mob("Squad", each).damage for each in opponents.TRAININGS] == ["1d8", "2d8", "3d8", "4d8"]


def test_a_mob_hurts_everyone_each_round_whatever_their_dr():
    fight = skirmish()
    fight.act(fight.referee.add_opponents, opponents.mob("Squad", "Elite"))
    fight.act(clock.end_round, dice=[1, 2])
    assert (fight.seat("#2").name, [fight[each].hea for each in fight.members]) == ("Squad", [17, 31])


def inflict(fight, identity, condition):
    fight.act(fight.referee.apply, identity, partial(conditions.inflict, condition=condition, x=1))


def test_one_blow_knocks_out_no_mob_and_one_that_is_out_deals_no_damage():
    fight = skirmish(automatic="d20")
    fight.act(scores.roll_initiative, dice=[9, 2, 3])
    fight.refused("cannot knock out", scores.attack, "#1", Attack(aim=Aim.KNOCK_OUT))
    inflict(fight, "#1", KNOCKED_OUT)
    fight.act(clock.end_round)
    assert [fight[each].hea for each in fight.members] == [None, None]


def test_a_stunned_mob_deals_no_automatic_damage():
    fight = skirmish(automatic="5")
    fight.act(fight.referee.apply, "#1", partial(conditions.inflict, condition=STUN, x=1), dice=[1])
    fight.act(clock.end_round)
    assert [fight[each].hea for each in fight.members] == [None, None]
    fight.act(clock.end_round)
    assert [fight[each].hea for each in fight.members] == [13, 28]


@pytest.mark.parametrize(
    ("reach", "band", "left"), [("close", "near", [13, None]), ("far", "far", [13, 28]), ("far", "beyond", [13, None])]
)
def test_a_mobs_automatic_damage_reaches_only_those_in_its_range(reach, band, left):
    fight = skirmish(automatic="5", range=reach)
    fight.act(partial(fight.referee.change_seat, identity=fight.members[1].id, band=band))
    fight.act(clock.end_round)
    assert [fight[each].hea for each in fight.members] == left
    assert opponents.mob("Squad", "Grunt").range == "close"


@pytest.mark.parametrize("action", [powers.parry, powers.run])
def test_a_standard_action_from_the_sheet_is_the_encounters_action(action):
    fight = skirmish()
    salvager, marshal = fight.members
    fight.act(scores.roll_initiative, dice=[9, 2, 3])
    with pytest.raises(Refusal, match="not the turn of The Marshal"):
        fight.do(marshal, scores.standard_on_sheet, action)
    fight.do(salvager, scores.standard_on_sheet, action)
    fight.refused("standard action", scores.attack, "#1", Attack())


def test_an_opponent_boosts_a_dodge_and_rolls_any_check():
    fight = skirmish(grt=7, wil="d8", effects=["+1 WIL"])
    fight.act(scores.roll_initiative, dice=[9, 2, 3])
    fight.act(scores.attack, "#1", Attack(), dice=[1, 4, 2])
    assert (fight.seat().npc.grt, "misses" in fight.log) == (4, True)
    fight.act(fight.referee.apply, "#1", partial(checks.roll_check, check=checks.Check("WIL", "perceive")), dice=[5])
    assert "Success: 6" in fight.log


def test_treating_a_bleed_takes_the_action_from_the_sheet_too():
    fight = skirmish()
    salvager = fight.members[0]
    for condition in (FATIGUE, BLEED, BURN):
        inflict(fight, salvager.id, condition)
    fight.act(scores.roll_initiative, dice=[(9, 9), 2, 3])
    fight.act(scores.treat, salvager.id, fight[salvager].conditions[0].id)
    assert not fight.seat(salvager).spent
    fight.do(salvager, scores.treat_on_sheet, fight[salvager].conditions[0].id)
    fight.refused("standard action", scores.treat, salvager.id, fight[salvager].conditions[0].id)
    assert len(fight[salvager].conditions) == 1


def test_an_ambush_is_a_surprise_on_the_horror_track():
    fight = skirmish(damage="3")
    salvager = fight.members[0]
    fight.do(salvager, horror.switch, True)
    fight.act(scores.ambush, True)
    fight.act(scores.attack, salvager.id, Attack(fight.seat().npc.weapons[0], dodge=PLAIN), dice=[6, 2, 4])
    assert fight[salvager].addon(Track).state == "yellow"


def test_initiative_is_corrected_and_the_order_follows():
    fight = skirmish()
    fight.act(scores.roll_initiative, dice=[9, 2, 3])
    fight.act(scores.set_initiative, 12, fight.members[1].id)
    assert fight.referee.of(fight[fight.party]).seats[0].id == fight.members[1].id
    fight.act(scores.next_turn)
    assert fight.acting() == "The Marshal"


def test_an_edited_opponent_keeps_its_harm_and_a_villain_keeps_their_numbers():
    fight = skirmish(hea=20)
    referee = fight.referee
    scene = fight.scene()
    hurt = fight.seat().but(npc=fight.seat().npc.but(hea=15))
    assert pools.hea(referee.edited(hurt, hurt.stats.but(hea=30), scene).npc, scene.rules(hurt.npc)) == 25
    villain = referee.as_opponent(fight.members[0].but(hea=1), scene)
    npc = referee.edited(fight.seat(), villain, scene).npc
    assert (villain.hea, villain.grt, villain.dr, stats.stats_of(npc, scene.rules(npc)).die_text("REA")) == (
        18,
        23,
        1,
        "d12+1",
    )


def test_the_end_of_a_fight_ends_a_stun_and_leaves_a_bleed():
    fight = skirmish()
    salvager = fight.members[0]
    fight.act(fight.referee.apply, salvager.id, partial(conditions.inflict, condition=STUN, x=4), dice=[1])
    inflict(fight, salvager.id, BLEED)
    fight.act(fight.referee.end)
    assert ([each.label for each in fight[salvager].conditions], fight[salvager].hea) == (["Bleed 1"], 16)


def test_players_see_an_opponents_conditions_without_their_numbers():
    fight = skirmish()
    inflict(fight, "#1", BLEED)
    assert players_view(fight[fight.party], fight.scene()).order[-1].conditions == ("Bleed",)
