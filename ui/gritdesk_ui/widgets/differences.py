"""What differs between two versions, each line with a tick."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QFont
from PySide6.QtWidgets import QHeaderView, QTreeWidget, QTreeWidgetItem

from gritdesk_rules.compare.merge import Comparison, Difference
from gritdesk_rules.compare.origin import Verdict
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


def _doubt(difference: Difference) -> str:
    """Why the line starts unticked."""
    if difference.is_moved:
        return tr("⚠ Its move clashes")
    if difference.verdict == Verdict.CLASH:
        if difference.since:
            return tr("⚠ Both changed it from {value}", value=difference.since[:_LONGEST])
        return tr("⚠ Both changed it")
    if difference.verdict == Verdict.UNDATED:
        return tr("⚠ The file may be older")
    if difference.verdict == Verdict.DECLINED:
        return tr("⚠ You kept yours before")
    return tr("⚠ For the GM to approve") if difference.warns else ""


def _struck_out() -> QFont:
    font = QFont(theme.font("body"))
    font.setStrikeOut(True)
    return font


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
        self._lines: list[tuple[Difference, QTreeWidgetItem]] = []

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
                self._lines.append((difference, self._line(heading, difference, cautious)))
        self.expandAll()
        self.setColumnWidth(0, min(max(self.sizeHintForColumn(0) + theme.px(24), theme.px(180)), theme.px(380)))

    def ticked(self) -> list[Difference]:
        return [difference for difference, line in self._lines if line.checkState(0) == _TICKED]

    def _line(self, heading: QTreeWidgetItem, difference: Difference, cautious: bool) -> QTreeWidgetItem:
        ours, theirs = _excerpts(difference.ours, difference.theirs)
        doubt = _doubt(difference) if cautious else ""
        is_new = difference.adds and not difference.ours
        if difference.removes:
            change = tr("− Removed")
        elif is_new:
            change = f"+ {theirs}"
        else:
            change = f"→ {theirs or '–'}"
        remark = doubt or (tr("New") if is_new else "")
        line = QTreeWidgetItem(heading, [difference.label, ours or "–", change, remark])
        line.setCheckState(0, _UNTICKED if doubt else _TICKED)
        for column, text in enumerate((difference.label, difference.ours, difference.theirs, remark)):
            line.setToolTip(column, as_tip(text))
        line.setFont(2, theme.font("bold"))
        if difference.removes:
            line.setFont(0, _struck_out())
        if difference.removes or is_new:
            line.setForeground(2, theme.colour("bad" if difference.removes else "good"))
        line.setForeground(3, theme.colour("warn" if doubt else "muted"))
        line.setData(0, Qt.ItemDataRole.AccessibleTextRole, ", ".join(line.text(column) for column in range(4)))
        return line
