"""Advice ranks only real differences, and Suggest leaves a legal character."""

from random import Random

import pytest

from gritdesk.files.pack_file import bundled_packs
from gritdesk_rules.advice.aims import Aim, Goal, measure
from gritdesk_rules.advice.ranking import rank_options
from gritdesk_rules.advice.results import Result, ranks
from gritdesk_rules.advice.suggesting import suggest
from gritdesk_rules.build.archetypes import generate
from gritdesk_rules.games.dicepool import stats
from gritdesk_rules.games.registry import games
from gritdesk_rules.games.storygame.content import Opponent, Weapon
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.model.problems import Step
from gritdesk_rules.model.rows import with_row
from tests.support.table import Table, identity

GAMES = pytest.mark.parametrize("game", games().values(), ids=list(games()))


def unwatched(share):
    assert 0 <= share <= 1


def blank(game, level):
    character = games()[game].create(identity(1), "Ann", level)
    return Table(*bundled_packs().values(), character), character


def sampled(chance, seed, fights=400):
    random = Random(seed)
    successes = sum((random.random() < chance) << each for each in range(fights))
    return Result(successes.bit_count() / fights, fights, successes)


def test_a_better_rank_is_always_a_clear_difference():
    for seed in range(30):
        random = Random(seed)
        results = [sampled(random.uniform(0.3, 0.7), f"{seed}/{each}") for each in range(8)]
        found = list(zip(ranks(results), results, strict=True))
        assert all(one.is_clearly_above(other) for high, one in found for low, other in found if high < low)


def test_equally_good_builds_seldom_get_different_ranks():
    told_apart = sum(ranks([sampled(0.5, f"{seed}a"), sampled(0.5, f"{seed}b")]) != [1, 1] for seed in range(200))
    assert told_apart <= 12


def test_clear_differences_and_exact_odds_are_ranked():
    assert ranks([sampled(0.5, 1), sampled(0.9, 2), sampled(0.1, 3)]) == [2, 1, 3]
    assert ranks([Result(0.5), Result(0.51), Result(0.5)]) == [2, 1, 2]


def test_a_better_weapon_wins_more_and_the_same_one_changes_nothing():
    table, ann = blank("storygame", 3)
    ann = table.do(ann, generate, Random(1)).but(inventory=(), abilities=())

    def armed(name, damage):
        row = type(table[ann].inventory[0]).of(Weapon(name=name, damage=damage), equipped=True)
        return ann.but(inventory=with_row((), row))

    aim = Aim(Goal.WIN, Opponent(name="Brute", rating=12, plot_armor=25, damage="1d8"))
    builds = [armed("Club", "1d6"), armed("Stick", "1d6"), armed("Maul", "3d6")]
    club, stick, maul = measure(builds, table.scene(), aim, 1000, unwatched)
    assert maul.is_clearly_above(club)
    assert aim.gain(club, stick) == "no clear change"
    assert aim.gain(club, maul) == f"wins {club.text} → {maul.text}"


def test_a_die_assignment_shows_its_exact_gain_on_a_check():
    table, ann = blank("scores", 1)
    ann = ann.but(assigned={"COM": 0, "MOV": 1, "REA": 2, "WIL": 3, "CHA": 4})
    aim = Aim(Goal.CHECK, check="WIL/", target=6)
    ranking = rank_options(ann, table.scene(), aim, Step.NUMBERS, unwatched)
    lines = [(each.rank, each.option.label, aim.gain(ranking.now, each.result)) for each in ranking.options]
    assert lines[:4] == [
        (1, "Swap COM and WIL", "passes 16.7% → 58.3%"),
        (2, "Swap MOV and WIL", "passes 16.7% → 50.0%"),
        (3, "Swap REA and WIL", "passes 16.7% → 37.5%"),
        (4, "Swap COM and CHA", "no change"),
    ]


def test_suggest_puts_the_points_where_the_check_needs_them():
    table, ann = blank("dicepool", 2)
    aim = Aim(Goal.CHECK, check="Intelligence + Wisdom", target=2)
    suggestion = suggest(ann, table.scene(), aim, unwatched)
    after = table.do(ann, suggestion.take)
    scores = stats.values(after, table.scene().rules(after))
    assert scores["Intelligence"] + scores["Wisdom"] == 11  # all seven points, for four dice
    assert (suggestion.before.chance, round(suggestion.after.chance, 2)) == (0, 0.48)


@GAMES
def test_suggest_leaves_no_rule_broken_and_nothing_more_to_suggest(game):
    table, ann = blank(game.id, 1)
    opponent = min(table.scene().catalog(game.referee.opponent), key=lambda each: each.level)
    if game.id == "storygame":  # without a class table there is no Plot Armor to fight with
        ann = table.do(ann, generate, Random(1)).but(abilities=())
        table.apply(lambda scene: scene.put(ann))
    aim = Aim(Goal.WIN, opponent)
    after = table.do(ann, suggest(ann, table.scene(), aim, unwatched).take)
    assert [each.text for each in table.scene().problems(after) if each.counts] == []
    with pytest.raises(Refusal, match="no open choices"):
        suggest(after, table.scene(), aim, unwatched)
