"""Published material, written as a pack, does what it says."""

import re
from random import Random

import pytest

from gritdesk.files.pack_file import bundled_packs, read_pack, write_pack
from gritdesk_rules.actions import gear
from gritdesk_rules.actions import party as clock
from gritdesk_rules.build.archetypes import generate, take_kit
from gritdesk_rules.content.entries import named
from gritdesk_rules.games.scores import pools, sources, stats, wording
from gritdesk_rules.games.scores.build import building
from gritdesk_rules.games.scores.build.starting import Archetype, Kit
from gritdesk_rules.games.scores.combat import arms, checks, conditions, harm, powers, rest
from gritdesk_rules.games.scores.combat.opponents import Opponent
from gritdesk_rules.games.scores.content import Armor, Calling, Condition, Gear, Power, Species, Weapon
from gritdesk_rules.games.scores.game import GAME
from gritdesk_rules.model.base import parse
from gritdesk_rules.model.errors import Refusal
from tests.rules.games.scores.sheets import RULES, SALVAGER, Sheet
from tests.support.paths import ROOT
from tests.support.table import Table, identity

PACK = b"""
[[scores.armor]]
name = "Plate"
dr = 3
effects = [{ to = "MOV", bonus = -2, except = ["dodge"] }]

[[scores.gear]]
name = "Idol"
grt = -4
dr = 1
bonuses = { initiative = 2 }
disadvantage = "sneak"

[[scores.weapons]]
name = "Maul"
damage = "dCOM+2"
dr = 1
bonuses = { attack = -1, damage = 1 }

[[scores.powers]]
name = "Reserves"
type = "permanent"
grt = 4

[[scores.powers]]
name = "Rift"
cost = "d10"

[[scores.powers]]
name = "Gift"
cost = "X"
heals = "X + level"

[[scores.species]]
name = "Made"
choices = [{ options = ["+1 REA", "+1 CHA"] }]

[[scores.classes]]
name = "Adept"
formula = "maxREA + WIL + 3"
choices = [{ level = 5, powers = ["Reserves", "Rift", "Gift"] }, { level = 7, powers = ["Rift"] }]

[[scores.conditions]]
name = "Drunk"
lasts = "hours"
resist = "7+ WIL/resist world"
disadvantage = true
"""


def at_table(text=PACK, **changes):
    sheet = Sheet(**changes)
    pack = read_pack(text, "Published")
    sheet.apply(lambda scene: scene.put(pack))
    return sheet


def entry(sheet, model, name):
    return named(sheet.scene().catalog(model), name)


def roll_text(sheet, key, check="", **more):
    return sheet.throw(key, check, **more).text


def test_armor_that_hinders_all_movement_but_dodging():
    sheet = at_table()
    assert sheet.act(building.set_armor, entry(sheet, Armor, "Plate")) == (18, 23)
    assert [roll_text(sheet, "MOV", each) for each in ("", "climb", "dodge")] == ["d10 −2 Plate", "d10 −2 Plate", "d10"]
    check = checks.Check("MOV", "climb")
    assert checks.throw_chance(checks.check_throw(sheet.fighter, check), check) == pytest.approx(0.3)


def test_gear_and_weapons_change_pools_checks_and_dr():
    sheet = at_table()
    maul = entry(sheet, Weapon, "Maul")
    sheet.act(building.add_gear, entry(sheet, Gear, "Idol"))
    sheet.act(building.add_gear, maul)
    assert pools.max_grt(sheet.who, RULES).working == "maxMOV 10 + maxREA 13 − Idol 4 = 19"
    assert (roll_text(sheet, "MOV", "initiate"), roll_text(sheet, "MOV", "sneak")) == (
        "d10 +2 Idol",
        "d10, disadvantage (Idol)",
    )
    assert (roll_text(sheet, "COM", "attack"), roll_text(sheet, "COM", "attack", wielding=maul)) == ("d8", "d8 −1 Maul")
    assert str(arms.damage_dice(sheet.who, sheet.scene(), maul)) == "1d8+3"
    assert sheet.act(harm.take_damage, 5)[0] == 15


