"""Backups, finding damage, and the ways back from it."""

import errno
import shutil
import sqlite3
from contextlib import closing
from datetime import date, timedelta
from functools import partial
from pathlib import Path, PureWindowsPath
from random import Random

import pytest

from gritdesk.files.pictures import Picture
from gritdesk.library import archiving, backups, listing, managing, recovery, search
from gritdesk.library.connecting import file_uri
from gritdesk.library.database import DamagedLibrary, Database
from gritdesk.library.integrity import Damage, damage_in
from gritdesk.library.session import Request, Session
from gritdesk_rules.actions.perform import on
from gritdesk_rules.games.interface import sample_id
from gritdesk_rules.model.documents import Party
from gritdesk_rules.model.errors import Refusal
from tests.support.paths import FIXTURES

SOLDIER = sample_id("The Soldier")
TODAY = date.today()
PAGE = 4096


def change(session, pictures=(), **fields):
    session.run(Request("Change", on(SOLDIER, lambda each, _: each.but(**fields)), SOLDIER, pictures=pictures))


def everything(path):
    with closing(Database(path)) as database:
        whole = archiving.whole_library(Session(database).store)
        return {each.id: each for each in whole.documents}, whole.pictures, whole.steps


@pytest.fixture
def library(tmp_path):
    """Closed, with a backup, and one change since."""
    path = tmp_path / "home" / "library.sqlite3"
    picture = Picture(Random(1).randbytes(12_000), b"small")
    with closing(Database(path)) as database:
        session = Session(database)
        session.run(managing.add_samples(session.games))
        change(session, (picture,), portrait=picture.hash, exhaustion=1, notes=Random(2).randbytes(12_000).hex())
        search.catch_up(database)
        backups.back_up(path, TODAY)
        change(session, exhaustion=2)
    return path


def exhaustion(path):
    return everything(path)[0][SOLDIER].exhaustion


def test_backups_thin_with_age(library):
    today = date(2130, 6, 30)
    kept = set()
    for back in range(800, -1, -1):
        kept = backups.worth_keeping([today - timedelta(back), *sorted(kept, reverse=True)])
    ages = sorted((today - day).days for day in kept)
    assert ages[:7] == list(range(7)) and ages[-1] == 800 and len(ages) < 30
    last_week = [today - timedelta(back) for back in range(7)]
    for day in (date(2130, 6, 6), date(2130, 6, 7), *reversed(last_week)):
        backups.back_up(library, day)
    assert days_of_backups(library) == [*last_week, date(2130, 6, 6), TODAY]


def days_of_backups(library):
    return [each.day for each in backups.backups(library)]


def test_thinning_spares_the_backup_from_before_a_migration(library):
    before = library.parent / "backups" / "library-2130-06-07-120000-format-2.sqlite3"
    shutil.copy(FIXTURES / "v2" / "library.sqlite3", before)
    for day in range(5, 20):
        backups.back_up(library, date(2130, 6, day))
    assert before.exists() and not before.with_name("library-2130-06-07.sqlite3").exists()


@pytest.mark.parametrize("error", [365, 3650, -3, -9000])
def test_a_start_with_a_wrong_clock_deletes_no_backup_and_never_counts_as_the_latest(library, tmp_path, error):
    for ahead in range(1, 5):
        backups.back_up(library, TODAY + timedelta(ahead))
    before = {each.path.read_bytes() for each in backups.backups(library)}
    today = TODAY + timedelta(4)
    backups.back_up(library, today + timedelta(error), only_if_missing=True)
    with closing(Database(library)) as database:
        change(Session(database), exhaustion=5)
    backups.back_up(library, today, only_if_missing=True)
    assert before < {each.path.read_bytes() for each in backups.backups(library)}
    assert exhaustion(Path(shutil.copy(next(backups.sound_backups(library)).path, tmp_path))) == 5


def test_a_backup_that_an_earlier_version_dated_in_the_future_is_not_the_latest(library):
    shutil.copy(FIXTURES / "v2" / "library.sqlite3", library.parent / "backups" / "library-2199-01-01.sqlite3")
    assert days_of_backups(library) == [TODAY, date(2199, 1, 1)]


@pytest.mark.parametrize(
    ("reported", "damage"),
    [
        (
            "unable to validate the inverted index for FTS5 table main.log_words: attempt to write a readonly database",
            {},
        ),
        ("malformed inverted index for FTS5 table main.log_words", {"search_index": True}),
        ("row 3 missing from index listing_order", {"structure": True}),
    ],
)
def test_what_later_versions_of_sqlite_report(library, monkeypatch, reported, damage):
    class Reporting(sqlite3.Connection):
        def execute(self, sql, *values):
            return [(reported,)] if "integrity_check" in sql else super().execute(sql, *values)

    monkeypatch.setattr(sqlite3, "connect", partial(sqlite3.connect, factory=Reporting))
    assert damage_in(library) == Damage(**damage)


def test_the_days_backup_follows_the_work_in_both_folders(library, tmp_path):
    (stick := tmp_path / "stick").mkdir()
    backups.set_second_folder(library, stick)
    backups.back_up(library, TODAY)
    copies = [
        Path(shutil.copy(each.path, tmp_path / f"{n}.sqlite3")) for n, each in enumerate(backups.backups(library))
    ]
    assert list(map(exhaustion, copies)) == [2, 2]
    shutil.rmtree(stick)
    with pytest.raises(Refusal, match="second backup folder is out of reach"):
        backups.back_up(library, TODAY + timedelta(1))
    assert (len(backups.backups(library)), stick.exists()) == (2, False)


