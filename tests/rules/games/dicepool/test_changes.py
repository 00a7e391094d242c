from functools import partial

import pytest

from gritdesk.files.pack_file import entry_data
from gritdesk_rules.actions import conditions, gear
from gritdesk_rules.content.choices import asked, pick
from gritdesk_rules.content.effects import Effect
from gritdesk_rules.games.dicepool import stats
from gritdesk_rules.games.dicepool.build import building, legality
from gritdesk_rules.games.dicepool.character import DicepoolCharacter, DicepoolItem, Foe
from gritdesk_rules.games.dicepool.combat import checks, odds, play
from gritdesk_rules.games.dicepool.combat.characters import as_fighter
from gritdesk_rules.games.dicepool.combat.clash import Clash as AnyClash
from gritdesk_rules.games.dicepool.combat.clash import clash_sides, fight
from gritdesk_rules.games.dicepool.combat.encounter import REFEREE
from gritdesk_rules.games.dicepool.combat.fighter import side_of
from gritdesk_rules.games.dicepool.combat.opponents import opponent_fighter
from gritdesk_rules.games.dicepool.content import Accessory, Folk, Gear, Technique
from gritdesk_rules.games.dicepool.samples import soldier
from gritdesk_rules.model.base import parse
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.model.ruleset import Ruleset
from tests.support.dicepool import charm
from tests.support.table import Table, identity

RULES = Ruleset()
Clash = partial(AnyClash, with_foe=True)


def carrying(*effects):
    hero = soldier().but(inventory=(charm(*effects),), foe=Foe(pool=4))
    return Table(hero), hero


def test_an_attribute_bonus_is_in_the_working_and_the_pool_but_earns_no_rank():
    _, hero = carrying("+3 Instinct", "+5 strength")
    assert stats.attribute(hero, RULES, "Instinct").working == "Base 2 + points 4 + Charm 3 = 9"
    assert stats.attribute(hero, RULES, "Strength").working.endswith("= 13, held at 10")
    assert stats.best_pool(hero, RULES).value == 6
    assert not legality.can_learn(hero, RULES, hero.techniques[0])


def test_successes_and_dice_reach_only_their_own_roll():
    table, hero = carrying("+1 attack", "-2 defense dice")
    attack, defence = (clash_sides(hero, table.scene(), Clash(attacking))[0] for attacking in (True, False))
    assert (attack.dice, attack.bonuses, defence.dice, defence.bonuses) == (5, (("Charm", 1),), 3, ())
    assert defence.text.endswith("5d6, Charm −2 → 3d6")


def test_block_dr_and_excess_are_played_and_explained():
    table, hero = carrying("+1 block", "+1 DR", "+2 excess")
    assert table.do(hero, fight, Clash(False, their_net=1), dice=[(2,) * 5]).marked_by == ()
    assert table.do(hero, fight, Clash(False, their_net=3), dice=[(2,) * 5]).exhaustion == 1
    assert "Block: no armor 0 + Charm 1 = 1. DR 0 + Charm 1 = 1 leaves 2." in table.log
    assert table.do(hero, fight, Clash(their_net=-1), dice=[(2,) * 4, 2, 0]).foe.exhaustion == 2
    assert "Margin 1 + Charm 2 = 3" in table.log


def test_a_check_effect_can_name_an_attribute_and_moves_the_odds():
    table, hero = carrying(
        {"to": "checks", "bonus": -1, "only_on": ["agility"]}, {"to": "checks", "bonus": 2, "except_on": "Agility"}
    )

    def success(pair, need):
        return odds.check_chances(hero, table.scene(), checks.Check(pair, checks.fixed_need(need)))[0].probability

    plain = odds.need_outcomes(odds.bare("", 5), 2, RULES)["success"]
    assert (success("Strength + Agility", 1), success("Strength + Instinct", 4)) == pytest.approx((plain, plain))


