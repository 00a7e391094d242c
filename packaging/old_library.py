"""Tries an installed GritDesk on the library that version 0.1.0 made, as far as a printed page and a prepared fight."""

import argparse
import shutil
import sqlite3
import time
import zipfile
from contextlib import closing
from pathlib import Path

from pypdf import PdfReader

from installed import App, eventually, in_empty_folder, press, require, take_screenshot, wait_for_window, xdotool
from project import ROOT
from smoke import check_forecast

FIXTURES = ROOT / "tests" / "fixtures" / "v1"
LIBRARY = FIXTURES / "library.sqlite3"
HERO = "The Duelist"
PARTY = "A dicepool party"
FOE = "Toll-road bandit"
_FORECAST_SECONDS = 20


def check_nothing_is_missing(app: App) -> None:
    with closing(sqlite3.connect(f"{LIBRARY.as_uri()}?immutable=1", uri=True)) as database:
        before = set(database.execute("SELECT id, name FROM listing WHERE kind != 'pack'"))
    now = {(row["id"], row["name"]) for row in app.json("library", "list")}
    require(before <= now, f"the library has lost {before - now}")
    app.run("library", "check")


def enter(title: str, text: str) -> None:
    press(title)
    xdotool("type", "--delay", "100", text)
    press(title, "Return")


def open_by_name(name: str) -> None:
    press("GritDesk", "ctrl+f")
    enter("GritDesk", name)
    wait_for_window(name)


def use_palette(words: str) -> None:
    press(PARTY, "ctrl+k")
    enter("Find anything", words)


def play_prepared_fight(forecast_picture: Path) -> None:
    """The party was stored in the middle of another fight."""
    open_by_name(PARTY)
    use_palette("End encounter")
    press(PARTY, "ctrl+2")
    use_palette("Prepare an encounter")
    use_palette("Add opponents")
    enter("Bestiary", FOE)
    time.sleep(_FORECAST_SECONDS)
    take_screenshot(forecast_picture)
    use_palette("Run ")
    press(PARTY, "F8", "F5", "Escape")  # next turn, roll, and decline whatever the roll may ask


def check_fight_is_stored(app: App) -> None:
    app.run("library", "export", "-o", "fought.zip")
    with zipfile.ZipFile(app.folder / "fought.zip") as archive:
        stored = b"".join(map(archive.read, archive.namelist())).decode(errors="replace")
    require(f"{FOE} joins the encounter" in stored, "the prepared fight did not begin")


def press_print() -> None:
    press(HERO, "ctrl+p", *["Tab"] * 4, "space")


def check_old_party_fights(app: App) -> None:
    shutil.copy(FIXTURES / "dicepool-party.grit", app.folder)
    check_forecast(app, "dicepool-party.grit")


def check_printing_without_a_printer(app: App) -> None:
    """The app offers a PDF instead."""
    press_print()
    press("No printer", "Return")
    press("Save", "ctrl+a")
    enter("Save", "/mnt/printed.pdf")  # where in-root shows the working folder
    require(eventually((app.folder / "printed.pdf").exists), "no PDF was saved")
    text = "".join(PdfReader(app.folder / "printed.pdf").pages[0].extract_text().split())
    require("".join(HERO.split()).lower() in text.lower(), f"the printed page lacks {HERO}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("command", nargs=argparse.REMAINDER, help="in-root, a root with that library, and gritdesk")
    with in_empty_folder(parser.parse_args().command) as app:
        with app.window("GritDesk"):
            open_by_name(HERO)
            check_printing_without_a_printer(app)
            play_prepared_fight(ROOT / "build" / "try-deb-forecast.png")
        check_fight_is_stored(app)
        check_nothing_is_missing(app)
        check_old_party_fights(app)


if __name__ == "__main__":
    main()