def test_a_fresh_start_does_not_push_out_the_days_backup(library):
    (before,) = (each.path.read_bytes() for each in backups.backups(library))
    recovery.start_empty(library)
    with closing(Database(library)) as database:
        Session(database).run(managing.add("Add", Party(id=managing.new_id())))
    backups.back_up(library, TODAY)
    assert before in [each.path.read_bytes() for each in backups.backups(library)]


def test_a_backup_copied_over_the_library_by_hand_is_not_overridden_by_a_stale_log(library, tmp_path):
    with closing(Database(library)) as database:
        change(Session(database), exhaustion=4)
        shutil.copy(f"{library}-wal", tmp_path)
    copy = Path(shutil.copy(backups.backups(library)[0].path, tmp_path / library.name))
    assert exhaustion(copy) == 1


@pytest.mark.parametrize("damage", [None, b"", b"junk" * 2000], ids=["missing", "empty", "junk"])
def test_a_lost_library_is_refused_untouched_and_its_backup_restored(library, damage):
    library.unlink() if damage is None else library.write_bytes(damage)
    with pytest.raises(DamagedLibrary):
        Database(library)
    recovery.restore(next(backups.sound_backups(library)).path, library)
    kept = [each.read_bytes() for each in library.parent.glob(f"damaged-*/{library.name}")]
    assert (kept, exhaustion(library)) == ([] if damage is None else [damage], 1)


def test_a_restore_that_finds_no_room_moves_nothing(library, monkeypatch):
    def no_room(source, target):
        Path(target).write_bytes(b"half")
        raise OSError(errno.ENOSPC, "")

    before = sorted(library.parent.rglob("*"))
    monkeypatch.setattr(shutil, "copyfile", no_room)
    with pytest.raises(Refusal, match="no space left"):
        recovery.restore(backups.backups(library)[0].path, library)
    assert (sorted(library.parent.rglob("*")), exhaustion(library)) == (before, 2)


def test_every_zeroed_page_is_found_or_held_nothing(library, tmp_path):
    sound = everything(library)
    data = library.read_bytes()
    found = 0
    for start in range(0, len(data), PAGE):
        (copy := tmp_path / f"{start}.sqlite3").write_bytes(data[:start] + bytes(PAGE) + data[start + PAGE :])
        if damage_in(copy):
            found += 1
        else:
            assert everything(copy) == sound
    assert found > 0.8 * len(data) / PAGE


def test_a_flipped_bit_in_an_index_reaches_no_backup_and_is_repaired_without_loss(library):
    sound = everything(library)
    data = bytearray(library.read_bytes())
    with closing(sqlite3.connect(library)) as connection:
        (page,) = connection.execute("SELECT rootpage FROM sqlite_master WHERE name LIKE '%index_bodies%'").fetchone()
    data[data.index(SOLDIER.encode(), (page - 1) * PAGE) + 35] ^= 1
    library.write_bytes(data)
    with pytest.raises(DamagedLibrary):
        backups.back_up(library, TODAY + timedelta(1))
    with closing(Database(library)) as database, pytest.raises(DamagedLibrary):
        Session(database).store.load(SOLDIER)
    repair = recovery.repaired(library)
    with repair.folder:
        repair.apply()
    assert (repair.losses, everything(library), len(backups.backups(library))) == ([], sound, 1)


def test_a_repair_takes_a_damaged_character_from_its_history_and_a_portrait_from_the_backup(library):
    pictures = everything(library)[1]
    with closing(Database(library)) as database:
        database.write(
            [("UPDATE bodies SET body = x'00' WHERE id = ?", (SOLDIER,)), ("UPDATE pictures SET data = x'00'", ())]
        )
    assert damage_in(library).lines() == ["The library's copy of The Soldier is damaged.", "1 portrait is damaged."]
    repair = recovery.repaired(library)
    with repair.folder:
        repair.apply()
    assert repair.losses == ["The Soldier goes back to the latest earlier version."]
    assert (exhaustion(library), everything(library)[1], bool(damage_in(library))) == (1, pictures, False)


@pytest.mark.parametrize(
    ("path", "uri"),
    [
        (r"\\nas\games\a b#.sqlite3", "file:////nas/games/a%20b%23.sqlite3"),
        (r"C:\Ü\a.sqlite3", "file:///C:/%C3%9C/a.sqlite3"),
    ],
)
def test_a_uri_names_no_host(path, uri):
    assert file_uri(PureWindowsPath(path)) == uri


def test_a_damaged_search_index_is_found_and_made_again(library):
    with closing(Database(library)) as database:
        database.write([("UPDATE note_words_content SET c0 = c0 || char(0)", ())])
    assert damage_in(library).search_index
    repair = recovery.repaired(library)
    with repair.folder:
        repair.apply()
    with closing(Database(library)) as database:
        notes = Session(database).store.find(SOLDIER).notes
        assert [row.id for row in listing.view_rows(database, listing.View(notes[:12]), 9)] == [SOLDIER]
