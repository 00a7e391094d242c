"""What each picture shows. Run `scripts.screenshots`, which chooses the language first."""

import json
from pathlib import Path

import pypdfium2
from PIL import Image, ImageOps
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from gritdesk.language import ENGLISH
from gritdesk.library import managing
from gritdesk.library.session import Request
from gritdesk.render.job import PrintOptions
from gritdesk_rules.actions.perform import on
from gritdesk_rules.games.interface import sample_id
from gritdesk_rules.model.documents import Party
from gritdesk_rules.text.language import shown, tr
from gritdesk_ui.app.startup import prepare
from gritdesk_ui.commands.table import COMMANDS, Command
from gritdesk_ui.pages.tab import Tab
from gritdesk_ui.printing.output import save_pages
from tests.support.book import TIDEWARDEN
from tests.support.driver import App, finish_tasks, settle

DOCS = Path(__file__).parents[1] / "docs"
_COLOURS = 128  # the installers carry the manual's pictures


def command(app, which):
    app.menu(COMMANDS[which].title)


def show(app, sample, tab):
    app.open(sample)
    app.workspace.view.show_tab(tab)
    settle()


def new(app, home):
    command(app, Command.NEW_CHARACTER)
    app.click(app.session.games["scores"].name)
    app.type(tr("Character name"), "Ada Voss")


def advice(app, home):
    show(app, "The Salvager", Tab.BUILD)
    app.click(tr("Step: {title}", title=tr("Gear")), tr("Advice"))


def paste(app, home):
    app.click(tr("Step: {title}", title=tr("Who")))
    app.click(tr("Write your own: {kind}", kind=shown("class")), tr("Paste from the book…"))
    QApplication.clipboard().setText(TIDEWARDEN)
    app.keys("Ctrl+V")
    app.click(tr("Read it"))


def play(app, home):
    show(app, "The Duelist", Tab.PLAY)
    app.session.random.seed(5)
    app.click(tr("Exhaustion {number}", number=1))
    app.keys("F5")
    app.type(tr("They rolled"), 1)
    while app.workspace.desk.pending:
        app.workspace.desk.answer((0,))


def printing(app, home):
    show(app, "The Hedge Knight", Tab.PRINT)


def review(app, home):
    path = home / "The Marshal.grit"
    show(app, "The Marshal", Tab.PLAY)
    command(app, Command.EXPORT)
    app.choose_file(path)
    marshal = json.loads(path.read_text("utf-8"))
    marshal["inventory"].append({"name": shown("Rope")})
    path.write_text(json.dumps(marshal | {"hea": 9, "money": 12}), "utf-8")
    app.session.run(Request("Pay", on(sample_id("The Marshal"), lambda who, _: who.but(money=who.money + 50))))
    app.drop(path)


def party(app, home):
    members = [sample_id(name) for name in ("The Soldier", "The Duelist", "The Beginner")]
    app.add(Party(id=managing.new_id(), name="The Lantern Road", members=members), Tab.PARTY)
    app.type(tr("Add to the stash"), shown("Dagger"))


def forecast(app, home):
    app.workspace.view.show_tab(Tab.PREPARE)
    settle()
    app.click(tr("Prepare an encounter"))
    for name, count in (("Toll-road bandit", 3), ("Oathless knight", 1)):
        app.click(tr("Add opponents"))
        app.type(tr("Search the bestiary"), shown(name))
        app.type(tr("How many"), count)
        app.click(tr("Add"))
    QTest.qWait(1000)  # the forecast starts after a pause


def paper(app, home):
    strip = Image.new("RGB", (4 * 680 + 20, 960), "#d9d4c9")
    for place, name in enumerate(("The Duelist", "The Constable", "The Marshal", "The Hedge Knight")):
        save_pages(app.job(sample_id(name)), PrintOptions("a4"), home / "sheet.pdf")
        page = pypdfium2.PdfDocument((home / "sheet.pdf").read_bytes())[0].render(scale=2).to_pil()
        strip.paste(ImageOps.contain(page, (660, 934), Image.Resampling.LANCZOS), (20 + 680 * place, 13))
    strip.save(DOCS / "images" / "paper.png", optimize=True)


def shoot(app, path):
    """The dialog that is open, which is then closed, or else the window."""
    QTest.qWait(400)  # for previews, which wait for typing to end
    finish_tasks()
    app.top.setFocus()
    settle()
    picture = Image.fromqpixmap(app.top.grab()).convert("RGB")
    picture.quantize(_COLOURS, Image.Quantize.MAXCOVERAGE, kmeans=2, dither=Image.Dither.NONE).save(path, optimize=True)
    while app.top is not app.window:
        app.top.done(0)
        settle()


def take_all(language, home):
    prepare(QApplication(["screenshots", "-style", "fusion"]))
    app = App()
    command(app, Command.ADD_SAMPLES)
    folder = DOCS / "manual" / ("" if language == ENGLISH else language) / "images"
    folder.mkdir(parents=True, exist_ok=True)
    if language == ENGLISH:
        paper(app, home)
    for scene in (new, advice, paste, play, printing, review, party, forecast):
        scene(app, home)
        shoot(app, folder / f"{scene.__name__}.png")
    app.close()
