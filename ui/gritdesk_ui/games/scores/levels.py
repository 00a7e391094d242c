"""How each level's pool is shared between HEA and GRT."""

from functools import partial

from PySide6.QtWidgets import QLayout, QWidget

from gritdesk_rules.games.scores import stats, tables
from gritdesk_rules.games.scores.build import building
from gritdesk_rules.games.scores.character import ScoresCharacter
from gritdesk_rules.text.language import tr
from gritdesk_ui.binding import fields
from gritdesk_ui.binding.binder import Binder
from gritdesk_ui.widgets.layout import STRETCH, captioned, column, grid, row
from gritdesk_ui.widgets.text import Paragraph
from gritdesk_ui.widgets.trackers.buttons import Look, TileButton


def split_tiles(bind: Binder[ScoresCharacter]) -> QLayout:
    """A tile for each way to share the present level's points."""
    pool = bind.rules[tables.LEVEL_POOL]
    return grid((_split_tile(bind, share, pool) for share in range(pool, -1, -1)), min(pool + 1, 7), gap=3)


def _split_tile(bind: Binder[ScoresCharacter], share: int, pool: int) -> QWidget:
    def look(who: ScoresCharacter) -> Look:
        chosen = stats.hea_share(who, bind.rules, who.level) == share
        return Look(note=tr("GRT +{grt}", grt=pool - share), value=tr("HEA +{hea}", hea=share), chosen=chosen)

    tile = bind.painted(TileButton(tr("{hea} to HEA and {grt} to GRT", hea=share, grt=pool - share), 42), look)
    action = partial(building.set_hea_share, share=share, level=bind.doc.level)
    return bind.on_click(tile, tr("Share the level's pool"), action)


def levels_page(bind: Binder[ScoresCharacter]) -> QLayout:
    def text(who: ScoresCharacter) -> str:
        points = bind.rules[tables.LEVEL_POOL]
        return tr("Each level after the first gives {points} points, to share between HEA and GRT.", points=points)

    lines = bind.part(
        lambda who: who.level, lambda part, top: grid((_level(part, each) for each in range(2, top + 1)), 4, gap=8)
    )
    none_yet = Paragraph(
        tr("There are none to share at level 1. Level up asks each time, and this page keeps the answers."), "body"
    )
    return column(bind.paragraph(text, "body"), bind.shown(none_yet, lambda who: who.level == 1), lines, STRETCH, gap=8)


def _level(bind: Binder[ScoresCharacter], level: int) -> QLayout:
    def share(who: ScoresCharacter) -> int:
        return stats.hea_share(who, bind.rules, level)

    name = tr("HEA at level {level}", level=level)
    hea = fields.number(bind, name, share, partial(building.set_hea_share, level=level))
    rest = bind.label(lambda who: tr("GRT +{grt}", grt=bind.rules[tables.LEVEL_POOL] - share(who)), tone="muted")
    return captioned(name, row(hea, rest))
