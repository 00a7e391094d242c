"""Saving a document, its log or the whole library as a file."""

from collections.abc import Callable
from datetime import date
from pathlib import Path

from gritdesk.files import archive
from gritdesk.library import archiving, sending
from gritdesk.library.store import StoredWorld
from gritdesk_rules.text.language import tr
from gritdesk_ui.commands.context import Context
from gritdesk_ui.printing.exporting import Exporter


def export_document(context: Context) -> None:
    Exporter(context.desk, context.parent).save_grit(context.identity)


def export_log(context: Context) -> None:
    Exporter(context.desk, context.parent).save_log(context.identity)


def export_library(context: Context) -> None:
    name = tr("GritDesk library {date}", date=date.today()) + archive.SUFFIX
    _save_archive(context, tr("Export the library"), name, archiving.whole_library)


def _save_archive(context: Context, title: str, name: str, gather: Callable[[StoredWorld], archive.Archive]) -> None:
    def write(path: Path) -> list[str]:
        gathered = gather(context.session.store)
        warnings = archive.write_archive(path, gathered)
        sending.remember(context.session, [gathered])
        return warnings

    Exporter(context.desk, context.parent).save(title, name, write)
