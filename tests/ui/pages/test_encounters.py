from functools import partial

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QWidget

from gritdesk.library import managing
from gritdesk.library.session import Request
from gritdesk_rules.actions.perform import on
from gritdesk_rules.combat.referee import running_encounter
from gritdesk_rules.combat.throwers import thrower
from gritdesk_rules.dice.questions import Roll
from gritdesk_rules.games.horror.combat.play import switch
from gritdesk_rules.games.interface import sample_id
from gritdesk_rules.games.scores.combat.turns import roll_initiative
from gritdesk_rules.model.documents import Party
from gritdesk_ui.pages.party.player_window import PlayerWindow
from tests.support import pdfs
from tests.support.cast import CAST, fight, with_condition
from tests.support.driver import settle
from tests.support.encounter_steps import add_opponents, add_party, begin
from tests.support.moves import ATTACK


def test_a_hit_shows_on_the_sheet_is_one_step_and_survives_a_restart(samples, tmp_path):
    app = samples
    begin(app, "dicepool", "The Soldier", "The Duelist")
    add_opponents(app, "Thug", 2)
    app.click("Turn of Thug 2", "Seat of The Soldier", "Roll the move")
    app.dice("6666", "22222")
    (wear,) = app.workspace.desk.offers.values()
    app.click(wear.options[1])
    app.restart()
    assert "Thug 2 → The Soldier" in app.text() and "1 action left" in app.text()
    assert "Thug 1 and Thug 2 join the encounter" in app.log()
    app.click("Tab: Print", "Members' sheets too", "Save PDF…")
    app.choose_file(tmp_path / "gm.pdf")
    (page,) = pdfs.page_texts(tmp_path / "gm.pdf")
    assert "Agility + Wisdom 6d6" in page and "Thug 2" not in page
    app.menu("Export the log")
    app.choose_file(tmp_path / "log.md")
    assert "## Thug 2 attacks The Soldier" in (tmp_path / "log.md").read_text("utf-8")
    app.open("The Soldier")
    assert (app.doc.exhaustion, app.doc.die_of("armor")) == (1, 8)
    app.click("Undo")
    app.open("The Soldier")
    assert (app.doc.exhaustion, app.doc.die_of("armor")) == (0, 10)


def order(app):
    seats = [each for each in app.window.findChildren(QWidget) if each.accessibleName().startswith("Seat of ")]
    return [each.look.name for each in sorted(filter(QWidget.isVisible, seats), key=QWidget.y)]


def choose_for_seat(app, name, entry):
    app.click(f"Seat of {name}", "More for the seat")
    app.menu(entry)


@pytest.mark.parametrize("game", CAST)
def test_a_seated_opponent_is_renamed_edited_annotated_and_given_a_condition(samples, game):
    app = samples
    begin(app, game, *CAST[game])
    add_opponents(app, "Thug", 2)
    choose_for_seat(app, "Thug 1", "Rename")
    app.type("Name", "Old Tom")
    app.click("Rename")
    choose_for_seat(app, "Old Tom", "Edit their numbers")
    app.type("Description", "Walks with a limp")
    app.click("Save")
    choose_for_seat(app, "Old Tom", "GM notes")
    app.type("GM notes", "Will surrender")
    app.click("Save")
    app.type("New condition", "Blinded")
    assert "Walks with a limp" in app.text() and "GM only: Will surrender" in app.text()
    assert "Blinded" in app.find("Seat of Old Tom").look.beside_bars
    app.click(
        "Remove Blinded" if app.session.games[game].referee.seats_have_sheets else "End Blinded", "Seat of Thug 2"
    )
    assert "Blinded" not in app.find("Seat of Old Tom").look.note and "surrender" not in app.text()


def test_seats_are_dragged_into_order_and_moved_by_keyboard(samples):
    app = samples
    begin(app, "dicepool", "The Soldier", "The Duelist")
    add_opponents(app, "Thug")
    seat = app.find("Seat of Thug")
    left = Qt.MouseButton.LeftButton
    above_all = QPoint(20, -2 * seat.height())
    QTest.mousePress(seat, left, pos=QPoint(20, 20))
    QTest.mouseMove(seat, above_all)
    QTest.mouseRelease(seat, left, pos=above_all)
    settle()
    assert order(app) == ["Thug", "The Soldier", "The Duelist"]
    app.activate()
    app.find("Seat of Thug").setFocus()
    app.keys("Alt+Down")
    assert order(app) == ["The Soldier", "Thug", "The Duelist"]
    app.keys("Alt+Down")
    assert order(app) == ["The Soldier", "The Duelist", "Thug"]


@pytest.mark.parametrize("game", CAST)
def test_the_player_window_follows_the_fight_and_the_gm_keeps_everything(samples, qtbot, game):
    app = samples
    fight(app, game)
    app.open("Us", "Encounter")
    app.click("Player window", "Player window")
    (window,) = (each for each in QApplication.topLevelWidgets() if isinstance(each, PlayerWindow))
    before = window.board.view
    picture = window.grab().toImage()
    app.click("Next turn")
    qtbot.waitUntil(lambda: window.board.view.acting != before.acting)
    assert window.grab().toImage() != picture
    assert any(map(str.isdigit, app.find(f"Seat of {before.order[-1].name}").look.note))


