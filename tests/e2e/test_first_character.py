from tests.support import pdfs
from tests.support.building import pick_card


def test_build_fight_close_reopen_and_print(app, tmp_path):
    app.click("New character", "Grit System (dice pool)")
    app.type("Character name", "Żaneta")
    app.click("Start empty")
    app.click("Step: Numbers")
    assert "Spend 3 starting points." in app.text()
    app.click(*["Raise Agility"] * 3)
    assert app.reason("Raise Wisdom") == "No points are left."
    app.click("Next step")
    assert "It needs 4 more points in Agility or Intelligence. It can be learned at level 2." in app.text()
    app.click("Level up", "Raise Wisdom", "Raise Wisdom", "Level up", "Level up", "Raise Wisdom", "Raise Wisdom")
    pick_card(app, "Dueling")
    app.click("Level up", "Step: Gear", "Gear: Weapons and armor", "Write your own: weapon or armor")
    app.type("Name", "Sabre")
    app.pick("Die", "d8")
    app.click("Save", "Tab: Play", "Known opponent")
    app.pick("Fight with", "Agility + Wisdom")
    app.type("Opponent's pool", 4)
    app.type("Opponent's name", "Bandit")
    app.pick("Opponent's armor", "d10")
    assert app.chances()["No effect"] == "35.4%"  # a tie, or a win by 1

    app.use_my_dice()
    app.click("Attack")
    app.dice("6 5 4 2", "2 2 3 3")
    app.click("Wear: the d10 shows 3 or less", "Wear: the d8 shows 3 or less", "Defend")
    app.dice("5 6", "2 2 3 3")
    played = app.doc
    assert (played.foe.exhaustion, played.foe.armor, played.die_of("weapon"), played.exhaustion) == (2, 8, 6, 1)
    log = app.log()

    app.restart()
    assert (app.doc, app.log(), app.workspace.view.tab) == (played, log, "Play")
    app.keys("Ctrl+P")
    app.click("Paper: Letter", "Save PDF…")
    app.choose_file(tmp_path / "sheet.pdf")
    text = " ".join(pdfs.page_texts(tmp_path / "sheet.pdf")[0].split())
    assert pdfs.page_size(tmp_path / "sheet.pdf") == (612, 792)
    assert all(each in text for each in ("Żaneta", "Agility + Wisdom", "4d6", "Dueling", "Sabre"))
