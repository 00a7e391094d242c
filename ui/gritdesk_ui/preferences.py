"""Choices about the window, kept beside the library."""

from PySide6.QtCore import QSettings

from gritdesk.library.home import home_folder


def _settings() -> QSettings:
    return QSettings(str(home_folder() / "preferences.ini"), QSettings.Format.IniFormat)


def read(key: str) -> str:
    return str(_settings().value(key, "") or "")


def write(key: str, value: str) -> None:
    _settings().setValue(key, value)