def answer_with_twos(app):
    """Gives the throwers whose dice were asked for."""
    throwers = set()
    while pending := app.workspace.desk.pending:
        if isinstance(pending.question, Roll):
            throwers.add(thrower(pending.question))
            app.dice(" ".join("2" * pending.question.count))
        else:
            app.workspace.desk.answer((0,))
    return throwers


@pytest.mark.parametrize("game", ["dicepool", "scores", "storygame"])
def test_players_roll_their_own_dice_and_their_log_has_their_attacks(samples, game):
    app = samples
    fight(app, game)
    app.open("Us", "Encounter")
    app.click("Whose dice")
    app.menu("Players roll their own")
    asked = set()
    for _ in range(8):
        app.click("Next turn")
        asked |= answer_with_twos(app)
        seats = app.session.games[game].referee.of(app.doc)
        enemy = next(each.id for each in seats.seats if each.hostile != seats.seat(seats.active).hostile)
        attack = on(app.doc.id, partial(ATTACK[game], target=enemy))
        app.workspace.desk.run(Request("Attack", attack, app.doc.id))
        asked |= answer_with_twos(app)
    assert asked == set(app.doc.members)
    app.open(CAST[game][0])
    assert f"{CAST[game][0]} attacks" in app.log()


@pytest.mark.parametrize("game", CAST)
def test_the_player_window_shows_no_opponents_dice_during_a_prompt_or_after_an_undo(samples, game):
    app = samples
    fight(app, game)
    app.open("Us", "Encounter")
    app.click("Player window")
    (window,) = (each for each in QApplication.topLevelWidgets() if isinstance(each, PlayerWindow))
    app.use_my_dice()
    foe = next(each.name for each in window.board.view.order if each.hostile)
    app.click(f"Turn of {foe}")
    app.workspace.desk.run(Request("Initiative", on(app.doc.id, roll_any_initiative), app.doc.id))
    answer_with_twos(app)

    def seen():
        window.refresh()
        return window.board.view

    before = seen()
    app.keys("F5")
    assert app.workspace.desk.pending and seen() == before
    while pending := app.workspace.desk.pending:
        if isinstance(roll := pending.question, Roll):
            app.dice(" ".join(("2" if thrower(roll) in app.doc.members else "3") * roll.count))
        else:
            app.workspace.desk.answer((0,))
    assert {face for each in seen().throws for face in each.faces} <= {2}
    app.keys("Ctrl+Z")
    assert seen() == before


def roll_any_initiative(party, scene):
    return roll_initiative(party, scene) if running_encounter(party, scene) == "scores" else party


def test_a_corrected_initiative_changes_the_order_and_not_the_turn(samples):
    app = samples
    begin(app, "scores", "The Marshal", "The Soldier")
    app.click("Roll initiative", "Face 5")
    app.keys("3")  # over the suggested total, for the member of another game
    app.keys("Return")
    assert order(app) == ["The Marshal", "The Soldier"] and "initiative 3 " in app.find("Seat of The Soldier").look.note
    app.click("Seat of The Soldier")
    app.type("Initiative", 9)
    assert order(app) == ["The Soldier", "The Marshal"] and "Acting" in app.find("Seat of The Marshal").look.mark
    app.click("Undo")
    assert order(app) == ["The Marshal", "The Soldier"]


def test_an_attack_with_a_typed_total_is_in_the_members_own_log(samples):
    app = samples
    begin(app, "horror", "The Archivist", "The Soldier")
    add_opponents(app, "Thug")
    for name in ("The Archivist", "The Soldier"):
        app.click(f"Turn of {name}")
        app.type("Damage dealt", "1")
        app.click("Deal damage")
    app.open("The Soldier")
    assert "The Soldier hits Thug" in app.log() and "The Archivist hits" not in app.log()


def test_the_page_says_when_the_fight_is_won(samples):
    app = samples
    begin(app, "horror", "The Archivist")
    add_opponents(app, "Thug")
    assert "Every opponent is out" not in app.text()
    app.click("Seat of Thug")
    app.type("Damage dealt", "500")
    app.click("Deal damage")
    assert "Every opponent is out" in app.text()


def test_one_step_replaces_a_member_who_has_died(samples):
    app = samples
    begin(app, "dicepool", "The Soldier", "The Duelist")
    choose_for_seat(app, "The Soldier", "Replace with another")
    app.click("Replace")
    heir = app.session.scene().members(app.doc)[0]
    assert order(app) == [heir.name, "The Duelist"] and heir.level == 8
    assert f"{heir.name} takes the place of The Soldier" in app.log()
    app.click("Undo")
    assert order(app) == ["The Soldier", "The Duelist"]


