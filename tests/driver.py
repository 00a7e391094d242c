"""Uses the real window as a person would: controls are found by their accessible names, then clicked."""

from PySide6.QtCore import QCoreApplication, QEvent, QMimeData, QPoint, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QFileDialog, QLineEdit, QMenu, QWidget

from gritdesk.library.database import Database
from gritdesk.library.home import database_path, home_folder
from gritdesk_rules.core.words import percent
from gritdesk_ui.garbage import collect_if_due
from gritdesk_ui.widgets.text import Label, Paragraph
from gritdesk_ui.window.main_window import MainWindow


def settle():
    for _ in range(3):
        QApplication.processEvents()
        QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    collect_if_due()


class App:
    def __init__(self, *files):
        self.start(*files)

    def start(self, *files):
        self.database = Database(database_path(home_folder()))
        self.window = MainWindow(self.database)
        self.window.show()
        self.window.resize(1280, 720)
        self.window.start(list(files))
        self.session.random.seed(1)
        self.activate()

    def activate(self):
        self.top.activateWindow()
        settle()

    def close(self):
        for each in QApplication.topLevelWidgets():
            if each is not self.window and each.isVisible():
                each.close()
        self.window.close()
        self.window.deleteLater()
        settle()
        self.database.close()

    def restart(self):
        self.close()
        self.start()

    @property
    def workspace(self):
        return self.window.workspace

    @property
    def session(self):
        return self.workspace.desk.session

    @property
    def doc(self):
        return self.workspace.document

    @property
    def top(self):
        return QApplication.activeModalWidget() or self.window

    def all_named(self, name, within=None):
        found = (within or self.top).findChildren(QWidget)
        return [
            w for w in found if w.accessibleName() == name and w.isVisible() and not isinstance(w, Label | Paragraph)
        ]

    def find(self, name, within=None):
        found = self.all_named(name, within)
        assert len(found) == 1, f"{len(found)} controls are called {name!r}"
        return found[0]

    def click(self, *names, within=None):
        for name in names:
            control = self.find(name, within)
            assert control.isEnabled(), f"{name} is disabled: {control.accessibleDescription()}"
            QTest.mouseClick(control, Qt.MouseButton.LeftButton, pos=QPoint(8, control.height() // 2))
            settle()

    def reason(self, name):
        """Why a control is disabled."""
        control = self.find(name)
        assert not control.isEnabled()
        return control.accessibleDescription()

    def type(self, name, text, enter=True):
        field = name if isinstance(name, QWidget) else self.find(name)
        self.activate()
        field.setFocus()
        QTest.keySequence(field, QKeySequence.StandardKey.SelectAll)
        QTest.keyClick(field, Qt.Key.Key_Delete)
        for letter in str(text):
            QTest.sendKeyEvent(QTest.KeyAction.Click, field, Qt.Key.Key_A, letter, Qt.KeyboardModifier.NoModifier)
        if enter and isinstance(field, QLineEdit):
            QTest.keyClick(field, Qt.Key.Key_Return if self.top is self.window else Qt.Key.Key_Tab)
        settle()

    def pick(self, name, start):
        """Choose from a drop-down list with the keyboard."""
        select = name if isinstance(name, QWidget) else self.find(name)
        texts = [select.itemText(index) for index in range(select.count())]
        index = texts.index(start) if start in texts else next(i for i, t in enumerate(texts) if t.startswith(start))
        select.showPopup()
        for key in (Qt.Key.Key_Home, *[Qt.Key.Key_Down] * index, Qt.Key.Key_Return):
            QTest.keyClick(select.view(), key)
        settle()

    def keys(self, sequence):
        self.activate()
        QTest.keySequence(QApplication.focusWidget() or self.top, QKeySequence(sequence))
        settle()

    def menu(self, text):
        """An entry of the menu that is open, or else of the menu bar."""
        popup = QApplication.activePopupWidget()
        actions = popup.actions() if isinstance(popup, QMenu) else self.window.menus.actions
        action = next(each for each in actions if each.text().replace("&", "").startswith(text))
        assert action.isEnabled()
        if popup:
            QTest.mouseClick(popup, Qt.MouseButton.LeftButton, pos=popup.actionGeometry(action).center())
        else:
            action.trigger()
        settle()

    def choose_file(self, path):
        assert isinstance(self.top, QFileDialog)
        field = self.top.findChild(QLineEdit, "fileNameEdit")
        field.setText(str(path))
        QTest.keyClick(field, Qt.Key.Key_Return)
        settle()

    def drop(self, *paths):
        data = QMimeData()
        data.setUrls([QUrl.fromLocalFile(str(each)) for each in paths])
        how = (Qt.DropAction.CopyAction, data, Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier)
        QApplication.sendEvent(self.window, QDragEnterEvent(QPointF(600, 300), *how))
        QApplication.sendEvent(self.window, QDropEvent(QPointF(600, 300), *how))
        settle()

    def open(self, name, tab=""):
        library = self.window.library
        index = library.model.index(self.library().index(name))
        library.view.scrollTo(index)
        QTest.mouseClick(
            library.view.viewport(), Qt.MouseButton.LeftButton, pos=library.view.visualRect(index).center()
        )
        settle()
        if tab:
            self.click(f"Tab: {tab}")

    def library(self):
        return [each.name for each in self.window.library.model.rows]

    def new(self, game, name, level=None, how="Create"):
        self.keys("Ctrl+N")
        self.click(self.session.games[game].name)
        self.type("Character name", name)
        if level is not None:
            self.type("Starting level", level)
        self.click(how)

    def use_my_dice(self):
        self.click("My dice")

    def dice(self, *rolls):
        for faces in rolls:
            self.type("Faces rolled", faces)

    def text(self):
        """All the words in view."""
        found = self.top.findChildren(QWidget)
        return "\n".join(w.text() for w in found if isinstance(w, Label | Paragraph) and w.isVisible())

    def log(self):
        entries = self.workspace.log.view.entries
        return "\n".join(text for entry in entries for text in (entry.title, *(line.text for line in entry.lines)))

    def chances(self, name="Chances"):
        return {each.label: percent(each.probability) for each in self.find(name).chances}

    def overflow(self):
        """How far the open tab reaches past the window, across and down."""
        area = self.workspace.view._pages[self.workspace.view.tab][1]
        return area.horizontalScrollBar().maximum(), area.verticalScrollBar().maximum()
