"""Text from a book becomes entries, and only what is certain becomes a rule."""

from random import Random

import pytest

from gritdesk.files.pack_file import bundled_packs
from gritdesk_rules.content.drafts import finished
from gritdesk_rules.content.pasted.reading import read_pasted
from gritdesk_rules.games.registry import games
from gritdesk_rules.model.errors import Refusal
from tests.support.book import TIDEWARDEN
from tests.support.table import Table

SCENE = Table(*bundled_packs().values()).scene()


def drafts(text, kind):
    models = games()[kind.partition(".")[0]].content_types
    return read_pasted(text, next(each for each in models if each.kind == kind), SCENE.catalog, models)


def entries(text, kind):
    return [each.entry for draft in drafts(text, kind) for each in finished(draft)]


def changes(entry):
    return [(each.to, each.bonus or each.dice or each.edge or f"{each.per_level} a level") for each in entry.effects]


def test_a_class_takes_the_powers_beneath_it():
    lash, legs, undertow, breath, swell, calling = entries(TIDEWARDEN, "scores.classes")
    assert (calling.name, calling.formula) == ("Tidewarden", "MOV + WIL")
    assert calling.powers == ("Brine lash", "Sea legs", "Undertow", "Second breath", "Read the swell")
    assert "They are patient, and they are seldom dry.\nGRT: maxMOV + maxWIL" in calling.description
    assert (lash.type, lash.cost, lash.check, lash.damage) == ("standard", 3, "attack", "dCOM + 2")
    assert [(each.condition, each.x) for each in lash.tags] == [("Bleed", 1)]
    assert lash.description == (
        "Burn 3 GRT and roll COM/attack; a whip of salt water inflicts dCOM +2 damage, with the tag bleed 1."
    )
    assert (legs.type, changes(legs)) == ("permanent", [("climb", "advantage"), ("dodge", 1)])
    assert (undertow.cost, undertow.check, undertow.damage, undertow.effects) == (4, "7+ resist world", "2d6", ())
    assert (breath.type, breath.uses, breath.heals) == ("free", 1, "d8 + level")
    assert (swell.cost, swell.lasts, changes(swell)) == (2, "next roll", [("perceive", "+1d4")])


def test_the_words_that_were_understood_are_given_by_field():
    lash = drafts(TIDEWARDEN, "scores.classes")[0].data["powers"][0]
    assert lash.understood["cost"] == ("Burn 3 GRT",)
    assert lash.understood["damage"] == ("dCOM +2 damage",)


@pytest.mark.parametrize(
    "as_copied",
    [
        lambda text: text.replace("\n", "\r\n"),
        lambda text: "\ufeff" + text.replace(" ", "\xa0"),
        lambda text: text.replace("\n", "  \n\n"),
        lambda text: text.replace("pa-\n", "pa\xad\n"),
    ],
)
def test_the_way_it_was_copied_changes_no_rule(as_copied):
    def rules(text):
        return [each.model_dump(exclude={"description"}) for each in entries(text, "scores.classes")]

    assert rules(as_copied(TIDEWARDEN)) == rules(TIDEWARDEN)


def test_levels_and_picks_become_choices():
    text = (
        "Lampwright\nThey carry the light.\nKindle (free)\nYou light a lamp.\nLevel 2\nFlare (standard)\nIt blinds.\n"
        "Level 3: choose two\n• Wick (passive) – You gain +1 REA.\n"
        "• Oil (passive) – Slow to burn.\n• Glass (passive) – Clear."
    )
    calling = entries(text, "scores.classes")[-1]
    assert calling.powers == ("Kindle",)
    assert [(each.level, each.pick, each.grants) for each in calling.choices] == [
        (2, 1, ("Flare",)),
        (3, 2, ("Wick", "Oil", "Glass")),
    ]


@pytest.mark.parametrize(
    "sentence",
    [
        "If you are underwater, you gain +2 to MOV/dodge.",
        "Your allies gain +2 to MOV/dodge.",
        "You gain +2 to MOV/dodge against machines.",
        "You gain +2 to MOV/dodge in the dark.",
        "Your target has disadvantage on COM/attack.",
        "You gain +1 REA or +1 WIL.",
        "You gain +2 to juggling.",
        "You gain +2 to MOV/dodge for one hour.",
    ],
)
def test_nothing_uncertain_becomes_an_effect(sentence):
    (power,) = entries(f"Knack (permanent)\n{sentence}", "scores.powers")
    assert (power.effects, power.description) == ((), sentence)


def test_a_used_power_has_an_effect_only_if_the_text_says_how_long():
    vague, timed = entries(
        "Haste (free)\nYou gain +2 to dodge.\nGuard (free)\nYou gain +2 to dodge this round.", "scores.powers"
    )
    assert (changes(vague), changes(timed), timed.lasts) == ([], [("dodge", 2)], "this round")


