import os
from random import Random

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QComboBox, QFileDialog, QLineEdit, QMenu

from gritdesk.library import archiving, history
from gritdesk_rules.games.interface import sample_id
from gritdesk_ui.widgets.accessibility.tab_order import every_control
from tests.support.cast import CAST, fight
from tests.support.driver import settle

PRINTING = ("Print…", "Save PDF…", "Save PNG…", "Print the recap")


def in_reach(app):
    if app.top is not app.window:
        return app.top
    return app.workspace.prompt if app.workspace.desk.pending else app.workspace


def act_at_random(app, random):
    if isinstance(popup := QApplication.activePopupWidget(), QMenu):
        random.choice([each for each in popup.actions() if each.isEnabled()] or [popup.addAction("")]).trigger()
        popup.close()
    elif isinstance(app.top, QFileDialog):
        app.top.reject()
    elif random.random() < 0.08 and app.top is app.window:
        app.menu(random.choice(("Undo", "Undo", "Redo")))
    else:
        controls = [
            each
            for each in every_control(in_reach(app))
            if each.isEnabled() and isinstance(each, QAbstractButton | QComboBox | QLineEdit)
        ]
        control = random.choice([each for each in controls if each.accessibleName() not in PRINTING])
        if isinstance(control, QComboBox):
            if control.count():
                app.pick(control, control.itemText(random.randrange(control.count())))
        elif isinstance(control, QLineEdit):
            app.type(control, random.choice(("1", "2", "5", "0", "-3", "d8", "<i>x", "", "40")))
        else:
            QTest.mouseClick(control, Qt.MouseButton.LeftButton, pos=QPoint(8, control.height() // 2))
    settle()


@pytest.mark.parametrize("game", CAST)
def test_random_clicking_raises_nothing_and_undoing_it_all_restores_the_start(samples, game):
    app = samples
    random = Random(f"{game}{os.environ.get('GRITDESK_SEED', '')}")

    def everything():
        return {each.id: each for each in archiving.whole_library(app.session.store).documents}

    fight(app, game)
    app.session.clock = lambda: 1000.0
    start = everything()
    first = history.next_undo(app.database).id
    app.session.listeners.append(lambda _: history.next_undo(app.database).id >= first or app.session.redo())
    for name, tab in (
        (CAST[game][0], "Build"),
        (CAST[game][1], "Play"),
        ("Us", "Party"),
        ("Us", "Prepare"),
        ("Us", "Encounter"),
        ("Us", "Journal"),
        (CAST[game][0], "Play"),
    ):
        for click in range(60):
            if click % 15 == 0 and app.top is app.window and not QApplication.activePopupWidget():
                app.workspace.open(sample_id(name), tab)
            act_at_random(app, random)
    app.workspace.desk.cancel()
    end = everything()
    last = history.next_undo(app.database).id
    assert last > first + 20
    while history.next_undo(app.database).id > first:
        app.session.undo()
    assert everything() == start
    while history.next_undo(app.database).id < last:
        app.session.redo()
    assert everything() == end
