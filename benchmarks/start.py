"""From launching the process until the library is painted and the window answers, against an empty window."""

import os
import subprocess
import sys
import time
from pathlib import Path
from statistics import median

from benchmarks.libraries import fill
from benchmarks.measuring import report
from gritdesk.library.home import home_folder

RUNS = 31
FROZEN = Path("dist/gritdesk/gritdesk")
EMPTY_WINDOW = """
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QMainWindow
class Window(QMainWindow):
    def paintEvent(self, event):
        QTimer.singleShot(0, lambda: print("usable", flush=True))
application = QApplication([])
window = Window()
window.resize(1280, 720)
window.show()
application.exec()
"""


def launch(command, home):
    environment = {**os.environ, "GRITDESK_HOME": str(home), "GRITDESK_TRACE_START": "1"}
    environment.pop("PYTHONDONTWRITEBYTECODE", None)  # an installed program is compiled already
    start = time.perf_counter()
    with subprocess.Popen(
        command, env=environment, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
    ) as process:
        assert process.stdout.readline() == "usable\n"
        elapsed = time.perf_counter() - start
        process.kill()
    return 1000 * elapsed


def run():
    small = home_folder() / "500"
    large = home_folder() / "5000"
    fill(small, 500)
    fill(large, 5000)
    builds = {"source": [sys.executable, "-m", "gritdesk"], **({"frozen": [FROZEN]} if FROZEN.exists() else {})}
    launches = {"empty": ([sys.executable, "-c", EMPTY_WINDOW], small)}
    launches |= {(name, home): (command, home) for name, command in builds.items() for home in (small, large)}
    # In turns, so that a busy moment falls on all alike.
    rounds = [{key: launch(*each) for key, each in launches.items()} for _ in range(RUNS)]
    times = {key: median(each[key] for each in rounds) for key in launches}

    def ratio(one, other):
        return median(each[one] / each[other] for each in rounds)

    report("Start of an empty PySide6 window", times["empty"])
    for name in builds:
        report(f"Start with 500 characters, {name}", times[name, small])
        report("  against the empty window", ratio((name, small), "empty"), 1.85, "×")
        report("  with 5,000 characters, against 500", ratio((name, large), (name, small)), 1.2, "×")
    if "frozen" not in builds:
        print("The frozen start was not measured: run `python3 run.py build` first.")
