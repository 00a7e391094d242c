import icepool
import pytest

from gritdesk_rules.actions import party as clock
from gritdesk_rules.dice.questions import NeedInput
from gritdesk_rules.games.horror.character import Track
from gritdesk_rules.games.horror.combat import play as horror
from gritdesk_rules.games.storygame import stats, tables
from gritdesk_rules.games.storygame.build import building
from gritdesk_rules.games.storygame.combat import play, upkeep
from gritdesk_rules.games.storygame.content import Calling, LevelRow
from gritdesk_rules.games.storygame.samples import samples
from gritdesk_rules.model.documents import Party
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.model.ruleset import Ruleset
from tests.support.table import Table, identity

RULES = Ruleset()
KNIGHT, BURGLAR = samples()  # the knight: DEF +5, attack +3, Resist 11, Plot Armor 17, level 3, d8
OGRE = play.Foe(15, "4", "Ogre")


def seat(**changes):
    party = Party(id=identity(1), members=(KNIGHT.id, BURGLAR.id))
    return Table(KNIGHT.but(**{"grit": 0, **changes}), BURGLAR, party)


def test_the_armor_table_shield_and_dexterity():
    scene = Table().scene()
    wearers = (building.wear(building.set_shield(KNIGHT, scene, False), scene, each) for each in tables.ARMOR)
    assert [stats.defense(each, RULES).value for each in wearers] == [0, 2, 3, 4, 5, 6, 9]
    assert [stats.defense(KNIGHT.but(ability_scores={"Dexterity": each}), RULES).value for each in (14, 15)] == [5, 6]


def test_a_class_table_gives_the_numbers_that_are_not_typed():
    calling = Calling(
        name="Sage", levels=[LevelRow(level=1, ward=9), LevelRow(level=3, ward=12), LevelRow(level=4, ward=14)]
    )
    sage = KNIGHT.but(calling=calling, typed={"Resist": 3})
    assert [stats.base_number(sage, each).value for each in ("Ward", "Resist")] == [12, 3]


def test_chances_match_icepool():
    test = play.defense_test(KNIGHT, seat().scene(), OGRE)
    labels = icepool.d20.map(
        lambda n: (
            "critical failure" if n == 1 else "critical success" if n == 20 else "success" if n >= 10 else "failure"
        )
    )
    assert test.outcomes() == pytest.approx({each: float(labels.probability(each)) for each in labels})


@pytest.mark.parametrize(("face", "plot_armor", "wounds", "grit"), [(10, 17, [], 0), (9, 13, [], 0), (1, 17, [4], 1)])
def test_defense(face, plot_armor, wounds, grit):
    who = seat().do(KNIGHT, play.defend, OGRE, dice=[face])
    assert (stats.plot_armor(who), [each.duration for each in who.wounds], who.grit) == (plot_armor, wounds, grit)


def test_patient_guard_helps_against_that_foe_until_the_next_turn_ends():
    table = seat()
    who = table.do(KNIGHT, play.defend, OGRE, dice=[20, 0])
    chances = [play.attack_test(who, table.scene(), foe).chance for foe in (OGRE, play.Foe(15, name="Imp"))]
    assert chances == pytest.approx([0.5, 0.45])
    assert table.do(KNIGHT, upkeep.end_turn).guards == ()
    assert table.do(KNIGHT, play.defend, OGRE, dice=[20, 1]).guards == ()


@pytest.mark.parametrize(
    ("face", "magical", "plot_armor", "wounds"),
    [(11, False, 17, 0), (12, False, 12, 0), (20, False, 17, 1), (20, True, 12, 0)],
)
def test_saves(face, magical, plot_armor, wounds):
    who = seat().do(KNIGHT, play.make_save, "Resist", play.Peril("5", magical), dice=[face])
    assert (stats.plot_armor(who), len(who.wounds)) == (plot_armor, wounds)


def test_a_re_roll_replaces_the_result_and_is_not_offered_after_a_critical_failure():
    who = seat(grit=2).do(KNIGHT, play.defend, OGRE, dice=[2, 1, 15, 0])
    assert (stats.plot_armor(who), who.grit) == (17, 1)
    assert seat(grit=2).do(KNIGHT, play.check_ability, "Strength", dice=[20]).grit == 3


