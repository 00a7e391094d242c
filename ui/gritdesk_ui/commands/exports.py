"""Saving a document, its log, the players' files, a campaign or the whole library."""

from collections.abc import Callable
from datetime import date
from functools import partial
from pathlib import Path

from gritdesk.files import archive
from gritdesk.files.disk import file_name
from gritdesk.library import archiving, handouts, sending
from gritdesk.library.store import StoredWorld
from gritdesk_rules.model.documents import Party
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.text.language import tr, trn
from gritdesk_ui.commands.context import Context
from gritdesk_ui.printing.exporting import Exporter
from gritdesk_ui.widgets.file_dialogs import ask_for_folder


def export_document(context: Context) -> None:
    Exporter(context.desk, context.parent).save_grit(context.identity)


def export_log(context: Context) -> None:
    Exporter(context.desk, context.parent).save_log(context.identity)


def export_library(context: Context) -> None:
    name = tr("GritDesk library {date}", date=date.today()) + archive.SUFFIX
    _save_archive(context, tr("Export the library"), name, archiving.whole_library)


def export_campaign(context: Context) -> None:
    party = context.session.scene().get(context.identity, Party)
    name = file_name(tr("{name} (GM only)", name=party.title), archive.SUFFIX)
    title = tr("Export the campaign, with the GM's secrets")
    _save_archive(context, title, name, lambda store: archiving.campaign(store, party))


def send_to_players(context: Context) -> None:
    if not context.session.scene().get(context.identity, Party).members:
        raise Refusal(tr("The party has no members yet."))
    ask_for_folder(context.parent, tr("Where to put the players' files"), partial(_write_handouts, context))


def _write_handouts(context: Context, place: Path) -> None:
    try:
        folder, bundles = handouts.send_to_players(context.session, context.identity, place, str(date.today()))
    except Refusal as refusal:
        context.desk.announced.emit(tr("Not saved: {cause}", cause=refusal), "bad")
        return
    done = trn(
        "{count} file is in {folder}. Send it to the player, and drop it on this window when it comes back.",
        "{count} files are in {folder}. Send each player theirs, and drop them all on this window when they come back.",
        len(bundles),
        folder=folder,
    )
    warnings = [tr("Warning: {warning}.", warning=each) for each in bundles[0].warnings]
    context.desk.announced.emit("\n".join((done, *warnings)), "warn" if warnings else "text")


def _save_archive(context: Context, title: str, name: str, gather: Callable[[StoredWorld], archive.Archive]) -> None:
    def write(path: Path) -> list[str]:
        gathered = gather(context.session.store)
        warnings = archive.write_archive(path, gathered)
        sending.remember(context.session, [gathered])
        return warnings

    Exporter(context.desk, context.parent).save(title, name, write)
