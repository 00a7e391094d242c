"""Powers that roll, harm and run out, bonuses of dice and of the level, and a pack's own checks."""

import icepool
import pytest

from gritdesk.files.pack_file import read_pack
from gritdesk.render.markdown import sheet_markdown
from gritdesk_rules.actions import conditions as rows
from gritdesk_rules.actions import party as clock
from gritdesk_rules.content.effects import Effect
from gritdesk_rules.content.entries import named
from gritdesk_rules.games.scores import sources
from gritdesk_rules.games.scores.book_conditions import GRAPPLED
from gritdesk_rules.games.scores.build import building
from gritdesk_rules.games.scores.combat import arms, attacks, checks, conditions, harm, powers, rest, throws, turns
from gritdesk_rules.games.scores.combat.checks import read_rival
from gritdesk_rules.games.scores.combat.opponents import Opponent
from gritdesk_rules.games.scores.combat.rolling import Situation
from gritdesk_rules.games.scores.combat.rules.attacks import Attack, Stranger
from gritdesk_rules.games.scores.combat.rules.powers import Use
from gritdesk_rules.games.scores.content import Power, Weapon
from gritdesk_rules.games.scores.samples import samples
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.sheet.assembly import sheet_of
from tests.rules.games.scores.sheets import Sheet
from tests.support.fight import Fight

PACK = b"""
[[scores.checks]]
name = "hack"
score = "REA"

[[scores.powers]]
name = "Crash"
cost = "6X"
check = "a 7+ REA/hack check"
damage = "Xd6 + level"
tags = ["Bleed 2"]
uses = 2

[[scores.powers]]
name = "Deck"
type = "passive"
effects = ["+d4 hack"]

[[scores.powers]]
name = "Gas"
check = "7+ WIL/resist world"
damage = "d6"
range = "near"

[[scores.opponents]]
name = "Archon"
com = "d100"
powers = ["Gas"]
"""


def with_pack(table):
    pack = read_pack(PACK, "Published")
    table.apply(lambda scene: scene.put(pack))
    return pack


def knowing(*names):
    sheet = Sheet()
    sheet.pack = with_pack(sheet)
    for name in names:
        sheet.act(building.add_power, named(sheet.scene().catalog(Power), name))
    return sheet


def power(sheet, name):
    return named(sources.powers(sheet.who), name)


def test_a_power_costs_six_for_each_x_rolls_its_check_and_deals_its_damage():
    sheet = knowing("Crash")
    assert sheet.act(powers.use_power, power(sheet, "Crash"), dice=[2, 6, (3, 4)]) == (18, 11)
    assert (sheet.headline, "Bleed 2" in sheet.log) == ("8 damage", True)
    assert sheet.act(powers.use_power, power(sheet, "Crash"), dice=[5]) == (18, 5)
    assert sheet.headline == "6: failure"


def test_uses_run_out_and_a_rest_brings_them_back():
    sheet = Sheet()
    flare = Power(name="Flare", uses=1, damage="2")
    sheet.act(building.add_power, flare)
    sheet.act(powers.use_power, flare)
    with pytest.raises(Refusal, match="no uses left"):
        sheet.act(powers.use_power, flare)
    sheet.act(rest.rest, dice=[1, 1])
    assert sheet.who.abilities[-1].uses_left == 1


def test_a_packs_check_outlives_the_pack_and_is_printed_with_its_power():
    sheet = knowing("Crash")
    sheet.apply(lambda scene: scene.put(sheet.pack.but(enabled=False)))
    sheet.act(powers.use_power, power(sheet, "Crash"), dice=[1, 6, 3])
    printed = sheet_markdown(sheet_of(sheet.who, sheet.scene()))
    assert "Weird power, hack" in printed
    assert "| standard · 6X GRT | Needs 7+ on hack; Xd6 + level damage; Bleed 2; range: far. | 1 of 2 |" in printed


def test_a_bonus_of_dice_is_rolled_and_is_in_the_odds():
    sheet = knowing("Deck")
    sheet.act(checks.roll_check, checks.Check("REA", "hack", 9), dice=[5, 3])
    assert (sheet.headline, "Rolled 5 + Beltborn 1 + Deck 3 = 9" in sheet.log) == ("9: success", True)
    exact = icepool.map(lambda own, extra: own > 1 and own + 1 + extra >= 9, icepool.d12, icepool.d4)
    assert throws.chance_to_meet(sheet.throw("REA", "hack"), 9) == pytest.approx(float(exact.probability(True)))


def test_damage_takes_dice_and_the_level():
    sheet = Sheet(level=3)
    sheet.act(building.add_power, Power(name="Brute", type="passive", effects=["+level damage", "+d6 damage"]))
    club = Weapon(name="Club", damage="d4")
    sheet.act(attacks.strike, Stranger("Foe"), Attack(club), dice=[7, 2, 5])
    assert (sheet.headline, str(arms.damage_dice(sheet.who, sheet.scene(), club))) == (
        "7 to hit, 10 damage",
        "1d4+1d6+3",
    )


def test_a_power_waits_for_its_level():
    sheet = Sheet()
    sheet.act(building.add_power, Power(name="Tough", type="permanent", level=3, effects=["+5 HEA"]))
    assert power(sheet, "Tough") is None
    assert sheet.act(lambda who, _: who.but(level=3))[0] == 18 + 6 + 5


