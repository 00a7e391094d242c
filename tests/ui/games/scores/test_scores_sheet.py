"""The Play sheet, by real clicks and keys."""

import pytest

from gritdesk_rules.games.scores.combat.fighters import fighter_of


@pytest.fixture
def salvager(samples):
    """COM d8, MOV d10, REA d12+1, WIL d6, CHA d6; HEA 18, GRT 23, DR 1."""
    samples.open("The Salvager", "Play")
    samples.use_my_dice()
    return samples


def pools(app):
    fighter = fighter_of(app.doc, app.session.scene())
    return fighter.hea, fighter.grt


def values(app):
    return [app.find(f"Roll {key}").look.value for key in ("COM", "MOV", "REA", "WIL", "CHA")]


def test_a_boost_burns_what_it_says_once(salvager):
    app = salvager
    app.pick("Boost", "+3")
    app.click("Roll REA")
    app.dice("4")
    assert (app.result(), pools(app)) == ("Total 8", (18, 20))
    assert "Enough for Difficult (7+)." in app.log()
    app.click("Roll REA")
    app.dice("4")
    assert (app.result(), pools(app)) == ("Total 5", (18, 20))


@pytest.mark.parametrize(("boost", "total", "left"), [("+3", "Total 5", 20), ("+3 on both dice", "Total 8", 17)])
def test_with_two_dice_only_those_that_were_chosen_are_boosted(salvager, boost, total, left):
    salvager.pick("Roll with", "advantage")
    salvager.pick("Boost", boost)
    salvager.click("Roll WIL")
    salvager.dice("2 5")
    assert (salvager.result(), pools(salvager)[1]) == (total, left)


def test_arrow_keys_on_a_score_roll_nothing(salvager):
    before = salvager.doc
    salvager.find("Roll MOV").setFocus()
    for key in ("Down", "Down", "Right", "Up"):
        salvager.keys(key)
    assert (salvager.doc, salvager.workspace.desk.pending, salvager.log()) == (before, None, "")


def test_a_chance_shows_only_once_the_target_is_known(salvager):
    app = salvager
    assert app.find("Roll WIL").chance_text() == ""
    app.type("They rolled", "6", enter=False)
    assert app.find("Roll WIL").chance_text() == "16.7%"
    app.pick("Boost", "+3")
    assert app.find("Roll WIL").chance_text() == "66.7%"
    app.click("Roll WIL")
    app.dice("3")
    assert app.result() == "6: success"


def test_a_named_check_is_in_its_scores_menu(salvager):
    salvager.click_corner("Roll REA")
    salvager.menu("use tech (d12+1, advantage)")
    salvager.dice("2 7")
    assert salvager.result() == "Total 8"


def test_an_unconscious_character_still_shows_their_scores(salvager):
    app = salvager
    app.type("Damage", "19")
    assert "Prone" in app.text() and values(app) == ["d8", "d10", "d12+1", "d6", "d6"]
    app.click("Roll REA")
    assert "The Salvager is prone." in app.text()
    app.click("Take a killing blow")
    assert app.doc.slain


def test_a_die_that_the_gm_sets_is_rolled_and_leaves_the_pool_alone(salvager):
    app = salvager
    app.adjust("Roll MOV", "d6", "Sprained")
    assert (values(app)[1], app.find("Dodge").look.value, pools(app)) == ("d6", "d6", (18, 23))
    app.click("Sprained")
    assert values(app)[1] == "d10"


def test_a_failed_dodge_asks_only_for_the_damage(salvager):
    app = salvager
    app.type("They rolled", "9", enter=False)
    app.click("Dodge")
    app.dice("9")
    assert "The attacker hits. For how much, before DR?" in app.text()
    app.type("Amount", 4)
    assert (app.result(), pools(app)) == ("Hit for 3", (15, 23))


def test_a_known_opponent_is_rolled_and_remembered(salvager):
    app = salvager
    app.click("Known opponent", "From the bestiary…")
    app.menu("Slag hound")
    assert (app.doc.opponent.com, app.doc.opponent.dr, app.doc.opponent.tags) == ("d12", 2, "Burn 1")
    assert app.find("Attack with Cutting torch").chance_text() == "43.8%"
    app.click("Dodge")
    app.dice("7", "3", "4")
    assert ([each.label for each in app.doc.conditions], pools(app)) == (["Burn 1"], (14, 23))
    app.type("Their MOV", "d7")
    assert "A score is one die of" in app.text() and app.doc.opponent.mov == "d10"
    app.click("Known opponent")
    assert app.find("Attack with Cutting torch").chance_text() == ""


def test_a_stowed_weapon_is_not_offered(salvager):
    salvager.equip("Cutting torch")
    assert not salvager.all_named("Attack with Cutting torch")


def test_a_healing_power_pays_and_rolls(salvager):
    app = salvager
    app.type("Damage", "11")
    app.click("Use: Foam patch", "+3 for 3 GRT: 4–9")
    app.dice("2")
    assert (app.result(), pools(app)) == ("HEA 8 → 13", (13, 17))
