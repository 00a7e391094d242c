"""From a mouse click until the change is on the disk and the window is repainted."""

from itertools import cycle, islice
from statistics import median

from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from benchmarks.libraries import party_of_eight, running_app
from benchmarks.measuring import milliseconds, p95, report
from gritdesk.library import history
from gritdesk.library.session import Request
from gritdesk_rules.actions.perform import on
from gritdesk_rules.dice.expression import roll_freely
from gritdesk_rules.games.interface import sample_id
from tests.support.driver import settle

CLICKS = 200
TYPED_DAMAGE = "Take damage"


def click(control, place=None):
    """Milliseconds from letting go of the button, which is when a click takes effect."""
    place = place or QPoint(8, control.height() // 2)
    QTest.mousePress(control, Qt.MouseButton.LeftButton, pos=place)
    settle()

    def release():
        QTest.mouseRelease(control, Qt.MouseButton.LeftButton, pos=place)
        # One pass lays the page out, and the next paints it.
        QApplication.processEvents()
        QApplication.processEvents()

    return milliseconds(release)


def measure(app, title, names, undoing=(), within=None, boost=""):
    """A roll in `undoing` is taken back afterwards, untimed, so that the character can keep going."""
    times = []
    for name in islice(cycle(names), CLICKS):
        if name == TYPED_DAMAGE:
            app.type("Damage", 3, enter=False)
        if boost and name.startswith("Roll"):
            app.pick("Boost", boost)
        control = app.find(name, within and app.find(within))
        before = history.next_undo(app.database)
        times.append(click(control))
        while app.workspace.desk.pending:
            app.workspace.desk.answer((0,))
        assert history.next_undo(app.database) != before, f"{name} stored nothing"
        if name in undoing:
            app.session.undo()
            app.session.kept_dice.clear()
            app.session.run(
                Request("Roll", on(app.doc.id, lambda each, scene: roll_freely(each, scene, "3d6")), app.doc.id)
            )
        settle()
    report(f"Click, 95th percentile: {title}", p95(times), 16)
    report("  median", median(times))


def questions(app):
    """With real dice, a roll stops to ask for their faces."""
    times = []
    app.keys("Ctrl+T")
    for _ in range(CLICKS):
        times.append(click(app.find("Attack")))
        app.click("Cancel the action")
    app.keys("Ctrl+T")
    report("Click, 95th percentile: one that asks a question", p95(times), 16)
    report("  median", median(times))


def run():
    app = running_app()
    app.click("Add the samples")
    soldier = (
        "Exhaustion 2",
        "Attack",
        "Armor d8",
        "Exhaustion 1",
        "Armor d10",
        "Defend",
        "Roll Strength + Instinct",
    )
    app.open("The Soldier", "Play")
    measure(app, "dice pool, Play", soldier, ["Attack"])
    questions(app)
    app.open("The Duelist", "Build")
    app.click("Step: Numbers")
    measure(app, "dice pool, Build", ("Raise Strength", "Lower Strength"))
    app.open("The Constable", "Play")
    raising = "Use: Raise a state"
    measure(app, "horror, Play", ("Orange check 2", "Heavy hit", "Yellow", raising), ["Heavy hit", raising])
    app.open("The Marshal", "Play")
    marshal = ("Roll COM", "Take damage", "Use: Convert")
    measure(app, "scores, Play", marshal, marshal, boost="+3")
    app.open("The Burglar", "Play")
    app.click("Grit token 1")
    measure(app, "storygame, Play", ("Defend", "Take damage", "Roll React"), ["Defend", "Take damage", "Roll React"])
    app.workspace.open(party_of_eight(app, "horror"), "Party")
    measure(
        app,
        "horror party of eight",
        ("Orange check 1", "Erase a check", "Hit", "Yellow"),
        ["Erase a check", "Hit"],
        "Card of Member 2",
    )

    referee = app.session.games["dicepool"].referee
    app.workspace.open(party := party_of_eight(app, "dicepool"), "Encounter")
    app.session.run(
        Request(
            "Start",
            on(
                party,
                lambda p, s: referee.next_turn(
                    referee.add_opponents(referee.start(p, s), s, s.catalog(referee.opponent)[0], 4), s
                ),
            ),
        )
    )
    settle()
    measure(app, "dice-pool encounter of twelve", ("Roll the move", "Next turn"), ["Roll the move", "Next turn"])

    app.workspace.open("")
    hero = sample_id("The Soldier")
    for number in range(10_000):
        app.session.run(
            Request(
                "Roll",
                on(hero, lambda each, scene, n=number: roll_freely(each.but(exhaustion=n % 2 * 3), scene, "4d6")),
                hero,
            )
        )
    app.workspace.open(hero, "Play")
    settle()
    app.click("Armor d4")
    measure(app, "dice pool, after 10,000 actions", soldier, ["Attack"])
    app.close()
