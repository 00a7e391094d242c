import pytest

from gritdesk.library import managing
from gritdesk_rules.core.documents import Party
from gritdesk_rules.core.game import sample_id
from tests import pdfs


def begin(app, game, *names):
    party = Party(id=managing.new_id(), name="Us", members=[sample_id(name) for name in names])
    app.workspace.commands.create(managing.add("New party", party), "Encounter")
    app.click("My dice", f"Start an encounter of {app.session.games[game].name}")


def add_opponents(app, name, count=1):
    app.type("How many", count)
    app.click("Add opponent")
    app.menu("New opponent")
    app.type("Name", name)
    app.click("Save")


def test_a_hit_shows_on_the_sheet_is_one_step_and_survives_a_restart(samples, tmp_path):
    app = samples
    begin(app, "dicepool", "The Soldier", "The Duelist")
    add_opponents(app, "Thug", 2)
    app.click("Turn of Thug 2", "Seat of The Soldier", "Roll the move")
    app.dice("6666", "22222", "2")
    app.restart()
    assert "Thug 2 → The Soldier" in app.text() and "1 action left" in app.text()
    app.click("Hide from players")
    assert (app.find("Seat of Thug 1").look.note, app.find("Chances").chances) == ("", ())
    assert "4d6" not in app.log() + app.text() and "The Soldier takes 1 exhaustion." in app.log()
    app.click("Hide from players", "Tab: Print", "Members' sheets too", "Save PDF…")
    app.choose_file(tmp_path / "gm.pdf")
    (page,) = pdfs.page_texts(tmp_path / "gm.pdf")
    assert "Exhaustion 1 of 5" in page and "Agility + Wisdom 6d6" in page and "Thug 2" in page
    app.menu("Export the log")
    app.choose_file(tmp_path / "log.md")
    assert "## Thug 2 attacks The Soldier" in (tmp_path / "log.md").read_text("utf-8")
    app.open("The Soldier")
    assert (app.doc.exhaustion, app.doc.die_of("armor")) == (1, 8)
    app.click("Undo", "Undo", "Undo")
    assert (app.doc.exhaustion, app.doc.die_of("armor")) == (0, 10)


def test_a_score_dice_fight_with_a_mob_and_a_paper_seat(samples):
    app = samples
    begin(app, "scores", "The Marshal")
    app.pick("Mob size", "Squad")
    app.click("Add a mob", "Face 2", "Add a paper seat")
    app.type("Player's name", "Cy")
    app.click("Add", "Roll initiative", "Face 8", "Face 2", "Confirm", "Attack, boost 1", "Face 4", "Face 7", "Face 9")
    assert app.find("Seat of Grunt squad").look.note.startswith("HEA 39/48")
    app.click("Add condition")
    app.menu("Bleed")
    assert app.find("HEA").look == (38, 48)


def test_next_turn_rolls_the_initiative_that_is_missing(samples):
    begin(samples, "scores", "The Marshal", "The Salvager")
    samples.click("Next turn", "Face 2", "Face 5")
    assert [samples.find(f"Seat of The {each}").look.value for each in ("Salvager", "Marshal")] == ["▶ Acting", ""]
    samples.click("Next turn")
    assert samples.find("Seat of The Marshal").look.value == "▶ Acting"


def test_the_party_shows_key_numbers_and_rests_in_one_step(samples):
    app = samples
    begin(app, "dicepool", "The Soldier", "The Duelist", "The Hedge Knight")
    app.click("Tab: Party")
    for name in ("The Soldier", "The Duelist"):
        app.click("Exhaustion 2", within=app.find(f"Card of {name}"))

    def exhaustion():
        return [each.exhaustion for each in app.session.scene().members(app.doc)[:2]]

    assert "Agility + Wisdom\n4d6" in app.text() and "Resist" in app.text()
    app.click("Brief pause")
    assert exhaustion() == [1, 1]
    app.click("Undo")
    assert exhaustion() == [2, 2]


def test_horror_and_storygame_turns(samples):
    app = samples
    begin(app, "horror", "The Archivist")
    add_opponents(app, "Ghoul")
    app.click("Turn of Ghoul", "It hits", "Face 6", "Next turn", "Deal damage", "Face 8")
    assert [app.find(f"Seat of {each}").look.note[:10] for each in ("The Archivist", "Ghoul")] == [
        "Yellow 0/3",
        "2 of 10 HP",
    ]
    begin(app, "storygame", "The Burglar")
    add_opponents(app, "Ogre")
    app.click("Turn of Ogre", "Roll the d20", "Face 1", "Face 4")
    assert app.find("Seat of The Burglar").look.note == "Plot Armor 9/9 · 2 Grit · 1 wound"


def test_the_duel_is_worked_out_in_the_background_and_can_be_cancelled(samples, qtbot):
    samples.open("The Soldier", "Odds")
    samples.pick("Second", "The Duelist")
    qtbot.waitUntil(lambda: "Exact." in samples.text(), timeout=20_000)
    assert [each.label for each in samples.find("Duel").bars[0][1]] == [
        "The Soldier wins",
        "Stalemate",
        "The Duelist wins",
    ]
    for side in ("First to act", "Second"):
        samples.type(f"{side} dice", 40)
    samples.click("Cancel the duel")
    assert samples.find("Work it out") and "Exact." not in samples.text()


@pytest.mark.parametrize(
    ("name", "chart", "line"),
    [
        ("The Archivist", "State after each hit", "Hit 1: Green: 83.3%, Yellow: 16.7%"),
        ("The Marshal", "By boost", "d8: No boost 37.5%, Boost +3 75.0%, Boost +6 87.5%, Boost +9 87.5%"),
        ("The Burglar", "Defense by armor", "Leather armor: AR 8 80.0%, AR 10 70.0%"),
    ],
)
def test_charts(samples, name, chart, line):
    samples.open(name, "Odds")
    assert line in samples.find(chart).accessibleDescription()
