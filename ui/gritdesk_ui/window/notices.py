"""Messages that stay in the window: the line at the bottom, and the banner at the top."""

from collections.abc import Callable

from gritdesk.library import history
from gritdesk_ui.binding.desk import Desk
from gritdesk_ui.widgets.inputs import button
from gritdesk_ui.widgets.layout import Surface, row
from gritdesk_ui.widgets.text import Label, Paragraph, no_mnemonic, set_tip


class StatusLine(Surface):
    """What just happened, with undo at hand."""

    def __init__(self, desk: Desk) -> None:
        self._desk = desk
        self.message = Label(style="small", fill=True)
        self._undo = button("Undo", desk.undo, look="quiet")
        self._redo = button("Redo", desk.redo, look="quiet")
        layout = row(self.message, self._undo, self._redo, gap=2)
        super().__init__(layout, edge="card", radius=0, margins=(10, 0, 6, 0))
        desk.told.connect(self.tell)

    def tell(self, text: str, tone: str) -> None:
        self.message.setText(text)
        self.message.set_tone(tone)

    def refresh(self) -> None:
        database = self._desk.session.database
        for control, step in ((self._undo, history.next_undo(database)), (self._redo, history.next_redo(database))):
            control.setEnabled(step is not None)
            set_tip(
                control, f"{control.text()} {step.label}" if step else f"There is nothing to {control.text().lower()}."
            )


class Banner(Surface):
    """For what must not be missed. It stays until dismissed."""

    def __init__(self, dismissable: bool = True) -> None:
        self.message = Paragraph(style="body")
        self._act: Callable[[], object] = self.hide
        self._offer = button("", lambda: self._act())
        super().__init__(
            row((self.message, 1), self._offer, button("Dismiss", self.hide, look="quiet") if dismissable else None),
            radius=0,
        )
        self.hide()

    def say(self, text: str, tone: str = "text", offer: tuple[str, Callable[[], object]] | None = None) -> None:
        self.message.setText(text)
        self.message.set_tone(tone)
        self.set_edge("accent" if tone == "text" else tone)
        self._offer.setVisible(offer is not None)
        if offer:
            self._offer.setText(no_mnemonic(offer[0]))
            self._offer.setAccessibleName(offer[0])
            self._act = offer[1]
        self.show()
