import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from gritdesk.library import history
from gritdesk.library.journal import nights_of
from gritdesk.library.session import Request
from gritdesk.render.markdown import sheet_markdown
from gritdesk.render.recap import recap_sheet
from gritdesk_rules.actions import conditions
from gritdesk_rules.actions.perform import on
from gritdesk_rules.combat.players_view import players_view
from gritdesk_rules.games.interface import sample_id
from gritdesk_rules.model.documents import Party
from gritdesk_rules.model.rows import ConditionRow
from tests.support.cast import CAST
from tests.support.driver import settle


@pytest.fixture
def watch(samples):
    samples.open("The Night Watch", "Party")
    return samples


def member(app, name):
    return app.session.scene().find(sample_id(name))


def answer_questions(app):
    while app.workspace.desk.pending:
        app.keys("Return")


def lines(app, name):
    carried = app.find(name)
    return [carried.item(index).text() for index in range(carried.count())]


def pick_line(app, name, text):
    carried = app.find(name)
    item = carried.item(lines(app, name).index(text))
    QTest.mouseClick(carried.viewport(), Qt.MouseButton.LeftButton, pos=carried.visualItemRect(item).center())
    return carried


def drag(app, name, text, card):
    app.drop_on(app.find(card), pick_line(app, name, text).dragged(), Qt.DropAction.MoveAction)


def test_things_and_money_are_dragged_or_sent_by_menu_in_one_step_each(watch):
    app = watch
    drag(app, "Carried by The Gravedigger", "Rope", "Stash")
    assert (lines(app, "In the stash"), lines(app, "Carried by The Gravedigger")) == (
        ["Rope"],
        ["0 shillings", "Spade"],
    )
    app.click("Undo")
    assert (lines(app, "In the stash"), lines(app, "Carried by The Gravedigger")[-1]) == ([], "Rope")
    app.type("Add to the stash", "20 shillings")
    drag(app, "In the stash", "20 shillings", "Card of The Poacher")
    app.keys("Return")
    assert (lines(app, "In the stash"), member(app, "The Poacher").money) == ([], 20)
    pick_line(app, "Carried by The Archivist", "Antivenom")
    app.keys("Return")
    app.menu("Give to The Poacher")
    assert lines(app, "Carried by The Poacher")[-1] == "Antivenom"
    assert app.overflow() == (0, 0)
    assert not nights_of(app.database, app.doc.id)[0].recap


def test_one_control_starts_and_ends_the_night_and_the_round_shows_when_it_counts(watch):
    app = watch
    night = app.find("Game night")
    assert not night.isChecked() and not app.all_named("End round")
    app.click("Game night")
    assert night.isChecked() and "Night is on" in night.text()
    app.click("Dead", within=app.find("Card of The Poacher"))
    assert app.all_named("End round")
    app.click("Game night")
    assert night.isChecked()
    app.click("Let the round end")
    assert not night.isChecked() and not app.all_named("End round")


def test_wrapping_up_is_one_step_and_the_recap_tells_the_night(watch):
    app = watch
    app.click("Game night", "More for the party")
    app.menu("Split the party")
    app.click("Split")
    app.click("Poison and more", within=app.find("Card of The Constable"))
    app.menu("Weak poison")
    app.click("Dead", within=app.find("Card of The Poacher"))
    app.click("End round", "Let the round end", "Died")
    app.click("Member", within=app.find("Card of The Poacher"))
    app.menu("Replace with")
    app.click("Replace")
    newcomer = app.session.scene().members(app.doc)[2].title
    steps = len(history.done_steps(app.database))
    app.click("Wrap up the night", "Grant a level")
    app.type("The night's title", "The sealed crypt")
    app.type("Loot for The Constable", "Revolver")
    app.type("Money to split", 42)
    app.click("End the night", "Clear it")
    assert len(history.done_steps(app.database)) == steps + 1
    constable = member(app, "The Constable")
    assert (constable.level, constable.money, constable.weapons[-1][1].damage) == (4, 10, "1d10")
    assert lines(app, "In the stash") == ["2 shillings"]
    recap = sheet_markdown(recap_sheet(app.doc, nights_of(app.database, app.doc.id)[0], "Today"))
    for told in (
        "The sealed crypt",
        "The party was forced apart",
        "The Constable took weak poison",
        "The Poacher died",
        f"{newcomer} took the place of The Poacher",
        "The Archivist reached level 3",
        "The Constable gained Revolver",
    ):
        assert told in recap
    app.tab("Game nights")
    assert app.find("Game nights").item(0).text().startswith("The sealed crypt")
    app.click("Undo")
    assert (member(app, "The Constable").level, member(app, "The Constable").money) == (3, 0)


def test_the_card_and_the_player_window_show_every_condition(watch):
    app = watch
    stun = ConditionRow(name="Stunned")
    app.session.run(
        Request("Stun", on(sample_id("The Poacher"), lambda who, s: conditions.add_condition(who, s, stun)))
    )
    settle()
    app.click("Poison and more", within=app.find("Card of The Poacher"))
    app.menu("Strong poison")
    assert {"Stunned", "Strong poison"} <= set(app.text().split("\n"))
    assert players_view(app.doc, app.session.scene()).members[2].conditions == ("Strong poison", "Stunned")


def test_a_party_serves_as_a_folder(samples):
    app = samples

    def move(search):
        app.menu("Move to…")
        app.type("Search parties, or name a new one", search, enter=False)
        if not search:
            app.find("Parties").setCurrentRow(app.find("Parties").count() - 1)
        app.click("Move")
        party = app.session.scene().party_of(app.doc)
        return party and party.name

    app.open("The Soldier")
    assert [move(each) for each in ("My heroes", "night watch", "")] == ["My heroes", "The Night Watch", None]


@pytest.mark.parametrize(("game", "damage"), [("dicepool", "2"), ("scores", "9")])
def test_everyone_rests_at_once_from_the_tab_and_when_wrapping_up(samples, game, damage):
    app = samples
    for name in CAST[game]:
        app.open(name, "Play")
        for key in ("F6", damage, "Return"):
            app.keys(key)
    app.add(Party(id=sample_id("Us"), name="Us", members=tuple(map(sample_id, CAST[game]))), "party")
    rest = list(app.session.games[game].party_rests())[-1]

    def points():
        scene = app.session.scene()
        return [
            sum(gauge.value for gauge in scene.game(each).referee.gauges(each, scene))
            for each in scene.members(app.doc)
        ]

    hurt = points()
    app.click("Everyone rests")
    app.menu(rest)
    answer_questions(app)
    assert all(now > before for now, before in zip(points(), hurt, strict=True))
    app.click("Undo")
    assert points() == hurt
    app.click("Wrap up the night")
    app.pick(f"Rest: {app.session.games[game].name}", rest)
    app.click("End the night")
    answer_questions(app)
    assert all(now > before for now, before in zip(points(), hurt, strict=True))


def test_the_recap_tells_of_a_toxin(samples):
    app = samples
    app.add(Party(id=sample_id("Us"), name="Us", members=[sample_id("The Marshal")]), "Party")
    app.click("Game night")
    app.open("The Marshal", "Play")
    for condition in ("Zanjpestle 2", "Grappled"):
        app.type("New condition", condition)
    app.open("Us")
    recap = sheet_markdown(recap_sheet(app.doc, nights_of(app.database, app.doc.id)[0], "Today"))
    assert "The Marshal was poisoned with Zanjpestle" in recap and "poisoned with Grappled" not in recap
