"""A page of the manual, set in the app's own type. Qt's Markdown leaves no room between paragraphs."""

from itertools import product

from PySide6.QtGui import (
    QTextBlock,
    QTextBlockFormat,
    QTextCharFormat,
    QTextCursor,
    QTextFrameFormat,
    QTextOption,
    QTextTable,
)
from PySide6.QtWidgets import QTextBrowser

from gritdesk_rules.text.language import tr
from gritdesk_ui import theme

_LINE_HEIGHT = 118  # per cent


class ManualView(QTextBrowser):
    def __init__(self) -> None:
        super().__init__(openLinks=False)
        self.setAccessibleName(tr("Rules manual"))
        self.setWordWrapMode(QTextOption.WrapMode.WordWrap)  # or a narrow column breaks its words

    def show_page(self, markdown: str) -> None:
        self.setMarkdown(markdown)
        document = self.document()
        document.setDocumentMargin(theme.px(18))
        edit = QTextCursor(document)
        edit.beginEditBlock()  # so that the page is laid out once
        for number in range(document.blockCount()):
            _set_block(document.findBlockByNumber(number))
        for frame in document.rootFrame().childFrames():
            if isinstance(frame, QTextTable):
                _set_table(frame)
        edit.endEditBlock()


def _set_block(block: QTextBlock) -> None:
    cursor = QTextCursor(block)
    spacing = block.blockFormat()
    if cursor.currentTable():
        return
    level = spacing.headingLevel()
    spacing.setTopMargin(theme.px(16 if level > 1 else 0))
    spacing.setBottomMargin(theme.px(4 if level or block.textList() else 8))
    spacing.setLineHeight(_LINE_HEIGHT, QTextBlockFormat.LineHeightTypes.ProportionalHeight.value)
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
