"""Any dice, typed, with the chance of each total."""

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from gritdesk.library.session import Request
from gritdesk_rules.actions.perform import on
from gritdesk_rules.dice.expression import read_expression, roll_freely, total_chances
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.text.language import tr
from gritdesk_rules.text.words import decimal, numeral
from gritdesk_ui import theme
from gritdesk_ui.binding.action_runner import ActionRunner
from gritdesk_ui.widgets.accessibility.tab_order import move_focus
from gritdesk_ui.widgets.charts.histogram import Histogram
from gritdesk_ui.widgets.inputs.controls import button, line_edit
from gritdesk_ui.widgets.layout import Surface, column, row
from gritdesk_ui.widgets.text import Label, Paragraph

_FLOATING_WIDTH = 270


class FreeRoller(QWidget):
    def __init__(self, desk: ActionRunner) -> None:
        super().__init__()
        self._desk = desk
        self.identity = ""  # whose log has the roll
        self._expression = line_edit(tr("Free roll"), placeholder=tr("Free roll: 2d6+1"))
        self._expression.textChanged.connect(self._preview)
        self._expression.returnPressed.connect(self._roll)
        self._histogram = Histogram()
        self._range = Paragraph()
        roll = button(tr("Roll"), self._roll, name=tr("Make the free roll"))
        self.setLayout(column(row((self._expression, 1), roll), self._histogram, self._range))
        self._preview()

    def take_focus(self) -> None:
        self._expression.setFocus()
        self._expression.selectAll()

    def _preview(self) -> None:
        chances = None
        text = ""
        try:
            if typed := self._expression.text().strip():
                expression = read_expression(typed)
                chances = total_chances(expression)
                low = numeral(expression.lowest)
                high = numeral(expression.highest)
                average = decimal(f"{round(expression.average, 2):g}")
                span = tr("{low} to {high}, on average {average}.", low=low, high=high, average=average)
                hint = tr("Point at a total for its chance.") if chances else tr("Too many dice to chart.")
                text = f"{span} {hint}"
        except Refusal as refusal:
            text = str(refusal)
        self._histogram.show_chances(chances)
        self._range.setText(text)

    def _roll(self) -> None:
        typed = self._expression.text()
        change = on(self.identity, lambda document, scene: roll_freely(document, scene, typed))
        if self._desk.run(Request(tr("Free roll"), change, self.identity), self._expression):
            self._expression.setModified(False)


class FloatingRoller(Surface):
    """Lies over the page while the log is folded, so that a roll does not cost the sheet its room."""

    def __init__(self, desk: ActionRunner, beside: QWidget) -> None:
        self._beside = beside
        self.roller = FreeRoller(desk)
        close = button("×", self.hide, look="bare", name=tr("Close the free roller"))
        self._column = column(row(Label(tr("Free roll"), "heading", fill=True), close), self.roller, gap=3)
        super().__init__(self._column, edge="accent")
        self.setParent(beside.parentWidget())
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)

    def place(self) -> None:
        width = theme.px(_FLOATING_WIDTH)
        height = max(self._column.totalHeightForWidth(width), self._column.totalMinimumSize().height())
        self.setGeometry(self._beside.x() - width - 4, 4, width, height)

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.LayoutRequest, QEvent.Type.Show):
            self.place()
        return super().event(event)

    def focusNextPrevChild(self, forward: bool) -> bool:
        return move_focus(self, forward)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.hide()
        else:
            super().keyPressEvent(event)
