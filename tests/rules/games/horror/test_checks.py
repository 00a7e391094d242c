"""Playing alone: the host game's rolls, the table's pool, and remedies."""

import pytest

from gritdesk_rules.actions import conditions, gear
from gritdesk_rules.content.effects import Effect
from gritdesk_rules.games.horror import pool
from gritdesk_rules.games.horror.character import HorrorCharacter, HorrorItem, Track
from gritdesk_rules.games.horror.combat import checks, damage, play, poison, remedies
from gritdesk_rules.games.horror.content import Gear, HostNumber
from gritdesk_rules.games.horror.game import GAME
from gritdesk_rules.games.horror.track import RED
from gritdesk_rules.model.errors import Refusal
from tests.support.table import Table, identity

ANN = HorrorCharacter(id=identity(1), game="horror", name="Ann")


def table_with(name, value, *weapons):
    items = tuple(HorrorItem.of(each, id=each.name, equipped=True) for each in weapons)
    return Table(ANN.but(numbers=(HostNumber(name=name, value=value),), inventory=items))


def headline(table):
    return table.entries[-1].headline


@pytest.mark.parametrize(
    ("name", "value", "faces", "healthy", "at_red"),
    [
        ("Strength", "16", 10, "Total 13", "Total 12"),
        ("Strength", "9", 10, "Total 9", "Total 8"),
        ("Stealth", "+4", 10, "Total 14", "Total 13"),
        ("Attack", "4", 10, "Total 14", "Total 13"),
        ("Sanity", "45%", 45, "45: success", "45: failure"),
        ("Dodge", "45", 46, "46: failure", "46: failure"),
        ("Nerve", "2d6+1", (3, 4), "Total 8", "Total 7"),
    ],
)
def test_a_number_is_rolled_in_the_way_that_it_is_written(name, value, faces, healthy, at_red):
    table = table_with(name, value)
    table.do(ANN, checks.roll_number, 0, dice=[faces])
    assert headline(table) == healthy
    table.do(ANN, play.correct, RED)
    table.do(ANN, checks.roll_number, 0, dice=[faces])
    assert headline(table) == at_red


def test_a_plain_number_asks_once_how_it_is_rolled():
    table = table_with("Luck", "12")
    table.do(ANN, checks.roll_number, 0, dice=[3, 12])
    table.do(ANN, checks.roll_number, 0, dice=[13])
    assert headline(table) == "13: failure"


@pytest.mark.parametrize(("name", "value"), [("Armor class", "12"), ("Speed", "30 ft"), ("Luck", "")])
def test_some_numbers_are_not_rolled(name, value):
    with pytest.raises(Refusal, match="not something to roll"):
        table_with(name, value).do(ANN, checks.roll_number, 0)


@pytest.mark.parametrize(
    ("value", "target", "edge", "chance"),
    [("+3", 14, "", 0.5), ("+3", 14, "advantage", 0.75), ("50%", None, "disadvantage", 0.25), ("+3", None, "", None)],
)
def test_the_chance_where_the_target_is_known(value, target, edge, chance):
    table = table_with("Luck", value)
    check = checks.check_of(table[ANN], table.scene(), table[ANN].numbers[0], edge)
    assert check.chance(target) == pytest.approx(chance)


def test_adjustments_reach_a_roll_once_and_end_with_it():
    table = table_with("Strength", "10")
    table.do(ANN, conditions.adjust, Effect(to="Strength", set_to=18), "Potion")
    table.do(ANN, conditions.adjust, Effect(to="Strength", bonus=2), "Rage")
    table.do(ANN, conditions.adjust, Effect(to="checks", dice="+d4"), "Blessed", "next roll")
    table.do(ANN, checks.roll_number, 0, 17, dice=[10, 2])
    assert headline(table) == "17: success"
    assert "Dice 10 + Strength 5 + Blessed 2 = 17" in table.log
    assert [each.name for each in table[ANN].conditions] == ["Potion", "Rage"]


def test_a_weapons_effects_count_only_when_it_is_used():
    dagger = Gear(name="Dagger", damage="d4", effects=["+3 Attack", "+1 damage"])
    table = table_with("Attack", "+2", dagger, Gear(name="Axe", damage="d10"))
    table.do(ANN, checks.attack, "Axe", dice=[10, 4])
    assert headline(table) == "12 to hit, 4 damage"
    table.do(ANN, checks.attack, "Dagger", 15, dice=[10, 4])
    assert headline(table) == "15 hits, 5 damage"
    table.do(ANN, checks.attack, "Dagger", 16, dice=[10])
    assert headline(table) == "15: a miss"


def test_stowed_gear_has_no_effect():
    table = table_with("Armor class", "12", Gear(name="Coat", effects=["+1 AC"]))
    assert GAME.facts(table[ANN], table.scene())["numbers"] == {"Armor class": "13"}
    table.do(ANN, gear.set_equipped, "Coat", False)
    assert GAME.facts(table[ANN], table.scene())["numbers"] == {"Armor class": "12"}


def test_the_gms_own_dice_are_marked():
    table = Table(ANN)
    table.do(ANN, damage.hit, damage.told_attack(damage.Attack(1), "6 3"))
    assert headline(table) == "Yellow 1/3"
    for typed, cause in (("7", "cannot show 7"), ("1 2 3 4", "1, 2 or 3 dice"), ("six", "not a face")):
        with pytest.raises(Refusal, match=cause):
            damage.told_attack(damage.Attack(), typed)


def test_a_lone_player_sets_the_tables_pool_and_its_maximum():
    table = Table(ANN)

    def grit():
        share = pool.share_of(table[ANN], table.scene())
        return share.points, share.ceiling

    table.do(ANN, pool.set_maximum, 18)
    assert grit() == (18, 18)
    table.do(ANN, pool.set_points, 11)
    table.do(ANN, lambda who, _: who.but(level=25))
    assert grit() == (11, 18)
    assert pool.maximum(GAME.fresh(table[ANN], table.scene()), table.scene()).value == 18
    table.do(ANN, pool.set_maximum, None)
    assert grit() == (11, 26)
    with pytest.raises(Refusal, match="from 1 to 999"):
        table.do(ANN, pool.set_maximum, 0)


def test_remedies_are_used_up():
    items = (HorrorItem(id="t", name="Tonic", quantity=2, note="minor healing"), HorrorItem(id="a", name="Antivenom"))
    table = Table(ANN.but(inventory=items))
    with pytest.raises(Refusal, match="pool is full"):
        table.do(ANN, remedies.use_remedy, "t")
    table.do(ANN, pool.set_points, 0)
    table.do(ANN, poison.poison_one, "strong")
    table.do(ANN, remedies.use_remedy, "t")
    cured = table.do(ANN, remedies.use_remedy, "a")
    assert [each.quantity for each in cured.inventory] == [1, 0]
    assert (pool.share_of(cured, table.scene()).points, cured.addon(Track).strong) == (7, False)
