"""Takes the pictures in docs/images, from the real window and the real PDFs."""

import os
import tempfile
from pathlib import Path

import pypdfium2
from PIL import Image, ImageOps
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from gritdesk.library.session import Request
from gritdesk.render.job import PrintOptions
from gritdesk_rules.actions.party import add_member
from gritdesk_rules.games.interface import sample_id
from gritdesk_rules.model.documents import Party
from gritdesk_ui.app.startup import prepare
from gritdesk_ui.pages.party.player_window import PlayerWindow
from gritdesk_ui.printing.output import save_pages
from tests.support.driver import App, finish_tasks, settle
from tests.support.encounter_steps import prepare as prepare_encounter

IMAGES = Path(__file__).parents[1] / "docs" / "images"


def save(image, name):
    image.convert("RGB").save(IMAGES / f"{name}.png", optimize=True)


def shoot(app, name):
    app.window.setFocus()
    settle()
    save(Image.fromqpixmap(app.window.grab()), name)


def decline_questions(app):
    while app.workspace.desk.pending:
        app.workspace.desk.answer((0,))


def ambush(scene):
    referee = scene.games["dicepool"].referee
    party = scene.put(Party(id=sample_id("The Free Company"), name="The Free Company"))
    for name in ("The Soldier", "The Duelist"):
        party = scene.put(add_member(party, scene, sample_id(name)))
    party = referee.start(party, scene)
    for opponent, count in zip(scene.catalog(referee.opponent)[2:4], (3, 1), strict=True):
        party = referee.add_opponents(party, scene, opponent, count)
    referee.next_turn(party, scene)


def windows(app):
    app.open("The Duelist", "Build")
    app.click("Step: Abilities")
    shoot(app, "build")
    app.open("The Duelist", "Play")
    app.click("Exhaustion 1", "Armor d8")
    app.adjust("Attack", "+1", "High ground")
    app.click("Attack")
    app.type("They rolled", 1)
    decline_questions(app)
    shoot(app, "play")
    app.click("End fight", "Night's rest")
    app.open("The Constable", "Play")
    app.click("Heavy hit", "Light hit")
    shoot(app, "horror")
    app.session.run(Request("Start an encounter", ambush))
    app.open("The Free Company", "Encounter")
    app.click("Roll the move")
    decline_questions(app)
    shoot(app, "encounter")
    app.menu("Dark")
    app.tab("Odds")
    finish_tasks()
    shoot(app, "odds")


def campaign(app):
    app.menu("Move to the bin")  # the party of the last picture, whose members are wanted here
    prepare_encounter(app, ["The Soldier", "The Duelist", "The Beginner"], ("toll-road", 3), ("oathless", 1))
    app.type("Name", "The Lantern Road")
    app.type("Name of the encounter", "Ambush at the ford")
    app.type("GM notes", "The knight is the miller's brother, and yields if anyone says so.")
    app.pick("Arrival of Oathless knight", "Hidden until round 3")
    while "1000 fights" not in app.text():
        QTest.qWait(50)
    shoot(app, "prepare")
    app.click("Run the encounter", "Next turn", "Roll the move")
    app.type("New condition", "Blinded")
    players = PlayerWindow(app.open_library, app.doc.id)
    players.resize(1280, 720)
    players.refresh()
    save(Image.fromqpixmap(players.grab()), "players")


def pages(app, folder):
    strip = Image.new("RGB", (4 * 680 + 20, 960), "#d9d4c9")
    for place, name in enumerate(("The Duelist", "The Constable", "The Marshal", "The Hedge Knight")):
        save_pages(app.job(sample_id(name)), PrintOptions("a4"), folder / "sheet.pdf")
        page = pypdfium2.PdfDocument((folder / "sheet.pdf").read_bytes())[0].render(scale=2).to_pil()
        strip.paste(ImageOps.contain(page, (660, 934), Image.Resampling.LANCZOS), (20 + 680 * place, 13))
    save(strip, "paper")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ |= {"GRITDESK_HOME": home, "QT_QPA_PLATFORM": "offscreen"}
        prepare(QApplication(["screenshots", "-style", "fusion"]))
        running = App()
        running.menu("Light")
        running.click("Add the samples")
        pages(running, Path(home))
        windows(running)
        running.menu("Light")
        campaign(running)
        running.close()
