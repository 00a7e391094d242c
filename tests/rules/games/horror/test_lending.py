"""The track as the state that a host's fighters hold."""

from random import Random

import pytest

from gritdesk_rules.combat.context import ForecastContext, PlayContext, Style
from gritdesk_rules.combat.drop_in import lent_tracks
from gritdesk_rules.games.horror import pool
from gritdesk_rules.games.horror.character import Grit, Track
from gritdesk_rules.games.horror.combat.tracks import RECOVERY, SPENT
from gritdesk_rules.games.scores.tables import HIT_SCALE
from tests.support.campaign import samples_of
from tests.support.fight import Fight


class Sixes(ForecastContext):
    def roll(self, count, sides, key, prompt=""):
        return [6] * count


@pytest.fixture
def fight():
    return Fight("scores", [each.with_addon(Track(on=True)) for each in samples_of("scores")[:2]])


def _tracks(fight):
    return lent_tracks(fight.scene().members(fight[fight.party]), fight.scene(), HIT_SCALE)


def test_without_the_track_there_is_nothing_to_hold():
    fight = Fight("scores", samples_of("scores"))
    assert _tracks(fight).copy().of(fight.members[0].id) is None
    assert _tracks(fight).costs() == {}


@pytest.mark.parametrize(("damage", "left"), [(0, 12), (4, 9), (5, 6), (9, 6), (10, 3)])
def test_the_hosts_damage_becomes_dice(fight, damage, left):
    track = _tracks(fight).of(fight.members[0].id)
    assert track.hit(Sixes(Random(), Style.PLAIN), damage) == (left < 12)
    assert (track.endurance, track.modifier) == (left, -1 if left == 3 else 0)


def test_a_copy_shares_one_pool_and_leaves_the_original_alone(fight):
    fight.act(pool.set_points, 7)
    original = _tracks(fight)
    copy = original.copy()
    context = Sixes(Random(), Style.PLAIN)
    for each in fight.members:
        copy.of(each.id).hit(context, 10, surprise=True)
    copy.end_round(context)
    assert [copy.of(each.id).is_out for each in fight.members] == [False, True]
    assert copy.costs() == {SPENT: 4, RECOVERY: 9 + 13}
    assert original.copy().costs() == {SPENT: 0, RECOVERY: 0}


@pytest.mark.parametrize(("points", "left"), [(7, 6), (6, 3)])
def test_sensible_players_leave_red_but_keep_enough_to_prevent_a_death(fight, points, left):
    fight.act(pool.set_points, points)
    track = _tracks(fight).of(fight.members[0].id)
    track.hit(Sixes(Random(), Style.SENSIBLE), 10)
    assert track.endurance == left


def test_play_stores_the_track_and_the_pool(fight):
    fight.act(pool.set_points, 0)
    fight.act(pool.set_locked, True)

    def hit_and_heal(party, scene):
        tracks = lent_tracks(scene.members(party), scene, HIT_SCALE)
        tracks.of(party.members[0]).hit(PlayContext(scene), 1)
        tracks.of(party.members[1]).heal(PlayContext(scene))
        return tracks.store(party, scene)

    grit = fight.act(hit_and_heal, dice=[6, 0]).addon(Grit)
    assert (grit.points, grit.locked) == (7, False)
    assert fight[fight.members[0]].addon(Track).place == "Yellow 0/3"
