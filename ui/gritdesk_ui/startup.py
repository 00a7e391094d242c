"""From the command line to an open window."""

import sys
from pathlib import Path

from PySide6.QtCore import QTimer
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QApplication

from gritdesk.library.database import Database
from gritdesk.library.home import database_path, home_folder
from gritdesk_resources import FOLDER
from gritdesk_rules.core.errors import Refusal
from gritdesk_ui.window.appearance import apply_appearance
from gritdesk_ui.window.main_window import MainWindow


def prepare(application: QApplication) -> None:
    application.setApplicationName("GritDesk")
    application.setDesktopFileName("gritdesk")
    application.setStyle("Fusion")
    application.setWindowIcon(QIcon(str(FOLDER / "art" / "gritdesk.svg")))
    apply_appearance()


def run_app(files: list[str]) -> int:
    application = QApplication(sys.argv[:1])
    prepare(application)
    try:
        database = Database(database_path(home_folder()))
    except Refusal as refusal:
        print(f"gritdesk: {refusal}", file=sys.stderr)
        return 2
    window = MainWindow(database)
    window.show()
    QTimer.singleShot(0, lambda: window.start([Path(each) for each in files]))
    return application.exec()
