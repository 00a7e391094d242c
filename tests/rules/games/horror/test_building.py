from random import Random

import icepool
import pytest

from gritdesk.files.pack_file import bundled_packs
from gritdesk_rules.actions import gear
from gritdesk_rules.build.archetypes import generate, take_kit
from gritdesk_rules.combat.roles import ROLES
from gritdesk_rules.content.entries import named
from gritdesk_rules.games.horror import numbers, pool
from gritdesk_rules.games.horror.build import starting_numbers
from gritdesk_rules.games.horror.character import Grit, HorrorCharacter, HorrorItem, Track
from gritdesk_rules.games.horror.combat import checks, damage, odds
from gritdesk_rules.games.horror.content import BOOK_CLASSES, Archetype, Gear, HostNumber, Kit, Opponent
from gritdesk_rules.games.horror.game import GAME
from gritdesk_rules.games.horror.track import after_dice, ignored_by
from gritdesk_rules.model.errors import Refusal
from tests.support.table import Table, identity

WIZARD = HorrorCharacter(id=identity(1), game="horror", name="Ann", level=9).with_addon(
    Track(calling=named(BOOK_CLASSES, "Wizard"))
)


def starter():
    return Table(*bundled_packs().values()).scene()


def with_gear(*effects, **changes):
    charm = Gear(name="Charm", damage="d6", effects=effects)
    return WIZARD.but(inventory=(HorrorItem.of(charm, id="charm", equipped=True),), **changes)


@pytest.mark.parametrize("level", [1, 7, 30])
def test_every_archetype_is_finished_and_armed(level):
    scene = starter()
    assert len(scene.catalog(Archetype)) >= 6
    for archetype in scene.catalog(Archetype):
        made = generate(GAME.create(identity(1), "", level), scene, Random(level), archetype)
        assert (scene.problems(made), made.addon(Track).calling.name) == ((), archetype.calling)
        assert made.weapons and made.inventory and made.background


def test_a_survivor_is_armed_even_with_no_packs():
    made = generate(GAME.create(identity(1), "", 1), Table().scene(), Random(1))
    assert list(GAME.weapons(made)) == ["Club"]


def test_the_bestiary_offers_a_choice_at_each_of_the_first_ten_levels():
    bestiary = starter().catalog(Opponent)
    levels = [each.level for each in bestiary]
    assert levels == sorted(levels)
    assert min(map(levels.count, range(1, 11))) >= 2
    assert {each.role for each in bestiary} == set(ROLES)


def test_another_kit_takes_the_place_of_the_first():
    scene = starter()
    first, second = scene.catalog(Kit)[:2]
    assert take_kit(take_kit(WIZARD, scene, first), scene, second) == take_kit(WIZARD, scene, second)


def test_a_kits_weapon_that_was_edited_stays_when_the_kit_changes():
    scene = starter()
    first, second = scene.catalog(Kit)[:2]
    who = take_kit(WIZARD, scene, first)
    row, axe = who.weapons[0]
    who = gear.change_entry(who, scene, row.id, axe.but(damage="1d12"))
    names = [(each.name, each.damage) for _, each in take_kit(who, scene, second).weapons]
    assert names == [("Woodsman's axe", "1d12"), ("Revolver", "1d10"), ("Cavalry sabre", "1d8")]


def test_all_starter_gear_has_a_price():
    assert all(each.price for each in starter().catalog(Gear))


def test_the_host_games_numbers_start_with_values_that_suit_the_class():
    values = [each.value for each in starting_numbers.add_d20_numbers(WIZARD, starter()).numbers]
    assert values == ["8", "12", "10", "16", "13", "11", "11", "+1"]
    assert all(each.value for each in starting_numbers.add_d20_numbers(WIZARD, Table().scene()).numbers)


def test_the_host_games_numbers_can_be_rolled_up():
    held = tuple(HostNumber(name=name, value="1") for name in ("Strength", "Armor class", "Dodge"))
    table = Table(who := WIZARD.but(numbers=held))
    rolled = table.do(who, starting_numbers.roll_numbers, dice=[(6, 1, 5, 4), (3, 3, 4)])
    assert [each.value for each in rolled.numbers] == ["15", "1", "50%"]


def test_gear_changes_the_ignore_range_in_play_and_in_the_odds():
    table = Table(who := with_gear("+2 faces ignored"))
    assert ignored_by(who, table.scene()).working == "Wizard ignores 1 and 2 (Wizard 0 + Charm 2 = 2)"
    assert odds.state_chances(who, table.scene(), damage.Attack(1, True))[0].probability == pytest.approx(1 / 3)
    assert table.do(who, damage.hit, damage.Attack(2), dice=[(2, 3)]).addon(Track).place == "Green 1/3"
    assert ignored_by(with_gear("+9 faces ignored"), table.scene()).value == 5


def test_gear_changes_the_pool_and_the_damage():
    table = Table(who := with_gear("+2 Grit given", "+1 damage"))
    assert pool.maximum(who, table.scene()).value == 12
    table.do(who, checks.attack, "charm", dice=[4])
    assert "5 damage." in table.log


@pytest.mark.parametrize(("typed", "value"), [("12", "14"), ("+3", "+5"), ("−3", "−1"), ("45%", "47%"), ("d8", "d8")])
def test_gear_changes_a_host_number_in_the_way_that_it_was_typed(typed, value):
    who = with_gear("+2 AC", numbers=(HostNumber(name="armor class", value=typed),))
    assert GAME.facts(who, Table(who).scene())["numbers"] == {"armor class": value}


@pytest.mark.parametrize(
    ("names", "cause"), [([" "], "name first"), (["LUCK"], "already"), (map(str, range(40)), "40")]
)
def test_a_number_that_cannot_be_added_says_why(names, cause):
    table = Table(WIZARD)
    table.do(WIZARD, numbers.add_number, "Luck")
    with pytest.raises(Refusal, match=cause):
        for name in names:
            table.do(WIZARD, numbers.add_number, name)


def test_hits_survived_match_icepool():
    def step(spot):
        return icepool.map(lambda *faces: after_dice(*spot, faces, 2), icepool.d6, icepool.d6)

    mean = icepool.mean_time_to_absorb(step, (0, 0), star=False)
    assert odds.hits_survived(2, 2) == pytest.approx(float(mean) - 1)


def test_a_fresh_copy_is_unhurt_and_keeps_its_class():
    hurt = WIZARD.with_addon(WIZARD.addon(Track).but(state="red", strong=True)).with_addon(Grit(points=1))
    fresh = GAME.fresh(hurt, Table().scene())
    assert (fresh.addon(Track), fresh.addon(Grit)) == (WIZARD.addon(Track), Grit())
