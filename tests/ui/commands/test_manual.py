"""The manual in the window."""

import re

import pytest
from PySide6.QtCore import Qt, QUrl
from PySide6.QtGui import QTextDocument
from PySide6.QtTest import QTest

from gritdesk.language import languages
from gritdesk.manual import manual_pages
from gritdesk_ui.commands import manual
from tests.support.driver import settle


def view(app):
    return app.find("Manual")


def title(app):
    return view(app).document().firstBlock().text()


def click_link(app, text):
    page = view(app)
    inside = page.document().find(text)
    inside.setPosition(inside.position() - 2)
    page.setTextCursor(inside)
    QTest.mouseClick(page.viewport(), Qt.MouseButton.LeftButton, pos=page.cursorRect(inside).center())
    settle()


@pytest.mark.parametrize("language", languages())
def test_every_page_opens_with_its_pictures_fitted(app, monkeypatch, language):
    monkeypatch.setattr(manual, "language_in_use", lambda: language)
    app.keys("F1")
    pictures = 0
    for page in manual_pages(language):
        app.pick("Manual page", page.title)
        assert title(app) == page.title
        assert "**" not in view(app).toPlainText()
        for name in re.findall(r"!\[.*\]\((.+)\)", page.markdown):
            picture = view(app).document().resource(QTextDocument.ResourceType.ImageResource, QUrl(name))
            assert 500 < picture.width() < view(app).viewport().width(), name
            assert view(app).horizontalScrollBar().maximum() == 0
            pictures += 1
    assert pictures == 8


def test_a_link_leads_to_its_heading_and_back(app):
    app.keys("F1")
    assert title(app) == "The GritDesk manual"
    click_link(app, "Entering your own book")
    click_link(app, "Add it at the table")
    assert title(app) == "A night at the table"
    assert (
        view(app).cursorForPosition(view(app).viewport().rect().topLeft()).block().text()
        == "Add a bonus or a condition"
    )
    app.click("Back to the last page")
    assert title(app) == "Entering your own book"
    app.click("Back to the last page")
    assert title(app) == "The GritDesk manual"
    assert not app.find("Back to the last page").isEnabled()


def test_a_link_from_an_english_page_leads_to_the_translation(app, monkeypatch):
    monkeypatch.setattr(manual, "language_in_use", lambda: "de")
    app.keys("F1")
    app.pick("Manual page", "Printed sheets")
    click_link(app, "The manual")
    assert title(app) == "Drucken"


def test_the_search_goes_on_through_the_other_pages(app):
    app.keys("F1")
    app.type("Search the manual", "Roll afresh", enter=False)
    assert (title(app), view(app).textCursor().selectedText()) == ("A night at the table", "Roll afresh")
    app.type("Search the manual", "Paste from the book", enter=False)
    app.pick("Manual page", "Entering your own book")
    app.click("Next match", "Next match")
    assert title(app) == "Limits"
    app.click("Previous match")
    assert (title(app), "2 of 2" in app.text()) == ("Entering your own book", True)


def test_the_rules_open_at_the_characters_game(samples):
    samples.open("The Marshal")
    samples.keys("Shift+F1")
    assert title(samples) == "Grit System (Stillfleet)"
