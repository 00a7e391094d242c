from random import Random

import pytest

from gritdesk.files.pack_file import bundled_packs, read_pack
from gritdesk_rules.actions import party as clock
from gritdesk_rules.actions.gear import change_entry, give_up
from gritdesk_rules.build.archetypes import generate, take_kit
from gritdesk_rules.build.levels import level_up
from gritdesk_rules.content.choices import asked
from gritdesk_rules.content.entries import named
from gritdesk_rules.games.storygame import stats
from gritdesk_rules.games.storygame.build import building
from gritdesk_rules.games.storygame.combat import play
from gritdesk_rules.games.storygame.combat.talents import use_talent
from gritdesk_rules.games.storygame.content import Archetype, Calling, Gear, Kit, Opponent, Talent, Weapon
from gritdesk_rules.games.storygame.game import GAME
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.model.ruleset import Ruleset
from tests.support.storygame import carrying, knowing
from tests.support.table import Table, identity

RULES = Ruleset()
KNIGHT = GAME.samples()[0].but(grit=0)  # DEF +5, attack +3, Resist 11, Plot Armor 17
EMPTY = GAME.create(identity(1), "Ann", 1)


def starter(*characters):
    return Table(*bundled_packs().values(), *characters)


def of_class(name, level=1):
    return EMPTY.but(level=level, calling=named(starter().scene().catalog(Calling), name))


def charmed(*effects):
    return carrying(KNIGHT, Gear(name="Charm", effects=effects))


@pytest.mark.parametrize("level", [1, 4, 5, 11, 20])
def test_every_archetype_is_finished_and_armed(level):
    scene = starter().scene()
    assert len(scene.catalog(Archetype)) >= len(scene.catalog(Calling)) == 6
    for archetype in scene.catalog(Archetype):
        made = generate(GAME.create(identity(1), "", level), scene, Random(level), archetype)
        assert (scene.problems(made), made.calling.name, made.typed) == ((), archetype.calling, {})
        assert made.ability_scores[made.calling.abilities[0]] == max(made.ability_scores.values())
        assert made.weapons and made.talents[0].name == archetype.talents[0]


def test_a_character_is_legal_and_armed_even_with_no_packs():
    scene = Table().scene()
    made = generate(GAME.create(identity(1), "", 6), scene, Random(1))
    assert list(GAME.weapons(made)) == ["Sword"] and not any(each.counts for each in scene.problems(made))


def test_the_opponents_stand_weakest_first():
    levels = [each.level for each in starter().scene().catalog(Opponent)]
    assert (levels[0], levels[-1]) == (1, 20) and levels == sorted(levels)


def test_the_checklist_notices_all_tens_and_no_weapon_without_making_them_illegal():
    problems = Table().scene().problems(KNIGHT.but(inventory=(), ability_scores={}))
    assert [(each.key, each.counts) for each in problems] == [("unrolled", False), ("unarmed", False)]


def test_abilities_are_rolled_in_order_and_can_be_moved():
    table = Table(who := of_class("Hedge witch"))
    dice = [(6, 6, 6, 1), (1, 1, 1, 1), (2, 3, 4, 5), (3, 3, 3, 3), (1, 2, 3, 4), (5, 5, 5, 2)]
    assert list(table.do(who, building.roll_abilities, 4, dice=dice).ability_scores.values()) == [18, 3, 12, 9, 9, 15]
    assert list(table.do(who, building.suit_to_class).ability_scores.values()) == [3, 12, 9, 18, 15, 9]
    with pytest.raises(Refusal, match="already"):
        table.do(who, building.suit_to_class)
    assert table.do(who, building.swap_abilities, "Strength", "Wisdom").ability_scores["Strength"] == 15


