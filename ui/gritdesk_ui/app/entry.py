"""Chooses the language, and only then imports the window."""

import gc
import sys
from collections.abc import Iterator

from gritdesk import preferences
from gritdesk.language import choose_language, system_language


def _languages_of_the_system() -> Iterator[str]:
    """Qt knows the language of the desktop, apart from its formats, but QLocale is slow to load."""
    if sys.platform == "linux":
        yield system_language()
    else:
        from PySide6.QtCore import QLocale

        yield from QLocale.system().uiLanguages()


def run(files: list[str]) -> int:
    gc.disable()  # see `gritdesk_ui.garbage`
    choose_language(preferences.read("language"), _languages_of_the_system())
    from gritdesk_ui.app.startup import run_app

    return run_app(files)
