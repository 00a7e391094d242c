"""Every attribute pair at a glance."""

from functools import partial

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPen
from PySide6.QtWidgets import QWidget

from gritdesk_rules.games.dicepool import stats
from gritdesk_rules.games.dicepool.attributes import pair_of, pool_text, shown_pair
from gritdesk_rules.games.dicepool.build import building
from gritdesk_rules.games.dicepool.character import DicepoolCharacter
from gritdesk_rules.games.dicepool.wording import style_of
from gritdesk_rules.text.language import shown, tr
from gritdesk_ui import theme
from gritdesk_ui.binding.binder import Binder
from gritdesk_ui.widgets.layout import STRETCH, Surface, column, grid, scrolling
from gritdesk_ui.widgets.text import CENTRE, RIGHT, Label, Paragraph, draw_text
from gritdesk_ui.widgets.trackers.buttons import Look, Target, draw_frame


class _PairCell(Target[Look]):
    def __init__(self, pair: str) -> None:
        super().__init__(shown_pair(pair), Look(), 70, 48, wide=True)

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


def pair_grid_page(bind: Binder[DicepoolCharacter]) -> QWidget:
    hint = tr(
        "Outside combat any pair can be rolled. In a fight, only those in colour. Point at a pair for its working; "
        "click a locked one to record the GM's permission."
    )
    table = bind.part(lambda hero: hero.attributes, lambda part, names: _PairGrid(part, names).layout)
    return scrolling(Surface(column(Paragraph(hint), table, STRETCH)))


class _PairGrid:
    def __init__(self, bind: Binder[DicepoolCharacter], names: tuple[str, ...]) -> None:
        self._bind = bind
        self._pairs = bind.once(lambda hero: {each.pair: each for each in stats.pair_grid(hero, bind.rules)})
        cells: list[QWidget | None] = [None]
        cells += (Label(shown(name), "tag", "muted", fill=True, align=CENTRE) for name in names[1:])
        for index, first in enumerate(names[:-1]):
            cells.append(Label(shown(first), "tag", "muted", align=RIGHT))
            cells += (self._cell(pair_of(first, other)) if at >= index else None for at, other in enumerate(names[1:]))
        self.layout = grid(cells, len(names), gap=2)
        self.layout.setColumnStretch(0, 0)

    def _cell(self, pair: str) -> QWidget:
        bind = self._bind
        cell = bind.tip(bind.painted(_PairCell(pair), partial(self._look, pair)), partial(self._tip, pair))
        return bind.on_click(cell, tr("GM permission"), partial(building.toggle_permission, pair=pair))

    def _look(self, pair: str, hero: DicepoolCharacter) -> Look:
        approach = self._pairs(hero)[pair]
        style = style_of(self._bind.scene, pair)
        note = f"{approach.unlocked_by or tr('Locked')}\n{style.shown_name if style else ''}"
        return Look(
            tr("Tier {tier}", tier=approach.tier), note, pool_text(approach.pool.value), bool(approach.unlocked_by)
        )

    def _tip(self, pair: str, hero: DicepoolCharacter) -> str:
        approach = self._pairs(hero)[pair]
        lines = [approach.pool.working, approach.standing]
        if style := style_of(self._bind.scene, pair):
            lines.append(tr("Fighting style: {name}. {about}", name=style.shown_name, about=style.shown_description))
        return "\n".join(lines)
