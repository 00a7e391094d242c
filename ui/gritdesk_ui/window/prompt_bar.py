"""Where a paused action asks for real dice or a decision."""

from functools import partial

from PySide6.QtCore import QRect, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from gritdesk_rules.dice.questions import Amount, Choice, Question, Roll
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.text.language import tr
from gritdesk_ui.binding.action_runner import ActionRunner
from gritdesk_ui.widgets.accessibility.speech import announce
from gritdesk_ui.widgets.accessibility.tab_order import as_group, move_focus
from gritdesk_ui.widgets.inputs.controls import Stepper, button, line_edit
from gritdesk_ui.widgets.layout import STRETCH, Surface, column, discard, grid, row
from gritdesk_ui.widgets.text import Paragraph

_MOST_FACE_BUTTONS = 20
_SHORT_CHOICES = 48  # letters in all
_MOST_IN_A_LINE = 8


class _Answer(QWidget):
    refused = Signal(str)

    def __init__(self, desk: ActionRunner) -> None:
        super().__init__()
        self._desk = desk


class _FacesAnswer(_Answer):
    def __init__(self, desk: ActionRunner, roll: Roll) -> None:
        super().__init__(desk)
        self._roll = roll
        self._field = line_edit(tr("Faces rolled"), limit=6000)
        self._field.returnPressed.connect(self._submit)
        faces = [self._face(face) for face in range(1, roll.sides + 1)] if roll.sides <= _MOST_FACE_BUTTONS else []
        answers = (
            button(tr("Use these dice"), self._submit, look="primary"),
            button(tr("Roll for me"), desk.roll_for_me),
        )
        self.setLayout(column(row((self._field, 1), *answers), grid(faces, 10 if len(faces) > 12 else 12, gap=4)))
        self.setFocusProxy(self._field)

    def ask(self, roll: Roll) -> None:
        """For another roll of the same kind of die."""
        self._roll = roll
        self._field.clear()
        self._field.setPlaceholderText(_how_to_answer(roll))

    def _face(self, face: int) -> QWidget:
        control = button(str(face), partial(self._add_face, face), name=tr("Face {number}", number=face))
        control.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        return control

    def _add_face(self, face: int) -> None:
        self._field.setText(f"{self._field.text()} {face}".strip())
        if len(self._field.text().split()) >= self._roll.count:
            self._submit()

    def _submit(self) -> None:
        try:
            self._desk.answer(self._roll.read(self._field.text()))
        except Refusal as refusal:
            self.refused.emit(str(refusal))


class _ChoiceAnswer(_Answer):
    def __init__(self, desk: ActionRunner, choice: Choice) -> None:
        super().__init__(desk)
        buttons = [
            button(text, partial(desk.answer, (index,)), look="" if index else "primary")
            for index, text in enumerate(choice.options)
        ]
        for each in buttons:
            each.setAutoDefault(True)  # so that Enter presses the one in focus
        fit_in_a_line = sum(map(len, choice.options)) <= _SHORT_CHOICES and len(buttons) <= _MOST_IN_A_LINE
        self.setLayout(row(grid(buttons, len(buttons) if fit_in_a_line else 3, even=False), STRETCH))
        self.setFocusProxy(buttons[0])
        as_group(self)


class _TypedAnswer(_Answer):
    """Starts empty, so that Enter alone never makes a number up."""

    def __init__(self, desk: ActionRunner, amount: Amount) -> None:
        super().__init__(desk)
        self._amount = amount
        self._field = line_edit(tr("Amount"), limit=20)
        self._field.returnPressed.connect(self._submit)
        self.setLayout(row(self._field, button(tr("Confirm"), self._submit, look="primary"), STRETCH))
        self.setFocusProxy(self._field)

    def _submit(self) -> None:
        text = self._field.text().strip()
        answer = (int(text),) if text.isdecimal() else ()
        try:
            self._amount.check(answer)
        except Refusal as refusal:
            self.refused.emit(str(refusal))
        else:
            self._desk.answer(answer)


