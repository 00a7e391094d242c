"""Sharing through a chat: codes and short plain text on the clipboard."""

from PySide6.QtWidgets import QApplication, QListWidget

from gritdesk.files import share_code
from gritdesk.library import history, sending
from gritdesk.library.session import log_entries
from gritdesk.render import chat
from gritdesk_rules.actions.log import MILESTONES
from gritdesk_rules.model.documents import Character, Document
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.model.rows import AbilityRow, Item
from gritdesk_rules.text.language import shown, tr
from gritdesk_ui.commands.context import Context
from gritdesk_ui.widgets.dialog import Dialog
from gritdesk_ui.widgets.text import Paragraph

_STEPS_BACK = 200  # in which to look for a roll


def ask_what_to_copy(context: Context) -> None:
    CodeDialog(context).open()


class CodeDialog(Dialog):
    def __init__(self, context: Context) -> None:
        self._context = context
        document = context.session.scene().get(context.identity, Document)
        self._owner = document if isinstance(document, Character) else None
        self._rows: list[Item | AbilityRow] = [*self._owner.inventory, *self._owner.abilities] if self._owner else []
        self._bundle = sending.outgoing(context.session.store, context.identity)
        self._choices = QListWidget()
        self._choices.setAccessibleName(tr("What to copy"))
        self._choices.addItem(tr("{name}: the whole sheet", name=document.title))
        self._choices.addItems([_row_label(each) for each in self._rows])
        self._length = Paragraph(style="body")
        hint = Paragraph(
            tr(
                "Paste the code into your chat. Whoever gets it copies it and presses Ctrl+V in GritDesk."
                " It has no portrait, and nothing that is private."
            ),
            "body",
            "text",
        )
        answers = ((tr("Copy"), self._copy),)
        title = tr("Copy as a code")
        super().__init__(
            context.parent.window(), title, hint, (self._choices, 1), self._length, answers=answers, height=440
        )
        self._choices.currentRowChanged.connect(self._show_length)
        self._choices.itemDoubleClicked.connect(lambda: self._answer(self._copy))
        self._choices.setCurrentRow(0)

    def _code(self) -> str:
        place = self._choices.currentRow()
        if self._owner and place > 0:
            return share_code.code_of_row(self._owner, self._rows[place - 1])
        return share_code.code_of(self._bundle)

    def _show_length(self) -> None:
        try:
            length = len(self._code())
        except Refusal as refusal:
            self._length.setText(str(refusal))
            return
        fits = length <= share_code.MESSAGE_LENGTH
        if fits:
            text = tr("The code has {count} characters, so it fits in one message.", count=length)
        else:
            text = tr("The code has {count} characters, which some chats send only as a text file.", count=length)
        self._length.setText(text)
        self._length.set_tone("muted" if fits else "warn")

    def _copy(self) -> None:
        _put_on_the_clipboard(self._context, self._code(), tr("The code is on the clipboard."))
        if self._choices.currentRow() <= 0:
            sending.remember(self._context.session, [self._bundle])


def _row_label(row: Item | AbilityRow) -> str:
    if isinstance(row, Item):
        return tr("Item: {name}", name=row.shown_name)
    if not row.entry:
        return row.shown_name
    noun = shown(row.entry.noun)
    return f"{noun[:1].upper()}{noun[1:]}: {row.shown_name}"


def copy_stat_block(context: Context) -> None:
    scene = context.session.scene()
    text = chat.stat_block(scene.get(context.identity, Document), scene)
    _put_on_the_clipboard(context, text, tr("The stat block is on the clipboard."))


def copy_last_roll(context: Context) -> None:
    steps = map(log_entries, history.logged_steps(context.session.database, context.identity, _STEPS_BACK))
    rolls = (entries for entries in steps if any(line.faces for each in entries for line in each.lines))
    if not (last := next(rolls, None)):
        raise Refusal(tr("Nothing has been rolled yet."))
    text = chat.roll_text(each for each in last if each.event not in MILESTONES)
    _put_on_the_clipboard(context, text, tr("The roll is on the clipboard."))


def _put_on_the_clipboard(context: Context, text: str, done: str) -> None:
    QApplication.clipboard().setText(text)
    context.desk.told.emit(done, "good")
