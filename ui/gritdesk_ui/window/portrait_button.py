"""The portrait in the header, and its menu."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import QRectF
from PySide6.QtGui import QKeySequence, QPainter, QPixmap, QShortcut
from PySide6.QtWidgets import QMenu

from gritdesk.files.pictures import READABLE_SUFFIXES, Picture, load_picture
from gritdesk_rules.model.cropping import FROM_THE_TOP, Frame
from gritdesk_rules.model.documents import Framing
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.text.language import tr
from gritdesk_ui.binding.binder import Binder
from gritdesk_ui.binding.pickers import with_menu
from gritdesk_ui.commands.portraits import ask_for_framing, pasted_picture, picture_request
from gritdesk_ui.widgets.file_dialogs import ask_to_open
from gritdesk_ui.widgets.portrait import draw_portrait
from gritdesk_ui.widgets.reason_bubble import show_reason
from gritdesk_ui.widgets.text import set_tip
from gritdesk_ui.widgets.trackers.buttons import Target


class PortraitButton(Target[tuple[str, str, Frame]]):
    """Its look is the picture's hash, the name and the framing."""

    def __init__(self, bind: Binder[Any]) -> None:
        super().__init__(tr("Portrait"), ("", "", FROM_THE_TOP), 60, 60)
        self._bind = bind
        self._picture = QPixmap()
        set_tip(self, tr("Click to choose or frame a portrait. A picture can also be pasted or dropped."))
        bind.painted(self, lambda document: (document.portrait, document.title, document.framing.frame))
        with_menu(self, self._fill_menu)
        QShortcut(QKeySequence.StandardKey.Paste, self).activated.connect(self._paste)  # a text field comes first

    def set_look(self, look: tuple[str, str, Frame]) -> None:
        if (look[0], look[2]) != (self.look[0], self.look[2]):
            self._picture = self._pixmap(look[0], whole=look[2] != FROM_THE_TOP or self.devicePixelRatioF() > 1.6)
        super().set_look(look)

    def draw(self, painter: QPainter, area: QRectF) -> None:
        draw_portrait(painter, area, self._picture, self.look[1], self._bind.doc.id, self.look[2])

    def _pixmap(self, portrait: str, whole: bool) -> QPixmap:
        pixmap = QPixmap()
        if picture := self._bind.desk.session.store.picture(portrait):
            pixmap.loadFromData(picture.data if whole else picture.thumbnail)
        return pixmap

    def _fill_menu(self, menu: QMenu) -> None:
        menu.addAction(tr("Choose a picture…"), self._ask_for_picture)
        menu.addAction(tr("Paste a picture"), self._paste)
        menu.addAction(tr("Move and zoom…"), self._frame).setEnabled(not self._picture.isNull())
        menu.addAction(tr("Remove the portrait"), self._remove).setEnabled(bool(self._bind.doc.portrait))

    def _ask_for_picture(self) -> None:
        pictures = tr("Pictures ({patterns})", patterns=" ".join(f"*{suffix}" for suffix in READABLE_SUFFIXES))
        ask_to_open(self, tr("Choose a portrait"), pictures, self._use_file, several=False)

    def _use_file(self, paths: list[Path]) -> None:
        self._use(partial(load_picture, paths[0]))

    def _paste(self) -> None:
        self._use(pasted_picture)

    def _use(self, read: Callable[[], Picture]) -> None:
        try:
            self._bind.desk.run(picture_request(self._bind.doc.id, read()), self)
        except Refusal as refusal:
            show_reason(self, str(refusal))

    def _frame(self) -> None:
        ask_for_framing(self._bind, self, self._pixmap(self._bind.doc.portrait, whole=True))

    def _remove(self) -> None:
        self._bind.do(tr("Remove portrait"), lambda document, _: document.but(portrait="", framing=Framing()))
