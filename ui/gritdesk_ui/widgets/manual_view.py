"""A page of the manual, set in the app's own type. Qt's Markdown leaves no room between paragraphs."""

from itertools import product
from pathlib import Path

from PySide6.QtCore import Qt, QUrl
from PySide6.QtGui import (
    QImage,
    QResizeEvent,
    QTextBlock,
    QTextBlockFormat,
    QTextCharFormat,
    QTextCursor,
    QTextDocument,
    QTextFrameFormat,
    QTextOption,
    QTextTable,
)
from PySide6.QtWidgets import QTextBrowser

from gritdesk.manual import Page, anchor_of
from gritdesk_rules.text.language import tr
from gritdesk_ui import theme

_MARGIN = 18
_PICTURE = "\ufffc"  # stands for one in a block's text


class ManualView(QTextBrowser):
    def __init__(self) -> None:
        super().__init__(openLinks=False)
        self.setAccessibleName(tr("Manual"))
        self._folder = Path()
        self.setWordWrapMode(QTextOption.WrapMode.WordWrap)  # or a narrow column breaks its words

    def show_page(self, page: Page) -> None:
        self._folder = page.path.parent
        self.setMarkdown(page.markdown)
        document = self.document()
        document.setDocumentMargin(theme.px(_MARGIN))
        edit = QTextCursor(document)
        edit.beginEditBlock()  # so that the page is laid out once
        for block in self._blocks():
            _set_block(block)
            _colour_links(block)
        for frame in document.rootFrame().childFrames():
            if isinstance(frame, QTextTable):
                _set_table(frame)
        self._fit_pictures()
        edit.endEditBlock()

    def go_to_heading(self, anchor: str) -> None:
        for block in self._blocks():
            if block.blockFormat().headingLevel() and anchor_of(block.text()) == anchor:
                self.setTextCursor(QTextCursor(block))
                top = self.document().documentLayout().blockBoundingRect(block).top()
                self.verticalScrollBar().setValue(round(top))
                return

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if event.size().width() != event.oldSize().width():
            self._fit_pictures()

    def _blocks(self) -> list[QTextBlock]:
        document = self.document()
        return [document.findBlockByNumber(number) for number in range(document.blockCount())]

    def _fit_pictures(self) -> None:
        """Scaled here, since Qt's own scaling makes the text in them jagged. Each is a paragraph of its own."""
        room = self.viewport().width() - 2 * theme.px(_MARGIN)
        ratio = self.devicePixelRatio()
        document = self.document()
        for block in (each for each in self._blocks() if each.text() == _PICTURE):
            name = block.begin().fragment().charFormat().toImageFormat().name()
            picture = QImage(str(self._folder / name))
            width = round(min(room, picture.width()) * ratio)
            fitted = picture.scaledToWidth(width, Qt.TransformationMode.SmoothTransformation)
            fitted.setDevicePixelRatio(ratio)
            document.addResource(QTextDocument.ResourceType.ImageResource, QUrl(name), fitted)
            document.markContentsDirty(block.position(), block.length())


def _colour_links(block: QTextBlock) -> None:
    """Qt's blue is hard to read in the dark theme."""
    letters = QTextCharFormat()
    letters.setForeground(theme.colour("accent"))
    letters.setFontUnderline(True)
    for run in block.textFormats():
        if run.format.isAnchor():
            cursor = QTextCursor(block)
            cursor.setPosition(block.position() + run.start)
            cursor.setPosition(block.position() + run.start + run.length, QTextCursor.MoveMode.KeepAnchor)
            cursor.mergeCharFormat(letters)


def _set_block(block: QTextBlock) -> None:
    cursor = QTextCursor(block)
    spacing = block.blockFormat()
    if cursor.currentTable():
        return
    level = spacing.headingLevel()
    spacing.setTopMargin(theme.px(16 if level > 1 or block.text() == _PICTURE else 0))
    spacing.setBottomMargin(theme.px(4 if level or block.textList() else 8))
    # With a proportional height, a link would have to be clicked below where it is drawn.
    spacing.setLineHeight(theme.px(3), QTextBlockFormat.LineHeightTypes.LineDistanceHeight.value)
    cursor.setBlockFormat(spacing)
    if level:
        letters = QTextCharFormat()
        letters.setFont(theme.font("title" if level == 1 else "heading"))
        letters.setForeground(theme.colour("accent" if level == 2 else "text"))
        cursor.movePosition(QTextCursor.MoveOperation.EndOfBlock, QTextCursor.MoveMode.KeepAnchor)
        cursor.setCharFormat(letters)


def _set_table(table: QTextTable) -> None:
    look = table.format()
    look.setBorderCollapse(True)
    look.setBorder(0)
    look.setCellPadding(theme.px(5))
    look.setTopMargin(theme.px(8))
    look.setBottomMargin(theme.px(12))
    table.setFormat(look)
    for line, column in product(range(table.rows()), range(table.columns())):
        cell = table.cellAt(line, column)
        ruled = cell.format().toTableCellFormat()
        ruled.setBottomBorder(1)
        ruled.setBottomBorderStyle(QTextFrameFormat.BorderStyle.BorderStyle_Solid)
        ruled.setBottomBorderBrush(theme.colour("line"))
        ruled.setBackground(theme.colour("field" if line else "window"))
        cell.setFormat(ruled)
