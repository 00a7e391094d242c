"""`gritdesk library`. It shares the database with an open window, which shows an import within a few seconds."""

import argparse
import json
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import date
from pathlib import Path

from gritdesk.cli.messages import complain, tell
from gritdesk.files import archive, opening
from gritdesk.files.bundle import Bundle
from gritdesk.files.disk import about
from gritdesk.files.returned import Returned, open_returned
from gritdesk.library import backups, history, listing, managing, packs, review, search
from gritdesk.library.connecting import UNCHANGING
from gritdesk.library.database import DamagedLibrary, Database
from gritdesk.library.home import database_path, home_folder
from gritdesk.library.integrity import damage_in
from gritdesk.library.opening import has_stale_log, refuse_if_lost
from gritdesk.library.session import Request, Session
from gritdesk.render.facts import facts_of
from gritdesk.render.terminal import sheet_text
from gritdesk_rules.model.documents import Document
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.sheet.assembly import sheet_of
from gritdesk_rules.text.language import tr
from gritdesk_rules.text.words import folded

_PATIENCE = 10  # seconds to wait for the window, or another command, to finish a write


def declare(parser: argparse.ArgumentParser) -> None:
    actions = parser.add_subparsers(dest="action", required=True, metavar="ACTION")
    to_list = actions.add_parser("list", help="the characters and parties, those in the bin too")
    to_list.add_argument("--json", action="store_true")
    to_list.set_defaults(act=_list)
    to_show = actions.add_parser("show", help="print a sheet")
    to_show.add_argument("id", metavar="ID", help="an id from `list`, or a name")
    to_show.add_argument("--json", action="store_true")
    to_show.set_defaults(act=_show)
    to_import = actions.add_parser("import", help="take in .grit files, PDFs, packs or library archives")
    to_import.add_argument("files", type=Path, nargs="+", metavar="FILE")
    to_import.add_argument("--keep-both", action="store_true", help="import a changed character as a copy")
    to_import.set_defaults(act=_import)
    to_export = actions.add_parser("export", help="write the whole library as a .zip")
    to_export.add_argument("-o", "--output", type=Path, required=True, metavar="OUT")
    to_export.set_defaults(act=_export)
    actions.add_parser("check", help="exit 0 if the library is sound, 1 if not").set_defaults(act=_check)


def run(options: argparse.Namespace) -> int:
    try:
        status: int = options.act(options, database_path(home_folder()))
    except DamagedLibrary as damage:
        raise Refusal(tr("{damage} See `gritdesk library check`.", damage=damage)) from damage
    return status


@contextmanager
def _session(library: Path) -> Iterator[Session]:
    with closing(Database(library, _PATIENCE)) as database:
        yield Session(database)


def _list(options: argparse.Namespace, library: Path) -> int:
    with closing(Database(library, _PATIENCE)) as database:
        versions = history.version_counts(database)
        rows = [(row, binned) for binned in (False, True) for row in listing.all_rows(database, binned)]
    entries = [
        {
            "id": row.id,
            "name": row.name,
            "kind": row.kind,
            "binned": binned,
            "versions": versions.get(row.id, 0),
            "game": row.game or None,
            "retired": bool(row.retired),
        }
        for row, binned in rows
    ]
    if options.json:
        print(json.dumps(entries, indent=2))
        return 0
    for row, binned in rows:
        notes = [row.summary]
        if binned or row.retired:
            notes.append(tr("in the bin") if binned else tr("retired"))
        tell(f"{row.id}  {row.name}  ({', '.join(notes)})")
    return 0


def _wanted(session: Session, written: str) -> Document:
    if found := session.store.load(written.strip().lower()):
        return found
    named = [row for row in listing.all_rows(session.database, False) if folded(row.name) == folded(written)]
    if len(named) > 1:
        raise Refusal(tr("several are called '{name}'; give an id from `gritdesk library list`", name=written))
    if not (named and (found := session.store.load(named[0].id))):
        raise Refusal(tr("the library has nothing with the id or name '{name}'", name=written))
    return found


def _show(options: argparse.Namespace, library: Path) -> int:
    with _session(library) as session:
        bundle = session.store.bundle(_wanted(session, options.id).id)
    scene = bundle.scene(time.time())
    print(
        json.dumps(facts_of(bundle.main, scene), indent=2) if options.json else sheet_text(sheet_of(bundle.main, scene))
    )
    _warn(bundle.warnings)
    return 0


