"""Talents that do something, conditions, and bonuses of dice."""

import icepool
import pytest

from gritdesk.files.pack_file import bundled_packs, read_pack
from gritdesk_rules.actions import conditions
from gritdesk_rules.content.effects import Effect
from gritdesk_rules.content.entries import named
from gritdesk_rules.games.storygame import stats
from gritdesk_rules.games.storygame.character import Wound
from gritdesk_rules.games.storygame.combat import play
from gritdesk_rules.games.storygame.combat.talents import use_talent
from gritdesk_rules.games.storygame.content import Gear, Opponent, Talent
from gritdesk_rules.games.storygame.samples import samples
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.model.ruleset import Ruleset
from tests.support.fight import Fight
from tests.support.storygame import carrying, knowing
from tests.support.table import Table

KNIGHT, BURGLAR = (each.but(grit=0) for each in samples())  # the knight: DEF +5, attack +3, Wisdom 11, level 3
STARTER = Table(*bundled_packs().values()).scene().catalog(Talent)


def with_talent(talent, friend=BURGLAR, **opponent):
    """The knight knows it, as his last."""
    knight = knowing(KNIGHT, named(STARTER, talent) if isinstance(talent, str) else talent)
    fight = Fight("storygame", [knight, friend], **opponent)
    fight.use = lambda *dice: fight.do(knight, use_talent, knight.abilities[-1].id, dice=dice)
    return fight


def test_no_starter_talent_only_writes_to_the_log():
    idle = [
        each.name
        for each in STARTER
        if not any((each.effects, each.damage, each.check, each.lasts, each.does, each.item))
    ]
    assert idle == []


def test_a_chorus_lifts_everyones_next_roll_and_no_other():
    fight = with_talent("Rousing chorus")
    fight.use()
    fight.refused(
        "active already", lambda party, scene: use_talent(fight[KNIGHT], scene, fight[KNIGHT].abilities[-1].id)
    )
    fight.do(BURGLAR, play.check_ability, "Wisdom", dice=[12])
    assert "Success." in fight.log and fight[BURGLAR].conditions == ()
    fight.do(BURGLAR, play.check_ability, "Wisdom", dice=[12])
    assert "Failure." in fight.log
    assert (stats.readied(fight[KNIGHT]).bonus.value, fight[KNIGHT].abilities[-1].uses_left) == (5, 1)


def test_laying_on_hands_wakes_a_friend_and_then_halves_their_wound():
    fight = with_talent("Lay on hands", BURGLAR.but(fate="unconscious", wounds=(Wound(duration=2), Wound(duration=7))))
    fight.use(0)
    assert fight[BURGLAR].fate == ""
    fight.use(0)
    assert [each.duration for each in fight[BURGLAR].wounds] == [2, 3]


def test_a_lullaby_takes_the_turns_of_three_lesser_foes_until_they_are_hurt():
    fight = with_talent("Lullaby", count=4, level=2, plot_armor=20)
    fight.act(fight.referee.add_opponents, Opponent(name="Equal", level=3))
    fight.use()
    waiting = fight.referee.waiting(fight[fight.party], fight.scene())
    assert [each.id for each in waiting if each.hostile] == ["#4", "#5"]
    fight.go(KNIGHT)
    fight.act(fight.referee.attack, "#1", dice=[15, 3])
    assert (fight.seat("#1").asleep, fight.seat("#2").asleep) == (False, True)


def test_a_challenge_decides_the_foes_target_for_one_turn():
    fight = with_talent("Deep pockets", count=2)
    fight.do(KNIGHT, use_talent, KNIGHT.abilities[0].id, dice=[1])
    fight.go("#2")
    assert fight.referee.opponent_of(fight.seat("#2")) == KNIGHT.id
    fight.act(fight.referee.next_turn)
    assert fight.referee.opponent_of(fight.seat("#2")) == ""
    assert fight.use().plain_items[-1].name == "Something small and stolen"


@pytest.mark.parametrize(("face", "works"), [(11, True), (12, False)])
def test_a_talent_pays_its_cost_and_works_only_on_its_check(face, works):
    fight = with_talent(Talent(name="Stone skin", cost=1, check="wisdom", lasts="this fight", gives=["+3 DEF"]))
    with pytest.raises(Refusal, match="costs 1 Grit, and The Hedge Knight has 0"):
        fight.use()
    fight.do(KNIGHT, lambda who, _: who.but(grit=1))
    who = fight.use(face)
    assert (who.grit, stats.defense(who, Ruleset()).value) == (0, 8 if works else 5)
    fight.act(fight.referee.end)
    assert fight[KNIGHT].conditions == ()


def test_a_check_takes_the_place_of_the_attack_roll():
    who = knowing(KNIGHT, Talent(name="Smite", check="Wisdom", damage="2d6")).but(readied="Smite")
    table = Table(who)
    assert play.attack_test(who, table.scene(), play.Foe(60)).chance == pytest.approx(0.55)
    table.do(who, play.attack, dice=[11, (3, 4)])
    assert table.entries[0].headline == "A hit, 7 damage"


def test_bonuses_of_dice_and_of_the_level_reach_the_roll_its_odds_and_its_text():
    who = carrying(KNIGHT, Gear(name="Charm", effects=["+d4 attack", "+level damage", "+d6 damage", "-d4 saves"]))
    table = Table(who)
    hits = icepool.map(lambda face, extra: face == 20 or (face > 1 and face + 3 + extra >= 15), icepool.d20, icepool.d4)
    assert play.attack_test(who, table.scene(), play.Foe(15)).chance == pytest.approx(float(hits.probability(True)))
    assert play.check_test(who, table.scene(), "Resist").chance == pytest.approx(8.5 / 20)
    assert stats.readied(who).text == "Longsword +3+1d4 · 1d8+1d6+3"
    table.do(who, play.attack, play.Foe(15), dice=[10, 2, 4, 5])
    assert "Rolled 10 + Longsword 3 + Charm 2 = 15" in table.log and "for 12 damage" in table.log


def test_an_adjustment_adds_to_a_number_or_sets_it_until_it_is_switched_off():
    table = Table(KNIGHT)
    for effect in (Effect(to="attack", bonus=2), Effect(to="DEF", set_to=0), Effect(to="Ward", set_to=15)):
        who = table.do(KNIGHT, conditions.adjust, effect, "GM")
    assert stats.readied(who).bonus.working == "own bonus 3 + GM 2 = 5"
    assert (stats.defense(who, Ruleset()).value, stats.save(who, Ruleset(), "Ward").value) == (0, 15)
    who = table.do(KNIGHT, conditions.switch_condition, who.conditions[1].id, False)
    assert stats.defense(who, Ruleset()).value == 5


@pytest.mark.parametrize(
    ("lines", "cause"),
    [
        ('gives = "+1 DEF"', "how long"),
        ('gives = "+1 Wart"\nlasts = "this fight"', "did you mean Ward"),
        ('damage = "d6"\ndoes = "mend"', "is an attack"),
        ('check = "Wisdon"', "did you mean Wisdom"),
    ],
)
def test_a_talent_that_could_not_work_is_refused(lines, cause):
    with pytest.raises(Refusal, match=cause):
        read_pack(f'[[storygame.talents]]\nname = "Odd"\n{lines}'.encode(), "odd")
