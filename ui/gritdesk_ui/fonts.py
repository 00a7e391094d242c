"""The bundled typefaces."""

from functools import cache

import fontpkg_fira_sans
import fontpkg_ibm_plex_serif
from PySide6.QtGui import QFont, QFontDatabase

SANS = "Fira Sans"
SERIF = "IBM Plex Serif"
FILES = (
    fontpkg_fira_sans.ROOT / "files" / "FiraSans-Regular.ttf",
    fontpkg_fira_sans.ROOT / "files" / "FiraSans-SemiBold.ttf",
    fontpkg_ibm_plex_serif.ROOT / "files" / "IBMPlexSerif-SemiBold.ttf",
)


@cache
def load_fonts() -> None:
    for path in FILES:
        QFontDatabase.addApplicationFont(str(path))


def make_font(pixels: int, *, bold: bool = False, serif: bool = False) -> QFont:
    load_fonts()
    font = QFont()
    font.setFamilies([SERIF, SANS] if serif else [SANS])  # the serif has no Greek
    font.setPixelSize(pixels)
    font.setWeight(QFont.Weight.DemiBold if bold or serif else QFont.Weight.Normal)
    return font
