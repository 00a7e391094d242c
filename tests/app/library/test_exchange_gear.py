"""What moves between members and the stash is neither lost nor doubled by a merge, and one armor is worn."""

from collections import Counter

import pytest

from gritdesk.library import handouts
from gritdesk.library.session import Request
from gritdesk_rules.actions import gear
from gritdesk_rules.actions.perform import on
from gritdesk_rules.dice.questions import Dice
from gritdesk_rules.games.interface import sample_id
from gritdesk_rules.model.documents import Party
from gritdesk_rules.model.rows import row_named
from gritdesk_rules.party import stash
from gritdesk_rules.party.stash import STASH
from tests.support.campaign import samples_of
from tests.support.libraries import Library

US = sample_id("Us")
ADA = sample_id("Ada")
BO = sample_id("Bo")


@pytest.fixture
def table(tmp_path):
    """Ada has a lamp and 20 coins, and the stash a potion and 10 coins."""
    libraries = [Library(tmp_path / name) for name in ("gm", "player", "third")]
    gm = libraries[0]
    sample = samples_of("scores")[0].but(inventory=(), currency="coins")
    gm.add(sample.but(id=ADA, name="Ada", money=20), sample.but(id=BO, name="Bo", money=0))
    gm.add(Party(id=US, name="Us", members=(ADA, BO)))
    gm.act(ADA, gear.add_plain_item, "Lamp")
    gm.act(US, stash.add_loot, "Potion")
    gm.act(US, stash.add_money, STASH, "coins", 10)
    sent = gm.send(US)
    for each in libraries[1:]:
        each.take(sent)
    yield libraries
    for each in libraries:
        each.close()


def answering(library, amount, action, *arguments):
    change = on(US, lambda party, scene: action(party, scene, *arguments))
    library.session.run(Request("Give", change, US), library.session.scene(Dice(answers=[amount])))


def give(library, name, source, target, count=1):
    row = row_named(stash.items_of(library[US], library.session.scene(), source), name)
    answering(library, count, stash.move_item, source, row.id, target)


def pay(library, amount, source, target):
    answering(library, amount, stash.move_money, source, "coins", target)


def holdings(library, name):
    found = Counter()
    scene = library.session.scene()
    for holder in (STASH, *library[US].members):
        rows = stash.items_of(library[US], scene, holder)
        found[holder] += sum(each.quantity for each in rows if each.name == name)
        found[holder] += stash.money_of(library[US], scene, holder).get(name, 0)
    return dict(+found)


def unticked(file):
    return sorted(each.label for each in file.differences if not each.is_safe)


def test_moves_of_different_things_all_stay(table):
    gm, player, _ = table
    give(gm, "Lamp", ADA, BO)
    gm.act(US, stash.add_loot, "Map")
    give(player, "Potion", STASH, ADA)
    pay(player, 5, ADA, STASH)
    assert unticked(gm.take(player.send(US))) == []
    assert unticked(player.take(gm.send(US))) == []
    for each in (gm, player):
        found = [holdings(each, name) for name in ("Lamp", "Map", "Potion", "coins")]
        assert found == [{BO: 1}, {STASH: 1}, {ADA: 1}, {ADA: 15, STASH: 15}]


def test_two_who_take_the_last_potion_clash_and_the_outcome_goes_back(table):
    gm, player, third = table
    give(player, "Potion", STASH, ADA)
    give(third, "Potion", STASH, BO)
    assert unticked(gm.take(player.send(US))) == []
    assert unticked(gm.take(third.send(US))) == ["Inventory: Potion"]
    assert holdings(gm, "Potion") == {ADA: 1}
    assert unticked(third.take(gm.send(US))) == []
    assert holdings(third, "Potion") == {ADA: 1}


def test_the_same_move_on_both_sides_is_one(table):
    gm, player, _ = table
    for each in (gm, player):
        give(each, "Lamp", ADA, BO)
    assert gm.take(player.send(US)).differences == []
    assert holdings(gm, "Lamp") == {BO: 1}


