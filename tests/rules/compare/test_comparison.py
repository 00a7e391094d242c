from random import Random

import pytest

from gritdesk.files.bundle import Bundle
from gritdesk_rules.compare.merge import Comparison
from gritdesk_rules.games.horror.character import Track
from gritdesk_rules.games.registry import games
from gritdesk_rules.model.documents import Character
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.model.rows import Item
from tests.support.table import identity

SCENE = Bundle(()).scene()
SAMPLES = {each.name: each for game in games().values() for each in game.samples()}
MARSHAL = SAMPLES["The Marshal"]
SOLDIER = SAMPLES["The Soldier"]


def lines(comparison):
    return [(each.label, each.ours, each.theirs) for each in comparison.differences]


def worn(hero, name, die):
    return hero.but(inventory=tuple(each.but(worn_to=die) if each.name == name else each for each in hero.inventory))


def test_differences_are_told_in_a_players_words():
    hurt = MARSHAL.but(hea=9, inventory=(*MARSHAL.inventory, Item(name="Rope", quantity=2)))
    assert lines(Comparison(MARSHAL.but(hea=27), hurt, SCENE)) == [("HEA", "27", "9"), ("Inventory: Rope", "", "× 2")]
    assert lines(Comparison(SOLDIER, worn(SOLDIER, "Chainmail", 8), SCENE)) == [("Inventory: Chainmail", "d10", "d8")]


def test_a_track_that_only_one_side_has_stored_is_compared_by_its_defaults():
    constable = SAMPLES["The Constable"].but(addons={})
    comparison = Comparison(constable, constable.with_addon(Track(state="yellow", checks=2)).but(level=4), SCENE)
    assert lines(comparison)[0] == ("State", "Green 0/3", "Yellow 2/3")
    taken = comparison.taking(comparison.differences[:1])
    assert (taken.addon(Track).state, taken.level) == ("yellow", constable.level)


def test_with_a_base_each_side_keeps_its_own_changes_and_a_clash_shows_both():
    base = MARSHAL.but(hea=27, inventory=(Item(name="Rope"), Item(name="Lamp")))
    ours = base.but(hea=20, money=5, inventory=(Item(name="Map"), Item(name="Rope", note="frayed"), Item(name="Lamp")))
    theirs = base.but(hea=9, grt=3, inventory=(Item(name="Rope", quantity=3),))
    comparison = Comparison(ours, theirs, SCENE, base)
    assert [(each.ours, each.theirs, each.since) for each in comparison.differences if not each.is_safe] == [
        ("20", "9", "27")
    ]
    merged = comparison.taking(each for each in comparison.differences if each.is_safe)
    assert merged.but(inventory=()) == ours.but(grt=3, inventory=())
    assert [(each.name, each.quantity, each.note) for each in merged.inventory] == [
        ("Map", 1, ""),
        ("Rope", 3, "frayed"),
    ]


def test_a_new_waiver_is_flagged_with_the_rule_that_it_sets_aside():
    nameless = SOLDIER.but(name="")
    (difference,) = Comparison(nameless, nameless.but(waived=("name",)), SCENE).differences
    assert (difference.label, difference.warns) == ("Waiver: Choose a name.", True)


def test_characters_of_two_games_are_not_compared():
    with pytest.raises(Refusal, match="another kind or game"):
        Comparison(SOLDIER, MARSHAL, SCENE)


@pytest.mark.parametrize("game", games().values(), ids=games())
def test_taking_every_difference_leaves_none_and_taking_none_changes_nothing(game):
    random = Random(game.id)
    for _ in range(8):
        ours, theirs = (
            game.randomize(game.create(identity(1), name, random.choice(game.levels)), SCENE, random) for name in "AB"
        )
        comparison = Comparison(ours, theirs, SCENE, base=ours)
        assert isinstance(ours, Character) and lines(Comparison(ours, ours, SCENE)) == []
        assert comparison.taking([]).model_dump(mode="json") == ours.model_dump(mode="json")
        assert lines(Comparison(comparison.taking(comparison.differences), theirs, SCENE)) == []