def test_an_attack_power_with_no_damage_strikes_with_the_best_weapon():
    sheet = Sheet()
    again = Power(name="Again", type="free", cost=2, check="attack")
    use = Use(Attack(situation=Situation(boosts=(3, 0))))
    assert sheet.act(powers.use_power, again, "", use, Stranger("Foe", read_rival("5"), dr=1), dice=[2, 4]) == (18, 18)
    assert (sheet.headline, "Burn 1" in sheet.log) == ("5 to hit, 3 damage", True)


def test_an_active_power_says_so_before_it_costs_anything():
    sheet = Sheet(hea=5)
    focus = Power(name="Focus", cost=2, effects=["+2 attack", "+1 damage"])
    surge = Power(name="Surge", cost=1, heals="2", effects=["+1 dodge"])
    sheet.act(powers.use_power, focus)
    with pytest.raises(Refusal, match="active already"):
        sheet.act(powers.use_power, focus)
    assert sheet.act(powers.use_power, surge) == sheet.act(powers.use_power, surge, dice=[1]) == (7, 20)
    assert sheet.act(powers.use_power, surge, dice=[0]) == (9, 19)
    sheet.act(attacks.strike, Stranger("Foe"), Attack(), dice=[1])
    assert [each.effects for each in sheet.who.conditions] == [focus.effects[1:], surge.effects]


@pytest.mark.parametrize(
    ("effect", "read", "value"),
    [
        (Effect(to="MOV", set_to=6), lambda sheet: (sheet.throw("MOV", "dodge").die, sheet.fighter.max_hea), (6, 18)),
        (
            Effect(to="dodge", set_to=4),
            lambda sheet: (sheet.throw("MOV", "dodge").die, sheet.throw("MOV").die),
            (4, 10),
        ),
        (Effect(to="DR", set_to=0), lambda sheet: sheet.stats.dr.value, 0),
        (Effect(to="HEA", set_to=10), lambda sheet: (sheet.fighter.hea, sheet.fighter.max_hea), (9, 10)),
        (Effect(to="GRT", bonus=4), lambda sheet: (sheet.fighter.grt, sheet.fighter.max_grt), (27, 27)),
    ],
)
def test_an_adjustment_holds_until_its_rounds_are_over(effect, read, value):
    sheet = Sheet(dr=2)
    sheet.act(harm.take_damage, 3)
    before = read(sheet)
    sheet.act(rows.adjust, effect, "The GM", "rounds", 2)
    sheet.act(clock.end_round)
    assert read(sheet) == value
    sheet.act(clock.end_round)
    assert read(sheet) == before


def test_adjustments_are_in_the_printed_rolls():
    sheet = Sheet()
    sheet.act(rows.adjust, Effect(to="attack", bonus=2), "High ground")
    sheet.act(rows.adjust, Effect(to="MOV", set_to=6), "Sprain")
    sheet.act(rows.adjust, Effect(to="CHA checks", bonus=-1), "Soot")
    printed = sheet_markdown(sheet_of(sheet.who, sheet.scene()))
    wanted = ("attack (d8+2), grapple", "MOV counts as d6.", "d6−1: control, intimidate")
    assert [each for each in wanted if each not in printed] == []


def test_a_condition_that_is_switched_off_does_nothing():
    sheet = Sheet()
    sheet.hit_by("1", "Bleed 2")
    sheet.act(rows.switch_condition, sheet.who.conditions[0].id, False)
    assert sheet.act(clock.end_round) == (15, 23)


def test_an_opponent_with_a_d100_uses_a_power_that_its_target_resists():
    fight = Fight("scores", samples())
    with_pack(fight)
    fight.act(fight.referee.add_opponents, named(fight.scene().catalog(Opponent), "Archon"))
    salvager = fight.members[0]
    archon = fight.seat("#2").npc
    fight.act(turns.roll_initiative, dice=[1, 2, 3, 6])
    fight.act(turns.use_power, sources.powers(archon)[0], salvager.id, dice=[0, 6, 5])
    assert (archon.array[0], fight[salvager].hea, fight.seat("#2").spent) == (100, 14, True)
    fight.act(clock.end_round)
    fight.go("#2")
    fight.act(turns.use_power, sources.powers(archon)[0], salvager.id, dice=[1, 4])
    assert (fight[salvager].hea, fight[salvager].grt, "resists Gas" in fight.log) == (14, 20, True)


def test_a_power_moves_its_user_to_another_band_and_out_of_a_grapple():
    fight = Fight("scores", samples())
    salvager = fight.members[0]
    fight.do(salvager, conditions.inflict, GRAPPLED)
    fight.act(turns.roll_initiative, dice=[9, 2, 3])
    fight.act(turns.use_power, Power(name="Blink", type="free", moves="near"), dice=[1])
    assert (fight.seat(salvager).band, fight.seat(salvager).spent, fight[salvager].conditions) == ("near", False, ())


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('[[scores.powers]]\nname = "Slip"\ncheck = "7+ percieve"', "did you mean perceive"),
        ('[[scores.powers]]\nname = "Slip"\ntags = ["Bled 2"]', "did you mean Bleed"),
        ('[[scores.opponents]]\nname = "Slip"\npowers = ["Breech"]', "did you mean Breach"),
        ('[[scores.gear]]\nname = "Slip"\neffects = ["+d4 HEA"]', "no dice"),
    ],
)
def test_a_reference_to_nothing_is_refused(text, cause):
    with pytest.raises(Refusal, match=cause):
        read_pack(text.encode(), "Slips")
