"""Fighting from the sheet, where no opponent is made up."""

import pytest

from gritdesk_rules.actions.party import end_fight
from gritdesk_rules.actions.perform import on
from gritdesk_rules.dice.questions import Dice, NeedInput
from gritdesk_rules.games.dicepool.character import Foe, Stranger
from gritdesk_rules.games.dicepool.combat import clash, facing, play
from gritdesk_rules.games.dicepool.combat.clash import Clash, fight
from gritdesk_rules.games.dicepool.combat.turns import Kind
from gritdesk_rules.games.dicepool.samples import soldier
from gritdesk_rules.model.errors import Refusal
from tests.support.fight import Fight
from tests.support.table import Table

NET_2 = (4, 4, 2, 2, 2)
NET_0 = (2,) * 5
# Answers to the question for a die
NONE = 0
D6 = 2
D10 = 4
SECRET = 7


def seated(**changes):
    hero = soldier().but(approach="Strength + Agility", foe=Foe(name="Bandit", pool=4, weapon=6), **changes)
    return Table(hero), hero


def headline(table):
    return table.entries[-1].headline


@pytest.mark.parametrize("attacking", [True, False])
def test_by_default_only_my_side_is_rolled_and_nothing_changes(attacking):
    table, hero = seated()
    before = table[hero]
    assert table.do(hero, fight, Clash(attacking), dice=[NET_2]) == before
    assert headline(table) == "Net 2"
    assert "Bandit" not in table.log


def test_a_net_can_be_typed_in_place_of_the_faces():
    table, hero = seated()
    table.do(hero, fight, Clash(), dice=[(0, 3)])
    assert headline(table) == "Net 3"


def test_a_lost_exchange_asks_for_their_weapon_once_and_works_out_block_dr_and_wear():
    table, hero = seated()
    hero = table.do(hero, fight, Clash(False, their_net=3), dice=[NET_0, D6, 2])
    assert (hero.exhaustion, hero.die_of("armor"), headline(table)) == (1, 8, "Net 0: 1 taken")
    assert "The weapon of Opponent rolls its d6 for wear" in table.log
    hero = table.do(hero, fight, Clash(False, their_net=2), dice=[NET_0[:4]])
    assert (hero.exhaustion, headline(table)) == (1, "Net 0: no harm")
    assert table.do(hero, end_fight).strangers == ()


def test_a_won_exchange_asks_for_their_armor_which_the_gm_may_keep():
    table, hero = seated()
    table.do(hero, fight, Clash(their_net=0), dice=[NET_2, SECRET])
    assert headline(table) == "Net 2: hit for 4"
    table.do(hero, fight, Clash(their_net=1), dice=[NET_2])
    assert headline(table) == "Net 2: hit for 3"
    table.do(hero, facing.change_stranger, 10, "armor")
    table.do(hero, fight, Clash(their_net=0), dice=[NET_2])
    assert headline(table) == "Net 2: 1 dealt"


def test_tokens_and_dice_are_kept_for_each_opponent():
    table, hero = seated(inventory=())
    table.do(hero, facing.turn_to, "Ogre")
    assert table.do(hero, fight, Clash(their_net=1), dice=[NET_2, NONE]).tokens == ("Ogre",)
    table.do(hero, facing.turn_to, "Wolf")
    table.do(hero, fight, Clash(), dice=[NET_2])
    assert headline(table) == "Net 2"
    assert table.do(hero, facing.turn_to, " ogre ").stranger == Stranger(name="Ogre", armor=0)
    assert table.do(hero, fight, Clash(), dice=[NET_2]).tokens == ()
    assert headline(table) == "Net 3"


def test_hit_for_goes_through_armor_with_or_without_a_roll():
    table, hero = seated()
    assert table.do(hero, clash.take_hit, 3).exhaustion == 0
    assert table.do(hero, clash.take_hit, 5, dice=[9]).exhaustion == 2
    assert table.do(hero, fight, Clash(False, hit_for=4), dice=[NET_0[:3], 9]).exhaustion == 3
    assert table.do(hero, play.take_damage, 1).exhaustion == 4


@pytest.mark.parametrize(("answers", "die"), [([0], 10), ([1], 8)])
def test_with_real_dice_wear_is_offered_and_never_holds_the_hit_up(answers, die):
    table, hero = seated()
    dice = Dice(answers)
    dice.is_real = lambda roll: True
    table.apply(on(hero.id, lambda each, scene: clash.take_hit(each, scene, 5)), dice)
    assert (table[hero].exhaustion, table[hero].die_of("armor")) == (2, die)


def test_aim_and_brace_count_once_for_the_right_roll():
    table, hero = seated()
    table.do(hero, clash.aim)
    table.do(hero, clash.brace)
    with pytest.raises(Refusal, match="aiming already"):
        table.do(hero, clash.aim)
    seen = []
    for attacking in (True, True, False, False):
        table.do(hero, fight, Clash(attacking), dice=[NET_2])
        seen.append(headline(table))
    assert seen == ["Net 3", "Net 2", "Net 3", "Net 2"]


def test_charge_feint_and_rush_need_no_opponent():
    table, hero = seated()
    assert table.do(hero, fight, Clash(kind=Kind.CHARGE, their_net=0), dice=[NET_2[:4], SECRET]).exhaustion == 1
    assert headline(table) == "Net 2: hit for 5"
    table.do(hero, fight, Clash(kind=Kind.FEINT, their_net=1), dice=[NET_2[:4]])
    assert headline(table) == "Net 2: fooled"
    with pytest.raises(NeedInput, match="weapon's die"):
        table.do(hero, clash.desperate_rush)
    table.do(hero, clash.desperate_rush, dice=[D10])
    assert headline(table) == "Hit for 3, 0 taken"


def test_a_move_from_the_sheet_uses_the_encounters_action():
    encounter = Fight("dicepool", [soldier()])
    (ann,) = encounter.members
    with pytest.raises(Refusal, match="not the turn of The Soldier"):
        encounter.do(ann, clash.aim)
    encounter.go(ann)
    encounter.do(ann, clash.aim)
    assert "aiming" in encounter.referee.marks(encounter[encounter.party], encounter.scene(), encounter.seat(ann))
    encounter.do(ann, fight, Clash(), dice=[NET_2])
    with pytest.raises(Refusal, match="no actions left"):
        encounter.do(ann, clash.brace)