def test_gear_counts_while_in_use_and_a_technique_on_its_own_rolls():
    table, hero = carrying()
    table.do(hero, gear.take_up, Gear(name="Keen", effects=["+1 attack"]))
    hero = table.do(
        hero, building.set_pick, 8, Technique(name="Trick", pairs=["Strength + Wisdom"], effects=["+2 attack"])
    )
    assert as_fighter(hero, table.scene()).stance.edges.attack == (("Keen", 1),)
    table.do(hero, gear.set_equipped, hero.in_use("weapon").id, False)
    hero = table.do(hero, play.switch_approach, "Strength + Wisdom")
    assert as_fighter(hero, table.scene()).stance.edges.attack == (("Trick", 2),)


def test_a_folks_choice_is_asked_for_and_paid_from_the_starting_points():
    folk = Folk(name="Foundling", choices=[{"options": ["+1 Wisdom", "+1 Willpower"]}])
    table = Table(hero := DicepoolCharacter(id=identity(1), game="dicepool", name="Ann", folk=folk))
    assert "Make the choice for Foundling." in [each.text for each in table.scene().problems(hero)]
    (question,) = asked(hero, [folk])
    hero = table.do(hero, pick, question.key, next(iter(question.options())))
    assert stats.values(hero, RULES)["Wisdom"] == stats.built_values(hero, RULES)["Wisdom"] == 3
    assert legality.points_left(hero, RULES).value == 2


def test_recovery_lengthens_a_short_rest():
    _, hero = carrying("+1 recovery")
    assert play.recovery(hero, RULES, play.Rest.SHORT).value == 4


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"effects": ["+1 atack"]}, "did you mean attack"),
        ({"advantage": True}, "no advantage"),
        ({"effects": [{"to": "Agility", "bonus": 1, "only_on": "Wisdom"}]}, "Agility is no roll"),
    ],
)
def test_an_effect_that_would_do_nothing_is_refused(fields, cause):
    with pytest.raises(Refusal, match=cause):
        parse(Accessory, entry_data(Accessory, {"name": "Charm", **fields})).check_against(lambda model: ())


def test_gear_follows_an_updated_entry_and_keeps_its_wear():
    axe = DicepoolItem.of(Gear(name="Axe", die=8))
    found = [axe.at_die(each).with_entry(Gear(name="Great axe", die=10)) for each in (8, 6)]
    assert [(each.name, each.full_die, each.die) for each in found] == [("Great axe", 10, 10), ("Great axe", 10, 6)]


def test_a_villain_has_the_odds_of_the_character():
    table, hero = carrying("+1 attack", "+1 DR")
    sides = (
        as_fighter(hero, table.scene()),
        opponent_fighter("", "", REFEREE.as_opponent(hero, table.scene()), RULES),
    )
    other = clash_sides(hero, table.scene(), Clash())[1]
    own, villain = (odds.exchange_chances(side_of(each, True), other, RULES) for each in sides)
    assert own == villain


def test_an_adjustment_can_set_an_attribute_a_pool_and_the_armors_numbers():
    table, hero = carrying("+1 block")
    for target, value in (("Instinct", 2), ("attack dice", 2), ("block", 3), ("DR", 2)):
        hero = table.do(hero, conditions.adjust, Effect(to=target, set_to=value), "Curse")
    assert stats.attribute(hero, RULES, "Instinct").working == "Curse 2"
    assert [clash_sides(hero, table.scene(), Clash(each))[0].dice for each in (True, False)] == [2, 5]
    assert table.do(hero, fight, Clash(False, their_net=4), dice=[(2,) * 5]).exhaustion == 0
    assert table.do(hero, fight, Clash(False, their_net=5), dice=[(2,) * 5]).exhaustion == 2
    assert "Block: Curse 3 + Charm 1 = 4. DR Curse 2 leaves 3." in table.log


def test_what_lasts_for_the_next_roll_ends_with_a_roll_that_it_reaches():
    table, hero = carrying()
    table.do(hero, conditions.adjust, Effect(to="attack", bonus=2), "Blessing", "next roll")
    assert table.do(hero, fight, AnyClash(False), dice=[(2,) * 5]).conditions
    assert not table.do(hero, fight, AnyClash(), dice=[(2,) * 5]).conditions
    assert table.entries[0].headline == "Net 2"