def test_a_critical_hit_costs_the_whole_party_its_grit():
    table = seat(grit=3)
    table.do(KNIGHT, play.attack, OGRE, dice=[20, 0, 5])
    assert (table[KNIGHT].grit, table[BURGLAR].grit) == (0, 0)


def test_the_game_night_gives_and_takes_grit():
    table = seat()
    table.do(KNIGHT, clock.start_night)
    assert (table.do(KNIGHT, upkeep.award_grit).grit, table[BURGLAR].grit) == (2, 2)
    table.do(BURGLAR, clock.end_night)
    assert (table[KNIGHT].grit, table[BURGLAR].grit) == (0, 0)


def test_plot_armor_stops_at_0_and_comes_back_by_dealings():
    table = seat()
    who = table.do(KNIGHT, play.take_damage, 40)
    assert (who.plot_armor, who.wounds, who.fate) == (0, (), "")
    assert table.do(KNIGHT, upkeep.recover, "Take a job", dice=[(1, 2, 8)]).plot_armor == 11
    assert table.do(KNIGHT, upkeep.recover, "A promise", True, dice=[8]).plot_armor == 17


@pytest.mark.parametrize(
    ("dice", "fate", "resist"),
    [([0], "unconscious", 10), ([1, 11], "unconscious", 11), ([1, 12], "dead", 11), ([2], "flare", 11)],
)
def test_fade_flicker_and_flare(dice, fate, resist):
    who = seat(plot_armor=0).do(KNIGHT, play.take_damage, 3, dice=dice)
    assert (who.fate, stats.save(who, RULES, "Resist").value, len(who.wounds)) == (fate, resist, 1)


def test_a_critical_failure_with_no_plot_armor_left_also_asks_for_a_fate():
    who = seat(plot_armor=0).do(KNIGHT, play.make_save, "Resist", play.Peril("5"), dice=[20, 0])
    assert (who.fate, [each.duration for each in who.wounds]) == ("unconscious", [5])


def test_a_flare_cannot_fail_and_ends_in_death():
    table = seat(plot_armor=0)
    table.do(KNIGHT, play.take_damage, 3, dice=[2])
    table.do(KNIGHT, play.defend, play.Foe(60))
    assert table.do(KNIGHT, clock.end_round).fate == "flare"
    assert table.do(KNIGHT, clock.end_round).fate == "dead"
    with pytest.raises(Refusal, match="dead"):
        table.do(KNIGHT, play.attack, OGRE)


def test_under_the_drop_in_red_lowers_the_target_of_a_save():
    table = seat()
    table.do(KNIGHT, horror.switch, True)
    who = table.do(KNIGHT, play.take_damage, 10, dice=[(6, 6, 6)])
    assert (who.addon(Track).state, stats.plot_armor(who)) == ("red", 17)
    assert play.check_test(who, table.scene(), "Resist").value == 10


@pytest.mark.parametrize(("face", "plot_armor", "wounds"), [(11, 14, []), (12, 10, []), (20, 17, [7])])
def test_a_save_that_only_reduces_damage(face, plot_armor, wounds):
    who = seat().do(KNIGHT, play.make_save, "Resist", play.Peril("7", reduced=True), dice=[face])
    assert (stats.plot_armor(who), [each.duration for each in who.wounds]) == (plot_armor, wounds)


def test_the_unconscious_cannot_flare():
    table = seat(plot_armor=0, fate="unconscious")
    with pytest.raises(NeedInput) as asked:
        table.do(KNIGHT, play.take_damage, 3)
    assert [each.split(":")[0] for each in asked.value.question.options] == ["Fade", "Flicker"]


def test_under_the_drop_in_an_ambush_or_a_trap_adds_the_bonus_6():
    table = seat()
    table.do(KNIGHT, horror.switch, True)
    assert (
        table.do(KNIGHT, play.defend, play.Foe(15, "4", surprise=True), dice=[2, 4]).addon(Track).place == "Yellow 1/3"
    )
    trap = play.Peril("4", surprise=True)
    assert table.do(KNIGHT, play.make_save, "React", trap, dice=[19, 4]).addon(Track).place == "Orange 1/3"
