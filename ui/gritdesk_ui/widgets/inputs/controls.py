"""Buttons and fields. Each has an accessible name, and none changes under the mouse wheel."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Generic, TypeVar

from PySide6.QtCore import QStringListModel, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QMouseEvent, QWheelEvent
from PySide6.QtWidgets import (
    QButtonGroup,
    QCheckBox,
    QComboBox,
    QLineEdit,
    QPushButton,
    QSizePolicy,
    QStyledItemDelegate,
    QWidget,
)

from gritdesk_rules.text.language import tr
from gritdesk_ui import theme
from gritdesk_ui.widgets.accessibility.roles import Speaking, Spoken
from gritdesk_ui.widgets.accessibility.speech import announce
from gritdesk_ui.widgets.accessibility.tab_order import as_group
from gritdesk_ui.widgets.layout import row
from gritdesk_ui.widgets.reason_bubble import show_reason
from gritdesk_ui.widgets.text import CENTRE, no_mnemonic, set_spoken_value, set_tip, text_width

T = TypeVar("T")


class _PushButton(QPushButton):
    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        """Qt's own paints the window before it acts, and the change that follows has it painted again."""
        is_click = event.button() == Qt.MouseButton.LeftButton and self.isDown()
        if is_click:
            self.setDown(False)
        super().mouseReleaseEvent(event)
        if is_click and self.hitButton(event.position().toPoint()):
            event.accept()
            self.click()


def button(
    text: str, clicked: Callable[[], object] | None = None, *, look: str = "", name: str = "", tip: str = ""
) -> QPushButton:
    """`look` is primary, quiet, tight, small, bare, fold, step or tab."""
    made = _PushButton(no_mnemonic(text))
    made.setAccessibleName(name or text)
    made.setProperty("look", look)
    made.setAutoDefault(False)
    made.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    set_tip(made, tip)
    if look == "step":
        made.setFixedWidth(theme.px(24))
    if clicked:
        made.clicked.connect(lambda: clicked())  # or it might be handed Qt's `checked`
    return made


def check_box(text: str, checked: bool = False, *, name: str = "", tip: str = "") -> QCheckBox:
    box = QCheckBox(no_mnemonic(text))
    box.setAccessibleName(name or text)
    box.setChecked(checked)
    box.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    set_tip(box, tip)
    return box


def line_edit(name: str, text: str = "", placeholder: str = "", limit: int = 200) -> QLineEdit:
    field = QLineEdit()
    field.setAccessibleName(name)
    field.setPlaceholderText(placeholder)
    field.setMaxLength(limit)
    field.setText(text)
    field.setMinimumWidth(theme.px(50))
    return field


class _NumberEdit(QLineEdit):
    """What is typed replaces what is there, however the keyboard came to it."""

    def __init__(self) -> None:
        super().__init__()
        self._clicked_into = False

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self._clicked_into = event.reason() == Qt.FocusReason.MouseFocusReason
        if event.reason() not in (Qt.FocusReason.ActiveWindowFocusReason, Qt.FocusReason.PopupFocusReason):
            self.selectAll()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self._clicked_into:
            self._clicked_into = False  # the click that brought the focus would drop the selection
        else:
            super().mousePressEvent(event)


def number_edit(name: str, limit: int = 20) -> QLineEdit:
    field = _NumberEdit()
    field.setAccessibleName(name)
    field.setMaxLength(limit)
    field.setAlignment(CENTRE)
    field.setMinimumWidth(theme.px(36))
    return field


class Select(QComboBox, Generic[T]):
    def __init__(self, name: str, options: Iterable[tuple[str, T]] = (), letters: int = 4) -> None:
        super().__init__()
        self._options: list[tuple[str, T]] = []
        self._labels = QStringListModel(self)
        self.setModel(self._labels)
        self.setAccessibleName(name)
        set_spoken_value(self, name)  # on Linux, Qt reads the choice out in place of the name
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setMinimumContentsLength(letters)
        self.setIconSize(self.iconSize() * 0)
        self.setMaxVisibleItems(18)
        self.set_options(options)

    def set_options(self, options: Iterable[tuple[str, T]]) -> None:
        """Keeps the choice, if it is still offered."""
        if (options := list(options)) == self._options:
            return
        chosen = self._options[self.currentIndex()][1] if self.currentIndex() >= 0 else None
        self._options = options
        self._labels.setStringList([label for label, _ in options])
        if chosen is not None:
            self.set_value(chosen)

    def value(self) -> T:
        return self._options[self.currentIndex()][1]

    def set_value(self, value: T) -> None:
        self.setCurrentIndex(next((i for i, option in enumerate(self._options) if option[1] == value), 0))

    def on_choice(self, chosen: Callable[[T], object]) -> None:
        """For the user's choices only."""
        self.activated.connect(lambda _: chosen(self.value()))

    def showPopup(self) -> None:
        self.setItemDelegate(self.findChild(QStyledItemDelegate) or QStyledItemDelegate(self))  # heeds the style sheet
        widest = max((text_width(label) for label, _ in self._options), default=0)
        self.view().setMinimumWidth(min(widest + 36, theme.px(480)))
        super().showPopup()

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()


