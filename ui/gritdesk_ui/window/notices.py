"""Messages that stay in the window: the line at the bottom, and the banners at the top."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QPushButton

from gritdesk.library import history
from gritdesk_rules.dice.questions import is_result
from gritdesk_rules.text.language import tr
from gritdesk_rules.text.words import numeral
from gritdesk_ui import theme
from gritdesk_ui.binding.action_runner import ActionRunner
from gritdesk_ui.commands.table import COMMANDS, Command
from gritdesk_ui.widgets.accessibility.speech import announce
from gritdesk_ui.widgets.accessibility.tab_order import as_group
from gritdesk_ui.widgets.inputs.controls import button
from gritdesk_ui.widgets.layout import Panel, Surface, grid, on_card, row
from gritdesk_ui.widgets.text import Label, Paragraph, no_mnemonic, set_tip

_OFFERS_ACROSS = 6
_MOST_KEPT_SHOWN = 4


class OfferBar(Surface):
    """What could still be done with the last roll. It stands in the status line, so that the page does not move."""

    def __init__(self, desk: ActionRunner) -> None:
        self._desk = desk
        self._buttons: list[QPushButton] = []
        self._answers: list[tuple[int, int]] = []  # for each button: the offer's place, and the option
        self._grid = grid((), _OFFERS_ACROSS, gap=4, even=False)
        layout = row(Label(tr("With these dice:"), "bold", "accent"), self._grid)
        super().__init__(layout, "accent_soft", "accent_soft", radius=6, margins=(8, 1, 2, 1))
        self.setMinimumWidth(1)  # so that it never widens the window
        as_group(self)
        self.hide()
        desk.offers_changed.connect(self._refresh)

    def take_focus(self) -> None:
        if self._desk.offers:
            self._buttons[0].setFocus()
        else:
            self._desk.told.emit(tr("The last roll leaves nothing to choose."), "muted")

    def _refresh(self) -> None:
        if not (offers := self._desk.offers):
            self.hide()
            return
        self._answers = [(place, option) for place, offer in offers.items() for option in range(1, len(offer.options))]
        while len(self._buttons) < len(self._answers):
            self._add_button(len(self._buttons))
        for control, (place, option) in zip(self._buttons, self._answers, strict=False):
            control.setText(no_mnemonic(offers[place].options[option]))
            control.setAccessibleName(offers[place].options[option])
            set_tip(control, offers[place].prompt)
        for index, control in enumerate(self._buttons):
            control.setVisible(index < len(self._answers))
        self.show()
        prompts = (each.prompt for each in offers.values())
        announce(self, " ".join((*prompts, tr("Press {key} to choose.", key=COMMANDS[Command.OFFERS].shortcuts[0]))))

    def _add_button(self, index: int) -> None:
        self._buttons.append(button("", partial(self._take, index), look="tight"))
        self._grid.addWidget(self._buttons[-1], *divmod(index, _OFFERS_ACROSS))

    def _take(self, index: int) -> None:
        self._desk.take_offer(*self._answers[index])


class KeptDice(Surface):
    """Says that the dice of an undone roll will come again."""

    def __init__(self, desk: ActionRunner) -> None:
        self._desk = desk
        self._identity = ""
        self._text = Label(style="small")
        forget = button(tr("Roll afresh"), lambda: desk.forget_dice(self._identity), look="small")
        super().__init__(row(self._text, forget), "accent_soft", "accent_soft", radius=6, margins=(8, 1, 2, 1))
        self.setMinimumWidth(1)  # so that it never widens the window
        self.hide()
        desk.library.dice_changed.connect(self._refresh)
        desk.pending_changed.connect(self._refresh)

    def follow(self, identity: str) -> None:
        self._identity = identity
        self._refresh()

    def _refresh(self) -> None:
        kept = [] if self._desk.pending else self._desk.session.kept_dice.get(self._identity, [])[:_MOST_KEPT_SHOWN]
        if kept:
            rolls = "; ".join(f"{roll.prompt}: {_dice_text(faces)}" for roll, faces in kept)
            self._text.setText(tr("Make the roll again and it uses the same dice. {rolls}.", rolls=rolls))
        self.setVisible(bool(kept))


def _dice_text(answer: tuple[int, ...]) -> str:
    return numeral(answer[1]) if is_result(answer) else " ".join(map(str, answer[:20]))


class StatusLine(Panel):
    """What just happened, with undo at hand."""

    def __init__(self, desk: ActionRunner) -> None:
        self._desk = desk
        self.message = Label(style="small", fill=True)
        self.offers = OfferBar(desk)
        self._undo = button(tr("Undo"), desk.undo, look="quiet")
        self._redo = button(tr("Redo"), desk.redo, look="quiet")
        self._resume = button(tr("Go on with it"), desk.resume, look="small")
        self._resume.hide()
        self._kept = KeptDice(desk)
        self.message.setMinimumWidth(theme.px(220))
        layout = row(on_card(self.message), self._resume, self._kept, self.offers, self._undo, self._redo, gap=2)
        super().__init__(layout, "card", (10, 0, 6, 0))
        desk.told.connect(self.tell)
        desk.pending_changed.connect(self._offer_to_resume)

    def _offer_to_resume(self) -> None:
        self._resume.setVisible(self._desk.dropped is not None)

    def tell(self, text: str, tone: str) -> None:
        self.message.setText(text)
        self.message.set_tone(tone)
        announce(self.message, text)

    def refresh(self, identity: str, undo: history.Step | None, redo: history.Step | None) -> None:
        self._kept.follow(identity)
        self._undo.setEnabled(undo is not None)
        self._redo.setEnabled(redo is not None)
        set_tip(self._undo, tr("Undo {step}", step=undo.label) if undo else tr("There is nothing to undo."))
        set_tip(self._redo, tr("Redo {step}", step=redo.label) if redo else tr("There is nothing to redo."))


class Banner(Surface):
    """For what must not be missed. It stays until it is dismissed, or something else or nothing is said."""

    def __init__(self, dismissable: bool = True) -> None:
        self.message = Paragraph(style="body")
        self._act: Callable[[], object] = self.hide
        self._offer = button("", self._take_offer)
        dismiss = button(tr("Dismiss"), self.hide, look="quiet") if dismissable else None
        super().__init__(row((self.message, 1), self._offer, dismiss), radius=0)
        self.hide()

    def say(self, text: str, tone: str = "text", offer: tuple[str, Callable[[], object]] | None = None) -> None:
        if text != self.message.text() or self.isHidden():
            announce(self.message, text)
        self.message.setText(text)
        self.message.set_tone(tone)
        self.set_edge("accent" if tone == "text" else tone)
        self._offer.setVisible(offer is not None)
        if offer:
            self._offer.setText(no_mnemonic(offer[0]))
            self._offer.setAccessibleName(offer[0])
            self._act = offer[1]
        self.setHidden(not text)

    def _take_offer(self) -> None:
        self._act()


class TroubleBanner(Banner):
    """In view for as long as changes are not reaching the disk."""

    def __init__(self, desk: ActionRunner, export: Callable[[], object]) -> None:
        super().__init__(dismissable=False)
        self._desk = desk
        self._export = export
        desk.library.trouble_changed.connect(self.refresh)

    def refresh(self) -> None:
        if trouble := self._desk.library.database.trouble:
            text = tr(
                "Your changes are not being stored, because {trouble}. "
                "They are safe in this window, and are stored as soon as they can be.",
                trouble=trouble,
            )
            self.say(text, "bad", (tr("Export the library…"), self._export))
        elif not self.isHidden():
            self.hide()
            self._desk.told.emit(tr("Everything is stored again."), "good")
