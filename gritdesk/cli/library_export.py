"""`gritdesk library export`."""

import argparse
import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from gritdesk.cli import export, library_session
from gritdesk.cli.messages import warn
from gritdesk.files import archive
from gritdesk.files.bundle import Bundle
from gritdesk.library import archiving, sending
from gritdesk.library.connecting import damaged
from gritdesk.library.database import Reader
from gritdesk.library.integrity import damage_in
from gritdesk.library.opening import read_only_copy
from gritdesk.library.store import StoredWorld
from gritdesk_rules.actions.scene import Scene
from gritdesk_rules.games.registry import games
from gritdesk_rules.model.documents import Party
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.text.language import tr


def run(options: argparse.Namespace, library: Path) -> int:
    is_archive = options.output.suffix.lower() == archive.SUFFIX
    if not (is_archive or options.ids):
        raise Refusal(tr("{path}: the name must end in .zip", path=options.output))
    if is_archive and (options.without or options.fresh or options.fillable):
        raise Refusal(tr("{path}: an archive has everything, so it takes no choices of a sheet", path=options.output))
    if is_archive and _is_damaged(library):
        with _readable_copy(library) as store:
            _write_archive(store, options)
        warn([tr("the library is damaged, and all that can be read is saved; see `gritdesk library check`")])
        return 0
    with library_session.opened(library) as session:
        with session.database.snapshot():
            sent = [_write_archive(session.store, options)] if is_archive else _write_sheets(session.store, options)
        sending.remember(session, sent)
    return 0


def _is_damaged(library: Path) -> bool:
    """A library that cannot be checked, such as one that is not there yet, is left for opening to explain."""
    with suppress(Refusal, OSError):
        return bool(library.stat().st_size and damage_in(library))
    return False


@contextmanager
def _readable_copy(library: Path) -> Iterator[StoredWorld]:
    """In memory, with its indexes rebuilt. The damaged file stays as it is."""
    try:
        memory = read_only_copy(library)
    except (sqlite3.Error, UnicodeDecodeError) as error:
        raise damaged(library) from error
    with closing(memory):
        with suppress(sqlite3.Error):
            memory.execute("REINDEX")
        yield StoredWorld(Reader(library, memory), games())


def _write_archive(store: StoredWorld, options: argparse.Namespace) -> Bundle:
    chosen = [library_session.wanted(store, each) for each in options.ids]
    if not chosen:
        whole = archiving.whole_library(store)
    elif len(chosen) == 1 and isinstance(chosen[0], Party):
        whole = archiving.campaign(store, chosen[0])
    else:
        whole = archiving.selection(store, chosen)
    warn(archive.write_archive(options.output, whole))
    return whole


def _write_sheets(store: StoredWorld, options: argparse.Namespace) -> list[Bundle]:
    """Gives those that can come back."""
    export.check_output(options)
    bundles = [sending.outgoing(store, library_session.wanted(store, each).id) for each in options.ids]
    scene = Scene(store, store.games, now=time.time())
    warnings = export.write_sheets([(each, scene) for each in bundles], options)
    warn([*(warning for each in bundles for warning in each.warnings), *warnings])
    return bundles if options.output.suffix.lower() in (".grit", ".pdf") else []
