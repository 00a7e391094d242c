import pytest
from PySide6.QtWidgets import QApplication

from gritdesk_rules.combat import plans
from gritdesk_ui import tasks
from tests.support import pdfs
from tests.support.cast import CAST
from tests.support.driver import finish_tasks
from tests.support.encounter_steps import add_party, prepare


@pytest.fixture(autouse=True)
def few_fights(monkeypatch):
    monkeypatch.setattr("gritdesk_ui.pages.prepare.forecast.FIGHTS", 100)
    monkeypatch.setattr("gritdesk_rules.combat.forecast.sizing.SIZING_FIGHTS", 20)


def figures(app, qtbot, name="Outcomes"):
    qtbot.waitUntil(lambda: "from 100 fights" in app.text(), timeout=120_000)
    return {each.label: each.chance for each in app.find(name).estimates}


def test_an_encounter_is_prepared_run_reinforced_and_reset(samples):
    app = samples
    prepare(app, ["The Soldier", "The Duelist"], ("toll-road", 2), ("bridge troll", 1))
    app.type("Name of the encounter", "The ford")
    app.type("GM notes", "They want the letters")
    app.pick("Arrival of Bridge troll", "Hidden until round 2")
    app.click("More for the encounter")
    app.menu("Copy")
    assert app.find("Name of the encounter").text() == "The ford (copy)"
    app.restart()
    app.click("Run the encounter")
    assert app.find("Seat of Toll-road bandit 2") and not app.all_named("Seat of Bridge troll")
    assert "They want the letters" in app.text()
    app.click("End round")
    assert "Due now: 1 × Bridge troll" in app.text()
    app.click("Bring in 1 × Bridge troll")
    assert "Bridge troll joins the encounter" in app.log()
    app.click("Tab: Prepare", "More for the encounter")
    app.menu("Reset")
    app.click("Tab: Encounter")
    assert "Round 1" in app.text() and not app.all_named("Seat of Bridge troll")
    app.click("End encounter", "Run The ford (copy)")
    assert app.find("Seat of Toll-road bandit 1")


def test_the_forecast_follows_the_opponents_and_finds_a_number(samples, qtbot):
    app = samples
    prepare(app, ["The Soldier", "The Duelist"], ("toll-road", 1))
    assert figures(app, qtbot)["The party wins"] > 0.9
    app.type("Number of Toll-road bandit", 12)
    assert figures(app, qtbot)["The party loses"] > 0.8 and "Deadly" in app.text()
    assert list(figures(app, qtbot, "Chance of going down")) == ["The Soldier", "The Duelist"]
    assert "With plain tactics, the party wins" in app.text()
    app.click("Find the number")
    finish_tasks()
    app.click("Use that number")
    assert 2 <= plans.plans_of(app.doc)[0].size <= 8
    app.click("Tab: Party")
    finish_tasks()
    qtbot.wait(300)
    assert not tasks.any_running(), "nothing is worked out for a tab that is out of sight"


def test_horror_leads_with_its_cost_and_lasts_a_chosen_number_of_rounds_with_plain_tactics(samples, qtbot):
    prepare(samples, ["The Archivist"], ("drowned sexton", 1))
    for rounds, standing in ((1, "1 round in >96%"), (50, "50 rounds in <4%")):
        samples.type("Rounds to last", rounds)
        figures(samples, qtbot)
        assert f"all still stand after {standing}" in samples.text()
    assert "It costs the party, on average: Grit" in samples.text()


def test_the_bestiary_is_searched_by_keyboard_and_offers_library_characters(samples):
    app = samples
    add_party(app, "The Soldier", tab="Prepare")
    app.click("Prepare an encounter", "Add opponents")
    assert QApplication.focusWidget() is app.find("Search the bestiary")
    first = app.text()
    app.keys("Down")
    assert app.text() != first
    app.type("Search the bestiary", "no such beast")
    app.click("Add")
    assert "Nothing is found" in app.text()
    app.click("Library characters")
    app.type("Search the bestiary", "the")
    found = app.find("Opponents found")
    assert [found.item(at).text().split("\n")[0] for at in range(found.count())] == ["The Beginner", "The Duelist"]
    app.type("Search the bestiary", "duelist")
    app.click("Add")
    assert "6d6" in app.text() and app.find("Number of The Duelist")


@pytest.mark.parametrize("game", CAST)
def test_the_printed_encounter_has_its_opponents_and_the_gms_notes(samples, qtbot, tmp_path, game):
    app = samples
    prepare(app, CAST[game], ("", 2))
    app.type("GM notes", "They want the letters")
    figures(app, qtbot)
    app.click("More for the encounter")
    app.menu("Save as PDF")
    app.choose_file(tmp_path / "plan.pdf")
    finish_tasks()
    text = " ".join(pdfs.page_texts(tmp_path / "plan.pdf"))
    name = plans.plans_of(app.doc)[0].groups[0].opponent["name"]
    assert "They want the letters" in text and f"{name} 2" in text and CAST[game][0] in text
    assert "It costs the party" in text and "With plain tactics" in text
    assert not plans.running_plan(app.doc, app.session.scene())


@pytest.mark.parametrize("game", CAST)
def test_a_convention_kit_has_different_legal_characters_and_a_page_for_the_gm(app, tmp_path, game):
    app.menu("Convention kit")
    app.pick("Game", app.session.games[game].name)
    app.type("Number of characters", 4)
    app.click("Make and save PDF…")
    app.choose_file(tmp_path / "kit.pdf")
    finish_tasks()
    scene = app.session.scene()
    pages = pdfs.page_texts(tmp_path / "kit.pdf")
    members = scene.members(app.doc)
    assert len({each.name for each in members}) == len({each.background for each in members}) == 4
    assert not [problem for each in members for problem in scene.problems(each) if problem.counts]
    assert pages[0].count("The GM rolls") <= 1, "the horror rules are there once"
    assert all(each.name in pages[0] and any(each.name in page for page in pages[1:]) for each in members)


def test_prepared_encounters_stay_out_of_a_partys_file_and_outlast_its_return(samples, tmp_path):
    app = samples
    path = tmp_path / "Us.grit"
    prepare(app, ["The Soldier"], ("bridge troll", 1))
    prepared = plans.plans_of(app.doc)
    app.menu("Export as .grit")
    app.choose_file(path)
    assert "troll" not in path.read_text("utf-8")
    path.write_text(path.read_text("utf-8").replace('"Us"', '"The Ford Guard"'), "utf-8")
    app.drop(path)
    app.keys("Return")
    app.open("The Ford Guard")
    assert (app.doc.name, plans.plans_of(app.doc)) == ("The Ford Guard", prepared)


def test_the_bestiary_shows_and_filters_by_level_and_role(samples):
    app = samples
    add_party(app, "The Hedge Knight", tab="Prepare")
    app.click("Prepare an encounter", "Add opponents")
    found = app.find("Opponents found")
    app.pick("Level", "Level 4")
    assert found.count() >= 2 and all("\nLevel 4 · " in found.item(at).text() for at in range(found.count()))
    app.pick("Role", "Standard")
    assert [found.item(at).text().split("\n")[0] for at in range(found.count())] == ["Barrow king"]
    assert "4 are a real fight for four characters of level 4." in app.text()


def test_an_encounter_is_copied_to_another_party(samples):
    app = samples
    prepare(app, ["The Soldier"], ("bridge troll", 2))
    app.click("More for the encounter")
    app.menu("Copy to The Night Watch")
    app.open("The Night Watch", "Prepare")
    assert app.find("Number of Bridge troll").text() == "2"
