import pytest

from gritdesk_rules.actions import party as clock
from gritdesk_rules.combat import seating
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
    scene = fight.scene()
    villain = fight.referee.as_opponent(KNIGHT, scene)
    assert fight.referee.describe(villain, scene.rules(KNIGHT)) == "AR 15 · 1d8 · Plot Armor 17"


@pytest.mark.parametrize("ending", ["encounter", "night"])
def test_a_flare_ends_in_death_when_the_fight_is_over_first(ending):
    fight = Fight("storygame", [KNIGHT.but(plot_armor=0, grit=0)], damage="2", plot_armor=5)
    fight.go(KNIGHT)
    fight.act(fight.referee.save, "#1", "Ward", Peril("2"), dice=[19, 2])
    fight.act(fight.referee.attack, "#1", dice=[6])
    fight.act(fight.referee.end if ending == "encounter" else clock.end_night)
    assert fight[KNIGHT].fate == "dead"


def test_patient_guard_is_held_against_several_opponents():
    fight = Fight("storygame", [KNIGHT.but(grit=0)], count=3, rating=15)
    for foe in ("#1", "#2"):
        fight.go(foe)
        fight.act(fight.referee.attack, KNIGHT.id, dice=[20, 0])
    fight.act(seating.rename, "#1", "Old Tom")
    fight.go(KNIGHT)
    chances = [fight.referee.test(fight[fight.party], fight.scene(), each).chance for each in ("#1", "#2", "#3")]
    assert chances == pytest.approx([0.5, 0.5, 0.45])


@pytest.mark.parametrize(("acting", "target", "least"), [(KNIGHT.id, "#1", 8), ("#1", KNIGHT.id, 6)])
def test_an_encounters_roll_has_the_modifier_that_its_odds_show(acting, target, least):
    def hurt_by(face):
        fight = Fight(
            "storygame", [KNIGHT.but(grit=0, inventory=KNIGHT.inventory[-2:], damage="2")], rating=15, damage="2"
        )
        fight.go(acting)
        assert fight.referee.test(fight[fight.party], fight.scene(), target, 4).chance == pytest.approx(
            (21 - least) / 20
        )
        fight.act(fight.referee.attack, target, 4, dice=[face])
        return fight.seat().lost > 0 or fight[KNIGHT].plot_armor == 15

    assert [hurt_by(least - 1), hurt_by(least)] == ([False, True] if target == "#1" else [True, False])