def test_effects_reach_every_number_and_show_in_its_working():
    who = charmed("+5 Dexterity", "+1 DEF", "+2 Ward", "-1 saves", "+3 Plot Armor", "+1 Grit a night")
    assert stats.defense(who, RULES).working == "Chain mail 4 + shield 1 + high Dexterity 1 + Charm 1 = 7"
    assert stats.save(who, RULES, "Ward").working == "Typed: 7 + Charm 2 − Charm 1 = 8"
    assert stats.max_plot_armor_of(who).working == "Typed: 17 + Charm 3 = 20"
    assert Table(who).do(who, clock.start_night).grit == 2


def test_effects_reach_the_odds_of_the_rolls_that_they_name():
    who = charmed("+2 Wisdom checks", "+1 checks", "+4 ranged")
    scene = Table().scene()
    assert [play.check_test(who, scene, name).chance for name in ("Wisdom", "Charisma")] == pytest.approx([0.7, 0.65])
    archer = carrying(who, Weapon(name="Bow", reach="ranged")).but(readied="Bow")
    assert [play.attack_test(each, scene, play.Foe(15)).chance for each in (who, archer)] == pytest.approx([0.45, 0.65])
    assert stats.readied(archer).damage.whole_text == "1d6"


def test_an_effect_adds_to_the_damage_of_the_attacks_that_it_names():
    table = Table(who := charmed({"to": "damage", "bonus": 2, "only_on": "melee"}))
    table.do(who, play.attack, play.Foe(10), dice=[15, 5])
    assert "rolled 5 + Charm 2 = 7" in table.log and stats.readied(who).damage.whole_text == "1d8+2"


def test_an_attack_with_uses_runs_out_until_the_next_game_night():
    table = Table(KNIGHT.but(readied="Mighty blow"))
    who = table.do(KNIGHT, play.attack, play.Foe(10), dice=[15, (8, 8)])
    assert "16 damage" in table.log and stats.readied(who).name == "Longsword"
    assert stats.readied(table.do(KNIGHT, clock.start_night)).name == "Mighty blow"


def test_a_talent_is_used_up():
    table = Table(KNIGHT)
    for _ in range(2):
        table.do(KNIGHT, use_talent, KNIGHT.abilities[0].id)
    with pytest.raises(Refusal, match="Challenge is used up"):
        table.do(KNIGHT, use_talent, KNIGHT.abilities[0].id)


def test_the_checklist_judges_talents():
    scene = starter().scene()
    talents = tuple(named(scene.catalog(Talent), name) for name in ("Backstab", "Bramble snare", "Witchfire"))
    broken = [each.text for each in scene.problems(knowing(of_class("Hedge witch"), *talents)) if each.counts]
    assert broken == [
        "That is 1 talent or spell too many for this level (assumed).",
        "Only another class can have Backstab.",
        "Bramble snare needs level 4.",
    ]


def test_a_granted_talent_is_free_and_goes_when_the_choice_changes():
    calling = Calling(name="Sage", choices=[{"grants": ["Witchfire", "Rebuke"]}])
    table = starter(who := EMPTY.but(calling=calling))
    (choice,) = asked(who, who.entries)
    for name in ("Witchfire", "Rebuke"):
        who = table.do(who, building.choose, choice.key, name)
        assert ([each.name for each in who.talents], building.picks_left(who, RULES)) == ([name], 2)


def test_a_level_brings_plot_armor_and_says_what_else():
    table = Table(who := of_class("Sellsword", 3).but(plot_armor=10))
    who = table.do(who, level_up)
    assert (stats.plot_armor(who), stats.max_plot_armor(who)) == (15, 23)
    assert {"You learn one more talent or spell.", "Sellsword: damage +1."} <= set(GAME.gains(who, table.scene()))


def test_another_kit_takes_the_place_of_the_first():
    scene = starter().scene()
    soldier, _, witch = scene.catalog(Kit)[:3]
    assert stats.defense(take_kit(EMPTY, scene, soldier), RULES).value == 5
    assert take_kit(take_kit(EMPTY, scene, soldier), scene, witch) == take_kit(EMPTY, scene, witch)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ('effects = ["+1 Wart"]', "did you mean Ward"),
        ("advantage = true", "no advantage"),
        ('classes = "Monk"', "Monk"),
    ],
)
def test_a_pack_that_names_what_the_game_lacks_is_refused(line, cause):
    with pytest.raises(Refusal, match=cause):
        read_pack(f'[[storygame.talents]]\nname = "Odd"\n{line}'.encode(), "odd")