def test_two_different_costs_leave_the_cost_open():
    (power,) = entries("Surge (free)\nBurn 3 GRT to jump. Burn 6 GRT to fly.", "scores.powers")
    assert power.cost == 0


def test_a_bonus_of_the_level_is_no_damage_of_its_own():
    (power,) = entries("Fury (permanent)\nYou gain +your level to damage. You gain +d4 damage.", "scores.powers")
    assert (power.damage, changes(power)) == ("", [("damage", "1 a level"), ("damage", "+1d4")])


def test_a_condition_is_resisted_as_its_text_says():
    text = "• Rustlung – They must make a 7+ WIL/resist world check or cough.\n• Glare – It stings."
    rustlung, glare = entries(text, "scores.conditions")
    assert (rustlung.resist, rustlung.difficulty, glare.name, glare.resist) == ("resist world", 7, "Glare", "")


@pytest.mark.parametrize(
    "table",
    [
        "Weapon\tDamage\tRange\tTags\tCost\nArc pike\td10+1\tnear\tstun 2\t1,200\nGaff\td6\tclose\t\t15",
        "| Weapon | Damage | Range | Tags | Cost |\n|---|---|---|---|---|\n"
        "| Arc pike | d10+1 | near | stun 2 | 1,200 |\n| Gaff | d6 | close | – | 15 |",
        "Weapon Damage Range Tags Cost\nArc pike d10+1 near stun 2 1,200\nGaff d6 close 15",
    ],
)
def test_rows_of_a_weapon_table(table):
    pike, gaff = entries(table, "scores.weapons")
    assert (pike.name, pike.damage, pike.range, pike.price) == ("Arc pike", "1d10+1", "near", 1200)
    assert [(each.condition, each.x) for each in pike.tags] == [("Stun", 2)]
    assert (gaff.name, gaff.damage, gaff.tags, gaff.price) == ("Gaff", "1d6", (), 15)


def test_a_column_that_is_no_rule_is_kept_as_a_detail():
    (pike,) = entries("Weapon\tDamage\tStratum\nArc pike\td10\tClank", "scores.weapons")
    assert (pike.details, pike.description) == ({"Stratum": "Clank"}, "Damage: d10\nStratum: Clank")


def test_other_games_read_their_own_fields():
    (spell,) = entries("Ember dart (spell, level 3)\nTwice per night, it deals 2d4 damage.", "storygame.talents")
    assert (spell.type, spell.level, spell.uses, spell.damage) == ("spell", 3, 2, "2d4")
    (sabre,) = entries("Item\tDie\tPrice\nSabre\td8\t25 gold", "dicepool.gear")
    assert (sabre.die, sabre.price) == (8, 25)


@pytest.mark.parametrize(
    ("text", "cause"), [(" \n", "Paste some text"), ("a" * 100_001, "100,000"), ("A (free)\n" * 201, "200")]
)
def test_too_little_or_too_much_is_refused(text, cause):
    with pytest.raises(Refusal, match=cause):
        drafts(text, "scores.powers")


@pytest.mark.parametrize("seed", range(20))
def test_no_word_of_shuffled_text_is_lost(seed):
    lines = [each for each in TIDEWARDEN.replace("pa-\n", "pa").replace("ﬂ", "fl").splitlines() if each != "41"]
    Random(seed).shuffle(lines)
    found = drafts("\n".join(lines), "scores.powers")
    kept = " ".join(f"{each.name} ({each.data.get('type')}) {each.data['description']}" for each in found).lower()
    words = {word.strip(".,:;–") for line in lines for word in line.lower().split() if not word[0].isdigit()}
    assert [word for word in words if word not in kept] == []


def test_names_that_run_into_their_text_begin_entries():
    text = (
        "Shield Wall\nOnce per game night, take a blow for a friend.\n\n"
        "Low Blow (Level 3). Your attacks deal +1d6 damage.\n\n"
        "Iron Will: +2 to Ward saves.\nLight Feet: You gain +1 DEF.\nDrawback: You squeak."
    )
    wall, blow, will, feet = entries(text, "storygame.talents")
    assert (wall.uses, blow.level, changes(blow)) == (1, 3, [("damage", "+1d6")])
    assert (changes(will), changes(feet)) == ([("Ward", 2)], [("DEF", 1)])
    assert feet.description == "You gain +1 DEF.\nDrawback: You squeak."
    gun, cudgel = entries("Harpoon gun. Deals 2d6 damage.\nIt kicks. Hard.\nCudgel. Costs 3 credits.", "scores.weapons")
    assert (gun.name, gun.damage, cudgel.name, cudgel.price) == ("Harpoon gun", "2d6", "Cudgel", 3)


def test_a_short_sentence_is_no_name():
    (power,) = entries("Overcharge (standard)\nBig bang. It hurts.\n\nOuch. That stings.", "scores.powers")
    assert power.description == "Big bang. It hurts.\nOuch. That stings."


