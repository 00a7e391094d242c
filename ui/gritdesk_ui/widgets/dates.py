"""Dates and times in the language in use."""

from PySide6.QtCore import QDateTime, QLocale

from gritdesk.language import language_in_use
from gritdesk_rules.text.language import trc


def day_text(time: float) -> str:
    return _text(time, trc("a date, in the letters of QLocale", "dddd d MMMM yyyy"))


def moment_text(time: float) -> str:
    return _text(time, trc("a date, in the letters of QLocale", "d MMM yyyy, HH:mm"))


def _text(time: float, pattern: str) -> str:
    return QLocale(language_in_use()).toString(QDateTime.fromSecsSinceEpoch(int(time)), pattern)