def test_choices_are_asked_at_their_level_and_outlive_the_pack():
    sheet = at_table(abilities=())
    sheet.act(building.set_species, entry(sheet, Species, "Made"))
    assert sheet.act(building.set_calling, entry(sheet, Calling, "Adept"))[1] == 12 + 6 + 3
    (made,) = sources.choices(sheet.who)
    assert [each.text for each in sheet.scene().problems(sheet.who)] == ["Make the choice for Made."]
    assert sheet.act(building.choose, made.key, "REA +1")[1] == 22
    sheet.act(lambda who, _: who.but(level=7))
    assert [each.choice.level for each in sources.choices(sheet.who)] == [0, 5, 7]
    sheet.act(building.choose, sources.choices(sheet.who)[1].key, "Reserves")
    assert [each.name for each in sources.powers(sheet.who)] == ["Reserves", "Rift"]
    assert pools.max_grt(sheet.who, RULES).value == 22 + 18 + 4
    assert sources.powers(sheet.who.but(level=4)) == ()


def test_a_cost_is_rolled_or_chosen():
    sheet = at_table(hea=5)
    assert sheet.act(powers.use_power, entry(sheet, Power, "Rift"), dice=[7]) == (5, 16)
    assert sheet.act(powers.use_power, entry(sheet, Power, "Gift"), dice=[9]) == (15, 7)
    assert sheet.act(powers.use_power, entry(sheet, Power, "Rift"), dice=[10]) == (15, 0)


def test_a_chosen_cost_stays_within_its_range():
    with pytest.raises(Refusal, match="from 2 to 6"):
        Sheet().act(powers.use_power, Power(name="Surge", cost="2-6"), dice=[7])
    with pytest.raises(Refusal, match="costs 3 GRT"):
        Sheet(grt=2).act(powers.use_power, Power(name="Surge", cost="3+"))


def test_a_powers_changes_last_as_long_as_it_says():
    sheet = Sheet()
    sheet.act(powers.use_power, Power(name="Wall", effects=["+3 DR"], lasts="this round"))
    assert [sheet.act(harm.take_damage, 4)[0] for _ in range(2)] == [17, 16]
    sheet.act(clock.end_round)
    sheet.act(powers.use_power, Power(name="Dash", effects=["+2 MOV"]))
    assert (sheet.stats.dr.value, pools.max_hea(sheet.who, RULES).value) == (0, 18)
    sheet.act(checks.roll_check, checks.Check("MOV"), dice=[4])
    assert ("Success" in sheet.log, sheet.who.conditions) == (True, ())


@pytest.mark.parametrize(("dice", "edge"), [([1, 4], 0), ([0, 6], -1)])
def test_a_condition_is_resisted_by_its_check(dice, edge):
    sheet = at_table()
    sheet.act(conditions.inflict, entry(sheet, Condition, "Drunk"), 2, dice=dice)
    assert sheet.throw("CHA").edge == edge


def test_a_pack_writes_its_own_names_for_the_scores():
    sheet = at_table(b"""
        [rules.scores]
        name_rea = "Noggin"
        name_wil = "Vibe"
        name_com = "Scrap"
        grt_formula = "Noggin + Vibe"
        rest_formula = "d6 + dVibe + level"
        [[scores.classes]]
        name = "Noggin Knocker"
        formula = "maxNoggin + scrap + 2"
        bonuses = { Vibe = 1 }
        effects = ["-1 Scrap checks"]
        [[scores.opponents]]
        name = "Cat"
        Scrap = "d8+1"
        damage = "d4 + dScrap"
    """)
    calling = entry(sheet, Calling, "Noggin Knocker")
    cat = entry(sheet, Opponent, "Cat")
    assert (calling.formula, calling.effects_text()) == ("REA + COM + 2", "WIL +1; COM checks −1")
    assert (cat.com, cat.effects_text(), cat.damage) == (8, "COM +1", "d4 + dCOM")
    assert pools.max_grt(SALVAGER.but(calling=None), sheet.scene().rules(sheet.who)).working.startswith("maxNoggin")
    assert str(rest.rest_roll(sheet.fighter)) == "1d6+1d6+1"


