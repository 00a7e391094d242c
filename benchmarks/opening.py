"""Opening and searching in a library of 5,000, and what the window costs afterwards."""

import subprocess
import sys
import time
from pathlib import Path
from statistics import median

from PySide6.QtCore import QEventLoop, Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from benchmarks.measuring import milliseconds, p95, report
from gritdesk.library.home import home_folder
from gritdesk_ui import tasks
from gritdesk_ui.app.startup import Launcher, prepare
from tests.support.driver import settle

FILL = "import sys, pathlib; from benchmarks.libraries import fill; fill(pathlib.Path(sys.argv[1]), 5000)"


def wait(seconds):
    loop = QEventLoop()
    QTimer.singleShot(round(1000 * seconds), loop.quit)
    loop.exec()


def run():
    subprocess.check_call([sys.executable, "-c", FILL, home_folder()])
    prepare(QApplication([]))
    launcher = Launcher([])
    launcher.launch()
    library = launcher.window.library
    wait(1)  # the time that a person takes to find a name and click it

    def open_row(number):
        index = library.model.index(number)
        library.view.scrollTo(index)
        QTest.mouseClick(
            library.view.viewport(), Qt.MouseButton.LeftButton, pos=library.view.visualRect(index).center()
        )
        QApplication.processEvents()
        QApplication.processEvents()
        assert launcher.window.workspace.identity == library.model.rows[number].id

    def opening(number):
        settle()
        return milliseconds(lambda: open_row(number))

    first = next(number for number, row in enumerate(library.model.rows) if row.kind == "character")
    report("Opening the first character", opening(first), 150)
    while library.model.rowCount() <= 200:
        library.model.fetchMore(library.view.rootIndex())
    characters = [number for number, row in enumerate(library.model.rows) if row.kind == "character"]
    times = [opening(number) for number in characters[1:101]]
    report("Opening the next 100, 95th percentile", p95(times), 100)
    report("  median", median(times))
    if (status := Path("/proc/self/status")).exists():
        resident = next(line for line in status.read_text().splitlines() if line.startswith("VmRSS"))
        report("Resident memory after that", int(resident.split()[1]) / 1024, 150, "MiB")

    def press(key):
        QTest.keyClick(library.search, key)
        settle()

    keys = [
        key for word in ("thorn", "level 9", "zzz", "ka salt") for key in (*word, *[Qt.Key.Key_Backspace] * len(word))
    ]
    report("A search keystroke, 95th percentile", p95([milliseconds(lambda key=key: press(key)) for key in keys]), 30)
    library.view.setFocus()  # a caret in a field blinks
    while tasks.any_running():
        wait(0.2)
    wait(1)
    start = time.process_time()
    wait(5)
    report("Processor time in 5 idle seconds", 1000 * (time.process_time() - start), 5)
    launcher.close()
