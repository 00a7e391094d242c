from contextlib import suppress
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gritdesk_rules.actions import party as clock
from gritdesk_rules.actions.common import move_to_bin, set_house_rule
from gritdesk_rules.dice.questions import NeedInput
from gritdesk_rules.games.horror import pool, split, tables
from gritdesk_rules.games.horror.character import Grit, HorrorCharacter, Track
from gritdesk_rules.games.horror.combat import damage, death, play, poison
from gritdesk_rules.games.horror.track import cap, track_of
from gritdesk_rules.model.errors import Refusal
from tests.rules.games.horror.night import Night
from tests.support.table import Table, identity


@pytest.mark.parametrize(("level", "size"), [(1, 7), (5, 18), (10, 33), (20, 63)])
def test_the_pool_table(level, size):
    assert Night(level, level, level).pools() == [(size, size)]


def test_the_three_spends():
    night = Night(5, 5, 5)
    night.do(ann := night.all[0], play.correct, 2, 2)
    for action, place, left in ((play.erase_check, "Orange 1/3", 17), (play.raise_state, "Yellow 0/3", 14)):
        night.do(ann, action)
        assert (night.place(), night.pools()) == (place, [(left, 18)])
    night.do(ann, play.correct, 4)
    night.do(ann, death.prevent_death)
    assert (night.place(), night.pools()) == ("Red 0/3", [(10, 18)])


@pytest.mark.parametrize(
    ("rung", "action", "cause"),
    [
        (1, play.erase_check, "no check"),
        (0, play.raise_state, "Only Yellow"),
        (4, play.raise_state, "Only Yellow"),
        (3, death.prevent_death, "not dying"),
        (3, play.raise_state, "costs 3 Grit, and the pool has 2"),
    ],
)
def test_a_refused_spend_says_why(rung, action, cause):
    night = Night(1, points=2)
    night.do(night.all[0], play.correct, rung)
    with pytest.raises(Refusal, match=cause):
        night.do(night.all[0], action)


def test_the_lock_holds_until_damage_is_rolled():
    night = Night(1, 1)
    night.do(night.all[1], play.correct, 0, 1)
    night.do(night.party, pool.set_locked, True)
    with pytest.raises(Refusal, match="locked"):
        night.do(night.all[1], play.erase_check)
    night.do(night.all[0], damage.hit, damage.Attack(), dice=[1])
    night.do(night.all[1], play.erase_check)
    assert night.place(1) == "Green 0/3"


def test_triage_the_missed_window_and_resurrection():
    night = Night(1, 1, 1)
    ann, bo, cy = night.all
    for each in night.all:
        night.do(each, play.correct, 4)
    assert "saves only 1 of them" in death.triage(night[night.party], night.scene())[0]
    night.do(ann, death.prevent_death)
    night.do(ann, clock.end_round, dice=[0])
    night.do(night.party, pool.heal, "Minor healing")
    with pytest.raises(Refusal, match="Too late"):
        night.do(bo, death.prevent_death)
    night.do(bo, death.record_death_saves, True)
    night.do(cy, death.record_death_saves, False)
    assert ([night.place(n) for n in range(3)], night[night.party].round) == (["Red 0/3", "Red 0/3", "Dead"], 2)
    night.do(cy, death.resurrect, False)
    assert night.place(2) == "Red 0/3"
    night.do(cy, play.correct, 4)
    night.do(cy, poison.poison_one, "weak")
    night.do(cy, death.resurrect, True, dice=[0])
    assert night.place(2) == "Yellow 0/3"


@pytest.mark.parametrize(("tier", "amount"), list(zip(tables.HEALING, (7, 14, 21, 21, 28, 35), strict=True)))
def test_healing(tier, amount):
    night = Night(10, 10, 10, 10, points=0)
    night.do(night.all[0], pool.heal, tier)
    assert night.pools() == [(amount, 44)]


def test_story_beats_and_smoke():
    night = Night(5, 5, points=0)
    night.do(night.party, pool.story_beat, dice=[5])
    night.do(night.party, pool.call_smoke)
    assert night.pools() == [(5, 12)]
    night.do(night.party, pool.end_scene)
    assert (night.pools(), night[night.party].addon(Grit).smoking) == ([(12, 12)], False)


