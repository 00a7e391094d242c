"""`--with-marks`, for the commands that read a PDF."""

import argparse
from pathlib import Path

from gritdesk.cli.messages import complain
from gritdesk.files.bundle import Bundle
from gritdesk.files.opening import is_pdf, open_file
from gritdesk.files.pdf_attachment import MARKS_NOTICE
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.text.language import tr


def declare(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--with-marks", action="store_true", help=tr("with what was marked or filled in on a PDF"))


def opened(path: Path, with_marks: bool) -> list[Bundle]:
    if not with_marks:
        return _as_exported(path)
    from gritdesk.files.returned import open_returned

    found = open_returned(path)
    for line in (line for each in found for line in each.skipped):
        complain(tr("warning: {warning}", warning=f"{path}: {' '.join(line.split())}"))
    return [each.bundle.edited_since(each.exported) for each in found]


def _as_exported(path: Path) -> list[Bundle]:
    try:
        bundles = open_file(path)
    except Refusal as refusal:
        if is_pdf(path) and _is_filled_in(path):
            raise Refusal(tr("{cause}. Add --with-marks to read what is filled in.", cause=refusal)) from refusal
        raise
    if is_pdf(path):
        complain(tr("note: {path}: {notice} Add --with-marks for them.", path=path, notice=MARKS_NOTICE))
    return bundles


def _is_filled_in(path: Path) -> bool:
    from gritdesk.files.returned import open_returned

    try:
        return bool(open_returned(path))
    except Refusal:
        return False