def test_a_party_of_mixed_games_fits_a_small_screen(samples):
    add_party(samples, *(name for names in CAST.values() for name in names), tab="Party")
    assert samples.overflow() == (0, 0)


def test_two_rows_fit_with_a_member_of_another_game_on_the_horror_track(samples):
    samples.session.run(Request("Track", on(sample_id("The Soldier"), lambda who, scene: switch(who, scene, True))))
    add_party(samples, "The Beginner", *CAST["dicepool"], *CAST["scores"], *CAST["storygame"], tab="Party")
    assert samples.overflow() == (0, 0) and "%" in samples.find("Hit").property("tip")


def test_gm_notes_are_in_no_file_and_outlast_a_returned_one(samples, tmp_path):
    app = samples
    begin(app, "dicepool", "The Soldier")
    add_opponents(app, "Thug")
    for name in ("The Soldier", "Thug"):
        choose_for_seat(app, name, "GM notes")
        app.type("GM notes", "Is the lost heir")
        app.click("Save")
    for name in ("Us", "The Soldier"):
        app.open(name)
        job = app.job(app.doc.id)
        app.menu("Export as .grit")
        app.choose_file(tmp_path / f"{name}.grit")
        assert "lost heir" not in (tmp_path / f"{name}.grit").read_text("utf-8") + repr(job)
    returned = tmp_path / "The Soldier.grit"
    returned.write_text(returned.read_text("utf-8").replace('"exhaustion": 0', '"exhaustion": 2', 1), "utf-8")
    app.drop(returned)
    app.keys("Return")
    assert (app.doc.exhaustion, app.doc.gm_notes) == (2, "Is the lost heir")


@pytest.mark.parametrize("game", CAST)
def test_every_seat_has_a_bar_of_what_it_has_left(samples, game):
    app = samples
    fight(app, game)
    app.open("Us", "Encounter")
    referee = app.session.games[game].referee
    scene = app.session.scene()
    for seat in referee.of(app.doc).seats:
        bar = app.find(f"Seat of {referee.name(seat, scene)}").look.gauges[0]
        assert bar.value > 0 and (
            not seat.hostile or bar.value == bar.maximum == referee.endurance(app.doc, scene, seat)
        )


@pytest.mark.parametrize("game", CAST)
def test_a_seat_tells_a_screen_reader_of_a_members_condition_once(samples, game):
    app = samples
    fight(app, game)
    app.open("Us", "Encounter")
    name = CAST[game][0]
    app.session.run(Request("Daze", on(sample_id(name), with_condition)))
    assert app.find(f"Seat of {name}").accessibleDescription().count("Dazed") == 1


@pytest.mark.parametrize(("game", "word"), [("storygame", "Plot"), ("dicepool", "Exhaustion"), ("horror", "Green")])
def test_a_seat_tells_of_a_condition_whose_name_is_a_word_of_the_status(samples, game, word):
    app = samples
    fight(app, game)
    app.open("Us", "Encounter")
    name = CAST[game][0]
    app.session.run(Request("Ail", on(sample_id(name), partial(with_condition, name=word))))
    assert f" · {word}\n" in app.find(f"Seat of {name}").accessibleDescription()


def one_point_of_harm(seat, game, most):
    if game == "scores":
        return {"npc": seat.npc.but(hea=most - 1)}
    return {{"dicepool": "exhaustion", "horror": "damage", "storygame": "lost"}[game]: 1}


@pytest.mark.parametrize("game", CAST)
def test_harm_shortens_an_opponents_bar_and_leaves_its_maximum(samples, game):
    app = samples
    fight(app, game)
    app.open("Us", "Encounter")
    add_opponents(app, "Thug")
    referee = app.session.games[game].referee
    seat = next(each for each in referee.of(app.doc).seats if each.name == "Thug")
    most = app.find("Seat of Thug").look.gauges[0].maximum
    harm = partial(referee.change_seat, identity=seat.id, **one_point_of_harm(seat, game, most))
    app.session.run(Request("Harm", on(app.doc.id, harm)))
    bar = app.find("Seat of Thug").look.gauges[0]
    assert (bar.value, bar.maximum) == (most - 1, most)


@pytest.mark.parametrize("game", ["dicepool", "horror", "scores", "storygame"])
def test_an_opponents_seat_does_not_repeat_its_bar_in_words(app, game):
    app.new(game, "Ann", 3, how="Create")
    app.add(Party(id=managing.new_id(), name="Us", members=[app.doc.id]), "Encounter")
    app.click(f"Start an encounter of {app.session.games[game].name}", "Add opponents", "Add")
    seat = next(each for each in app.session.games[game].referee.of(app.doc).seats if each.hostile)
    look = app.find(f"Seat of {seat.name}").look
    assert look.gauges[0].value == look.gauges[0].maximum > 0
    assert look.beside_bars and not any(word in look.beside_bars for word in ("HEA", "HP", "Plot Armor", "Exhaustion"))
