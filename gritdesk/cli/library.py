"""`gritdesk library`. It shares the database with an open window, which shows an import within a few seconds."""

import argparse
import json
import time
from contextlib import closing
from pathlib import Path

from gritdesk.cli import export, library_export, library_import, library_packs, library_session
from gritdesk.cli.messages import tell, warn
from gritdesk.files.disk import about
from gritdesk.library import backups, history, listing
from gritdesk.library.connecting import UNCHANGING
from gritdesk.library.database import DamagedLibrary, Database
from gritdesk.library.home import database_path, home_folder
from gritdesk.library.integrity import damage_in
from gritdesk.library.opening import has_stale_log, refuse_if_lost
from gritdesk.render.facts import facts_of
from gritdesk.render.terminal import sheet_text
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.sheet.assembly import sheet_of
from gritdesk_rules.text.language import tr


def declare(parser: argparse.ArgumentParser) -> None:
    actions = parser.add_subparsers(dest="action", required=True, metavar="ACTION")
    to_list = actions.add_parser("list", help=tr("the characters and parties, those in the bin too"))
    to_list.add_argument("--json", action="store_true")
    to_list.set_defaults(act=_list)
    to_show = actions.add_parser("show", help=tr("print a sheet"))
    to_show.add_argument("id", metavar="ID", help=tr("an id from `list`, or a name"))
    to_show.add_argument("--json", action="store_true")
    to_show.set_defaults(act=_show)
    to_import = actions.add_parser("import", help=tr("take in .grit files, PDFs, packs or library archives"))
    to_import.add_argument("files", type=Path, nargs="+", metavar="FILE")
    either = to_import.add_mutually_exclusive_group()
    either.add_argument("--keep-both", action="store_true", help=tr("import whatever differs as a copy"))
    either.add_argument(
        "--prefer",
        type=str.lower,
        choices=("library", "file"),
        default="library",
        help=tr("who wins where both changed one thing; the library by default"),
    )
    to_import.set_defaults(act=library_import.run)
    to_export = actions.add_parser("export", help=tr("write characters or parties, or the whole library as a .zip"))
    to_export.add_argument("ids", nargs="*", metavar="ID", help=tr("an id from `list`, or a name"))
    export.declare_output(to_export, can_attach=True)
    to_export.set_defaults(act=library_export.run)
    library_packs.declare(actions)
    actions.add_parser("check", help=tr("exit 0 if the library is sound, 1 if not")).set_defaults(act=_check)


def run(options: argparse.Namespace) -> int:
    try:
        status: int = options.act(options, database_path(home_folder()))
    except DamagedLibrary as damage:
        raise Refusal(tr("{damage} See `gritdesk library check`.", damage=damage)) from damage
    return status


def _list(options: argparse.Namespace, library: Path) -> int:
    with closing(Database(library, library_session.PATIENCE)) as database:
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


def _show(options: argparse.Namespace, library: Path) -> int:
    with library_session.opened(library) as session:
        stored = library_session.wanted(session.store, options.id)
        bundle = session.store.bundle(stored.id)
    scene = bundle.scene(time.time())
    if options.json:
        # The JSON is for the library's owner, so it has a party's notes, which no sheet or file has.
        print(json.dumps(facts_of(bundle.main.but(notes=stored.notes), scene), indent=2))
    else:
        print(sheet_text(sheet_of(bundle.main, scene)))
    warn(bundle.warnings)
    return 0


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