def test_the_green_dragon_and_wasted_grit():
    night = Night(5, 5)
    ann, bo = night.all
    night.do(bo, play.correct, 3, 1)
    night.do(night.party, poison.poison_everyone, "strong")
    assert [night.place(0), night.place(1)] == ["Orange 0/3", "Red 1/3"]
    night.do(ann, play.correct, 2, 2)
    night.do(ann, play.raise_state, dice=[0])
    assert (night.place(), night.pools()) == ("Orange 2/3", [(12, 12)])
    night.do(ann, play.raise_state, dice=[1])
    assert (night.place(), night.pools()) == ("Orange 0/3", [(9, 12)])
    with pytest.raises(Refusal, match="Poison holds"):
        night.do(ann, play.correct, 0)
    night.do(ann, poison.give_antivenom)
    night.do(ann, play.raise_state)
    assert night.place() == "Yellow 0/3"


def test_poison_lands_after_the_hits_own_damage_or_only_limits_recovery():
    night = Night(1, 1)
    night.do(night.all[0], damage.hit, damage.Attack(1, poison="weak"), dice=[4])
    night.do(night.party, set_house_rule, tables.POISON_ONLY_LIMITS, True)
    night.do(night.all[1], damage.hit, damage.Attack(1, poison="weak"), dice=[4])
    assert [night.place(0), night.place(1)] == ["Yellow 0/3", "Green 1/3"]


def test_the_clock_of_weak_poison():
    night = Night(1)
    ann = night.all[0]

    def text(minutes_later):
        night.now += 60 * minutes_later
        return poison.poison_text(track_of(night[ann], night.scene()), night.now)

    night.do(ann, poison.poison_one, "weak")
    assert text(20) == "Weak poison 40:00"
    night.do(night.party, clock.end_night, dice=[1])
    assert text(9000) == "Weak poison 40:00 paused"
    night.do(night.party, clock.start_night)
    assert text(10) == "Weak poison 30:00"
    night.do(ann, poison.poison_one, "weak")
    night.do(ann, poison.poison_one, "strong")
    assert (text(59), text(1)) == ("Strong poison · Weak poison 1:00", "Strong poison")
    night.do(night.party, clock.end_night, dice=[0])
    assert text(0) == ""


def test_the_books_split_and_reunion():
    night = Night(1, 1, 1, 2, points=7)
    night.split((0, 1), (2, 3))
    assert night.pools() == [(3, 4), (4, 5)]
    night.do(night.all[0], play.correct, 4)
    with pytest.raises(Refusal, match="their group's pool has 3"):
        night.do(night.all[0], death.prevent_death)
    night.do(night.all[2], pool.heal, "Full healing")
    assert night.pools() == [(3, 4), (5, 5)]
    night.do(night.party, split.reunite)
    assert night.pools() == [(8, 9)]


@pytest.mark.parametrize(
    ("amount", "weights", "parts"),
    [
        (8, (2, 7), [1, 7]),
        (7, (3, 3), [4, 3]),
        (7, (2, 2, 2), [3, 2, 2]),
        (5, (5, 2, 3), [3, 1, 1]),
        (2, (3, 1, 2), [1, 0, 1]),
    ],
)
def test_division(amount, weights, parts):
    assert split.divide(amount, weights) == parts


def test_a_voluntary_split_keeps_the_pool_whole():
    night = Night(5, 5)
    night.do(night.party, split.split_by_choice, [[each.id] for each in night.all])
    assert night.pools() == [(12, 12)]


def test_levels_and_members_change_the_maximum_at_once_or_at_reunion():
    night = Night(5, 5, 5, points=18)
    night.do(night.all[0], lambda each, _: each.but(level=2))
    assert night.pools() == [(15, 15)]
    night.split((0,), (1,), (2,))
    night.do(night.all[0], lambda each, _: each.but(level=9))
    night.do(night.all[1], move_to_bin)
    assert night.pools() == [(3, 3), (6, 6), (6, 6)]
    night.do(night.all[2], clock.leave_party)
    assert night.pools() == [(10, 10)]


