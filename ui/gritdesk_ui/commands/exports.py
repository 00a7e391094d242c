"""Saving a document, its log or the whole library as a file."""

from datetime import date

from gritdesk.files import archive
from gritdesk.library import managing
from gritdesk_rules.text.language import tr
from gritdesk_ui.commands.context import Context
from gritdesk_ui.printing.exporting import Exporter


def export_document(context: Context) -> None:
    Exporter(context.desk, context.parent).save_grit(context.identity)


def export_log(context: Context) -> None:
    Exporter(context.desk, context.parent).save_log(context.identity)


def export_library(context: Context) -> None:
    Exporter(context.desk, context.parent).save(
        tr("Export the library"),
        tr("GritDesk library {date}", date=date.today()) + archive.SUFFIX,
        lambda path: archive.write_archive(path, managing.whole_library(context.session)),
    )
