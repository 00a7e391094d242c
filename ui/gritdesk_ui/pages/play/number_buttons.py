"""A character's number as a tile or a row. A click rolls it, and its corner leads to all else."""

from dataclasses import replace

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QContextMenuEvent, QKeyEvent, QPainter, QResizeEvent

from gritdesk_rules.text.language import tr
from gritdesk_rules.text.words import percent
from gritdesk_ui import theme
from gritdesk_ui.pages.play.ornaments import draw_plate, fitting_font, game_font, is_roomy
from gritdesk_ui.pages.play.parts import Number
from gritdesk_ui.widgets.die_shapes import die_outline, label_area, round_pen
from gritdesk_ui.widgets.pool_dice import draw_pool, pool_width
from gritdesk_ui.widgets.text import CENTRE, RIGHT, draw_line, draw_text, line_width, set_tip, text_width, wrapped
from gritdesk_ui.widgets.trackers.buttons import State, Target, draw_frame

_HOW_TO_ADJUST = tr("To adjust it, click ± or press +.")
_CORNER = 20
_LINE = 15
_ROW = 27
_ROOMY_ROW = 35
_POOL_DIE = 10
_FOOT_OF_A_DIE = 0.8  # the width of its outline, beside which a chance stands, as a share of its height


class NumberButton(Target[Number]):
    more_wanted = Signal()

    def __init__(self, game: str, number: Number, width: int, height: int) -> None:
        super().__init__("", number, width, height, wide=True)
        self.game = game
        self.adjusted = False

    def set_look(self, look: Number) -> None:
        """A change to the working alone needs no repaint."""
        if self.accessibleName() and replace(look, working=self.look.working) == self.look:
            self.look = look
        else:
            rolls = look.action or look.click
            self.setAccessibleName(look.name or (tr("Roll {name}", name=look.label) if rolls else look.label))
            super().set_look(look)
        set_tip(self, "\n".join(filter(None, (look.working, _HOW_TO_ADJUST if look.targets else ""))))

    def set_adjusted(self, adjusted: bool) -> None:
        if adjusted != self.adjusted:
            self.adjusted = adjusted
            super().set_look(self.look)

    def state(self) -> State:
        adjusted = tr("adjusted") if self.adjusted else ""
        words = ", ".join(filter(None, (self.look.value, adjusted, self.look.note, self.chance_text())))
        return State(words, self.look.chosen if self.look.chosen or self.isCheckable() else None)

    def chance_text(self) -> str:
        return "" if self.look.chance is None else percent(float(self.look.chance))

    def fit_window(self) -> None:
        """For when the window has become taller or lower."""

    def has_more(self) -> bool:
        return bool(self.look.targets or self.look.more)

    def corner(self) -> QRectF:
        raise NotImplementedError

    def draw_corner(self, painter: QPainter) -> None:
        if not self.has_more():
            return
        corner = self.corner()
        if self.adjusted:
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(theme.colour("warn"))
            painter.drawEllipse(corner.center(), theme.px(7), theme.px(7))
        draw_text(
            painter, corner, "±" if self.look.targets else "…", "bold", "card" if self.adjusted else "muted", CENTRE
        )

    def click_at(self, place: QPointF) -> None:
        if self.has_more() and self.corner().contains(place):
            self.more_wanted.emit()
        else:
            self.clicked.emit()

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        if self.has_more():
            self.more_wanted.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Plus and self.has_more():
            self.more_wanted.emit()
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.click()
        else:
            super().keyPressEvent(event)


