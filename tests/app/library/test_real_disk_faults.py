"""Writes that the operating system itself refuses, with nothing patched."""

import os
import shutil
import sqlite3
import tempfile
from contextlib import closing, contextmanager
from pathlib import Path

import pytest

from gritdesk.library import managing
from gritdesk.library.database import DamagedLibrary, Database
from gritdesk.library.session import Request, Session
from gritdesk_rules.actions.perform import on
from gritdesk_rules.games.interface import sample_id
from gritdesk_rules.model.errors import Refusal

resource = pytest.importorskip("resource")
SOLDIER = sample_id("The Soldier")
NOBODY = 65534


@pytest.fixture
def library():
    """Not under `tmp_path`, which only its owner can enter."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "library.sqlite3")
        with closing(Database(path)) as database:
            session = Session(database)
            session.run(managing.add_samples(session.games))
            exhaust(session, 1)
        yield path


@contextmanager
def as_plain_user(folder):
    """Root may write anywhere."""
    if os.geteuid():
        yield
        return
    for each in (folder, *folder.iterdir()):
        os.chown(each, NOBODY, -1)
    os.setresuid(NOBODY, NOBODY, 0)
    try:
        yield
    finally:
        os.setresuid(0, 0, 0)


@contextmanager
def no_room():
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)


def exhaust(session, amount):
    session.run(Request("Change", on(SOLDIER, lambda hero, _: hero.but(exhaustion=amount)), SOLDIER))


def stored(library):
    with closing(Database(library)) as database:
        return Session(database).store.find(SOLDIER).exhaustion


@pytest.mark.parametrize("names", [["."], ["library.sqlite3"], [".", "library.sqlite3"]])
def test_work_in_a_read_only_place_is_stored_once_it_can_be_written(library, names):
    modes = {(path := library.parent / name): path.stat().st_mode for name in names}
    with as_plain_user(library.parent):
        for path, mode in modes.items():
            path.chmod(mode & ~0o222)
        with closing(Database(library)) as database:
            exhaust(Session(database), 3)
            assert not database.retry() and "read-only" in database.trouble
            for path, mode in modes.items():
                path.chmod(mode)
            assert database.retry()
    assert stored(library) == 3


@pytest.mark.parametrize("from_the_start", [False, True])
def test_work_that_finds_no_room_is_stored_once_there_is_some(library, from_the_start):
    database = None if from_the_start else Database(library)
    with no_room():
        database = database or Database(library)
        session = Session(database)
        exhaust(session, 3)
        stuck = (database.retry(), session.store.find(SOLDIER).exhaustion)
    assert stuck == (False, 3) and database.retry()
    database.close()
    assert stored(library) == 3


def test_what_a_crash_left_in_the_log_is_read_and_kept_when_there_is_no_room(library, tmp_path):
    with closing(Database(library)) as running:
        exhaust(Session(running), 4)
        for ending in ("", "-wal"):
            shutil.copy(f"{library}{ending}", tmp_path)
    with no_room(), closing(Database(tmp_path / library.name)) as database:
        seen = (bool(database.trouble), Session(database).store.find(SOLDIER).exhaustion)
    assert seen == (True, 4) and stored(tmp_path / library.name) == 4


def test_a_library_that_another_program_holds_is_not_called_damaged(library):
    with closing(sqlite3.connect(library)) as other:
        other.executescript("PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE;")
        with pytest.raises(Refusal, match="locked") as refusal:
            Database(library)
    assert not isinstance(refusal.value, DamagedLibrary)
