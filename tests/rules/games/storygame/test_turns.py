import pytest

from gritdesk_rules.games.registry import games
from gritdesk_rules.games.storygame.combat.play import Peril
from tests.support.fight import Fight

KNIGHT = games()["storygame"].samples()[0]


def test_a_flare_ends_with_the_next_turn():
    knight = KNIGHT.but(plot_armor=0, grit=0)
    fight = Fight("storygame", [knight], damage="2", plot_armor=5)
    fight.go("#1")
    fight.act(fight.referee.attack, knight.id, dice=[2, 2])
    fight.act(fight.referee.next_turn)
    fight.act(fight.referee.attack, "#1", dice=[6])
    assert (fight[knight].fate, fight.seat().plot_armor) == ("flare", 0)
    fight.act(fight.referee.next_turn)
    assert fight[knight].fate == "dead"


def with_paper_seat():
    fight = Fight("storygame", [KNIGHT.but(grit=2)], rating=14, damage="3", plot_armor=9)
    fight.act(fight.referee.add_paper_seat, "Ann")
    return fight


@pytest.mark.parametrize(
    ("answer", "told"),
    [
        (0, "Ann is untouched."),
        (1, "Ann loses 3 Plot Armor."),
        (2, "Ann chooses Patient Guard"),
        (3, "Ann gains 1 Grit.\nAnn gains a wound of duration 3."),
    ],
)
def test_a_paper_seat_defends(answer, told):
    fight = with_paper_seat()
    fight.go("#1")
    fight.act(fight.referee.attack, "#2", dice=[answer])
    assert told in fight.log


@pytest.mark.parametrize(("dice", "left", "grit"), [([0, 5], 4, 2), ([1], 9, 2), ([2, 5], 4, 0), ([3], 9, 2)])
def test_a_paper_seats_critical_hit_costs_the_party_its_grit(dice, left, grit):
    fight = with_paper_seat()
    fight.go("#2")
    fight.act(fight.referee.attack, "#1", dice=dice)
    assert (fight.seat().plot_armor, fight[KNIGHT].grit) == (left, grit)


def test_everyone_saves_against_a_breath():
    fight = with_paper_seat()
    fight.go("#1")
    fight.act(fight.referee.save_all, "React", Peril("8", reduced=True), dice=[9, 0, 0])
    assert fight[KNIGHT].plot_armor == 9 and "Ann loses 4 Plot Armor." in fight.log


def test_a_player_saves_on_their_own_turn():
    fight = Fight("storygame", [KNIGHT.but(grit=0)])
    fight.refused("who must save", fight.referee.save, "#1", "Ward", Peril())
    fight.go(KNIGHT)
    fight.act(fight.referee.save, "#1", "Ward", Peril("2"), dice=[8])
    assert fight[KNIGHT].plot_armor == 15


def test_the_unconscious_are_hit_without_a_roll():
    fight = Fight("storygame", [KNIGHT.but(plot_armor=0, fate="unconscious")], damage="2")
    fight.go("#1")
    fight.act(fight.referee.attack, KNIGHT.id, dice=[0])
    assert (fight[KNIGHT].fades, len(fight[KNIGHT].wounds)) == (1, 1)


def test_a_character_as_a_villain():
    fight = Fight("storygame", [KNIGHT])
    assert fight.referee.describe(fight.referee.as_opponent(KNIGHT, fight.scene())) == "AR 15 · 1d8 · Plot Armor 17"
