import pytest

from gritdesk.files.pack_file import entry_data
from gritdesk.render.terminal import sheet_text
from gritdesk_rules.actions.abilities import grant
from gritdesk_rules.actions.gear import take_up
from gritdesk_rules.actions.party import end_fight
from gritdesk_rules.combat.context import Style as Tactics
from gritdesk_rules.content.references import check_references
from gritdesk_rules.games.dicepool.character import Foe
from gritdesk_rules.games.dicepool.combat import checks, odds, play, spells, turns
from gritdesk_rules.games.dicepool.combat.clash import Clash, clash_sides, fight
from gritdesk_rules.games.dicepool.content import Gear, Spell, Style, Technique
from gritdesk_rules.games.dicepool.game import GAME
from gritdesk_rules.games.dicepool.samples import soldier
from gritdesk_rules.games.dicepool.settings import Setting
from gritdesk_rules.model.base import parse
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.model.ruleset import Ruleset
from gritdesk_rules.sheet.assembly import sheet_of
from tests.support.campaign import Campaign
from tests.support.fight import Fight
from tests.support.table import Table

BOLT = Spell(name="Bolt", cost=1, check="Strength + Constitution", damage=4, uses=1)
WARD = Spell(name="Ward", cost=2, effects=["+2 DR"])


def caster(*known):
    table = Table(hero := soldier().but(foe=Foe(name="Bandit", pool=4, weapon=6, armor=6)))
    for each in known:
        hero = table.do(hero, grant, each)
    return table, hero


def test_an_attack_spell_is_paid_first_and_stands_in_for_the_weapon():
    table, hero = caster(BOLT)
    table.do(hero, take_up, Gear(name="Keen", die=4, effects=["+3 attack"]))
    hero = table.do(hero, fight, Clash(their_net=0, with_foe=True, spell="Bolt"), dice=[(4, 2, 2, 2), 6])
    assert "Excess: Margin 1 + Bolt 4 = 5." in table.log
    assert (hero.exhaustion, hero.foe.exhaustion, hero.die_of("weapon")) == (1, 3, 4)
    with pytest.raises(Refusal, match="no uses left"):
        table.do(hero, fight, Clash(spell="Bolt"))
    assert table.do(hero, play.recover, play.Rest.NIGHT).abilities[-1].spent == 0


def test_the_odds_count_a_spells_cost_and_damage():
    table, hero = caster(BOLT)
    own, other = clash_sides(hero, table.scene(), Clash(their_net=3, with_foe=True, spell="Bolt"))
    assert odds.attack_outcomes(own, other, Ruleset())["exhaustion 3"] == pytest.approx(1 / 2**4)


def test_a_lasting_spell_holds_for_the_fight_and_is_not_paid_twice():
    table, hero = caster(WARD)
    hero = table.do(hero, spells.cast, "Ward")
    assert clash_sides(hero, table.scene(), Clash(False))[0].stance.edges.dr == (("Ward", 2),)
    with pytest.raises(Refusal, match="Ward is active already"):
        table.do(hero, spells.cast, "Ward")
    hero = table.do(hero, end_fight)
    assert (hero.exhaustion, hero.conditions) == (2, ())


def test_a_failed_check_costs_the_spell_and_gives_nothing():
    table, hero = caster(WARD.but(check="Strength + Agility"))
    hero = table.do(hero, spells.cast, "Ward", checks.fixed_need(2), dice=[(4, 2, 2)])
    assert (hero.exhaustion, hero.conditions, table.entries[0].headline) == (2, (), "Net 1: failure")


def test_a_spell_above_the_level_is_set_aside():
    table, hero = caster(WARD.but(level=9))
    with pytest.raises(Refusal, match="needs level 9"):
        table.do(hero, spells.cast, "Ward")


def test_spells_are_cast_in_an_encounter_for_an_action_each():
    encounter = Fight("dicepool", [caster(BOLT, WARD)[1]])
    (ann,) = encounter.members
    encounter.go(ann)
    encounter.act(turns.make_move, turns.Move("#1", spell="Bolt"), dice=[(4, 2, 2, 2), (2, 2, 2, 2)])
    assert encounter.seat().exhaustion == 4
    encounter.act(turns.cast, "Ward")
    assert (encounter[ann].exhaustion, encounter[ann].abilities[-2].spent, encounter.seat(ann).actions) == (3, 1, 2)


@pytest.mark.parametrize("spell", [BOLT.but(damage="9", uses=2), Spell(name="Ward", effects=["+3 attack"], uses=1)])
def test_sensible_tactics_cast_a_users_own_spell_and_count_its_uses(spell):
    def forecast(*known, style=Tactics.SENSIBLE):
        campaign = Campaign("dicepool", [caster(*known)[1]])
        return campaign.add(GAME.referee.opponent(name="Knight", pool=5, weapon=10, armor=12)).forecast(
            200, style=style
        )

    with_it = forecast(spell)
    assert with_it.wins > forecast().wins + 40
    assert 0 < next(count for cost, count in with_it.spent.items() if cost.key == "uses") <= 200 * spell.uses
    assert forecast(spell, style=Tactics.PLAIN).wins == forecast(style=Tactics.PLAIN).wins


def test_a_spell_is_printed_with_its_cost_roll_and_uses():
    table, hero = caster(BOLT, WARD)
    text = " ".join(sheet_text(sheet_of(hero, table.scene())).split())
    assert "Bolt 1 1 of 1 Strength + Constitution · an attack that adds 4" in text
    assert "Your DR is 2 higher." in text


def test_a_spell_is_read_as_people_write_it():
    spell = parse(
        Spell, entry_data(Spell, {"name": "A", "cost": "2 exhaustion", "damage": "W8", "check": "magic+wisdom"})
    )
    assert (spell.cost, spells.damage_of(spell, Ruleset()), spell.check) == (2, 2, "Wisdom + Magic")
    with pytest.raises(Refusal, match="damage: should be a number"):
        parse(Spell, {"name": "A", "damage": "3d6"})


@pytest.mark.parametrize(
    "entry",
    [
        Technique(name="A", pairs=["Magic + Psi"]),
        Style(name="A", pair="Magic + Psi"),
        Spell(name="A", check="Magic + Psi"),
    ],
)
def test_a_pair_from_two_settings_is_refused(entry):
    def check(*settings):
        check_references(entry, lambda model: settings if model is Setting else (), GAME.content_types)

    check(Setting(name="Both", essences=["Magic", "Psi"]))
    with pytest.raises(Refusal, match=r"Magic \+ Psi mixes the attributes of two settings"):
        check(Setting(name="Old", essences=["Magic"]), Setting(name="New", essences=["Psi"]))