def test_a_thing_that_was_passed_on_stays_where_the_library_has_edited_it(table):
    gm, player, _ = table
    gm.act(ADA, gear.edit_item, gm[ADA].inventory[0].id, "note", "Cursed")
    give(player, "Lamp", ADA, STASH)
    give(player, "Lamp", STASH, BO)
    sent = player.send(US)
    assert unticked(gm.take(sent)) == ["Inventory: Lamp", "Inventory: Lamp"]
    assert holdings(gm, "Lamp") == {ADA: 1}
    gm.take(sent, prefer_file=True)
    assert holdings(gm, "Lamp") == {BO: 1}


def test_a_move_is_known_to_a_library_that_only_passed_it_on(table):
    gm, player, third = table
    give(gm, "Lamp", ADA, STASH)
    give(player, "Lamp", ADA, BO)
    third.take(player.send(US))
    assert unticked(gm.take(third.send(US))) == ["Inventory: Lamp"]
    assert holdings(gm, "Lamp") == {STASH: 1}


@pytest.mark.parametrize("amount", [10, 4])
def test_money_is_not_taken_from_the_stash_twice(table, amount):
    gm, player, _ = table
    pay(gm, 10, STASH, BO)
    pay(player, amount, STASH, ADA)
    assert "Money" in unticked(gm.take(player.send(US)))
    assert holdings(gm, "coins") == {ADA: 20, BO: 10}


def test_a_move_that_is_merged_ties_nothing_later(table):
    gm, player, _ = table
    pay(player, 5, ADA, BO)
    gm.take(player.send(US))
    gm.change(ADA, money=100)
    player.change(ADA, money=1)
    player.change(BO, money=2)
    assert unticked(gm.take(player.send(US))) == ["Money"]
    assert holdings(gm, "coins") == {ADA: 100, BO: 2, STASH: 10}


@pytest.mark.parametrize(("name", "kept"), [("Potion", {ADA: 1, STASH: 1}), ("Lamp", {STASH: 1})])
def test_a_player_who_was_sent_no_stash_adds_to_it_or_keeps_the_thing(table, tmp_path, name, kept):
    gm = table[0]
    gm.act(ADA, gear.add_plain_item, "Potion")
    player = Library(tmp_path / "alone")
    player.take(gm.write(handouts.handouts(gm.session, US)[0]))
    give(player, name, ADA, STASH)
    file = gm.take(player.send(US))
    player.close()
    assert holdings(gm, name) == kept
    assert bool(unticked(file)) == (ADA in kept)
    assert holdings(gm, "coins") == {ADA: 20, STASH: 10}


@pytest.mark.parametrize("game", ["dicepool", "scores", "storygame"])
@pytest.mark.parametrize("owned_before", [True, False])
@pytest.mark.parametrize("prefer_file", [True, False])
def test_two_who_put_on_different_armor_leave_one_worn(tmp_path, game, owned_before, prefer_file):
    gm = Library(tmp_path / "gm")
    player = Library(tmp_path / "player")
    gm.add(samples_of(game)[0].but(id=ADA, inventory=()))
    offered = gear.gear_offered(gm[ADA], gm.session.scene())
    armors = [each for each in offered if each.slot == "armor"][:3]
    for armor in armors if owned_before else armors[:1]:
        gm.act(ADA, gear.add_gear, armor)
    player.take(gm.send(ADA))
    for library, armor in ((gm, armors[1]), (player, armors[2])):
        if not owned_before:
            library.act(ADA, gear.add_gear, armor)
        library.act(ADA, gear.set_equipped, row_named(library[ADA].inventory, armor.name).id, True)
    (clash,) = (each for each in gm.take(player.send(ADA), prefer_file).differences if not each.is_safe)
    assert (clash.label, clash.ours, clash.theirs) == ("Equipped", armors[1].name, armors[2].name)
    assert unticked(player.take(gm.send(ADA))) == []
    for library in (gm, player):
        worn = {each.name: each.equipped for each in library[ADA].inventory}
        assert worn == {each.name: each is armors[2 if prefer_file else 1] for each in armors}
        library.close()
