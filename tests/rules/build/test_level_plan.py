"""Planned levels change nothing today, follow the character, and say when they are broken."""

from random import Random

import pytest

from gritdesk.files.pack_file import bundled_packs
from gritdesk.render.facts import facts_of
from gritdesk_rules.build import level_plan
from gritdesk_rules.build.archetypes import generate
from gritdesk_rules.build.levels import level_up
from gritdesk_rules.content.entries import named
from gritdesk_rules.games.dicepool.build import building
from gritdesk_rules.games.dicepool.content import BRAWLING
from gritdesk_rules.games.dicepool.ranks import rank_of
from gritdesk_rules.games.registry import games
from gritdesk_rules.games.storygame.build import building as storygame
from gritdesk_rules.games.storygame.content import Talent
from gritdesk_rules.model.data_changes import DataChange, changes_between, with_changes
from gritdesk_rules.model.documents import PlannedLevel
from tests.support.table import Table, identity


def plan(table, character, level, *choices):
    scene = table.scene()
    reached = level_up(level_plan.at_level(table[character], scene, level - 1), scene)
    chosen = reached
    for action, *arguments in choices:
        chosen = action(chosen, scene, *arguments)
    return table.do(character, level_plan.plan_level, reached, chosen)


@pytest.fixture
def brawler():
    """Level 0, with Brawling planned for level 2."""
    blank = games()["dicepool"].create(identity(1), "Ann", 0)
    table = Table(*bundled_packs().values(), blank)
    strength = (building.add_point, "Strength")
    instinct = (building.add_point, "Instinct")
    for _ in range(3):
        table.do(blank, *strength)
    plan(table, blank, 1, instinct, instinct)
    plan(table, blank, 2, strength, instinct, (building.learn, BRAWLING))
    return table, blank


def test_a_plan_changes_none_of_todays_numbers(brawler):
    table, ann = brawler
    assert len(table[ann].level_plan) == 2
    assert facts_of(table[ann], table.scene()) == facts_of(table[ann].but(level_plan=()), table.scene())


def test_a_later_level_has_the_planned_choices_and_what_was_gained_since(brawler):
    table, ann = brawler
    later = level_plan.at_level(table[ann].but(money=70), table.scene(), 2)
    assert (later.level, rank_of(later, "Brawling"), later.money) == (2, 1, 70)
    assert level_plan.broken_levels(table[ann], table.scene()) == []


def test_moving_a_point_breaks_the_level_that_needed_it(brawler):
    table, ann = brawler
    table.do(ann, building.remove_point, "Strength")
    moved = table.do(ann, building.add_point, "Wisdom")
    first, second = level_plan.future_levels(moved, table.scene(), 2)
    assert (first.fault, rank_of(second.character, "Brawling")) == ("", 0)
    assert "Brawling" in second.fault


def test_a_copy_at_a_level_is_another_character(brawler):
    table, ann = brawler
    copy = level_plan.copy_at_level(table[ann], table.scene(), 2)
    assert (copy.name, copy.level, copy.level_plan) == ("Ann at level 2", 2, ())
    assert copy.id != ann.id


def test_a_planned_talent_is_learned_beside_those_that_there_are():
    blank = games()["storygame"].create(identity(1), "Ann", 2)
    table = Table(*bundled_packs().values(), blank)
    ann = table.do(blank, generate, Random(1))
    scene = table.scene()
    level = next(each for each in range(3, 10) if storygame.picks_left(ann.but(level=each), scene.rules(ann)))
    known = [each.name for each in ann.abilities]
    free = (each for each in scene.catalog(Talent) if not storygame.barred(ann.but(level=level), each))
    talent = next(each for each in free if each.name not in known and not each.choices)
    planned = plan(table, ann, level, (storygame.learn, talent))
    later = level_plan.at_level(planned, table.scene(), level)
    assert [each.name for each in later.abilities] == [*known, talent.name]
    assert named([each.entry for each in later.abilities], talent.name) == talent


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ({}, {"picks": {"a": "b"}}),
        ({"picks": {"a": "b", "c": "d"}}, {"picks": {"c": "e"}}),
        ({"rows": [{"id": "x", "n": 1}, {"id": "y"}]}, {"rows": [{"id": "x", "n": 2}, {"id": "z", "list": [1]}]}),
        ({"history": [{"points": ["A"]}]}, {"history": [{"points": ["A"]}, {}, {"points": ["B", "B"]}]}),
    ],
)
def test_changes_lead_from_one_version_to_the_other(before, after):
    assert with_changes(before, changes_between(before, after)) == after


@pytest.mark.parametrize(
    ("path", "value", "is_broken"),
    [
        (("level",), 0, False),
        (("id",), identity(2), False),
        (("game",), "chess", False),
        (("addons", "horror.track"), {"state": 7}, True),
        (("house_rules", games()["dicepool"].rules[0].key), "many", True),
    ],
)
def test_a_damaged_plan_leaves_the_same_character_at_each_level(brawler, path, value, is_broken):
    table, ann = brawler
    first = table[ann].level_plan[0]
    damaged = PlannedLevel(
        level=1, changes=(*first.changes, DataChange(path=path, value=value)), left_open=first.left_open
    )
    (future,) = level_plan.future_levels(table[ann].but(level_plan=(damaged,)), table.scene(), 1)
    assert (future.character.id, future.character.game, future.character.level) == (ann.id, "dicepool", 1)
    assert bool(future.fault) == is_broken