def test_a_pack_is_written_back_as_it_was_read():
    pack = read_pack(PACK, "Published")
    assert read_pack(write_pack(pack), "").content == pack.content


@pytest.mark.parametrize(
    ("field", "cause"),
    [
        ('advantage = "dodg"', "did you mean dodge"),
        ("bonuses = { LUCK = 1 }", "LUCK"),
        ('heals = "dLUCK"', "no score 'LUCK'"),
        ('cost = "lots"', "Cannot read 'lots'"),
        ("cost = -1", "from 0 to 99"),
        ('choices = [{ powers = ["Breech"] }]', "did you mean Breach"),
        ('effects = [{ to = "MOV", bonnus = 1 }]', "did you mean bonus"),
    ],
)
def test_a_slip_is_named(field, cause):
    with pytest.raises(Refusal, match=cause):
        read_pack(f'[[scores.powers]]\nname = "Slip"\n{field}'.encode(), "Slips")


@pytest.mark.parametrize("level", [1, 5, 20])
def test_every_archetype_is_legal_and_armed_with_its_best_die_where_it_says(level):
    scene = Table(*bundled_packs().values()).scene()
    assert len(scene.catalog(Archetype)) >= 6
    for seed, archetype in enumerate(scene.catalog(Archetype)):
        who = generate(GAME.create(identity(1), "", level), scene, Random(seed), archetype)
        assert scene.problems(who) == () and who.weapons and who.goals
        assert stats.base_die(who, archetype.best[0]) == 12
        assert len({each.name for each in who.abilities if each.chosen}) >= {1: 0, 5: 3, 20: 6}[level]


def test_another_kit_takes_the_place_of_the_first():
    scene = Table(*bundled_packs().values()).scene()
    first, second = (named(scene.catalog(Kit), name) for name in ("Scout's pack", "Siege rig"))
    who = take_kit(take_kit(SALVAGER, scene, first), scene, second)
    assert (GAME.weapons(who), who.armor.name, who.gear) == (["Cutting torch", "Piston gauntlet"], "Siege plate", ())


def test_the_examples_in_the_manual_are_packs():
    page = (ROOT / "docs" / "reference" / "effects.md").read_text("utf-8")
    examples = re.findall(r"```toml\n(.*?)```", page, re.DOTALL)
    assert examples and all(read_pack(each.encode(), "Manual").content for each in examples)


def test_an_opponent_can_ask_no_choice():
    with pytest.raises(Refusal, match="can ask none"):
        parse(Opponent, {"name": "Foe", "choices": [{"options": ["+1 COM", "+1 MOV"]}]})


def test_every_starter_class_has_a_real_choice_at_every_second_level_whatever_was_picked_before():
    scene = Table(*bundled_packs().values()).scene()
    for seed, archetype in enumerate(scene.catalog(Archetype) * 4):
        who = generate(GAME.create(identity(1), "", 20), scene, Random(seed), archetype)
        for level in range(2, 21, 2):
            (asked,) = (each for each in sources.choices(who.but(level=level)) if each.choice.level == level)
            assert len(asked.options()) >= 2, (who.calling.name, level)


def test_every_starter_power_does_something_and_all_starter_gear_has_a_price():
    scene = Table(*bundled_packs().values()).scene()
    idle = [each.name for each in scene.catalog(Power) if not wording.changes(each.but(uses=0, level=0))]
    unpriced = [each.name for model in (Weapon, Armor, Gear) for each in scene.catalog(model) if not each.price]
    assert (idle, unpriced) == ([], [])


def test_an_edited_kit_weapon_stays_when_the_kit_is_changed():
    scene = Table(*bundled_packs().values()).scene()
    first, second = (named(scene.catalog(Kit), name) for name in ("Scout's pack", "Siege rig"))
    who = take_kit(SALVAGER, scene, first)
    rifle = next(each for each in who.inventory if each.name == "Coil rifle")
    who = take_kit(gear.change_entry(who, scene, rifle.id, rifle.entry.but(damage="1d12")), scene, second)
    assert GAME.weapons(who) == ["Cutting torch", "Coil rifle", "Piston gauntlet"]
