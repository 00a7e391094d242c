"""A player enters a class from their own book, plays it and prints it, and never sees TOML."""

from pypdf import PdfReader
from PySide6.QtWidgets import QApplication

from tests.support.book import TIDEWARDEN
from tests.support.building import cards, pick_card


def test_a_pasted_class_is_corrected_built_on_rolled_and_printed(app, tmp_path):
    app.new("scores", "Ann", 1, how="Create")
    app.click("Tab: Build", "Step: Who", "Write your own: class", "Paste from the book…")
    QApplication.clipboard().setText(TIDEWARDEN)
    app.keys("Ctrl+V")
    app.click("Read it")
    assert cards(app) == ["Tidewarden", "Brine lash", "Sea legs", "Undertow", "Second breath", "Read the swell"]
    assert "Read from the text: standard · Burn 3 GRT · roll COM/attack · dCOM +2 damage · bleed 1" in app.text()

    app.click("Edit Brine lash")
    app.type("GRT cost", "2")
    app.click("Save")
    assert cards(app)[0] == "Tidewarden"
    assert app.doc.calling.name == "Tidewarden"
    own = {each.name: each.entry for each in app.doc.abilities if each.entry.pack == "My content"}
    assert (len(own), own["Brine lash"].cost) == (5, 2)

    app.click("Tab: Play")
    app.use_my_dice()
    app.click("Use: Brine lash")
    app.dice("5", "4")
    assert "burns 2 GRT" in app.log()
    assert app.result().endswith("to hit, 6 damage")

    app.click("Tab: Print", "Save PDF…")
    app.choose_file(path := tmp_path / "ann.pdf")
    text = " ".join(word for page in PdfReader(path).pages for word in page.extract_text().split())
    assert "Tidewarden" in text and "a whip of salt water" in text

    app.click("Tab: Build", "Step: Who", "Hide ours")
    assert cards(app) == ["Tidewarden"]
    pick_card(app, "Tidewarden")
    assert app.doc.calling is None
