"""From the library to a PDF on the disk, with its attachment: in the running app, and as a whole process."""

import os
import subprocess
import sys
import time
from statistics import median

from benchmarks.libraries import party_of_eight, running_app
from benchmarks.measuring import report, typical
from benchmarks.start import EMPTY_WINDOW
from gritdesk.files.grit import write_grit
from gritdesk.library.home import home_folder
from gritdesk.render.job import PrintOptions
from gritdesk_rules.games.interface import sample_id
from gritdesk_ui.printing.output import save_pages

EMPTY_WINDOW_THAT_EXITS = EMPTY_WINDOW.replace('lambda: print("usable", flush=True)', "application.quit")


def run():
    app = running_app()
    app.click("Add the samples")

    def saving(identity, **options):
        job = app.job
        return typical(lambda: save_pages(job(identity), PrintOptions(**options), home_folder() / "sheet.pdf"), 9)

    report("PDF of one sheet", saving(sample_id("The Duelist")), 100)
    report("Fillable PDF of one sheet", saving(sample_id("The Duelist"), fillable=True), 100)
    party = party_of_eight(app, "dicepool")
    report("PDF of a party of eight", saving(party), 1000)
    report("Fillable PDF of a party of eight", saving(party, fillable=True), 1000)
    sample = home_folder() / "duelist.grit"
    sample.write_bytes(write_grit(app.job(sample_id("The Duelist")).bundles[0]))
    app.close()
    whole_process(sample)


def seconds(*arguments):
    environment = {key: value for key, value in os.environ.items() if key != "PYTHONDONTWRITEBYTECODE"}
    start = time.perf_counter()
    subprocess.run([sys.executable, *arguments], env=environment, stderr=subprocess.DEVNULL, check=True)
    return time.perf_counter() - start


def whole_process(sample):
    export = ("-m", "gritdesk", "export", sample, "-o", sample.with_suffix(".pdf"))
    # In turns, so that a busy moment falls on both alike.
    rounds = [(seconds("-c", EMPTY_WINDOW_THAT_EXITS), seconds(*export)) for _ in range(15)]
    report("gritdesk export of one sheet", 1000 * median(exporting for _, exporting in rounds))
    report("  against an empty window that exits", median(exporting / empty for empty, exporting in rounds), 2.5, "×")
