from random import Random

import pytest

from gritdesk.files.pack_file import bundled_packs
from gritdesk_rules.actions.gear import change_entry
from gritdesk_rules.build.archetypes import generate, take_kit
from gritdesk_rules.content.entries import named
from gritdesk_rules.games.dicepool import tables
from gritdesk_rules.games.dicepool.build import legality
from gritdesk_rules.games.dicepool.build.building import take_folk
from gritdesk_rules.games.dicepool.build.starting import Archetype, Kit
from gritdesk_rules.games.dicepool.combat.seats import Opponent
from gritdesk_rules.games.dicepool.content import Accessory, Folk
from gritdesk_rules.games.dicepool.game import GAME
from gritdesk_rules.games.dicepool.ranks import known_techniques
from tests.support.bestiary import levels_without_a_choice, mislabelled
from tests.support.table import Table, identity


@pytest.fixture(scope="module")
def scene():
    return Table(*bundled_packs().values()).scene()


def assert_ready_to_play(hero, scene):
    assert [each.text for each in scene.problems(hero) if each.counts] == []
    assert hero.die_of("weapon") and legality.points_left(hero, scene.rules(hero)).value == 0
    assert hero.level < 5 or any(each.combat for each, _ in known_techniques(hero))


@pytest.mark.parametrize("level", GAME.levels)
def test_every_archetype_at_every_level(scene, level):
    archetypes = scene.catalog(Archetype)
    assert len(archetypes) >= 6
    for seed, archetype in enumerate(archetypes * 2):
        assert_ready_to_play(generate(GAME.create(identity(1), "", level), scene, Random(seed), archetype), scene)


@pytest.mark.parametrize("level", [0, 5, 10])
@pytest.mark.parametrize("house_rules", [{}, {tables.CAP.key: 7}, {tables.START_POINTS.key: 0}])
def test_without_any_pack(level, house_rules):
    bare = Table().scene()
    for seed in range(5):
        blank = GAME.create(identity(1), "", level).but(house_rules=house_rules)
        assert_ready_to_play(generate(blank, bare, Random(seed)), bare)


def test_another_kit_takes_the_place_of_the_first(scene):
    hero = GAME.create(identity(1), "Ann", 0)
    for name in ("Soldier's kit", "Burglar's kit"):
        hero = take_kit(hero, scene, named(scene.catalog(Kit), name))
    assert (GAME.weapons(hero), hero.die_of("armor")) == (["Long knife"], 4)
    assert [each.name for each in hero.inventory if isinstance(each.entry, Accessory)] == ["Thieves' picks"]


def test_a_dozen_described_opponents_weakest_first(scene):
    opponents = scene.catalog(Opponent)
    levels = [each.level for each in opponents]
    assert levels == sorted(levels) and all(each.description for each in opponents)


def test_every_level_has_a_choice_and_every_label_is_earned():
    assert levels_without_a_choice("dicepool") == []
    assert mislabelled("dicepool") == []


def test_a_beginner_keeps_the_kit_on_the_card_and_a_scholar_is_clever(scene):
    hero = generate(GAME.create(identity(1), "", 2), scene, Random(0), named(scene.catalog(Archetype), "Scholar"))
    scores = GAME.facts(hero, scene)["attributes"]
    assert [each.name for each in hero.arms] == ["Quarterstaff", "Padded jack"]
    assert scores["Intelligence"] == max(scores.values())


def test_changing_kit_keeps_a_kit_weapon_that_was_edited():
    table = Table(*bundled_packs().values(), hero := GAME.create(identity(1), "Ann", 0))
    first, second = table.scene().catalog(Kit)[:2]
    spear = table.do(hero, take_kit, first).in_use("weapon")
    table.do(hero, change_entry, spear.id, spear.entry.but(die=10, pack=""))
    hero = table.do(hero, take_kit, second)
    assert [(each.name, each.die) for each in hero.arms] == [
        ("Hunting spear", 10),
        ("Bearded axe", 8),
        ("Padded jack", 4),
    ]


@pytest.mark.parametrize("level", [0, 2, 5, 10])
def test_any_folk_leaves_a_finished_character_legal(level):
    scene = Table(*bundled_packs().values()).scene()
    hero = generate(GAME.create(identity(1), "Ann", level), scene, Random(level))
    for folk in scene.catalog(Folk):
        assert not [each for each in scene.problems(take_folk(hero, scene, folk)) if each.kind == "illegal"]
