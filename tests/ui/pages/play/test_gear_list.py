import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QWidget

from gritdesk_rules.games.registry import games
from gritdesk_rules.model.documents import Tracker
from gritdesk_rules.model.rows import Item
from gritdesk_ui.widgets.inputs.item_table import LESS, MENU, QUANTITY
from tests.support.driver import settle
from tests.support.table import identity

BREAD = Item(name="Bread", quantity=3)
ROPE = Item(name="Rope")


def carrying(app, **fields):
    app.add(games()["scores"].create(identity(1), "Ann", 1).but(**fields), "Play")


def click_cell(app, row, column):
    table = app.find("Inventory")
    cell = table.visualRect(table.model().index(row, column))
    QTest.mouseClick(table.viewport(), Qt.MouseButton.LeftButton, pos=cell.center())
    settle()


def items(app):
    return [(each.name, each.quantity) for each in app.doc.inventory]


def test_items_are_added_counted_and_removed(app):
    carrying(app, inventory=(BREAD, ROPE))
    app.type("New item", "4 torches")
    click_cell(app, 0, LESS)
    click_cell(app, 1, QUANTITY)
    app.type("Quantity", "+11")
    assert items(app) == [("Bread", 2), ("Rope", 12), ("torches", 4)]
    click_cell(app, 1, QUANTITY)
    app.type("Quantity", "lots")
    assert "Type a whole number" in app.text()
    click_cell(app, 0, MENU)
    app.menu("Remove")
    app.keys("Down")
    app.keys("Delete")
    assert items(app) == [("Rope", 12)]
    app.keys("Ctrl+Z")
    assert app.find("Inventory").model().rowCount() == 2


def test_typing_that_was_not_entered_is_stored_on_closing(app):
    carrying(app, inventory=(BREAD,))
    click_cell(app, 0, MENU)
    app.menu("Write a note")
    app.type("Note", "stale", enter=False)
    app.restart()
    assert app.doc.inventory[0].note == "stale"


def test_a_full_inventory_takes_no_more_widgets_and_refuses_one_more(app):
    carrying(app, inventory=(BREAD,))
    few = len(app.window.findChildren(QWidget))
    carrying(app, inventory=tuple(Item(name=f"Pebble {n}") for n in range(2000)))
    assert len(app.window.findChildren(QWidget)) <= few + 5
    app.type("New item", "Straw")
    assert "2000 items at most" in app.text()


@pytest.mark.parametrize(("typed", "money"), [("12", 12), ("-7", 33), ("−50", -10), ("+1,000", 1040), ("much", 40)])
def test_money_is_typed_over_or_changed(app, typed, money):
    carrying(app, money=40)
    app.type("Money", typed)
    app.type("Currency", "shells")
    assert (app.doc.money, app.doc.currency) == (money, "shells")


def test_a_tracker_is_made_marked_and_removed(app):
    carrying(app)
    app.click("Add tracker")
    app.type("Name", "Arrows")
    app.type("Maximum", 99)
    app.click("Save")
    assert "Use a counter for more" in app.text()
    app.type("Maximum", 8)
    app.click("Save", "Arrows")
    assert app.doc.trackers == (Tracker(name="Arrows", value=1, maximum=8),)
    app.click("Tracker: Arrows")
    app.menu("Remove tracker")
    assert app.doc.trackers == ()


@pytest.mark.parametrize(("keys", "left"), [("-7\r", 3), ("4\r", 4), ("+99\r", 12), ("-99\r", 0), ("5\x1b", 10)])
def test_a_bar_takes_a_number_or_a_change_from_the_keyboard(app, keys, left):
    carrying(app, trackers=(Tracker(name="Arrows", value=10, maximum=12),))
    app.find("Arrows").setFocus()
    for key in keys:
        QTest.keyClick(QApplication.focusWidget(), {"\r": Qt.Key.Key_Return, "\x1b": Qt.Key.Key_Escape}.get(key, key))
    settle()
    assert (app.doc.trackers[0].value, QApplication.focusWidget()) == (left, app.find("Arrows"))


def test_a_click_on_a_bars_number_types_over_it(app):
    carrying(app, trackers=(Tracker(name="Arrows", value=10, maximum=12),))
    bar = app.find("Arrows")
    QTest.mouseClick(bar, Qt.MouseButton.LeftButton, pos=QPoint(bar.width() - 20, 10))
    app.type(QApplication.focusWidget(), "six")
    assert "not 'six'" in app.text()
    assert app.doc.trackers[0].value == 10
