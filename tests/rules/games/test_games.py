"""What must hold for every game."""

import subprocess
import sys
from itertools import product
from random import Random

import pytest

from gritdesk.files.pack_file import bundled_packs
from gritdesk_rules.build.archetypes import Archetype, Kit, generate, take_kit
from gritdesk_rules.build.levels import level_up
from gritdesk_rules.games.registry import games
from gritdesk_rules.model.documents import Character
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.model.problems import Step
from gritdesk_rules.model.rows import Item
from gritdesk_rules.sheet.assembly import sheet_of
from tests.support.table import Table, identity

GAMES = pytest.mark.parametrize("game", games().values(), ids=list(games()))


@GAMES
def test_samples_are_legal_and_have_sheets(game):
    table = Table(*game.samples())
    for sample in game.samples():
        assert sheet_of(table[sample], table.scene()).title == sample.name
        if isinstance(sample, Character):
            assert not [each for each in table.scene().problems(sample) if each.counts]


@GAMES
def test_random_characters_are_legal_at_every_level(game):
    table = Table()
    for seed in range(4):
        for level in game.levels:
            blank = game.create(identity(1), "Anyone", level)
            table.apply(lambda scene, b=blank, s=seed: scene.put(game.randomize(b, scene, Random(s * 100 + b.level))))
            assert table[blank].level == level
            assert not [each for each in table.scene().problems(table[blank]) if each.counts]


def generated(table, game, level, seed, archetype=None):
    blank = game.create(identity(1), "", level)
    table.apply(lambda scene: scene.put(generate(blank, scene, Random(seed), archetype)))
    return table[blank]


@GAMES
def test_each_archetype_gives_a_legal_named_and_equipped_character_at_every_level(game):
    table = Table(*bundled_packs().values())
    archetypes = game.offered(Archetype, table.scene())
    assert len(archetypes) >= 6
    for archetype, level in product(archetypes, game.levels):
        made = generated(table, game, level, level, archetype)
        assert not [each for each in table.scene().problems(made) if each.counts or each.step == Step.GEAR]
        assert made.level == level
        assert all((made.name, made.inventory, made.background, made.goals, archetype.good_at, archetype.description))
        if any(kit.arms for kit in game.offered(Kit, table.scene())):
            assert list(game.weapons(made))


@GAMES
def test_rolling_again_gives_another_person_and_the_same_seed_the_same(game):
    table = Table(*bundled_packs().values())
    assert generated(table, game, 3, 1) == generated(table, game, 3, 1) != generated(table, game, 3, 2)


@GAMES
def test_another_kit_takes_the_place_of_the_first_and_leaves_what_was_added(game):
    blank = game.create(identity(1), "Ann", 1).but(inventory=(Item(name="Heirloom"),), money=5)
    table = Table(*bundled_packs().values(), blank)
    for kit in game.offered(Kit, table.scene()):
        taken = table.do(blank, take_kit, kit)
        assert [(each.name, each.quantity) for each in taken.plain_items[1:]] == [
            (x.name, x.quantity) for x in kit.items
        ]
    assert (taken.money, taken.trackers) == (5 + kit.money, kit.trackers)
    bare = table.do(blank, take_kit, None)
    assert [each.name for each in bare.inventory] == ["Heirloom"]
    assert (bare.money, bare.trackers, list(game.weapons(bare))) == (5, (), [])


@GAMES
def test_the_builders_numbers_can_be_told_apart_from_empty_to_the_highest_level(game):
    table = Table(*bundled_packs().values(), blank := game.create(identity(1), "", game.levels[0]))
    for _ in game.levels[1:]:
        character = table.do(blank, level_up)
        labels = [each.label for each in game.build_numbers(character, table.scene())]
        assert 0 < len(labels) == len(set(labels))
    with pytest.raises(Refusal, match="is the highest"):
        table.do(blank, level_up)


@GAMES
def test_every_default_is_within_its_own_limits(game):
    assert [rule.checked(rule.default) for rule in game.rules] == [rule.default for rule in game.rules]
    assert len({rule.key for rule in game.rules}) == len({rule.label for rule in game.rules}) == len(game.rules)


def test_the_rules_load_without_qt():
    code = "import sys; sys.modules['PySide6'] = None; from gritdesk_rules.games.registry import games; print(*games())"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).split() == list(games())
