"""Making, opening, copying and binning characters and parties."""

from gritdesk.library import managing
from gritdesk.library.session import Request
from gritdesk_rules.actions import common
from gritdesk_rules.actions.perform import on
from gritdesk_rules.model.documents import Party
from gritdesk_rules.text.language import tr
from gritdesk_ui.commands.context import Context
from gritdesk_ui.pages.tab import Tab


def new_party(context: Context) -> None:
    party = Party(id=managing.new_id(), name=tr("New party"))
    context.create(managing.add(tr("New party"), party))
    context.desk.rename_wanted.emit(party.id)


def add_samples(context: Context) -> None:
    context.create(managing.add_samples(context.session.games))


def open_in_new_window(context: Context) -> None:
    context.desk.window_wanted.emit(context.identity)


def show_print_tab(context: Context) -> None:
    context.desk.reveal_wanted.emit(context.identity, Tab.PRINT)


def rename(context: Context) -> None:
    context.desk.rename_wanted.emit(context.identity)


def duplicate(context: Context) -> None:
    context.create(managing.duplicate(context.session.scene(), context.identity))


def retire(context: Context) -> None:
    document = context.document
    if document and context.desk.run(managing.set_retired(document.id, True)):
        context.desk.told.emit(
            tr("{name} has retired, and is under Retired in the library.", name=document.title), "text"
        )


def return_to_play(context: Context) -> None:
    context.create(managing.set_retired(context.identity, False))


def move_to_bin(context: Context) -> None:
    document = context.document
    if document and context.desk.run(Request(tr("Move to the bin"), on(document.id, common.move_to_bin), document.id)):
        context.desk.close_wanted.emit(document.id)
        context.desk.told.emit(tr("{name} is in the bin.", name=document.title), "text")


def restore_from_bin(context: Context) -> None:
    context.create(Request(tr("Restore"), on(context.identity, common.restore_from_bin), context.identity))
