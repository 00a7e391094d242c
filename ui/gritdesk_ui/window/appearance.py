"""The user's choice of theme and text size."""

from PySide6.QtWidgets import QApplication

from gritdesk_ui import preferences
from gritdesk_ui.theme import apply_theme

THEMES = {"system": "Follow the system", "light": "Light", "dark": "Dark"}
TEXT_SIZES = {"90": "Small", "100": "Normal", "115": "Large", "130": "Larger", "150": "Largest"}


def chosen_theme() -> str:
    return choice if (choice := preferences.read("theme")) in THEMES else "system"


def chosen_text_size() -> str:
    return choice if (choice := preferences.read("text_size")) in TEXT_SIZES else "100"


def apply_appearance() -> None:
    application = QApplication.instance()
    assert isinstance(application, QApplication)
    apply_theme(application, chosen_theme(), int(chosen_text_size()))
