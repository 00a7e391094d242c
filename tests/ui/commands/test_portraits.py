from PIL import Image
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QImage
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from gritdesk_rules.games.registry import games
from tests.support.table import identity


def standing_figure(app, tmp_path):
    """A red head on a blue body."""
    figure = Image.new("RGB", (200, 800), "blue")
    figure.paste("red", (0, 0, 200, 200))
    figure.save(tmp_path / "figure.png")
    app.add(games()["horror"].create(identity(1), "Ann", 1), "Notes")
    return tmp_path / "figure.png"


def shows(app):
    colour = app.find("Portrait").grab().toImage().pixelColor(30, 40)
    return "head" if colour.red() > 200 > colour.blue() else "body" if colour.blue() > 200 else "nothing"


def test_a_portrait_is_cropped_from_the_top_and_can_be_moved_and_zoomed(app, tmp_path):
    app.drop(standing_figure(app, tmp_path))
    assert shows(app) == "head"
    app.click("Portrait")
    app.menu("Move and zoom")
    canvas = app.find("Portrait frame")
    QTest.mouseClick(canvas, Qt.MouseButton.LeftButton, pos=QPoint(canvas.width() // 2, canvas.height() - 2))
    QTest.keyClick(app.find("Zoom"), Qt.Key.Key_PageUp)
    app.click("Save")
    assert (shows(app), app.doc.framing.zoom) == ("body", 1.5)
    app.keys("Ctrl+Z")
    assert shows(app) == "head"


def test_a_picture_is_pasted(app, tmp_path):
    path = standing_figure(app, tmp_path)
    QApplication.clipboard().setText("no picture")
    app.click("Portrait")
    app.menu("Paste a picture")
    assert "no picture to paste" in app.text()
    QApplication.clipboard().setImage(QImage(str(path)))
    app.find("Portrait").setFocus()
    app.keys("Ctrl+V")
    QApplication.clipboard().clear()
    assert shows(app) == "head"


def test_another_kind_of_picture_gets_the_list_of_formats(app, tmp_path):
    standing_figure(app, tmp_path)
    (tmp_path / "phone.heic").write_bytes(b"\0\0\0\x18ftypheic\0\0\0\0mif1heic")
    app.drop(tmp_path / "phone.heic")
    assert "JPEG, PNG, WebP, AVIF, GIF, BMP or TIFF" in app.text()
