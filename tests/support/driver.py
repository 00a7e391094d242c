"""Uses the real window as a person would: controls are found by their accessible names, then clicked."""

import warnings

from PySide6.QtCore import QCoreApplication, QEvent, QMimeData, QPoint, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QKeyEvent, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QFileDialog, QLineEdit, QMenu, QScrollArea, QWidget

from gritdesk.library import managing
from gritdesk.library.database import Database
from gritdesk.library.home import database_path, home_folder
from gritdesk_rules.text.words import percent
from gritdesk_ui import tasks
from gritdesk_ui.binding.open_library import OpenLibrary
from gritdesk_ui.garbage import collect_if_due
from gritdesk_ui.pages.play.ornaments import Heading
from gritdesk_ui.printing.exporting import Exporter
from gritdesk_ui.widgets.inputs.item_table import EQUIP
from gritdesk_ui.widgets.text import Label, Paragraph
from gritdesk_ui.window.main_window import MainWindow


def settle():
    for _ in range(3):
        QApplication.processEvents()
        QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    collect_if_due()


def finish_tasks():
    """Until all background work has ended, and its results are shown."""
    settle()
    while tasks.any_running():
        QTest.qWait(5)
    settle()


def reach(control):
    """Scrolls to a control and gives a place on it to click, which nothing else may cover."""
    place = QPoint(min(8, control.width() // 2), control.height() // 2)
    parent = control.parentWidget()
    while parent:
        if isinstance(parent, QScrollArea) and parent.widget().isAncestorOf(control):
            parent.ensureVisible(*control.mapTo(parent.widget(), place).toTuple(), 4, 4)
        parent = parent.parentWidget()
    hit = control.window().childAt(control.mapTo(control.window(), place))
    assert hit and control.isAncestorOf(hit), f"{control.accessibleName()} is covered by {hit}, or out of the window"
    return place


class App:
    def __init__(self, *files):
        self.start(*files)

    def start(self, *files):
        self.database = Database(database_path(home_folder()))
        self.open_library = OpenLibrary(self.database)
        self.window = MainWindow(self.open_library)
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
        self.open_library.close()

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
            w
            for w in found
            if w.accessibleName() == name and w.isVisible() and not isinstance(w, Label | Paragraph | Heading)
        ]

    def find(self, name, within=None):
        found = self.all_named(name, within)
        assert len(found) == 1, f"{len(found)} controls are called {name!r}"
        return found[0]

    def click(self, *names, within=None):
        for name in names:
            control = self.find(name, within)
            assert control.isEnabled(), f"{name} is disabled: {control.accessibleDescription()}"
            QTest.mouseClick(control, Qt.MouseButton.LeftButton, pos=reach(control))
            settle()

    def reason(self, name):
        """Why a control is disabled."""
        control = self.find(name)
        assert not control.isEnabled()
        return control.property("tip")

    def type(self, name, text, enter=True):
        field = name if isinstance(name, QWidget) else self.find(name)
        self.activate()
        field.setFocus()
        QTest.keySequence(field, QKeySequence.StandardKey.SelectAll)
        QTest.keyClick(field, Qt.Key.Key_Delete)
        for letter in str(text):
            for kind in (QEvent.Type.KeyPress, QEvent.Type.KeyRelease):  # the QTest of PySide 6.8 types only ASCII
                QApplication.sendEvent(field, QKeyEvent(kind, Qt.Key.Key_A, Qt.KeyboardModifier.NoModifier, letter))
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
        self.drop_on(self.window, data, Qt.DropAction.CopyAction)

    def drop_on(self, widget, data, action):
        middle = widget.rect().center()
        how = (action, data, Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier)
        with warnings.catch_warnings(action="ignore", category=DeprecationWarning):  # our lowest Qt takes no QPointF
            entering = QDragEnterEvent(middle, *how)
        QApplication.sendEvent(widget, entering)
        QApplication.sendEvent(widget, QDropEvent(QPointF(middle), *how))
        settle()

    def place_in_library(self, name):
        library = self.window.library
        index = library.model.index(self.library().index(name))
        library.view.scrollTo(index)
        return library.view.visualRect(index).center()

    def open(self, name, tab=""):
        place = self.place_in_library(name)
        QTest.mouseClick(self.window.library.view.viewport(), Qt.MouseButton.LeftButton, pos=place)
        settle()
        if tab:
            self.tab(tab)

    def tab(self, label):
        """One of those in view or in their menu, or a part of the Journal."""
        if label in ("Notes", "Story", "Game nights"):
            self.click("Tab: Journal", f"Journal: {label}")
        elif self.all_named(f"Tab: {label}"):
            self.click(f"Tab: {label}")
        else:
            self.click("More tabs")
            self.menu(label)

    def library(self):
        return [each.name for each in self.window.library.model.rows]

    def new(self, game, name, level=None, how="Start empty"):
        self.keys("Ctrl+N")
        self.click(self.session.games[game].name)
        self.type("Character name", name)
        if level is not None:
            self.type("Starting level", level)
        self.click(how)

    def add(self, document, tab=""):
        """Put a document into the library, and open it."""
        self.workspace.context().create(managing.add("Add", document), tab)
        settle()

    def job(self, identity):
        return Exporter(self.workspace.desk, self.window).job(identity)

    def use_my_dice(self):
        if not self.workspace.desk.typed_dice:
            self.keys("Ctrl+T")

    def roll_freely(self, dice):
        self.keys("Ctrl+R")
        self.type("Free roll", dice)

    def dice(self, *rolls):
        for faces in rolls:
            self.type("Faces rolled", faces)

    def text(self):
        """All the words in view."""
        found = self.top.findChildren(QWidget)
        return "\n".join(w.text() for w in found if isinstance(w, Label | Paragraph | Heading) and w.isVisible())

    def log(self):
        entries = self.workspace.log.entries()
        return "\n".join(text for entry in entries for text in (entry.title, *(line.text for line in entry.lines)))

    def result(self):
        """The headline of the last roll on the sheet."""
        return self.find("Result").headline

    def click_item(self, name, column):
        """A cell of the gear list, in the last row of that name."""
        table = self.find("Inventory")
        row = max(place for place, each in enumerate(table.item_model.items) if each.name == name)
        index = table.model().index(row, column)
        table.scrollTo(index)
        cell = table.visualRect(index)
        QTest.mouseClick(table.viewport(), Qt.MouseButton.LeftButton, pos=QPoint(cell.center().x(), cell.top() + 10))
        settle()

    def equip(self, name):
        """Or stow, if it is equipped."""
        self.click_item(name, EQUIP)

    def click_corner(self, name):
        """The ± of a number on the sheet."""
        control = self.find(name)
        reach(control)
        QTest.mouseClick(control, Qt.MouseButton.LeftButton, pos=control.corner().center().toPoint())
        settle()

    def adjust(self, name, value, called="", lasts=""):
        self.click_corner(name)
        if QApplication.activePopupWidget():
            self.menu("Adjust")
        self.type("Value", value)
        self.type("Name of the adjustment", called)
        if lasts:
            self.pick("Lasts", lasts)
        self.click("Adjust")

    def chances(self, name="Chances"):
        return {each.label: percent(each.probability) for each in self.find(name).chances}

    def overflow(self):
        """How far the open tab reaches past the window, across and down."""
        area = self.workspace.view.page
        return area.horizontalScrollBar().maximum(), area.verticalScrollBar().maximum()
