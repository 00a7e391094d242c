"""What must hold on every tab of every game."""

import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QColor, QWheelEvent
from PySide6.QtWidgets import QAbstractButton, QApplication, QComboBox, QLineEdit, QWidget

from gritdesk.library import history
from gritdesk_ui.theme import read_theme
from gritdesk_ui.widgets.accessibility.tab_order import every_control
from gritdesk_ui.widgets.text import Label, Paragraph
from tests.support.cast import CAST, fight
from tests.support.driver import settle

LONG_NAME = "<b>Wolfeschlegelsteinhausen</b> & Bergerdorff, Third of Their Name, of Llanfairpwll"


def tabs(app):
    names = (each.accessibleName() for each in app.window.findChildren(QAbstractButton))
    in_view = [name.removeprefix("Tab: ") for name in names if name.startswith("Tab: ")]
    return [*in_view, "Game nights", "Odds", "House rules"]


@pytest.mark.parametrize("game", CAST)
def test_every_tab_fits_is_named_reachable_by_keyboard_and_deaf_to_the_wheel(samples, game):
    app = samples
    fight(app, game)
    app.open(CAST[game][0])
    app.type("Name", LONG_NAME)
    if game != "horror":
        app.click("Tab: Build", "Horror track")
    for name in (LONG_NAME, "Us"):
        app.open(name)
        for tab in tabs(app):
            app.tab(tab)
            across, down = app.overflow()
            assert (app.window.width(), app.window.height(), across) == (1280, 720, 0), tab
            assert down == 0 or tab not in ("Play", "Encounter"), tab
            stops = every_control(app.workspace)
            step = history.next_undo(app.database)
            assert all(each.accessibleName() for each in stops), tab
            controls = [
                w for w in app.workspace.findChildren(QWidget) if isinstance(w, QAbstractButton | QComboBox | QLineEdit)
            ]
            usable = [each for each in controls if each.isVisible() and each.isEnabled()]
            assert not [w.accessibleName() for w in usable if w not in stops and w.property("look") != "step"], tab
            choices = [each.currentIndex() for each in usable if isinstance(each, QComboBox)]
            for each in usable:
                wheel = (Qt.MouseButton.NoButton, Qt.KeyboardModifier.NoModifier, Qt.ScrollPhase.NoScrollPhase, False)
                QApplication.sendEvent(
                    each, QWheelEvent(QPointF(3, 3), QPointF(3, 3), QPoint(), QPoint(0, -120), *wheel)
                )
            assert history.next_undo(app.database) == step
            assert choices == [each.currentIndex() for each in usable if isinstance(each, QComboBox)]
    assert [each for each in QApplication.topLevelWidgets() if each.isVisible()] == [app.window]


@pytest.mark.parametrize("game", CAST)
@pytest.mark.parametrize(("size", "text"), [((960, 540), "Normal"), ((1280, 720), "Largest")])
def test_a_small_screen_or_large_text_needs_no_sideways_scrolling(samples, game, size, text):
    app = samples
    fight(app, game)
    app.menu(text)
    too_wide = {}
    for name in (CAST[game][0], "Us"):
        app.open(name)
        app.window.resize(*size)
        for tab in tabs(app):
            app.tab(tab)
            settle()
            assert app.window.size().toTuple() == size
            if app.overflow()[0]:
                too_wide[name, tab] = app.overflow()[0]
    app.menu("Normal")
    assert too_wide == {}


def test_the_log_gives_way_in_a_narrow_window_and_the_library_can_hide(samples):
    samples.open("The Soldier", "Play")
    samples.window.resize(1400, 720)
    settle()
    assert samples.find("Show the log") and samples.overflow() == (0, 0)
    samples.keys("Ctrl+B")
    assert samples.find("Fold the log") and not samples.all_named("Library")
    samples.keys("Ctrl+F")
    assert QApplication.focusWidget() is samples.find("Search the library")


def test_a_roll_by_keyboard_alone(samples):
    samples.keys("Ctrl+F")
    samples.type(QApplication.focusWidget(), "soldier")
    samples.keys("Ctrl+2")
    assert QApplication.focusWidget().accessibleName() == "Tab: Play"
    for _ in range(150):
        samples.keys("Tab")
        if QApplication.focusWidget().accessibleName() == "Attack":
            break
    samples.keys("Space")
    assert "The Soldier attacks" in samples.log()


def test_help_and_remembered_state(samples):
    samples.open("The Marshal", "Journal")
    samples.keys("Shift+F1")
    assert "Boost" in samples.find("Manual").toPlainText()
    samples.click("Close")
    for entry, text in (("Keyboard shortcuts", "Ctrl+N"), ("About", "not affiliated")):
        samples.menu(entry)
        assert text in samples.text()
        samples.click("Close")
    samples.keys("Ctrl+L")
    samples.restart()
    assert (samples.doc.name, samples.workspace.view.tab) == ("The Marshal", "Journal")
    samples.click("Show the log")
    height = samples.find("Tab: Play").height()
    samples.menu("Largest")
    assert samples.find("Tab: Play").height() > height
    samples.menu("Normal")


@pytest.mark.parametrize("kind", [Label, Paragraph])
def test_text_is_really_painted(themed, kind):
    def picture(text):
        widget = kind(text)
        widget.setFixedSize(200, 24)
        return widget.grab().toImage()

    assert picture("Exhaustion") == picture("Exhaustion")
    assert picture(" ") != picture("Exhaustion") != picture("Armor")


def test_the_driver_cannot_click_what_is_covered(app):
    cover = QWidget(app.window)
    cover.setGeometry(app.window.rect())
    cover.show()
    with pytest.raises(AssertionError, match="covered"):
        app.click("Add the samples")


@pytest.mark.parametrize("name", ["light", "dark"])
def test_text_has_a_contrast_of_4_5(name):
    colours = read_theme(name)

    def luminance(key):
        parts = (
            c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in QColor(colours[key]).getRgbF()[:3]
        )
        return sum(weight * part for weight, part in zip((0.2126, 0.7152, 0.0722), parts, strict=True)) + 0.05

    inks = ("text", "muted", "accent", "good", "bad", "warn", "yellow", "orange")
    pairs = [(ink, paper) for ink in inks for paper in ("window", "side", "card", "field", "raised", "accent_soft")]
    pairs += [("on_accent", "accent"), *(("text", key) for key in colours if key.endswith("_fill"))]
    assert [pair for pair in pairs if max(map(luminance, pair)) / min(map(luminance, pair)) < 4.5] == []
