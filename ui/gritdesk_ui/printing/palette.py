"""The colour of each named ink. An ink that a palette lacks is not printed."""

from functools import cache

from PySide6.QtGui import QColor

from gritdesk_ui.widgets.game_theme import livery

Palette = dict[str, QColor]
_HUES = {"green": "#2a7440", "yellow": "#94730a", "orange": "#b8530c", "red": "#a3211c", "dark": "#2b2724"}
_BRIGHT = {"yellow": "#e8b800", "orange": "#ec7412"}  # too pale for text, and better for a wash


def _paler(colour: str, share: float, ground: str = "#ffffff") -> QColor:
    """Mixed with what it lies on, since printers handle transparency badly."""
    parts = zip(bytes.fromhex(colour[1:]), bytes.fromhex(ground[1:]), strict=True)
    return QColor(*(round(under + (over - under) * share) for over, under in parts))


@cache
def palette_of(design: str, save_ink: bool) -> Palette:
    """A `band` is a solid area, with its text in `on_band`. To save ink it is left white, inside its outline."""
    if save_ink:
        black = dict.fromkeys(("ink", "soft", "accent", "second", "on_band", *_HUES), "#000000")
        greys = {
            "rule": "#8c8c8c",
            "faint": "#6e6e6e",
            "pencil": "#6e6e6e",
            "ghost": "#dedede",
            "paper": "#ffffff",
            "band": "#ffffff",
        }
        return {name: QColor(value) for name, value in (black | greys).items()}
    colours = livery(design)
    accent = colours["light"]
    second = colours["second"]
    solid = {"ink": "#1d1b18", "soft": "#4d4840", "faint": "#7c766b", "paper": "#ffffff", "on_band": "#ffffff"}
    solid |= {"accent": accent, "band": accent, "second": second, **_HUES}
    palette = {name: QColor(value) for name, value in solid.items()}
    palette |= {f"{name}_band": palette[name] for name in _HUES}
    palette |= {f"{name}_wash": _paler(_BRIGHT.get(name, value), 0.13) for name, value in _HUES.items()}
    palette |= {
        "rule": _paler(accent, 0.42),
        "pencil": _paler(accent, 0.62),
        "ghost": _paler(accent, 0.22, colours["wash"]),
        "wash": QColor(colours["wash"]),
    }
    return palette | {"stain": palette["wash"].darker(108)}
