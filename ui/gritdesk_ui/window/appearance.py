"""The user's choice of theme, text size and language."""

from PySide6.QtCore import QLibraryInfo, QTranslator
from PySide6.QtWidgets import QApplication

from gritdesk import preferences
from gritdesk.language import ENGLISH, language_in_use, languages
from gritdesk_rules.text.language import tr, trc
from gritdesk_ui.theme import apply_theme

THEMES = {"system": tr("Follow the system"), "light": trc("theme", "Light"), "dark": trc("theme", "Dark")}
TEXT_SIZES = {
    "90": trc("text size", "Small"),
    "100": trc("text size", "Normal"),
    "115": trc("text size", "Large"),
    "130": trc("text size", "Larger"),
    "150": trc("text size", "Largest"),
}


def language_options() -> dict[str, str]:
    """Each by its own name, so that it can be found from any other."""
    from PySide6.QtCore import QLocale  # slow to load

    names = {code: QLocale(code).nativeLanguageName() for code in languages()}
    return {"system": tr("Follow the system"), **names, ENGLISH: "English"}


def chosen_theme() -> str:
    return choice if (choice := preferences.read("theme")) in THEMES else "system"


def chosen_text_size() -> str:
    return choice if (choice := preferences.read("text_size")) in TEXT_SIZES else "100"


def chosen_language() -> str:
    return choice if (choice := preferences.read("language")) in languages() else "system"


def apply_appearance() -> None:
    application = QApplication.instance()
    assert isinstance(application, QApplication)
    apply_theme(application, chosen_theme(), int(chosen_text_size()))
    if language_in_use() != ENGLISH and not application.findChild(QTranslator):
        _translate_qt(application)


def _translate_qt(application: QApplication) -> None:
    """Its file and print dialogs, and the names of keys."""
    translator = QTranslator(application)
    if translator.load(f"qtbase_{language_in_use()}", QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)):
        application.installTranslator(translator)
