"""The app's icon in each system's format, drawn from the one SVG."""

from pathlib import Path

from PIL import Image
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from project import ICONS, ROOT

SVG = ROOT / "resources" / "gritdesk_resources" / "art" / "gritdesk.svg"
SIDES = (16, 24, 32, 48, 64, 128, 256)
ICO = ICONS / "gritdesk.ico"
ICNS = ICONS / "gritdesk.icns"


def png(side: int) -> Path:
    return ICONS / f"{side}.png"


def write_icons() -> None:
    ICONS.mkdir(parents=True, exist_ok=True)
    pictures = [_drawn(side) for side in SIDES]
    for picture in pictures:
        picture.save(png(picture.width))
    pictures[-1].save(ICO, sizes=[each.size for each in pictures], append_images=pictures[:-1])
    _drawn(1024).save(ICNS, append_images=pictures)
    _installer_panel().save(ICONS / "installer.bmp")


def _installer_panel() -> Image.Image:
    """The picture beside the Windows installer's first and last page, at twice the size that NSIS shows."""
    panel = Image.new("RGB", (328, 628), "#f1ece2")
    icon = _drawn(224)
    panel.paste(icon, (52, 96), icon)
    return panel


def _drawn(side: int) -> Image.Image:
    image = QImage(side, side, QImage.Format.Format_RGBA8888)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        QSvgRenderer(str(SVG)).render(painter)
    return Image.frombytes("RGBA", (side, side), bytes(image.constBits()))
