"""Choosing, pasting and framing a portrait."""

from pathlib import Path

from PySide6.QtCore import QBuffer
from PySide6.QtGui import QGuiApplication, QPixmap
from PySide6.QtWidgets import QWidget

from gritdesk.files.pictures import SUFFIXES, Picture, load_picture, read_picture
from gritdesk.library.session import Request
from gritdesk_rules.actions.perform import on
from gritdesk_rules.model.documents import MAX_ZOOM, Document, Framing
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.text.language import tr
from gritdesk_ui.binding.binder import Binder
from gritdesk_ui.widgets.dialog import Dialog
from gritdesk_ui.widgets.inputs.framer import Framer
from gritdesk_ui.widgets.text import Paragraph


def picture_request(identity: str, picture: Picture) -> Request:
    change = on(identity, lambda document, _: document.but(portrait=picture.hash, framing=Framing()))
    return Request(tr("Change portrait"), change, identity, pictures=(picture,))


def portrait_request(identity: str, path: Path) -> Request:
    return picture_request(identity, load_picture(path))


def pasted_picture() -> Picture:
    """A picture that was copied, or a file that was."""
    clipboard = QGuiApplication.clipboard()
    data = clipboard.mimeData()
    for path in (Path(url.toLocalFile()) for url in (data.urls() if data else ()) if url.isLocalFile()):
        if path.suffix.lower() in SUFFIXES:
            return load_picture(path)
    if (image := clipboard.image()).isNull():
        raise Refusal(tr("There is no picture to paste. Copy one first."))
    buffer = QBuffer()
    QPixmap.fromImage(image).save(buffer, "PNG", 90)  # to Qt, high quality is quick compression
    return read_picture(bytes(buffer.data().data()))


def ask_for_framing(bind: Binder[Document], parent: QWidget, picture: QPixmap) -> None:
    framer = Framer(picture, bind.doc.framing.frame, MAX_ZOOM)
    title = tr("Move and zoom the portrait")

    def keep() -> None:
        x, y, zoom = (round(each, 3) for each in framer.frame)
        bind.do_or_refuse(title, lambda document, _: document.but(framing=Framing(x=x, y=y, zoom=zoom)))

    hint = Paragraph(tr("Drag the frame, or use the arrow keys. The whole picture is kept."), "body")
    Dialog(parent.window(), title, hint, framer, answers=((tr("Save"), keep),)).open()
