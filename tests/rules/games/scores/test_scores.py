from itertools import product

import icepool
import pytest

from gritdesk_rules.actions import party as clock
from gritdesk_rules.actions.common import set_house_rule
from gritdesk_rules.games.horror.character import Grit, Track
from gritdesk_rules.games.horror.combat import play as horror
from gritdesk_rules.games.scores import book_conditions, pools, stats, tables
from gritdesk_rules.games.scores.build import building
from gritdesk_rules.games.scores.combat import arms, attacks, checks, conditions, harm, powers, rest, throws
from gritdesk_rules.games.scores.combat.checks import Check, read_rival, read_rivals
from gritdesk_rules.games.scores.combat.fighters import played
from gritdesk_rules.games.scores.combat.rolling import Situation
from gritdesk_rules.games.scores.combat.rules.attacks import Aim, Attack, Stranger, hit_chance
from gritdesk_rules.games.scores.combat.throws import Throw
from gritdesk_rules.games.scores.content import Condition, Power, Tag, Weapon
from gritdesk_rules.model.errors import Refusal
from tests.rules.games.scores.sheets import RULES, SALVAGER, Sheet


def test_the_studios_example_pool():
    assert pools.max_hea(SALVAGER, RULES).working == "maxCOM 8 + maxMOV 10 = 18"
    assert pools.max_grt(SALVAGER, RULES).working == "maxMOV 10 + maxREA 13 = 23"
    assert pools.max_grt(SALVAGER.but(calling=None), RULES).value == 19


def test_arrays_and_power_levels():
    totals = ("d12 d10 d8 d6 d6", "d12,d10,d8,d8,d4", "D10, 8, 8, 6, 6", "d20 d8 d6 d6 d6")
    found = [stats.power_level(building.set_array(SALVAGER, None, each).array) for each in totals]
    assert found == ["high power", "high power", "low power", ""]
    with pytest.raises(Refusal, match="no die 'd7'"):
        building.set_array(SALVAGER, None, "d7 d6 d6 d6 d6")


def test_assigning_a_used_die_swaps():
    swapped = building.assign(SALVAGER, None, "COM", 0)
    assert (stats.base_die(swapped, "COM"), stats.base_die(swapped, "REA")) == (12, 8)
    assert building.assign(SALVAGER.but(assigned={"REA": 0}), None, "COM", 0).assigned == {"COM": 0}


def test_levels_formulas_and_renamed_or_dropped_scores():
    sheet = Sheet(level=3)
    assert sheet.act(building.set_hea_share, 6, 2) == (18 + 9, 23 + 3)
    sheet.act(set_house_rule, tables.NAMES["COM"], "Scrap")
    sheet.act(building.set_formula, "maxREA - scrap")
    assert sheet.who.calling.formula == "REA - COM"
    with pytest.raises(Refusal, match="no score 'LUCK'"):
        sheet.act(building.set_formula, "REA + LUCK")
    sheet.act(set_house_rule, tables.IN_USE["COM"], False)
    sheet.act(set_house_rule, tables.LEVEL_POOL, 4)
    assert pools.max_hea(sheet.who, sheet.scene().rules(sheet.who)).working == "maxMOV 10 + levels 6 = 16"


def test_the_books_chances_and_difficulties():
    assert [rule.default for rule in tables.DIFFICULTIES.values()] == [5, 6, 7, 9, 12]
    assert [throws.chance_to_meet(Throw("", size), 6) for size in (4, 6, 8)] == pytest.approx([0, 1 / 6, 3 / 8])
    assert throws.chance_to_meet(Throw("", 6, boosts=(9, 0)), 6) == pytest.approx(5 / 6)


@pytest.mark.parametrize(("size", "edge"), list(product((4, 12, 30), (-1, 0, 1))))
def test_checks_and_contests_match_icepool(size, edge):
    kept = {0: icepool.d(size), 1: icepool.d(size).highest(2), -1: icepool.d(size).lowest(2)}[edge]
    throw = Throw("", size, (("", 3),), edge)
    assert throws.chance_to_meet(throw, 7) == pytest.approx(float((kept + 3 >= 7).probability(True)))
    wins = icepool.map(
        lambda own, a, b: own > 1 and all(x == 1 or own + 3 >= x for x in (a, b)), kept, icepool.d10, icepool.d6
    )
    assert throws.chance_to_beat(throw, read_rivals("d10, d6")) == pytest.approx(float(wins.probability(True)))


