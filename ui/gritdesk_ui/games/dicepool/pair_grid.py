"""Every attribute pair at a glance."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPen
from PySide6.QtWidgets import QLayout, QWidget

from gritdesk_rules.dicepool import building, pools
from gritdesk_rules.dicepool.attributes import pair_of
from gritdesk_rules.dicepool.character import Hero
from gritdesk_rules.dicepool.sheet import style_of
from gritdesk_ui import theme
from gritdesk_ui.binding.binder import Binder
from gritdesk_ui.widgets.layout import Surface, column, grid
from gritdesk_ui.widgets.text import CENTRE, RIGHT, Label, Paragraph, draw_text
from gritdesk_ui.widgets.trackers import Look, Target, draw_frame


class _PairCell(Target[Look]):
    def __init__(self, pair: str) -> None:
        super().__init__(pair, Look(), 70, 54, wide=True)

    def draw(self, painter: QPainter, area: QRectF) -> None:
        look = self.look
        if look.chosen:
            draw_frame(painter, area, True)
        else:
            painter.setPen(QPen(theme.colour("line"), 1, Qt.PenStyle.DashLine))
            painter.drawRoundedRect(area.adjusted(1, 1, -1, -1), 6, 6)
        inner = area.adjusted(6, 3, -5, -3)
        top, middle, bottom = (
            QRectF(inner.left(), inner.top() + n * inner.height() / 3, inner.width(), inner.height() / 3)
            for n in range(3)
        )
        standing, _, style = look.note.partition("\n")
        draw_text(painter, top, look.value, "bold", "accent" if look.chosen else "muted")
        draw_text(painter, top, look.title, "tag", "muted", RIGHT)
        draw_text(painter, middle, standing, "small", "text" if look.chosen else "muted")
        draw_text(painter, bottom, style, "tag", "muted")


def pair_grid_card(bind: Binder[Hero]) -> QWidget:
    hint = (
        "Each pair shows its pool, tier, what unlocks it, and its fighting style. Outside combat any pair can be "
        "rolled. Point at a pair for its working; click a locked one to record the GM's permission."
    )
    return Surface(column(bind.part(lambda hero: hero.attributes, _grid), Paragraph(hint)))


def _grid(bind: Binder[Hero], names: tuple[str, ...]) -> QLayout:
    pairs = bind.once(lambda hero: {each.pair: each for each in pools.pair_grid(hero, bind.rules)})

    def cell(pair: str) -> QWidget:
        def look(hero: Hero) -> Look:
            approach, style = pairs(hero)[pair], style_of(bind.scene, pair)
            note = f"{approach.unlocked_by or 'Locked'}\n{style.name if style else ''}"
            return Look(f"T{approach.tier}", note, f"{approach.pool.value}d6", bool(approach.unlocked_by))

        def tip(hero: Hero) -> str:
            approach, style = pairs(hero)[pair], style_of(bind.scene, pair)
            manner = f"\nFighting style: {style.name}. {style.description}" if style else ""
            return f"{approach.pool.working}\nTier {approach.tier}: {approach.standing}{manner}"

        control = bind.tip(bind.painted(_PairCell(pair), look), tip)
        return bind.on_click(
            control, "GM permission", lambda hero, scene: building.permit(hero, scene, pair, pair not in hero.permitted)
        )

    cells: list[QWidget | None] = [None, *(Label(name, "tag", "muted", fill=True, align=CENTRE) for name in names[1:])]
    for index, first in enumerate(names[:-1]):
        cells.append(Label(first, "tag", "muted", align=RIGHT))
        cells += (cell(pair_of(first, second)) if at >= index else None for at, second in enumerate(names[1:]))
    layout = grid(cells, len(names), gap=3)
    layout.setColumnStretch(0, 0)
    return layout
