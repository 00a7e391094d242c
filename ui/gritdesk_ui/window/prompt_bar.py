"""Where a paused action asks for real dice or a decision."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLayout, QWidget

from gritdesk_rules.core.dice import Amount, Choice, Roll
from gritdesk_rules.core.errors import Refusal
from gritdesk_ui.binding.desk import Desk
from gritdesk_ui.widgets.inputs import Stepper, button, line_edit
from gritdesk_ui.widgets.layout import STRETCH, Surface, column, discard, grid, holder, row
from gritdesk_ui.widgets.text import Paragraph

_MOST_FACE_BUTTONS = 20


class PromptBar(Surface):
    def __init__(self, desk: Desk) -> None:
        self._desk = desk
        self.question = Paragraph(style="heading", tone="text")
        self.reason = Paragraph(style="body", tone="bad")
        self._body = QWidget()
        cancel = button("Cancel", desk.cancel, look="quiet", name="Cancel the action")
        self._column = column(row((self.question, 1), cancel), self._body, self.reason)
        super().__init__(self._column, "accent_soft", "accent", radius=0)
        self.hide()

    def refresh(self) -> None:
        self.setVisible(self._desk.pending is not None)
        if not self._desk.pending:
            return
        question = self._desk.pending.question
        self.reason.setText("")
        self.question.setText(question.prompt)
        if isinstance(question, Roll):
            self.question.setText(f"{question.prompt}: roll {question.count}d{question.sides}")
            layout, first = self._dice(question)
        else:
            layout, first = self._options(question) if isinstance(question, Choice) else self._amount(question)
        old, self._body = self._body, holder(layout)
        self._column.replaceWidget(old, self._body)
        discard(old)
        self._body.show()
        first.setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self._desk.cancel()
        else:
            super().keyPressEvent(event)

    def _dice(self, roll: Roll) -> tuple[QLayout, QWidget]:
        field = line_edit("Faces rolled", placeholder="Type the faces, or click them below", limit=6000)

        def submit() -> None:
            try:
                self._desk.answer(roll.read(field.text()))
            except Refusal as refusal:
                self.reason.setText(str(refusal))

        def click(face: int) -> None:
            field.setText(f"{field.text()} {face}".strip())
            if len(field.text().split()) >= roll.count:
                submit()

        field.returnPressed.connect(submit)
        sides = range(1, roll.sides + 1) if roll.sides <= _MOST_FACE_BUTTONS else ()
        faces = [button(str(face), partial(click, face), name=f"Face {face}") for face in sides]
        for each in faces:
            each.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        answers = (button("Use these dice", submit, look="primary"), button("Roll for me", self._desk.roll_for_me))
        return column(row((field, 1), *answers), grid(faces, 10 if len(faces) > 12 else 12, gap=4)), field

    def _options(self, choice: Choice) -> tuple[QLayout, QWidget]:
        buttons = [
            button(text, partial(self._desk.answer, (index,)), look="" if index else "primary")
            for index, text in enumerate(choice.options)
        ]
        for each in buttons:
            each.setAutoDefault(True)  # so that Enter presses the one in focus
        return row(grid(buttons, 3, even=False), STRETCH), buttons[0]

    def _amount(self, amount: Amount) -> tuple[QLayout, QWidget]:
        stepper = Stepper("Amount", amount.suggested, amount.low, amount.high)

        def submit() -> None:
            if stepper.is_valid():
                self._desk.answer((stepper.value(),))

        stepper.field.returnPressed.connect(submit)
        return row(stepper, button("Confirm", submit, look="primary"), STRETCH), stepper