@pytest.mark.parametrize(
    ("check", "dice", "verdict", "grt"),
    [
        (Check("WIL", situation=Situation(boosts=(9, 9))), [1], "Failure on a natural 1", 14),
        (Check("WIL", situation=Situation(helped=True)), [5], "Success", 23),
        (Check("WIL", situation=Situation(disadvantage=True, boosts=(3, 0))), [(3, 6)], "Success", 20),
        (Check("WIL", situation=Situation(disadvantage=True, boosts=(3, 3))), [(2, 6)], "Failure", 17),
        (Check("WIL", situation=Situation(advantage=True, disadvantage=True)), [6], "Success", 23),
        (Check("WIL", situation=Situation(advantage=True, boosts=(9, 0))), [(1, 6)], "Success", 14),
        (Check("WIL", situation=Situation(disadvantage=True, boosts=(9, 0))), [(1, 6)], "Failure on a natural 1", 14),
        (Check("REA", "use tech"), [(2, 5)], "Success", 23),
        (Check("WIL", against=read_rivals("d6")), [4, 4], "Success", 23),
        (Check("WIL", against=read_rivals("d6"), initiating=False), [4, 4], "Failure", 23),
        (Check("WIL", against=read_rivals("d6")), [1, 1], "Failure", 23),
        (Check("WIL", against=read_rivals("d6"), initiating=False), [1, 1], "Success", 23),
        (Check("WIL", against=read_rivals("d6 + 1; 6")), [5, 2], "Failure", 23),
    ],
)
def test_checks(check, dice, verdict, grt):
    sheet = Sheet()
    assert sheet.act(checks.roll_check, check, dice=dice)[1] == grt
    assert sheet.log.splitlines()[-1].startswith(verdict)


def test_a_boost_must_be_paid_for():
    with pytest.raises(Refusal, match="costs 9 GRT, and The Salvager has 8"):
        Sheet(grt=8).act(checks.roll_check, Check("WIL", situation=Situation(boosts=(9, 9))))


def test_damage_dr_prone_and_death():
    sheet = Sheet(dr=2)
    assert (sheet.act(harm.take_damage, 25), sheet.down()) == ((0, 18), "prone")
    assert (sheet.act(harm.take_damage, 20), sheet.down()) == ((0, 0), "dead")
    sheet = Sheet(tables.STOP_AT_0)
    assert sheet.act(harm.take_damage, 25) == (0, 23)
    sheet.act(harm.killing_blow)
    assert sheet.down() == "dead"


def test_revival_scars_and_leaves_one_score_groggy():
    sheet = Sheet(hea=0)
    with pytest.raises(Refusal, match="prone"):
        sheet.act(powers.receive_aid)
    assert sheet.act(harm.heal, 99, dice=[3]) == (17, 23)
    assert sheet.throw("WIL").edge == -1
    sheet.act(harm.end_adventure)
    assert (sheet.who.groggy, pools.max_hea(sheet.who, RULES).value) == ((), 17)


def test_convert_may_pass_the_maximum_and_drop_you_prone():
    sheet = Sheet(hea=3)
    assert (sheet.act(powers.convert), sheet.down()) == ((0, 24), "prone")


def test_aid_is_once_a_wound_and_stops_bleeding():
    sheet = Sheet()
    assert sheet.hit_by("4", Tag(condition="Bleed", x=2)) == (12, 23)
    assert sheet.act(clock.end_round) == (10, 23)
    assert sheet.act(powers.receive_aid) == sheet.act(clock.end_round) == (12, 23)
    with pytest.raises(Refusal, match="once for each wound"):
        sheet.act(powers.receive_aid)


@pytest.mark.parametrize(("options", "left"), [((), [16, 13, 9]), ((tables.BURN_FADES,), [16, 14, 11])])
def test_the_books_plasma_torch(options, left):
    sheet = Sheet(*options)
    assert [sheet.hit_by("1", Tag(condition="burn"))[0], *(sheet.act(clock.end_round)[0] for _ in range(2))] == left