def change(table, who, **fields):
    return table.do(who, lambda each, _: each.but(**fields))


def test_a_lower_level_sets_its_talents_aside_until_it_is_reached_again():
    catalog = starter().scene().catalog(Talent)
    names = ["Weapon master", "Mighty blow", "Hard to kill", "Stubborn"]
    table = starter(who := knowing(of_class("Sellsword", 7), *(named(catalog, each) for each in names)))
    low = change(table, who, level=1)
    assert [each.name for each in low.talents] == ["Mighty blow", "Hard to kill"]
    assert (stats.readied(low).bonus.value, stats.save(low, RULES, "Ward").value) == (2, 6)
    assert not [each for each in table.scene().problems(low) if each.kind == "illegal"]
    assert len(change(table, who, level=4).talents) == 3
    assert {each.name for each in change(table, who, level=7).talents} == set(names)
    assert table[who].set_aside == ()


def test_the_plot_armor_lost_stays_as_it_was_when_the_maximum_changes():
    table = Table(who := of_class("Sellsword", 5).but(plot_armor=27))
    assert stats.plot_armor(change(table, who, level=1)) == 7
    assert stats.plot_armor(change(table, who, level=6)) == 32


def test_giving_up_a_charm_and_taking_it_again_heals_nothing():
    table = Table(who := charmed("+3 Plot Armor"))
    table.do(who, play.take_damage, 19)
    assert (stats.plot_armor(change(table, who, inventory=())), table[who].fate) == (0, "")
    assert stats.plot_armor(change(table, who, inventory=who.inventory)) == 1


def test_a_weapons_effects_count_only_for_its_own_attacks():
    dagger = Weapon(name="Dagger", damage="1d4", effects=["+3 attack", "+2 damage", "+1 melee", "+1 DEF"])
    who = carrying(give_up(KNIGHT, None, dagger), dagger)
    assert [each.text for each in stats.attacks(who)] == [
        "Longsword +3 · 1d8",
        "Dagger +7 · 1d4+2",
        "Mighty blow +3 · 2d8",
    ]
    assert stats.defense(who, RULES).value == 6


def test_changing_kit_keeps_a_weapon_that_the_player_has_edited():
    scene = starter().scene()
    soldier, _, witch = scene.catalog(Kit)[:3]
    who = take_kit(EMPTY, scene, soldier)
    sword = who.inventory[0]
    who = take_kit(change_entry(who, scene, sword.id, sword.entry.but(bonus=2)), scene, witch)
    assert [(each.name, each.bonus) for each in who.weapons] == [("Longsword", 2), ("Quarterstaff", 0)]
    assert (who.armor, who.shield) == (None, None)


def test_what_a_class_simply_gives_comes_with_it_and_with_its_level():
    pack = read_pack(
        b'[[storygame.talents]]\nname = "Nimble"\n[[storygame.talents]]\nname = "Vanish"\n[[storygame.classes]]\n'
        b'name = "Knave"\nchoices = [{grants = ["Nimble"]}, {level = 2, grants = ["Vanish"]}]',
        "Knaves",
    )
    table = Table(pack, EMPTY)
    knave = named(table.scene().catalog(Calling), "Knave")

    def talents_after(**changes):
        return [each.name for each in table.do(EMPTY, lambda who, scene: who.but(**changes)).talents]

    assert knave.effects_text() == "Nimble; at level 2: Vanish"
    assert talents_after(calling=knave) == ["Nimble"]
    assert talents_after(level=2) == ["Nimble", "Vanish"]
    assert talents_after(level=1) == ["Nimble"]
    assert talents_after(calling=None) == []
    generated = GAME.randomize(EMPTY, Table(pack).scene(), Random(1))
    assert "Nimble" in [each.name for each in generated.talents]