class _AmountAnswer(_Answer):
    def __init__(self, desk: ActionRunner, amount: Amount, suggested: int) -> None:
        super().__init__(desk)
        self._stepper = Stepper(tr("Amount"), suggested, amount.low, amount.high)
        self._stepper.field.returnPressed.connect(self._submit)
        self.setLayout(row(self._stepper, button(tr("Confirm"), self._submit, look="primary"), STRETCH))
        self.setFocusProxy(self._stepper)

    def _submit(self) -> None:
        if self._stepper.is_valid():
            self._desk.answer((self._stepper.value(),))


class PromptBar(Surface):
    """It lies over the foot of the page, which would otherwise be laid out and painted again for each question."""

    def __init__(self, desk: ActionRunner, parent: QWidget) -> None:
        self._desk = desk
        self.question = Paragraph(style="heading", tone="text")
        self.reason = Paragraph(style="body", tone="bad")
        self._body = QWidget()
        self._for_faces: dict[int, _FacesAnswer] = {}  # by the sides of the die
        self._foot = QRect()
        cancel = button(tr("Cancel"), desk.cancel, look="quiet", name=tr("Cancel the action"))
        self._column = column(row((self.question, 1), cancel), self._body, self.reason)
        super().__init__(self._column, "accent_soft", "accent", radius=0)
        self.setParent(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        self.hide()

    def refresh(self) -> None:
        if not self._desk.pending:
            self.hide()
            return
        question = self._desk.pending.question
        self.reason.setText("")
        self.question.setText(_wording(question))
        self._show_body(self._answer_for(question))
        self.stand_on(self._foot)
        self.show()
        self.raise_()
        self._body.setFocus()
        announce(self.question, self.question.text())

    def stand_on(self, foot: QRect) -> None:
        self._foot = foot
        self._column.invalidate()  # while the bar is hidden, Qt does not notice what has changed in it
        height = max(self._column.totalHeightForWidth(foot.width()), self._column.totalMinimumSize().height())
        self.setGeometry(foot.left(), foot.top() - height, foot.width(), height)

    def focusNextPrevChild(self, forward: bool) -> bool:
        return move_focus(self, forward)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self._desk.cancel()
        else:
            super().keyPressEvent(event)

    def _show_body(self, body: QWidget) -> None:
        old = self._body
        self._body = body
        if old is not body:
            self._column.replaceWidget(old, body)
            old.hide()
            if not isinstance(old, _FacesAnswer):
                discard(old)
            body.show()

    def _answer_for(self, question: Question) -> _Answer:
        if isinstance(question, Roll):
            if question.sides not in self._for_faces:
                self._for_faces[question.sides] = _FacesAnswer(self._desk, question)
                self._for_faces[question.sides].refused.connect(self._refuse)
            self._for_faces[question.sides].ask(question)
            return self._for_faces[question.sides]
        if isinstance(question, Choice):
            return _ChoiceAnswer(self._desk, question)
        if question.suggested is not None:
            return _AmountAnswer(self._desk, question, question.suggested)
        typed = _TypedAnswer(self._desk, question)
        typed.refused.connect(self._refuse)
        return typed

    def insist(self) -> None:
        """For a click on the page that waits."""
        self._refuse(tr("Answer this first, or press Esc to cancel it."))
        self._body.setFocus()

    def _refuse(self, reason: str) -> None:
        self.reason.setText(reason)
        self.stand_on(self._foot)
        announce(self.reason, reason)


def _how_to_answer(roll: Roll) -> str:
    if roll.accepts == "net":
        return tr("Type the net with its sign, or the face") if roll.count == 1 else tr("Type the net, or the faces")
    if roll.accepts and roll.count > 1:
        return tr("Type their total, or the faces")
    return tr("Type the faces, or click them below")


def _wording(question: Question) -> str:
    if isinstance(question, Roll):
        return tr("{what}: roll {count}d{sides}", what=question.prompt, count=question.count, sides=question.sides)
    return question.prompt