def test_a_second_fire_shares_the_row_and_deals_what_both_would():
    sheet = Sheet(hea=99)
    sheet.hit_by("2", "Burn 1")
    sheet.act(clock.end_round)
    before = sheet.hit_by("3", "Burn 2")[0]
    assert [each.label for each in sheet.who.conditions] == ["Burn 3"]
    assert before - sheet.act(clock.end_round)[0] == (2 + 1 * 3) + (3 + 2 * 2)


def test_stun_and_fatigue_run_out():
    sheet = Sheet()
    sheet.act(conditions.inflict, book_conditions.STUN, 2, dice=[3])
    assert not sheet.who.conditions
    sheet.act(conditions.inflict, book_conditions.STUN, 2, dice=[2])
    sheet.act(conditions.inflict, book_conditions.FATIGUE, 2)
    sheet.act(clock.end_round)
    with pytest.raises(Refusal, match="Stun"):
        sheet.act(powers.parry)
    sheet.act(clock.end_round)
    sheet.act(rest.pass_hours, 1)
    assert sheet.throw("COM").edge == -1
    sheet.act(rest.pass_hours, 1)
    assert not sheet.who.conditions


def test_boomslang_and_quickscatter():
    assert Sheet().act(conditions.inflict, book_conditions.BOOMSLANG, 2, dice=[1, 4]) == (16, 20)
    assert Sheet().act(conditions.inflict, book_conditions.BOOMSLANG, 2, dice=[0, 6, (5, 6)]) == (7, 23)
    sheet = Sheet()
    assert sheet.act(conditions.inflict, book_conditions.QUICKSCATTER, 1, dice=[0, 4, 10]) == (18, 23)
    assert pools.max_grt(sheet.who, RULES).value == 13
    sheet.act(conditions.treat, sheet.who.conditions[0].id)
    assert pools.max_grt(sheet.who, RULES).value == 23


def test_zanjpestle_lowers_mov_until_it_kills_or_wears_off():
    sheet = Sheet()
    sheet.act(conditions.inflict, book_conditions.ZANJPESTLE, 5)
    sizes = []
    for _ in range(4):
        sheet.act(clock.end_round, dice=[0, 2])
        sizes.append(sheet.stats.dice["MOV"])
    assert (sizes, pools.max_hea(sheet.who, RULES).value) == ([8, 6, 4, 3], 18)
    survivor = Sheet(numbed=4)
    survivor.act(rest.pass_hours, 3)
    assert survivor.stats.dice["MOV"] == 8
    sheet.act(clock.end_round, dice=[0, 2])
    assert sheet.down() == "dead"


def test_zanjpestle_ends_with_its_last_check():
    sheet = Sheet(reflex=0)
    sheet.act(conditions.inflict, book_conditions.ZANJPESTLE, 2)
    sheet.act(clock.end_round, dice=[6])
    assert [each.label for each in sheet.who.conditions] == ["Zanjpestle, 1 round"]
    sheet.act(clock.end_round, dice=[6])
    assert not sheet.who.conditions


def test_on_the_track_healing_revives_someone_who_converted_all_their_hea():
    sheet = Sheet(hea=3, addons={Grit.key: {"points": 0}})
    sheet.act(horror.switch, True)
    sheet.act(powers.convert)
    assert (sheet.act(harm.heal, 5, dice=[0]), sheet.down(), sheet.who.addon(Grit).points) == ((5, 24), None, 0)


def test_on_the_track_aid_erases_one_check_for_each_hit_that_marked_something():
    sheet = Sheet(addons={Grit.key: {"points": 0}})
    sheet.act(horror.switch, True)
    sheet.act(harm.take_damage, 1, dice=[1])
    with pytest.raises(Refusal, match="once for each wound"):
        sheet.act(powers.receive_aid)
    sheet.act(harm.take_damage, 5, dice=[(3, 3)])
    before = sheet.who.addon(Track).checks
    sheet.act(powers.receive_aid)
    assert (before, sheet.who.addon(Track).checks, sheet.who.addon(Grit).points) == (2, 1, 0)
    with pytest.raises(Refusal, match="once for each wound"):
        sheet.act(powers.receive_aid)


def test_on_the_track_a_dodged_attack_unlocks_grit():
    sheet = Sheet(addons={Grit.key: {"points": 5, "locked": True}})
    sheet.act(horror.switch, True)
    assert sheet.who.addon(Grit).locked
    sheet.act(attacks.dodge, Stranger("Foe", read_rival("3")), Attack(dodge=Situation()), dice=[9])
    assert not sheet.who.addon(Grit).locked