@given(st.data(), st.lists(st.integers(0, 20), min_size=2, max_size=8))
def test_split_then_reunion_keeps_the_total(data, levels):
    night = Night(*levels, points=data.draw(st.integers(0, 170)))
    before = night.pools()
    homes = [0, 1, *(data.draw(st.integers(0, 3)) for _ in levels[2:])]
    night.split(*([n for n, home in enumerate(homes) if home == group] for group in range(4)))
    assert sum(points for points, _ in night.pools()) == before[0][0]
    night.do(night.party, split.reunite)
    assert night.pools() == before


@pytest.mark.parametrize("seed", range(12))
def test_whatever_happens_pools_stay_in_bounds_and_nobody_is_above_the_cap(seed):
    random = Random(seed)
    night = Night(1, 3, 6, 9)
    for _ in range(150):
        member = random.choice(night.all)
        kind = random.choice(("weak", "strong"))
        ids = random.sample(night[night.party].members, len(night[night.party].members))
        step = random.choice(
            [
                (
                    member,
                    damage.hit,
                    damage.Attack(random.randint(1, 3), random.random() < 0.3, random.choice(("", kind))),
                ),
                (member, play.correct, random.randint(0, 4), random.randint(0, 3)),
                *(
                    (member, each)
                    for each in (play.erase_check, play.raise_state, death.prevent_death, clock.end_round)
                ),
                (member, poison.poison_one, kind),
                *((member, each) for each in (poison.give_antivenom, poison.end_weak_poison)),
                (member, death.resurrect, True),
                (member, pool.heal, "Minor healing"),
                (member, lambda each, _: each.but(level=random.randint(0, 9))),
                (member, clock.leave_party),
                (night.party, clock.add_member, member.id),
                (night.party, split.split_by_force, [ids[:1], ids[1:2], ids[2:]]),
                (night.party, split.join, 0, 1),
            ]
        )
        with suppress(Refusal):
            night.roll(*step, random=random, choose=lambda question: random.randrange(len(question.options)))
        grit = night[night.party].addon(Grit)
        shares = pool.shares(night[night.party], night.scene())
        assert all(0 <= each.points <= each.ceiling for each in grit.shares)
        assert grit.shares or (grit.points or 0) <= shares[0].ceiling
        assert sorted(each for share in shares for each in share.members) == sorted(night[night.party].members)
        assert all((track := night[each].addon(Track)).rung >= cap(track) for each in night.all)


def test_ending_the_round_offers_to_save_each_of_the_dying():
    night = Night(5, 5, points=5)
    for each in night.all:
        night.do(each, play.correct, 4)
    night.do(night.party, pool.set_locked, True)
    with pytest.raises(NeedInput) as asked:
        night.do(night.party, clock.end_round)
    assert asked.value.question.options == ("Save A for 4 Grit", "Save B for 4 Grit", "Let the round end")
    with pytest.raises(NeedInput, match="The pool is too low"):
        night.do(night.party, clock.end_round, dice=[1])
    night.do(night.party, clock.end_round, dice=[1, 0])
    assert ([night.place(0), night.place(1)], night.pools()) == (["Death saves", "Red 0/3"], [(1, 12)])


def test_a_lone_survivor_is_saved_as_the_round_ends():
    table = Table(alone := HorrorCharacter(id=identity(1), game="horror").with_addon(Track(state="dead")))
    saved = table.do(alone, clock.end_round, dice=[0])
    assert (saved.addon(Track).place, saved.addon(Grit).points) == ("Red 0/3", 3)


def test_a_poisoned_hit_has_one_result_in_the_log():
    night = Night(1)
    night.do(night.all[0], damage.hit, damage.Attack(1, poison="strong"), dice=[1])
    assert "A: Green 0/3 → Orange 0/3." in night.log and "stays" not in night.log
    night.do(night.all[0], damage.hit, damage.Attack(1, poison="strong"), dice=[1])
    assert "stays at Orange 0/3" in night.log and "→" not in night.log


@pytest.mark.parametrize(
    ("levels", "working"),
    [
        ((1,), "A gives 2 Grit, but the smallest pool is 7."),
        ((1, 2), "The members give 5 Grit, but the smallest pool is 7."),
        ((3, 4), "The pool holds what its members give: A 4 + B 5 = 9."),
    ],
)
def test_the_maximum_explains_itself(levels, working):
    night = Night(*levels)
    assert pool.maximum(night[night.party], night.scene()).working == working
