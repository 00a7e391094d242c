"""`gritdesk library import`."""

import argparse
from collections.abc import Iterator
from datetime import date
from pathlib import Path
from textwrap import shorten

from gritdesk.cli import library_session
from gritdesk.cli.messages import complain, tell, warn
from gritdesk.files import archive, opening
from gritdesk.files.disk import about
from gritdesk.files.returned import Returned, open_returned
from gritdesk.library import backups, packs, review, search
from gritdesk.library.database import DamagedLibrary
from gritdesk.library.importing import ReviewedFile
from gritdesk.library.review import Review
from gritdesk.library.session import Request, Session
from gritdesk_rules.compare.merge import Difference, OtherKind
from gritdesk_rules.compare.origin import Verdict
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.text.language import tr

_LONGEST_QUOTE = 60


def run(options: argparse.Namespace, library: Path) -> int:
    """A bad file does not stop the rest."""
    status = 0
    with library_session.opened(library) as session:
        for path in options.files:
            try:
                _import_file(session, path, options)
            except DamagedLibrary:
                raise
            except Refusal as refusal:
                complain(str(refusal))
                status = 2
            if status and session.database.trouble:
                return status
        search.catch_up(session.database)
        session.database.checkpoint()
    try:
        backups.back_up(library, date.today())
    except Refusal as refusal:
        warn([str(refusal)])
    return status


def _import_file(session: Session, path: Path, options: argparse.Namespace) -> None:
    if opening.is_pack(path):
        pack = opening.open_pack(path, session.scene().installed_packs())
        pack = review.pack_beside_the_installed(session, pack) if options.keep_both else pack
        _store(session, path, packs.install(session, pack))
        tell(tr("{path}: imported {name}", path=path, name=pack.title))
        if not session.scene().latest(pack).enabled:
            tell(tr("It applies to those for whom it is chosen: see gritdesk library use --help"))
        return
    if path.suffix.lower() == archive.SUFFIX:
        found = [review.open_archive(path)]
    else:
        found = open_returned(path, session.scene())
    for returned in found:
        session.look_for_outside_changes()
        if options.keep_both:
            _keep_both(session, path, returned)
        else:
            _merge(session, path, returned, prefer_file=options.prefer == "file")
        warn(f"{path}: {' '.join(line.split())}" for line in returned.skipped)


def _keep_both(session: Session, path: Path, returned: Returned) -> None:
    name = returned.bundle.main.title
    whole = Review(session)
    try:
        file = whole.add(returned)
    except OtherKind:
        _store(session, path, review.as_a_copy(session, returned))
        tell(tr("{path}: imported {name} as a copy", path=path, name=name))
        return
    _store(session, path, whole.keeping_both())
    if (file.differences or file.is_older) and not file.is_archive:
        tell(tr("{path}: imported {name} as a copy", path=path, name=name))
    else:
        tell(_outcome(path, file, bool(file.differences)))


def _merge(session: Session, path: Path, returned: Returned, prefer_file: bool) -> None:
    whole = Review(session)
    with about(path):
        file = whole.add(returned)
    chosen = file.unattended(prefer_file)
    _store(session, path, whole.request(chosen))
    tell(_outcome(path, file, bool(chosen)))
    warn(f"{path}: {each}" for each in _clashes(file, set(chosen)))


def _outcome(path: Path, file: ReviewedFile, took_changes: bool) -> str:
    name = file.returned.bundle.main.title
    if not (took_changes or file.adds_something):
        if any(each.verdict != Verdict.DECLINED for each in file.differences):
            return tr("{path}: nothing is changed; --prefer file would take the file's values", path=path)
        if file.is_older:
            return tr("{path}: the file is older than the library's copy, so nothing is changed", path=path)
        if file.is_archive:
            return tr("{path}: all of it is already in the library", path=path)
        return tr("{path}: {name} is already in the library", path=path, name=name)
    if file.is_archive:
        return tr("{path}: imported the library", path=path)
    if file.returned.exported:
        return tr("{path}: imported {name}, with the marks", path=path, name=name)
    if took_changes:
        return tr("{path}: updated {name}; the library's copy is now an earlier version", path=path, name=name)
    return tr("{path}: imported {name}", path=path, name=name)


def _clashes(file: ReviewedFile, taken: set[Difference]) -> Iterator[str]:
    for comparison in file.comparisons:
        for each in comparison.differences:
            words = {
                "name": comparison.ours.title,
                "what": each.label,
                "ours": _quoted(each.ours),
                "theirs": _quoted(each.theirs),
            }
            if each in taken:
                if each.verdict != Verdict.NEWER:
                    yield tr("{name} · {what}: the library's “{ours}” gives way to “{theirs}”.", **words)
            elif each.is_moved:
                yield tr(
                    "{name} · {what}: this is one end of a move whose other end both have changed, so the library's"
                    " “{ours}” stays. The file's “{theirs}” is kept as an earlier version.",
                    **words,
                )
            elif each.verdict == Verdict.UNDATED:
                yield tr(
                    "{name} · {what}: the file has no origin and may be older, so the library's “{ours}” stays."
                    " The file's “{theirs}” is kept as an earlier version.",
                    **words,
                )
            elif each.verdict != Verdict.DECLINED:
                yield tr(
                    "{name} · {what}: the changes clash, so the library's “{ours}” stays."
                    " The file's “{theirs}” is kept as an earlier version.",
                    **words,
                )


def _quoted(text: str) -> str:
    return shorten(text, _LONGEST_QUOTE, placeholder="…") or "–"


def _store(session: Session, path: Path, request: Request) -> None:
    """A window can hold in memory what the disk refuses. A command cannot, and must say so."""
    try:
        session.run(request)
    except DamagedLibrary:
        raise
    except Refusal as refusal:
        raise Refusal(f"{path}: {refusal}") from refusal
    if session.database.trouble:
        session.database.unstored.clear()
        raise Refusal(tr("{path}: not imported, because {trouble}", path=path, trouble=session.database.trouble))