def test_a_weapon_helps_only_its_own_attacks_however_that_is_written():
    sabre = Weapon(name="Sabre", effects=["+1 COM checks", {"to": "COM", "bonus": 2, "only_on": "attack"}])
    sheet = Sheet()
    sheet.act(building.add_gear, sabre)
    throws = [sheet.throw("COM", "attack", wielding=each) for each in (None, sabre)]
    assert [each.text for each in throws] == ["d8", "d8 +1 Sabre +2 Sabre"]


def test_a_users_own_condition():
    sheet = Sheet()
    sheet.act(conditions.inflict, Condition(name="Frost", damage="steady", lasts="rounds"), 2)
    assert [sheet.act(clock.end_round)[0] for _ in range(3)] == [14, 14, 14]


def test_a_rest_is_boosted_only_where_that_can_help():
    sheet = Sheet(hea=2, grt=7)
    assert sheet.act(rest.rest, dice=[2, 1, 1, 9]) == (11, 1)
    assert "+6 boost" in sheet.log
    assert Sheet(hea=15, grt=7).act(rest.rest, dice=[1, 1, 3]) == (18, 7)
    assert Sheet(hea=2, grt=2).act(rest.rest, dice=[1, 1, 3]) == (5, 2)


def test_a_power_that_rolls_its_healing_is_boosted_after_its_cost_is_paid():
    patch = Power(name="Patch", cost=3, heals="d6")
    assert Sheet(hea=2, grt=9).act(powers.use_power, patch, dice=[2, 4]) == (12, 0)
    assert Sheet(hea=2, grt=5).act(powers.use_power, patch, dice=[4]) == (6, 2)


def test_a_formula_may_name_the_level_in_german():
    assert Power(name="Patch", heals="d6 + Stufe").heals == "d6 + level"


def test_rest_is_shared_out_once_a_day():
    sheet = Sheet(hea=10, grt=10)
    assert sheet.act(rest.rest, dice=[0, 6, 3, 4]) == (14, 16)
    with pytest.raises(Refusal, match="has rested"):
        sheet.act(rest.rest)
    sheet.act(rest.next_day)
    assert sheet.act(rest.rest, dice=[0, 10, 6]) == (18, 23)


def test_five_sleepless_days_end_in_a_coma():
    sheet = Sheet()
    for _ in range(5):
        sheet.act(rest.next_day, dice=[0])
    assert ([sheet.stats.dice[key] for key in stats.names(RULES)], sheet.down()) == (
        [6, 8, 10, 4, 4],
        "comatose",
    )
    attack = Attack(Weapon(name="Club", damage="3"), dodge=Situation())
    assert sheet.act(attacks.dodge, Stranger("Foe", read_rival("2")), attack) == (18, 20)
    sheet.act(rest.rest, dice=[1, 1])
    assert (sheet.stats.dice["REA"], sheet.down()) == (12, None)


def test_called_shots_unarmed_and_deadlier_damage():
    target = Stranger("Foe", read_rival("4"), dr=1)
    torch = SALVAGER.weapons[0]
    sheet = Sheet()
    assert sheet.act(attacks.strike, target, Attack(torch, "Called shot", damage_boost=3), dice=[(8, 4), 2])[1] == 16
    assert "Foe takes 9 damage. Burn 1." in sheet.log
    dice = [
        str(arms.damage_dice(s.who, s.scene(), w))
        for s, w in ((sheet, None), (Sheet(trained=True), None), (Sheet(tables.DEADLIER), torch))
    ]
    assert dice == ["1d2", "1d8", "1d4+1d8"]


def test_parry_run_and_cover():
    sheet = Sheet()
    foe = Stranger("Foe", read_rival("5"))
    attack = Attack(Weapon(name="Club", damage="3"), dodge=Situation())
    sheet.act(powers.parry)
    assert hit_chance(foe.throw, sheet.fighter, sheet.throw("MOV", "dodge")) == pytest.approx(0.25)
    assert (
        sheet.act(attacks.dodge, foe, attack, dice=[5, 6])
        == sheet.act(attacks.dodge, foe, attack, dice=[5])
        == (18, 23)
    )
    sheet.act(clock.end_round)
    sheet.act(powers.run)
    assert sheet.throw("MOV", "dodge").text == "d10 +1 running"
    for cover, edges in (("simple", [-1, 1]), ("deep", [0, 1])):
        sheet.act(powers.seek_cover, cover)
        assert [sheet.throw(*each).edge for each in (("COM", "attack"), ("MOV", "dodge"))] == edges


