from gritdesk_rules.actions import conditions
from gritdesk_rules.combat.context import Style
from gritdesk_rules.content.effects import Effect
from gritdesk_rules.games.storygame.combat.tactics import GRIT, PLOT_ARMOR, USES
from gritdesk_rules.games.storygame.content import Opponent, Talent
from gritdesk_rules.games.storygame.samples import samples
from tests.support.bestiary import levels_without_a_choice, mislabelled
from tests.support.campaign import Campaign
from tests.support.fight import Fight
from tests.support.storygame import knowing

KNIGHT, BURGLAR = samples()
SACK = Opponent(name="Sack", rating=10, damage="0", plot_armor=40)


def both(members, opponent, count=1, fights=100):
    table = Campaign("storygame", members).add(opponent, count)
    return table.forecast(fights, style=Style.SENSIBLE), table.forecast(fights, style=Style.PLAIN)


def test_a_players_own_spell_is_cast_and_counted():
    sensible, plain = both([knowing(BURGLAR, Talent(name="Mine", type="spell", uses=2, damage="6d6"))], SACK)
    assert sensible.mean_rounds < plain.mean_rounds / 2
    assert (round(sensible.costs[USES]), plain.costs[USES], plain.costs[GRIT]) == (2, 0, 0)
    assert sensible.costs[GRIT] > 0.5


def test_an_opponent_uses_its_special_attack_where_that_hurts_more():
    curser = SACK.but(damage="1", save="Ward", save_damage="4d6", magical=True)
    sensible, plain = both([KNIGHT], curser)
    assert sensible.losses > 80 and plain.wins > 95
    assert sensible.costs[PLOT_ARMOR] > 15


def test_a_condition_that_lasts_the_fight_is_started_and_a_fallen_friend_is_woken():
    rage = Talent(name="Rage", uses=1, lasts="this fight", gives=["+20 damage"])
    sensible, plain = both([knowing(BURGLAR, rage)], SACK)
    assert sensible.mean_rounds < 5 and plain.mean_rounds > 15
    healer = knowing(BURGLAR, Talent(name="Salts", uses=1, does="mend"))
    sensible, plain = both([healer, KNIGHT.but(fate="unconscious")], SACK)
    assert sensible.mean_rounds < plain.mean_rounds / 2


def test_a_condition_runs_out_during_a_forecast():
    def rounds(lasts, left):
        table = Campaign("storygame", [BURGLAR]).add(SACK.but(plot_armor=100))
        table.do(BURGLAR, conditions.adjust, Effect(to="damage", bonus=20), "GM", lasts, left)
        return table.forecast(40).mean_rounds

    assert rounds("this fight", 0) < 10 and 20 < rounds("rounds", 2) < 38


def test_a_foes_default_target_is_the_weakest_member_and_the_partys_the_weakest_foe():
    fight = Fight("storygame", [KNIGHT, BURGLAR], count=2)
    fight.act(lambda party, scene: fight.referee.change_seat(party, scene, "#2", lost=1))
    targets = [
        fight.referee.default_target(fight[fight.party], fight.scene(), fight.seat(each)) for each in ("#1", KNIGHT)
    ]
    assert targets == [BURGLAR.id, "#2"]


def test_every_level_has_a_choice_of_opponents_whose_labels_hold():
    assert (levels_without_a_choice("storygame"), mislabelled("storygame")) == ([], [])
