"""What the end of a round, an attack or a night brings, and what Red and a replacement change."""

import pytest

from gritdesk_rules.actions import conditions
from gritdesk_rules.actions import party as clock
from gritdesk_rules.combat import drop_in
from gritdesk_rules.combat.context import PlayContext
from gritdesk_rules.content.effects import Effect
from gritdesk_rules.games.horror import pool, split
from gritdesk_rules.games.horror.character import Grit, HorrorCharacter, Track
from gritdesk_rules.games.horror.combat import checks, death, play, poison
from gritdesk_rules.games.horror.track import DEAD, RED, track_of
from gritdesk_rules.games.registry import games
from gritdesk_rules.games.scores.tables import HIT_SCALE
from gritdesk_rules.model.errors import Refusal
from tests.rules.games.horror.night import Night
from tests.support.fight import Fight
from tests.support.table import identity

HORROR = games()["horror"]


@pytest.mark.parametrize("boundary", [clock.end_night, clock.start_night])
def test_grit_cannot_save_the_dying_on_the_next_night(boundary):
    night = Night(5, 5)
    night.do(night.all[0], play.correct, DEAD)
    night.do(night.party, boundary, dice=[1])
    assert night.place() == "Death saves"
    with pytest.raises(Refusal, match="Too late"):
        night.do(night.all[0], death.prevent_death)


def test_the_end_of_the_night_offers_the_save_and_ends_the_scene():
    night = Night(5, 5)
    night.do(night.all[0], play.correct, DEAD)
    night.do(night.party, pool.call_smoke)
    night.do(night.party, clock.end_night, dice=[0])
    assert night.place() == "Red 0/3"
    assert night.pools() == [(12, 12)]
    assert not night[night.party].addon(Grit).smoking


def test_red_lowers_rolled_damage_but_not_a_typed_total():
    digger = HORROR.samples()[0]
    fight = Fight("horror", [digger], hit_points=30)
    fight.do(digger, play.correct, RED)
    fight.do(digger, checks.attack, fight[digger].weapons[0][0].id, dice=[10, 5])
    assert fight.entries[0].headline == "14 to hit, 4 damage"
    fight.go(digger)
    fight.act(fight.referee.wound, "#1", "1d8", dice=[5])
    assert fight.seat().hit_points == 26
    fight.act(fight.referee.wound, "#1", "5")
    assert fight.seat().hit_points == 21


def on_the_track(rule):
    def action(who, scene):
        track = drop_in.lent_track(who, scene, HIT_SCALE)
        rule(track, PlayContext(scene))
        return track.store(who, scene)

    return action


@pytest.mark.parametrize("attack", [drop_in.attack_missed, on_the_track(lambda track, context: track.hit(context, 0))])
def test_a_miss_or_a_hit_with_no_damage_unlocks_grit(attack):
    who = games()["scores"].samples()[0].with_addon(Track(on=True))
    fight = Fight("scores", [who])
    fight.act(pool.set_locked, True)
    fight.do(who, attack)
    assert not fight[fight.party].addon(Grit).locked


def test_first_aid_erases_one_check_and_feeds_no_pool():
    who = games()["scores"].samples()[0].with_addon(Track(on=True, state="yellow", checks=1))
    fight = Fight("scores", [who])
    fight.act(pool.set_points, 0)
    for _ in range(2):
        aided = fight.do(who, on_the_track(lambda track, context: track.first_aid(context)))
        assert aided.addon(Track).place == "Yellow 0/3"
    assert fight[fight.party].addon(Grit).points == 0


def _replace_the_last(night, level):
    newcomer = HorrorCharacter(id=identity(50), game="horror", level=level)
    night.apply(lambda scene: scene.put(newcomer))
    night.do(night.party, clock.hand_over_place, night.all[-1].id, newcomer.id)
    return newcomer


@pytest.mark.parametrize(("level", "pools"), [(2, [(4, 6), (2, 3)]), (5, [(4, 6), (2, 6)]), (0, [(4, 6), (2, 2)])])
def test_a_replacement_joins_the_group_of_the_dead_and_the_ceilings_follow(level, pools):
    night = Night(2, 2, 2, points=6)
    night.split((0, 1), (2,))
    newcomer = _replace_the_last(night, level)
    assert night[night.party].addon(Grit).shares[1].members == (newcomer.id,)
    assert night.pools() == pools


def test_a_replacement_keeps_the_place_in_a_voluntary_split():
    night = Night(1, 1)
    night.do(night.party, split.split_by_choice, [[each.id] for each in night.all])
    newcomer = _replace_the_last(night, 1)
    assert night[night.party].addon(Grit).apart == ((night.all[0].id,), (newcomer.id,))


def _poison_left(night):
    return poison.poison_text(track_of(night[night.all[0]], night.scene()), night.now)


def test_a_clock_that_is_set_back_leaves_the_poison_as_long_as_it_was():
    night = Night(1)
    night.now = 1e9
    night.do(night.all[0], poison.poison_one, "weak")
    night.now += 30 * 60 - 20 * 60
    night.apply(lambda scene: HORROR.clock_set_back(night[night.all[0]], scene, 20 * 60))
    assert _poison_left(night) == "Weak poison 30:00"


def test_poison_from_a_clock_that_ran_ahead_lasts_one_dose_at_most():
    night = Night(1)
    night.now = 1e9
    night.do(night.all[0], poison.poison_one, "weak")
    night.now -= 365 * 86400
    assert _poison_left(night) == "Weak poison 60:00"
    night.do(night.party, clock.end_round)
    night.now += 3600
    assert _poison_left(night) == ""


def test_conditions_end_with_their_round_fight_and_night():
    night = Night(1)
    ann = night.all[0]
    night.do(ann, clock.leave_party)
    for lasts in ("this round", "this fight", "this night", "until ended"):
        night.do(ann, conditions.adjust, Effect(to="checks", bonus=1), lasts, lasts)
    left = [len(night.do(ann, each).conditions) for each in (clock.end_round, clock.end_fight, clock.end_night)]
    assert left == [3, 2, 1]


def test_ending_the_fight_from_a_sheet_ends_the_partys_encounter():
    fight = Fight("horror", HORROR.samples()[:1])
    fight.do(fight.members[0], clock.end_fight)
    assert not fight.referee.is_running(fight[fight.party])