def _warn(warnings: list[str]) -> None:
    for warning in warnings:
        complain(tr("warning: {warning}", warning=warning))


def _export(options: argparse.Namespace, library: Path) -> int:
    if options.output.suffix.lower() != archive.SUFFIX:
        raise Refusal(tr("{path}: the name must end in .zip", path=options.output))
    with _session(library) as session, session.database.snapshot():
        whole = managing.whole_library(session)
    _warn(archive.write_archive(options.output, whole))
    return 0


def _import(options: argparse.Namespace, library: Path) -> int:
    """A bad file does not stop the rest."""
    status = 0
    with _session(library) as session:
        for path in options.files:
            try:
                _import_file(session, path, options.keep_both)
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
        _warn([str(refusal)])
    return status


def _import_file(session: Session, path: Path, keep_both: bool) -> None:
    if path.suffix.lower() == archive.SUFFIX:
        _store(session, path, managing.merge_library(archive.read_archive(path), replace=not keep_both))
        tell(tr("{path}: imported the library", path=path))
    elif opening.is_pack(path):
        pack = opening.open_pack(path, session.scene().packs())
        _store(session, path, packs.install(session, pack))
        tell(tr("{path}: imported {name}", path=path, name=pack.title))
    else:
        for returned in open_returned(path, session.scene()):
            session.look_for_outside_changes()
            if (returned.exported or returned.without or returned.fresh) and not keep_both:
                _import_changes(session, path, returned)
            else:
                _import_whole(session, path, returned.bundle, keep_both)
            _warn([f"{path}: {' '.join(line.split())}" for line in returned.skipped])


def _import_changes(session: Session, path: Path, returned: Returned) -> None:
    """A marked PDF, or one that was printed fresh or with parts left out, changes only what it has changed."""
    with about(path):
        found = review.Review(returned, session.scene())
        name = returned.bundle.main.title
        request, clashes = review.apply_all(found)
    if not (found.has_differences or found.newcomers or found.is_binned):
        tell(tr("{path}: {name} is already in the library", path=path, name=name))
        return
    _store(session, path, request)
    if returned.exported:
        tell(tr("{path}: imported {name}, with the marks", path=path, name=name))
    else:
        tell(tr("{path}: imported {name}", path=path, name=name))
    _warn([f"{path}: {each}" for each in clashes])


def _import_whole(session: Session, path: Path, bundle: Bundle, keep_both: bool) -> None:
    standing = managing.standing(bundle, session.scene())
    name = bundle.main.title
    if standing == "same":
        tell(tr("{path}: {name} is already in the library", path=path, name=name))
        return
    with about(path):
        request = managing.bring_in(bundle, session.scene(), keep_both and standing == "different")
    _store(session, path, request)
    if standing == "different" and not keep_both:
        tell(tr("{path}: replaced {name}; the library's copy is now an earlier version", path=path, name=name))
    else:
        tell(tr("{path}: imported {name}", path=path, name=name))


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


def _check(options: argparse.Namespace, library: Path) -> int:
    """Changes nothing, and migrates nothing."""
    try:
        refuse_if_lost(library)
        if not library.exists() or not library.stat().st_size:
            tell(tr("There is no library at {path} yet.", path=library))
            return 0
        # With no log beside it nothing is writing, and reading it as unchanging works in a read-only folder too.
        with about(library):
            has_log = Path(f"{library}-wal").exists() and not has_stale_log(library)
        damage = damage_in(library) if has_log else damage_in(library, UNCHANGING)
        lines = [tr("The library at {path} is damaged.", path=library), *damage.lines()] if damage else []
    except DamagedLibrary as lost:
        lines = [str(lost)]
    if not lines:
        tell(tr("The library at {path} is sound.", path=library))
        return 0
    backup = next(backups.sound_backups(library), None)
    lines.append(
        tr("The latest sound backup is {path}.", path=backup.path) if backup else tr("There is no sound backup.")
    )
    for line in (*lines, tr("Open GritDesk to repair the library or restore a backup.")):
        tell(line)
    return 1