class Stepper(Speaking):
    """A whole number: click − and +, press the arrow keys, or type. What cannot be is explained and dropped."""

    edited = Signal(int)

    def __init__(self, name: str, value: int = 0, low: int = 0, high: int = 99, *, signed: bool = False) -> None:
        super().__init__()
        self._name = name
        self._value = value
        self._signed = signed
        self.field = number_edit(name)
        self.field.setProperty("look", "step")
        self.field.setFixedWidth(theme.px(12 + 8 * max(2, len(str(low)), len(str(high)))))
        self.field.editingFinished.connect(self._read)
        self._less = button("−", partial(self._step, -1), look="step", name=tr("{field}: less", field=name))
        self._more = button("+", partial(self._step, 1), look="step", name=tr("{field}: more", field=name))
        for each in (self._less, self._more):
            each.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setLayout(row(self._less, self.field, self._more, gap=2))
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self.setFocusProxy(self.field)
        self.set_range(low, high)

    def value(self) -> int:
        """What is typed counts even if the field was not left, as when a button is clicked next."""
        typed = self._typed() if self.field.isModified() else None
        return self._value if typed is None else typed

    def spoken(self) -> Spoken:
        return Spoken("SpinBox", self._name, self.field.text())

    def is_valid(self) -> bool:
        return not self.field.isModified() or self._typed() is not None

    def set_value(self, value: int) -> None:
        self._value = value
        self.field.setText((f"{value:+}" if self._signed and value else str(value)).replace("-", "−"))
        if self.field.hasFocus():
            self.field.selectAll()
        self._less.setEnabled(value > self._low)
        self._more.setEnabled(value < self._high)

    def set_range(self, low: int, high: int) -> None:
        self._low = low
        self._high = high
        self.set_value(min(max(self._value, low), high))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            self._step(1 if event.key() == Qt.Key.Key_Up else -1)
        else:
            super().keyPressEvent(event)

    def _step(self, change: int) -> None:
        self._accept(min(max(self.value() + change, self._low), self._high))
        announce(self, self.field.text())

    def _typed(self) -> int | None:
        try:
            number = int(self.field.text().replace("−", "-").replace(" ", ""))
        except ValueError:
            return None
        return number if self._low <= number <= self._high else None

    def _read(self) -> None:
        if not self.field.isModified():
            return
        if (number := self._typed()) is None:
            reason = tr(
                "{field} must be a whole number from {low} to {high}, not '{text}'.",
                field=self._name,
                low=self._low,
                high=self._high,
                text=self.field.text(),
            )
            show_reason(self, reason)
        self._accept(self._value if number is None else number)

    def _accept(self, number: int) -> None:
        changed = number != self._value
        self.set_value(number)
        if changed:
            self.edited.emit(number)


class Segmented(QWidget, Generic[T]):
    """A few choices, all in view."""

    chosen = Signal()

    def __init__(self, options: Iterable[tuple[str, T]], *, look: str = "", name: str = "") -> None:
        super().__init__()
        self._values: list[T] = []
        self._group = QButtonGroup(self)
        for index, (label, value) in enumerate(options):
            each = button(label, look=look, name=f"{name}: {label}" if name else label)
            each.setCheckable(True)
            each.setAutoExclusive(True)  # which gives it the role of a radio button
            each.setChecked(index == 0)
            self._group.addButton(each, index)
            self._values.append(value)
        self.setLayout(row(*self._group.buttons(), gap=2))
        as_group(self)
        self._group.idClicked.connect(self.chosen)

    def value(self) -> T:
        return self._values[self._group.checkedId()]

    def set_labels(self, labels: Iterable[str]) -> None:
        for each, label in zip(self._group.buttons(), labels, strict=True):
            each.setText(no_mnemonic(label))

    def set_value(self, value: T) -> None:
        if value in self._values:
            self._group.button(self._values.index(value)).setChecked(True)

    def on_choice(self, chosen: Callable[[T], object]) -> None:
        self.chosen.connect(lambda: chosen(self.value()))