def test_a_talents_bonus_is_not_its_classs():
    text = "Knave\nA quick hand.\nPlot Die: d8\nTalents\nNimble: +1 DEF.\nVanish: Twice per night, you are gone."
    nimble, vanish, knave = entries(text, "storygame.classes")
    assert (knave.plot_die, knave.effects, changes(nimble), vanish.uses) == (8, (), [("DEF", 1)], 2)


def test_a_running_head_is_no_entry():
    text = "1. Glide (free) – You float\n47\nTHE STILL BOOK\ndown.\nTHE STILL BOOK\n48\n2. Hush (free) – Quiet."
    assert [(each.name, each.description) for each in entries(text, "scores.powers")] == [
        ("Glide", "You float down."),
        ("Hush", "Quiet."),
    ]


def test_a_bonus_for_a_while_does_not_hold_for_good():
    (cry,) = entries("Cry (2 uses)\nYou gain +2 to attacks until the fight ends.", "storygame.talents")
    assert (cry.effects, cry.lasts, [each.key for each in cry.gives]) == ((), "this fight", ["attack +2"])
    (guard,) = entries("Guard\nOnce per night. You gain +2 DEF.", "storygame.talents")
    assert (guard.effects, guard.gives) == ((), ())
    (read,) = entries("Read (free) – Burn 2 GRT to gain advantage on your next CHA check.", "scores.powers")
    assert (read.lasts, changes(read)) == ("next roll", [("CHA checks", "advantage")])


def test_a_check_that_others_must_make_is_not_given_to_the_user():
    text = (
        "Well (standard) – Roll REA. All must make a 7+ MOV/dodge check or take 2d6 damage.\n"
        "Dust (standard) – A foe must make a 6+ WIL/resist world check or sneeze."
    )
    assert [each.check for each in entries(text, "scores.powers")] == ["REA", ""]


def test_the_dice_pools_pairs_points_and_dice_are_read():
    (folk,) = entries("Stonekin\nSlow to anger. Stonekin gain +1 Constitution.", "dicepool.folks")
    assert (folk.bonuses, folk.effects) == ({"Constitution": 1}, ())
    text = "Wrestling (Strength + Constitution)\nGrab and hold.\n\nArchery\nAttributes: Agility + Instinct"
    assert [(each.pairs, each.check) for each in entries(text, "dicepool.techniques")] == [
        (("Strength + Constitution",), ""),
        (("Agility + Instinct",), ""),
    ]
    text = (
        "Lash\nCost: 2 exhaustion\nRoll Intelligence + Willpower. It hits like a d8 weapon.\n\n"
        "Stoneskin (1 exhaustion): You gain +1 die on defence until the fight ends."
    )
    lash, skin = entries(text, "dicepool.spells")
    assert (lash.cost, lash.check, lash.damage) == (2, "Intelligence + Willpower", "d8")
    assert changes(skin) == [("defence dice", 1)]


@pytest.mark.parametrize("text", ["Armor\tDie\tPrice\nScale\td10\t1,200", "Scale (armor, d10, 1,200 gold)"])
def test_armor_does_not_become_a_weapon(text):
    (scale,) = entries(text, "dicepool.gear")
    assert (scale.type, scale.die, scale.price) == ("armor", 10, 1200)


def test_reach_prices_and_ignored_faces_are_read():
    (sling,) = entries("Weapon\tDamage\tType\nSling\t1d4\tranged", "storygame.weapons")
    (mail,) = entries("Ring mail (DEF +3, 30 gp)", "storygame.armor")
    (revolver,) = entries(".38 Revolver 1d10 $25", "horror.gear")
    (exorcist,) = entries("Exorcist\nIgnores 1s and 2s.", "horror.classes")
    assert (sling.reach, changes(mail), mail.price) == ("ranged", [("DEF", 3)], 30)
    assert (revolver.name, revolver.damage, revolver.price, exorcist.ignores) == (".38 Revolver", "1d10", 25, 2)


@pytest.mark.parametrize(
    "table",
    [
        "Level Plot Armor Resist React Ward Attack\n1st 6 7 12 8 +0\n3rd 11 8 13 9 +1",
        "| Level | XP | Plot Armor | Resist | React | Ward | Attack |\n|---|---|---|---|---|---|---|\n"
        "| 1 | 0 | 6 | 7 | 12 | 8 | 0 |\n| 3 | 2,000 | 11 | 8 | 13 | 9 | +1 |",
    ],
)
def test_a_class_table_gives_the_numbers_of_each_level(table):
    nimble, knave = entries(f"Knave\nA quick hand.\n{table}\nNimble: +1 DEF.", "storygame.classes")
    assert [tuple(each.model_dump().values()) for each in knave.levels] == [(1, 7, 12, 8, 6, 0), (3, 8, 13, 9, 11, 1)]
    assert (nimble.name, knave.description) == ("Nimble", f"A quick hand.\n{table}")
