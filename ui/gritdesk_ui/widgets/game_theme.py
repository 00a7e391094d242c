"""Each game's emblem and colours, read from art/emblems by its id. A party, or a game with none, gets the neutral ones.

Nothing here loads a widget, since `gritdesk export` needs none.
"""

import json
from functools import cache
from pathlib import Path

from PySide6.QtCore import QByteArray, QRectF
from PySide6.QtGui import QColor, QPainter
from PySide6.QtSvg import QSvgRenderer

from gritdesk_resources import FOLDER

NEUTRAL = "neutral"
_EMBLEMS = FOLDER / "art" / "emblems"


def _file(game: str, suffix: str) -> Path:
    own = _EMBLEMS / f"{game}{suffix}"
    return own if own.is_file() else _EMBLEMS / f"{NEUTRAL}{suffix}"


@cache
def livery(game: str) -> dict[str, str]:
    """The colour on `light` and on `dark`, and the printed sheet's `second` colour, `wash` and `motif`."""
    values: dict[str, str] = json.loads(_file(game, ".json").read_text("utf-8"))
    return values


def emblem_file(game: str) -> Path:
    return _file(game, ".svg")


def draw_svg(painter: QPainter, file: Path, area: QRectF, ink: QColor) -> None:
    """The file paints in `currentColor`."""
    drawing = file.read_bytes().replace(b"currentColor", ink.name().encode())
    painter.save()
    QSvgRenderer(QByteArray(drawing)).render(painter, area)
    painter.restore()
