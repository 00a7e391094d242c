"""Steps through the builder's painted lists, which have no widget for each entry."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QScrollArea

from gritdesk_ui.pages.builder.frame import Builder
from gritdesk_ui.widgets.cards.grid import CardGrid
from tests.support.driver import settle


def grids(app):
    return [each for each in app.top.findChildren(CardGrid) if each.isVisible()]


def cards(app):
    """The titles of the cards on offer."""
    return [card.title for grid in grids(app) for card in grid.card_model.cards]


def _find(app, title):
    for grid in grids(app):
        for row, card in enumerate(grid.card_model.cards):
            if card.title == title:
                return grid, grid.card_model.index(row)
    raise AssertionError(f"no card {title!r} among {cards(app)}")


def pick_card(app, *titles):
    for title in titles:
        grid, index = _find(app, title)
        grid.scrollTo(index)
        QTest.mouseClick(grid.viewport(), Qt.MouseButton.LeftButton, pos=grid.visualRect(index).center())
        settle()


def card_text(app, title):
    """Its facts and description, and what it would change, break or be refused for."""
    return _find(app, title)[1].data(Qt.ItemDataRole.AccessibleDescriptionRole).replace("\xa0", " ")


def summary(app, name="Summary"):
    return app.find(name).accessibleDescription()


def step_overflow(app):
    """How far the open step reaches past its room, across and down."""
    area = app.window.findChild(Builder).findChild(QScrollArea)
    return area.horizontalScrollBar().maximum(), area.verticalScrollBar().maximum()
