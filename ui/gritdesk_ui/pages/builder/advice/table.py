"""The plain table that advice is shown in."""

from collections.abc import Sequence

from PySide6.QtWidgets import QHeaderView, QTreeWidget, QTreeWidgetItem


class AdviceTable(QTreeWidget):
    def __init__(self, name: str, headings: Sequence[str], stretching: Sequence[int]) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setRootIsDecorated(False)
        self.setHeaderLabels(list(headings))
        self.header().setStretchLastSection(False)
        self.header().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        for place in stretching:
            self.header().setSectionResizeMode(place, QHeaderView.ResizeMode.Stretch)

    def add_line(self, *texts: str, on_top: bool = False) -> QTreeWidgetItem:
        line = QTreeWidgetItem(list(texts))
        self.insertTopLevelItem(0 if on_top else self.topLevelItemCount(), line)
        return line