class NumberTile(NumberButton):
    def __init__(self, game: str, number: Number) -> None:
        super().__init__(game, number, 44, 54)
        self._note_height = 0  # the same for all the tiles of a group

    def wanted_width(self) -> int:
        return max(theme.px(58), text_width(self.look.label, "tag") + 8)

    def fit(self, note_height: int) -> None:
        """A chance comes and goes, so it adds nothing to the height."""
        self._note_height = note_height
        value = (52 if is_roomy(self) else 30) + (24 if self.look.die else 0)
        self.setFixedHeight(theme.px(22 + value) + note_height)

    def fit_window(self) -> None:
        self.fit(self._note_height)

    def wanted_note_height(self, width: int) -> int:
        return wrapped(self.look.note, theme.font("note"), width - 12, centred=True)[1] if self.look.note else 0

    def corner(self) -> QRectF:
        side = theme.px(_CORNER)
        return QRectF(self.width() - side - 1, theme.px(_LINE) + 1, side, side)

    def draw(self, painter: QPainter, area: QRectF) -> None:
        look = self.look
        draw_plate(painter, self.game, area)
        if look.chosen:
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(theme.colour("band"))
            painter.drawRoundedRect(QRectF(3, 3, area.width() - 6, theme.px(_LINE) + 1), 4, 4)
        label = QRectF(2, 4, area.width() - 4, theme.px(_LINE))
        draw_text(painter, label, look.label, "tag", "on_band" if look.chosen else "accent", CENTRE)
        value = QRectF(4, label.bottom(), area.width() - 8, area.height() - label.bottom() - self._note_height - 3)
        self._draw_value(painter, value)
        if look.note:
            painter.setPen(theme.colour("muted"))
            lines = wrapped(look.note, theme.font("note"), self.width() - 12, centred=True)[0]
            lines.draw(painter, QPointF(6, value.bottom() - 1))
        self.draw_corner(painter)

    def _draw_value(self, painter: QPainter, area: QRectF) -> None:
        look = self.look
        chance = self.chance_text()
        pixels = round(min(area.height() * 0.8, theme.px(40)))
        room = area.width() - theme.px(18)
        used = area.height() * _FOOT_OF_A_DIE if look.die else line_width(look.value, game_font(self.game, pixels))
        if chance:
            area = self._draw_chance(painter, area, chance, used)
            pixels = round(min(area.height() * 0.9, pixels))
        if look.die:
            square = QRectF(area.center().x() - area.height() / 2, area.top(), area.height(), area.height())
            painter.setPen(round_pen(theme.colour("accent"), 1.5))
            painter.setBrush(theme.colour("card"))
            painter.drawPath(die_outline(look.die, square.adjusted(2, 2, -2, -2)))
            area = label_area(look.die, square).adjusted(-10, 0, 10, 0)
            pixels = round(square.height() * 0.38)
            room = square.width() * (0.56 if look.die == 4 else 0.76)
        draw_line(painter, area, look.value, fitting_font(self.game, look.value, pixels, room), "text", CENTRE)

    def _draw_chance(self, painter: QPainter, area: QRectF, chance: str, used: float) -> QRectF:
        """Beside the value where there is room, and else under it. Gives the room that is left for the value."""
        line = QRectF(area.left(), area.bottom() - theme.px(13), area.width() - 3, theme.px(12))
        beside = (area.width() - used) / 2 >= text_width(chance, "note") + 2
        draw_text(painter, line, chance, "note", "muted", RIGHT if beside else CENTRE)
        return area if beside else area.adjusted(0, -2, 0, -theme.px(10))


class NumberRow(NumberButton):
    """Its note goes under the label if it does not fit beside it. A tall window adds a line of its working."""

    def __init__(self, game: str, number: Number) -> None:
        super().__init__(game, number, 120, _ROW)
        self._line = theme.px(_ROW)
        self._under = ""

    def set_look(self, look: Number) -> None:
        super().set_look(look)
        self._fit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        if event.size().width() != event.oldSize().width():
            self.fit_window()

    def fit_window(self) -> None:
        self._fit(may_shrink=True)

    def corner(self) -> QRectF:
        side = theme.px(_CORNER)
        return QRectF(self.width() - side - 2, 0, side + 2, self._line)

    def _value_size(self) -> int:
        return self._line * 3 // 5

    def _value_width(self) -> int:
        pool = pool_width(self.look.pool[1], _POOL_DIE) + 4 if self.look.pool else 0
        return min(line_width(self.look.value, game_font(self.game, self._value_size())), self.width() // 2) + pool + 6

    def _note_is_beside(self) -> bool:
        taken = text_width(self.look.label, "bold") + self._value_width() + theme.px(_CORNER) + 16
        return text_width(self.look.note, "note") <= self.width() - taken

    def _fit(self, may_shrink: bool = False) -> None:
        roomy = is_roomy(self)
        self._line = theme.px(_ROOMY_ROW if roomy else _ROW)
        note = "" if self._note_is_beside() else self.look.note
        under = "\n".join(filter(None, (note, self.look.working.partition("\n")[0] if roomy else "")))
        if under != self._under:
            self._under = under
            self.update()
        height = self._line
        if self._under:
            height += wrapped(self._under, theme.font("note"), self.width() - 16)[1] - 3
        # Text that grows shorter leaves the rows beneath it where they are.
        if height > self.height() or may_shrink:
            self.setFixedHeight(height)

    def draw(self, painter: QPainter, area: QRectF) -> None:
        look = self.look
        if look.action or look.click:
            draw_frame(painter, area, look.chosen, plain="wash")
        line = QRectF(8, 0, self.corner().left() - 8, self._line)
        room = self.width() // 2
        font = fitting_font(self.game, look.value, self._value_size(), room)
        draw_line(painter, line, look.value, font, "text", RIGHT)
        line.setRight(line.right() - self._value_width())
        if look.pool:
            ink = theme.colour("accent" if look.chosen else "edge")
            draw_pool(painter, line.translated(line.width() + 2, 0), *look.pool, ink, _POOL_DIE)
        if chance := self.chance_text():
            draw_text(painter, line, chance, "note", "muted", RIGHT)
            line.setRight(line.right() - text_width(chance, "note") - 4)
        draw_text(painter, line, look.label, "bold", "accent" if look.chosen else "text")
        if look.note and self._note_is_beside():
            line.setLeft(line.left() + text_width(look.label, "bold") + 4)
            draw_text(painter, line, look.note, "note", "muted")
        if self._under:
            painter.setPen(theme.colour("muted"))
            wrapped(self._under, theme.font("note"), self.width() - 16)[0].draw(painter, QPointF(8, line.bottom() - 6))
        self.draw_corner(painter)
