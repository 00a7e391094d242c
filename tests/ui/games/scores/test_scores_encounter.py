from gritdesk.files.pack_file import read_pack
from gritdesk.library.session import Request
from gritdesk_rules.combat.plans import plans_of
from tests.support.encounter_steps import begin, prepare


def add_a_squad(app):
    app.click("Add opponents", "Mobs")
    app.pick("Mob size", "2: Squad")
    app.pick("Mob training", "2: Grunt")
    assert "A mob of 6–11. Training: Grunt." in app.text()
    app.click("Add")


def test_a_mob_is_rolled_in_the_bestiary_of_a_prepared_encounter(samples):
    app = samples
    prepare(app, ["The Marshal"])
    app.click("Add opponents", "Mobs")
    rolled = set()
    for _ in range(8):
        app.click("Roll on the tables")
        rolled.add(app.find("Mob size").value())
    size = app.find("Mob size").value()
    app.click("Add")
    assert len(rolled) > 1 and plans_of(app.doc)[0].groups[0].opponent["name"] == size


def test_the_powers_of_the_one_acting_are_in_view(samples):
    app = samples
    begin(app, "scores", "The Marshal")
    add_a_squad(app)
    app.click("Roll initiative", "Face 8", "Face 2")
    power = app.find("Use Steady hand")
    assert power.text() == "Steady hand · free · 2 GRT" and "Advantage on attack" in power.property("tip")
    app.click("Use Steady hand")
    assert "GRT 29/31 · Steady hand" in app.find("Seat of The Marshal").look.note
    assert app.find("Attack, boost 0").working.startswith("To hit: d12, advantage (Steady hand)")


def test_treating_an_opponent_takes_the_action_of_the_one_acting(samples):
    app = samples
    begin(app, "scores", "The Marshal")
    add_a_squad(app)
    app.click("Roll initiative", "Face 2", "Face 8", "Seat of Squad")
    app.type("New condition", "Bleed 2")
    app.click("Treat Bleed")
    assert not app.all_named("Treat Bleed") and "standard action" in app.reason("Parry")


def test_a_score_dice_fight_with_a_mob_and_a_paper_seat(samples):
    app = samples
    begin(app, "scores", "The Marshal")
    add_a_squad(app)
    app.click("Add a paper seat")
    app.type("Player's name", "Cy")
    app.click("Add", "Roll initiative", "Face 8", "Face 2", "Confirm", "Attack, boost 3", "Face 4", "Face 7", "Face 9")
    assert app.find("Seat of Squad").look.note.startswith("HEA 39/48")
    app.type("New condition", "Bleed")
    assert app.find("HEA").look == (38, 48)


def test_next_turn_rolls_the_initiative_that_is_missing(samples):
    begin(samples, "scores", "The Marshal", "The Salvager")
    samples.click("Next turn", "Face 2", "Face 5")
    assert [samples.find(f"Seat of The {each}").look.mark for each in ("Salvager", "Marshal")] == ["▶ Acting", ""]
    samples.click("Next turn")
    assert samples.find("Seat of The Marshal").look.mark == "▶ Acting"


def test_an_opponent_rolls_a_check_and_has_its_initiative_corrected(samples):
    app = samples
    begin(app, "scores", "The Marshal")
    add_a_squad(app)
    app.click("Roll initiative", "Face 8", "Face 2", "Roll a check for the one picked")
    app.pick("Check", "WIL/perceive")
    app.click("Check, boost 0", "Face 6")
    assert "Squad: WIL/perceive" in app.log() and "Success" in app.log()
    app.type("Initiative", "11")
    assert "initiative 11" in app.find("Seat of Squad").look.note


def test_a_packs_names_for_the_scores_reach_the_bestiary_and_an_opponents_rolls(samples):
    app = samples
    pack = read_pack(b'[rules.scores]\nname_com = "Scrap"', "Critters")
    app.session.run(Request("Add", lambda scene: scene.put(pack)))
    begin(app, "scores", "The Marshal")
    app.click("Add opponents")
    app.type("Search the bestiary", "Corsair")
    assert "Scrap d12+1" in app.text() and "dScrap + 2" in app.text() and "COM" not in app.text()
    app.click("Add", "Roll initiative", "Face 2", "Face 8", "Attack, boost 0")
    app.workspace.desk.answer((0,))  # no boost to the dodge
    assert "Corsair captain: Scrap" in app.text()