def test_powers_cost_grt_prime_a_roll_and_may_pass_the_maximum():
    surge = Power(name="Surge", cost=2, heals="5", over_maximum=True, effects=[{"to": "sneak", "edge": "advantage"}])
    sheet = Sheet()
    assert sheet.act(powers.use_power, surge) == (23, 21)
    sheet.act(checks.roll_check, Check("MOV", "sneak"), dice=[(1, 9)])
    assert sheet.who.conditions == ()
    with pytest.raises(Refusal, match="exhausted"):
        Sheet(grt=0).act(powers.use_power, surge.but(cost=0))


def test_under_the_drop_in_only_the_track_kills_and_healing_feeds_the_pool():
    sheet = Sheet(dr=2, addons={Grit.key: {"points": 0}})
    sheet.act(horror.switch, True)
    assert sheet.act(harm.take_damage, 2) == sheet.act(harm.take_damage, 7, dice=[(6, 6)]) == (18, 23)
    sheet.act(harm.take_damage, 6, dice=[6])
    assert (sheet.who.addon(Track).state, sheet.throw("COM").text) == (
        "red",
        "d8 −1 Red",
    )
    sheet.act(harm.heal, 2, dice=[0])
    assert sheet.who.addon(Grit).points == 7
    sheet.act(lambda who, _: who.but(hea=0, grt=0))
    assert sheet.down() == "prone"


def test_burn_repeats_only_the_weapons_own_roll_and_only_what_got_through():
    torch = Weapon(name="Torch", damage="1", tags=["Burn 1"])
    sheet = Sheet(hea=99)
    boosted = Attack(torch, Aim.CALLED_SHOT, damage_boost=9, dodge=Situation())
    attacker = Sheet().fighter

    def attacked(who, scene):
        arm = arms.arm_of(who, scene, torch)
        return played(who, scene, lambda _, target: attacks.play_attack(scene, attacker, target, arm, boosted))

    left = [sheet.act(attacked, dice=[(8, 8), 2])[0]]
    left += [sheet.act(clock.end_round)[0] for _ in range(2)]
    assert left == [99 - 21, 99 - 21 - 3, 99 - 21 - 3 - 4]
    armored = Sheet(dr=3)
    assert [armored.hit_by("4", "Burn 1")[0], armored.act(clock.end_round)[0]] == [16, 13]


@pytest.mark.parametrize("hour", range(24))
def test_the_next_rest_is_24_hours_after_the_last_whatever_the_hour(hour):
    sheet = Sheet(awake=hour)
    sheet.act(rest.rest, dice=[1, 1])
    sheet.act(rest.pass_hours, 18)
    with pytest.raises(Refusal, match="again in 1 hour"):
        sheet.act(rest.rest)
    sheet.act(rest.pass_hours, 1)
    sheet.act(rest.rest, dice=[1, 1])
    assert sheet.who.sleepless == 0


def test_the_knocked_out_do_nothing():
    sheet = Sheet()
    sheet.act(conditions.inflict, book_conditions.KNOCKED_OUT, 1)
    for action, *arguments in ((checks.roll_check, Check("REA")), (powers.convert,), (powers.parry,)):
        with pytest.raises(Refusal, match="is knocked out"):
            sheet.act(action, *arguments)


def test_a_tied_dodge_fails_whoever_is_said_to_have_begun():
    sheet = Sheet()
    sheet.act(checks.roll_check, Check("MOV", "dodge", read_rivals("5"), initiating=True), dice=[5])
    assert "Failure" in sheet.log


def test_a_standing_order_boosts_a_resist_without_asking():
    assert Sheet(reflex=2).act(conditions.inflict, book_conditions.BOOMSLANG, 2, dice=[2]) == (16, 17)
    assert Sheet(reflex=3, grt=4).act(conditions.inflict, book_conditions.BOOMSLANG, 2, dice=[4]) == (16, 1)
