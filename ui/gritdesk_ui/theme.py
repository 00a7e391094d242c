"""Colours and text sizes, light or dark."""

import json
from functools import cache
from string import Template
from typing import Literal

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QFont, QPalette
from PySide6.QtWidgets import QApplication, QWidget

from gritdesk_resources import FOLDER
from gritdesk_ui.fonts import make_font

Style = Literal["body", "bold", "small", "note", "tag", "heading", "title", "number"]
_SIZES = {"body": 13, "bold": 13, "small": 12, "note": 11, "tag": 11, "heading": 15, "title": 23, "number": 21}
_ROLES = {
    "Window": "window",
    "WindowText": "text",
    "Base": "field",
    "AlternateBase": "raised",
    "Text": "text",
    "Button": "raised",
    "ButtonText": "text",
    "PlaceholderText": "muted",
    "Highlight": "accent",
    "HighlightedText": "on_accent",
    "Link": "accent",
    "ToolTipBase": "card",
    "ToolTipText": "text",
    "Midlight": "side",  # for `fill_background`, which needs a role for each colour
}
_colours: dict[str, QColor] = {}
_name = "light"
_scale = 1.0


def read_theme(name: str) -> dict[str, str]:
    values: dict[str, str] = json.loads((FOLDER / "themes" / f"{name}.json").read_text("utf-8"))
    return values


@cache
def colours(theme_name: str) -> dict[str, QColor]:
    found = {name: QColor(value) for name, value in read_theme(theme_name).items()}
    return found | {"plain": found["text"]}


def name() -> str:
    """Of the theme that is on: "light" or "dark"."""
    return _name


def use_colours(wanted: dict[str, QColor]) -> dict[str, QColor]:
    """Gives those that were in use before."""
    global _colours
    before = _colours
    _colours = wanted
    return before


def apply_theme(application: QApplication, choice: str = "system", text_percent: int = 100) -> None:
    global _name, _scale
    if choice not in ("light", "dark"):
        choice = "dark" if application.styleHints().colorScheme() == Qt.ColorScheme.Dark else "light"
    _name = choice
    use_colours(colours(choice))
    _scale = text_percent / 100
    font.cache_clear()
    palette = QPalette(colour("raised"), colour("window"))
    for role, ink in _ROLES.items():
        palette.setColor(QPalette.ColorRole[role], colour(ink))
    application.setPalette(palette)
    application.setFont(font("body"))


def style_sheet(inks: dict[str, QColor]) -> str:
    sheet = Template((FOLDER / "themes" / "widgets.qss").read_text("utf-8"))
    return sheet.substitute({key: each.name() for key, each in inks.items()}, art=(FOLDER / "art").as_posix())


def dress(window: QWidget) -> None:
    """For a window with no parent. A sheet on the application would restyle a new page at each step of its assembly."""
    window.setStyleSheet(style_sheet(colours(_name)))


def fill_background(widget: QWidget, name: str) -> None:
    """Qt then paints it, and nothing behind it, without a call into Python."""
    widget.setBackgroundRole(QPalette.ColorRole[next(role for role, ink in _ROLES.items() if ink == name)])
    widget.setAutoFillBackground(True)


def colour(name: str) -> QColor:
    return _colours[name]


def solid(name: str) -> tuple[QColor, str]:
    """A fill, and the name of the ink for it. A yellow that is dark enough for text would look brown."""
    bright = _colours.get(f"{name}_fill")
    return (bright, "text") if bright else (colour(name), "card")


def tint(name: str, share: float = 0.14) -> QColor:
    """A little of a colour, to lie under text of the same colour."""
    return _faded(solid(name)[0].rgb(), share)


@cache
def _faded(rgb: int, share: float) -> QColor:
    faded = QColor(rgb)
    faded.setAlphaF(share)
    return faded


def px(length: float) -> int:
    """A length that grows with the text size."""
    return round(length * _scale)


@cache
def font(style: Style = "body") -> QFont:
    bold = style in ("bold", "tag", "number")
    return make_font(px(_SIZES[style]), bold=bold, serif=style in ("heading", "title"))
