"""The last thing that happened to the character: large, with its dice."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import QEvent, QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QHelpEvent, QPainter, QPaintEvent, QTextLayout
from PySide6.QtWidgets import QToolTip

from gritdesk.library import history
from gritdesk.library.session import log_entries
from gritdesk_rules.actions.log import MILESTONES, Event, Face, Line, LogEntry
from gritdesk_rules.text.language import tr
from gritdesk_ui import theme
from gritdesk_ui.binding.binder import Binder
from gritdesk_ui.pages.play.ornaments import fitting_font
from gritdesk_ui.widgets.accessibility.roles import Speaking, Spoken
from gritdesk_ui.widgets.emblem import emblem_pixmap
from gritdesk_ui.widgets.game_colours import Painting
from gritdesk_ui.widgets.log_view import draw_face, entry_text, face_width
from gritdesk_ui.widgets.text import RIGHT, as_tip, draw_line, draw_text, line_width, wrapped

_FRESH_FOR = 6 * 3600  # seconds; an older roll belongs to another game night
_ROOMY_FROM = 180  # its own height
_SMALLEST_DIE = 20
_BETWEEN_ROLLS = 10
_MARKS = 13  # the height of the signs under the dice


class ResultView(Speaking):
    def __init__(self, bind: Binder[Any], hint: str) -> None:
        super().__init__()
        self._bind = bind
        self._hint = hint
        self._step: history.Step | None = None
        self.entries: Sequence[LogEntry] = ()
        self.setAccessibleName(tr("Result"))
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        bind.watch(self._newest_step, self._show_step)
        bind.desk.pending_changed.connect(self._refresh)

    @property
    def headline(self) -> str:
        return self._main().headline if self.entries else ""

    def text(self) -> str:
        return "\n".join(filter(None, (self.headline, *map(entry_text, self.entries)))) or self._hint

    def spoken(self) -> Spoken:
        return Spoken("StaticText", value=self.text())

    def _newest_step(self, character: Any) -> history.Step | None:
        steps = history.logged_steps(self._bind.desk.session.database, character.id, 1)
        return steps[0] if steps and self._bind.scene.now - steps[0].time < _FRESH_FOR else None

    def _show_step(self, step: history.Step | None) -> None:
        self._step = step
        self._refresh()

    def _refresh(self) -> None:
        desk = self._bind.desk
        if desk.pending:
            self.entries = desk.pending.entries or [LogEntry(title=desk.pending.request.label)]
        elif desk.dropped:
            lines = (Line(text=tr("Nothing of it counts. You can still go on with it."), tone="warn"),)
            label = desk.dropped.request.label
            self.entries = [LogEntry(title=label, headline=tr("Not finished"), tone="warn", lines=lines)]
        else:
            entries = log_entries(self._step) if self._step else []
            self.entries = [each for each in entries if each.event not in (*MILESTONES, Event.NOTE)]
        self.update()

    def _main(self) -> LogEntry:
        return next((each for each in self.entries if each.headline), self.entries[0])

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and self.entries:
            QToolTip.showText(event.globalPos(), as_tip(self.text()), self)
            return True
        return super().event(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        with Painting(self) as painter:
            painter.fillRect(event.rect(), theme.colour("wash"))
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if self.entries:
                self._draw_result(painter)
            else:
                self._draw_hint(painter)

    def _draw_hint(self, painter: QPainter) -> None:
        side = min(self.height() - 8, theme.px(72))
        emblem = emblem_pixmap(self._bind.doc.game, side, self.devicePixelRatioF())
        painter.setOpacity(0.35)
        painter.drawPixmap(0, (self.height() - side) // 2, emblem)
        painter.setOpacity(1)
        lines, height = wrapped(self._hint, theme.font("body"), self.width() - side - 12)
        painter.setPen(theme.colour("muted"))
        lines.draw(painter, QPointF(side + 12, max(0, (self.height() - height) / 2)))

    def _draw_result(self, painter: QPainter) -> None:
        main = self._main()
        roomy = self.height() >= theme.px(_ROOMY_FROM)
        top = self._draw_title(painter, main)
        rolls = [line.faces for entry in self.entries for line in entry.lines if line.faces]
        die = theme.px(42 if roomy else 30)
        tall = theme.px(54 if roomy else 36)
        outcome = sum(self._wrapped(line, roomy)[1] + 1 for line in self._lines() if line.is_result)
        if top + tall + die + theme.px(_MARKS) + outcome > self.height() and rolls and outcome:
            # What came of it matters more than large dice.
            die = theme.px(28 if roomy else 22)
            tall = theme.px(38 if roomy else 28)
            rolls = [tuple(face.but(mark="") for face in faces) for faces in rolls]
        left = 0
        if main.headline:
            font = fitting_font(self._bind.doc.game, main.headline, round(tall * 0.82), self.width())
            draw_line(painter, QRectF(0, top, self.width(), tall), main.headline, font, main.tone)
            left = line_width(main.headline, font) + 10
            if left + _width_of(rolls, die) > self.width():
                left = 0
                top += tall
        bottom = self._draw_dice(painter, rolls, left, top, die)
        self._draw_lines(painter, max(bottom, top + tall if left else top) + 1, roomy)

    def _lines(self) -> list[Line]:
        """What came of it, and then its working."""
        lines = (
            line for entry in self.entries for line in entry.lines if line.text.rstrip(".") not in ("", self.headline)
        )
        return sorted(lines, key=lambda each: not each.is_result)

    def _wrapped(self, line: Line, roomy: bool) -> tuple[QTextLayout, int]:
        font = theme.font("bold" if line.is_result else "body" if roomy else "small")
        return wrapped(line.text, font, self.width(), True)

    def _draw_title(self, painter: QPainter, entry: LogEntry) -> int:
        """Small over a headline, and else in its place. Gives its foot."""
        line = QRectF(0, 0, self.width(), theme.px(16 if entry.headline else 30))
        game = self._bind.doc.game
        font = theme.font("tag") if entry.headline else fitting_font(game, entry.title, theme.px(19), line.width())
        draw_line(painter, line, entry.title, font, "accent")
        return round(line.bottom())

    def _draw_dice(self, painter: QPainter, rolls: list[tuple[Face, ...]], left: int, top: int, die: int) -> int:
        """Smaller where there are many. Gives their foot."""
        if not rolls:
            return top
        while die > theme.px(_SMALLEST_DIE) and left + _width_of(rolls, die) > self.width():
            die -= 2
        tall = die + 3 + (theme.px(_MARKS) if any(face.mark for faces in rolls for face in faces) else 0)
        for faces in rolls:
            for face in faces:
                area = QRect(left, top + 1, face_width(face, die), tall)
                if area.right() > self.width():
                    draw_text(painter, QRectF(0, top, self.width(), die), "…", "bold", "muted", RIGHT)
                    return top + tall
                draw_face(painter, area, face, die)
                left += area.width()
            left += _BETWEEN_ROLLS
        return top + tall

    def _draw_lines(self, painter: QPainter, top: int, roomy: bool) -> None:
        """As many as fit. The tooltip and the log have them all."""
        for line in self._lines():
            text, height = self._wrapped(line, roomy)
            if top + height > self.height():
                rest = QRectF(0, top, self.width(), theme.px(16))
                if line.is_result and rest.bottom() <= self.height():
                    draw_text(painter, rest, line.text, "bold", line.tone)
                return
            painter.setPen(theme.colour(line.tone if line.is_result else "muted"))
            text.draw(painter, QPointF(0, top))
            top += height + 1


def _width_of(rolls: list[tuple[Face, ...]], die: int) -> int:
    return sum(face_width(face, die) for faces in rolls for face in faces) + _BETWEEN_ROLLS * max(0, len(rolls) - 1)
