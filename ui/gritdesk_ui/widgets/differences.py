"""What differs between two versions, each line with a tick."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHeaderView, QTreeWidget, QTreeWidgetItem

from gritdesk_rules.compare.merge import Comparison, Difference
from gritdesk_rules.text.language import tr
from gritdesk_ui import theme
from gritdesk_ui.widgets.text import as_tip

_LONGEST = 90  # letters of a value in its cell
_LEAD_IN = 12
_TICKED = Qt.CheckState.Checked
_UNTICKED = Qt.CheckState.Unchecked


def _excerpts(ours: str, theirs: str) -> list[str]:
    """Long texts are shown from where they part."""
    pairs = enumerate(zip(ours, theirs, strict=False))
    parting = next((place for place, (one, other) in pairs if one != other), min(len(ours), len(theirs)))
    start = parting - _LEAD_IN if parting > 2 * _LEAD_IN else 0
    return [("…" if start else "") + " ".join(each[start : start + _LONGEST].split()) for each in (ours, theirs)]


def _remark(difference: Difference) -> str:
    if difference.clashes_since:
        return tr("⚠ Both changed it from {value}", value=difference.clashes_since[:_LONGEST])
    if difference.clashes_since is not None:
        return tr("⚠ Both added it")
    if difference.warns:
        return tr("⚠ For the GM to approve")
    if not difference.ours:
        return tr("New")
    return "" if difference.theirs else tr("Gone")


class DifferenceList(QTreeWidget):
    def __init__(self, ours: str, theirs: str) -> None:
        super().__init__()
        self.setAccessibleName(tr("Differences"))
        self.setHeaderLabels([tr("What"), ours, theirs, ""])
        self.setRootIsDecorated(False)
        self.setItemsExpandable(False)
        self.setUniformRowHeights(True)
        self.header().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        self.header().setSectionResizeMode(0, QHeaderView.ResizeMode.Interactive)
        self._lines: list[tuple[Comparison, Difference, QTreeWidgetItem]] = []

    def show_comparisons(self, titled: Sequence[tuple[str, Comparison]], cautious: bool = True) -> None:
        """A clash or a new waiver is left for the user to tick, if `cautious`."""
        self.clear()
        self._lines = []
        for title, comparison in (each for each in titled if each[1].differences):
            heading = QTreeWidgetItem(self, [title])
            heading.setFlags(heading.flags() | Qt.ItemFlag.ItemIsAutoTristate)
            heading.setFont(0, theme.font("bold"))
            heading.setFirstColumnSpanned(True)
            for difference in comparison.differences:
                self._lines.append((comparison, difference, self._line(heading, difference, cautious)))
        self.expandAll()
        self.setColumnWidth(0, min(max(self.sizeHintForColumn(0), theme.px(180)), theme.px(360)))

    def ticked(self) -> dict[Comparison, list[Difference]]:
        found: dict[Comparison, list[Difference]] = {}
        for comparison, difference, line in self._lines:
            if line.checkState(0) == _TICKED:
                found.setdefault(comparison, []).append(difference)
        return found

    def _line(self, heading: QTreeWidgetItem, difference: Difference, cautious: bool) -> QTreeWidgetItem:
        ours, theirs = _excerpts(difference.ours, difference.theirs)
        doubtful = cautious and not difference.is_safe
        remark = _remark(difference) if doubtful or difference.is_safe else ""
        line = QTreeWidgetItem(heading, [difference.label, ours or "–", f"→ {theirs or '–'}", remark])
        line.setCheckState(0, _UNTICKED if doubtful else _TICKED)
        for column, text in enumerate((difference.label, difference.ours, difference.theirs, remark)):
            line.setToolTip(column, as_tip(text))
        line.setFont(2, theme.font("bold"))
        line.setForeground(3, theme.colour("warn" if doubtful else "muted"))
        line.setData(0, Qt.ItemDataRole.AccessibleTextRole, ", ".join(line.text(column) for column in range(4)))
        return line
