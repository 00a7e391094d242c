"""The one gear list: what typed loot becomes."""

import pytest

from gritdesk_rules.actions import gear, loot
from gritdesk_rules.games.registry import games
from gritdesk_rules.model.documents import Tracker
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.model.rows import Item, with_ids
from tests.support.table import Table, identity

ANN = games()["storygame"].create(identity(1), "Ann", 1)


def carried(character):
    return [(each.name, each.quantity) for each in character.inventory]


@pytest.mark.parametrize(
    ("text", "name", "quantity"),
    [
        ("Rope", "Rope", 1),
        ("3 torches", "torches", 3),
        ("3x nails", "nails", 3),
        ("nails x3", "nails", 3),
        ("1,000 arrows", "arrows", 1000),
        ("1.000 Pfeile", "Pfeile", 1000),
        ("10-foot pole", "10-foot pole", 1),
        ("10 ft pole", "10 ft pole", 1),
        ("50 ft rope", "50 ft rope", 1),
        ("50ft rope", "50ft rope", 1),
        ("15 m Seil", "15 m Seil", 1),
        ("1.5 kg flour", "1.5 kg flour", 1),
        ("2 50 ft ropes", "50 ft ropes", 2),
        ("3 maps", "maps", 3),
        ("2 gold rings", "gold rings", 2),
        ("+1 amulet", "+1 amulet", 1),
    ],
)
def test_a_count_is_read_and_a_measure_stays_in_the_name(text, name, quantity):
    assert carried(Table(ANN).do(ANN, loot.take_loot, text)) == [(name, quantity)]


@pytest.mark.parametrize("text", ["15 gold", "15 Gold", "+15 gold", "15gp", "15 coins", "gold x15"])
def test_money_goes_to_the_purse(text):
    richer = Table(ANN.but(money=5)).do(ANN, loot.take_loot, text)
    assert (richer.money, richer.inventory) == (20, ())


def test_gold_is_an_item_where_the_money_is_something_else():
    after = Table(ANN.but(currency="crowns")).do(ANN, loot.take_loot, "15 gold")
    assert (after.money, carried(after)) == (0, [("gold", 15)])


def test_a_tracker_takes_what_it_has_room_for_and_the_rest_is_carried():
    table = Table(ANN.but(trackers=(Tracker(name="Rations", value=1, maximum=5),)))
    assert table.do(ANN, loot.take_loot, "3 rations").trackers[0].value == 4
    after = table.do(ANN, loot.take_loot, "4 ration")
    assert (after.trackers[0].value, carried(after)) == (5, [("Rations", 3)])


def test_more_of_a_thing_goes_on_its_row():
    table = Table(ANN)
    table.do(ANN, loot.take_loot, "3 torches")
    assert carried(table.do(ANN, loot.take_loot, "2 Torches")) == [("torches", 5)]


@pytest.mark.parametrize(("text", "cause"), [(" ", "name first"), ("x" * 201, "200"), ("1000000 pins", "999,999")])
def test_what_cannot_be_an_item_is_refused(text, cause):
    with pytest.raises(Refusal, match=cause):
        Table(ANN).do(ANN, loot.take_loot, text)


def test_a_row_keeps_its_id_through_edits_and_a_new_row_gets_another():
    table = Table(ANN)
    (rope,) = table.do(ANN, loot.take_loot, "Rope").inventory
    table.do(ANN, gear.edit_item, rope.id, "name", "Cord")
    cord, new_rope = table.do(ANN, loot.take_loot, "Rope").inventory
    assert (cord.id, cord.name) == (rope.id, "Cord")
    assert new_rope.id not in ("", rope.id)


def test_rows_without_an_id_or_with_the_same_one_each_get_their_own():
    rows = with_ids((Item(name="Pin"), Item(name="Pin"), Item(id="a", name="Nail"), Item(id="a", name="Tack")))
    assert len({each.id for each in rows} - {""}) == 4
    assert rows[2].id == "a"


def test_a_minus_pays_or_uses_up():
    table = Table(ann := ANN.but(money=30, trackers=(Tracker(name="Torches", value=4, maximum=6),)))
    for text in ("20 arrows", "-12 gold", "−1 torch", "- 3 arrows"):
        after = table.do(ann, loot.take_loot, text)
    assert (after.money, after.trackers[0].value, carried(after)) == (18, 3, [("arrows", 17)])
    with pytest.raises(Refusal, match="only 17 left"):
        table.do(ann, loot.take_loot, "-18 arrows")
    assert carried(table.do(ann, loot.take_loot, "-1 sword"))[-1] == ("-1 sword", 1)


def test_a_second_of_ones_own_weapon_has_its_rules():
    own = gear.item_type(ANN).entry_types[0](name="Moon sickle")
    table = Table(ANN)
    table.do(ANN, gear.add_gear, own)
    assert table.do(ANN, loot.take_loot, "moon sickle").inventory[-1].entry == own
