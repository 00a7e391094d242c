"""A game's own colours, for the parts of the window that are a character's sheet."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache

from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QWidget

from gritdesk_ui import theme
from gritdesk_ui.widgets.game_theme import livery

_PROPERTY = "game"


def _mixed(colour: QColor, ground: QColor, share: float) -> QColor:
    parts = zip(colour.getRgb()[:3], ground.getRgb()[:3], strict=True)  # type: ignore[index]
    return QColor(*(round(under + (over - under) * share) for over, under in parts))


def game_colours(game: str) -> dict[str, QColor]:
    """The theme's colours with the game's in their place, and the inks that its printed ornaments name."""
    return _colours(game, theme.name())


@lru_cache(maxsize=16)
def _colours(game: str, theme_name: str) -> dict[str, QColor]:
    base = theme.colours(theme_name)
    own = livery(game)
    paper = base["card"]
    accent = QColor(own[theme_name])
    dark = theme_name == "dark"
    wash = _mixed(QColor(own["light"]), paper, 0.2) if dark else QColor(own["wash"])
    return base | {
        "accent": accent,
        "accent_soft": _mixed(accent, paper, 0.1),
        "second": _mixed(QColor(own["second"]), QColor("white"), 0.34) if dark else QColor(own["second"]),
        "wash": wash,
        "band": QColor(own["light"]),
        "on_band": QColor("white"),
        "rule": _mixed(accent, paper, 0.42),
        "ghost": _mixed(accent, wash, 0.16),
        "stain": wash.darker(108),
        "paper": paper,
        "ink": base["text"],
        "soft": base["muted"],
    }


def wear_colours(widget: QWidget, game: str) -> None:
    """For the widget and all that is put in it. Call it while it is empty, or Qt styles each part many times."""
    widget.setProperty(_PROPERTY, game)
    widget.setStyleSheet(theme.style_sheet(game_colours(game)))


def _game_of(widget: QWidget | None) -> str:
    """Each widget on the way up remembers the answer."""
    if widget is None:
        return ""
    game: str | None = vars(widget).get("worn_game")
    if game is None:
        game = vars(widget)["worn_game"] = widget.property(_PROPERTY) or _game_of(widget.parentWidget())
    return game


def _colours_worn_by(widget: QWidget) -> dict[str, QColor]:
    game = _game_of(widget)
    return game_colours(game) if game else theme.colours(theme.name())


@contextmanager
def wearing(widget: QWidget) -> Iterator[None]:
    """While it lasts, `theme.colour` gives the colours that the widget wears."""
    before = theme.use_colours(_colours_worn_by(widget))
    try:
        yield
    finally:
        theme.use_colours(before)


class Painting:
    """As `wearing`, with a painter on the widget. It is a class because `contextmanager` would slow every paint."""

    def __init__(self, widget: QWidget) -> None:
        self._widget = widget

    def __enter__(self) -> QPainter:
        self._before = theme.use_colours(_colours_worn_by(self._widget))
        self._painter = QPainter(self._widget)
        return self._painter

    def __exit__(self, *_: object) -> None:
        self._painter.end()
        theme.use_colours(self._before)
