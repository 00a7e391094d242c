"""What each version of each format stored opens whole. A version's fixtures are never written again."""

import json
import shutil
import sqlite3
import subprocess
import sys
import zipfile
import zlib
from contextlib import closing
from pathlib import Path

import pytest

from gritdesk.files import migrations as file_migrations
from gritdesk.files.archive import read_archive
from gritdesk.files.grit import write_grit
from gritdesk.files.opening import open_file, open_pack
from gritdesk.library import archiving, backups, history, listing, migrations
from gritdesk.library.database import Database
from gritdesk.library.integrity import damage_in
from gritdesk.library.session import Session, log_entries
from gritdesk_rules.content.packs import all_entries
from gritdesk_rules.games.registry import games
from gritdesk_rules.model.errors import Refusal
from tests.support.paths import FIXTURES

V1 = FIXTURES / "v1"


def each_fixture(pattern):
    paths = sorted(FIXTURES.glob(f"v*/{pattern}"))
    return pytest.mark.parametrize("path", paths, ids=[f"{each.parent.name}-{each.stem}" for each in paths])


def holds(new, old):
    """Later versions may add fields, but lose or change none."""
    if isinstance(old, dict):
        return all(key in new and holds(new[key], value) for key, value in old.items() if key != "version")
    return len(new) == len(old) and all(map(holds, new, old)) if isinstance(old, list) else new == old


def names_in(data):
    if isinstance(data, list):
        return set().union(*map(names_in, data))
    if not isinstance(data, dict):
        return set()
    return {data.get("name", "")} | names_in(list(data.values()))


def assert_whole(read, kind, written, version):
    """The models keep all that the migration gives them, and the migration loses nothing that has a name."""
    assert holds(read, file_migrations.upgraded(kind, written, version))
    assert names_in(written) <= names_in(read)


@each_fixture("*.grit")
def test_grit_files(path):
    (bundle,) = open_file(path)
    new = json.loads(write_grit(bundle))
    old = json.loads(path.read_bytes())
    assert bool(new.pop("portrait", "")) == bool(old.pop("portrait", ""))  # it may be stored more compactly
    version = old["version"]
    members = zip(new.pop("members", ()), old.pop("members", ()), strict=True)
    for read, written in ((new, old), *members):
        assert_whole(read, written["kind"], written, version)


@each_fixture("*.toml")
def test_packs(path):
    pack = open_pack(path)
    assert len(all_entries(pack, games())) >= 18 and len(pack.house_rules) >= 6


@each_fixture("*.pdf")
def test_pdfs(path):
    assert open_file(path)[0].main.name == "The Soldier"


@each_fixture("*.txt")
def test_share_codes(path):
    (from_code,) = open_file(path)
    (from_file,) = open_file(path.with_name("character.grit"))
    without_portrait = {"portrait", "framing"}
    assert from_code.main.model_dump(exclude=without_portrait) == from_file.main.model_dump(exclude=without_portrait)


@each_fixture("*.sqlite3")
def test_a_library_with_its_history_and_its_archive(path, tmp_path):
    with zipfile.ZipFile(path.with_suffix(".zip")) as file:
        version = json.loads(file.read("gritdesk-library.json"))["version"]
        names = [name for name in file.namelist() if name.count("/") and name.endswith(".json")]
        written = [(name.partition("/")[0], json.loads(file.read(name))) for name in names]
    with closing(Database(Path(shutil.copy(path, tmp_path)))) as database:
        session = Session(database)
        stored = archiving.whole_library(session.store)
        archived = read_archive(path.with_suffix(".zip"))
        for bundle in (stored, archived):
            read = {each.id: each.model_dump(mode="json") for each in bundle.documents}
            assert len(read) == len(written) >= 16
            for kind, each in written:
                assert_whole(read[each["id"]], kind, each, version)
            assert len(bundle.pictures) == 1
        assert any(entry.lines for step in history.done_steps(database) for entry in log_entries(step))
        while history.next_undo(database):
            session.undo()
        assert archiving.whole_library(session.store).documents == ()
        while history.next_redo(database):
            session.redo()
        assert set(map(repr, archiving.whole_library(session.store).documents)) == set(map(repr, stored.documents))


@pytest.fixture
def old_library(tmp_path):
    return Path(shutil.copy(V1 / "library.sqlite3", tmp_path))


def dump(path):
    with closing(sqlite3.connect(path)) as connection:
        return migrations.version_of(connection), list(connection.iterdump())


def test_a_migration_backs_up_first_and_fills_in_the_new_columns(old_library):
    before = dump(old_library)
    with closing(Database(old_library)) as database:
        assert [row.name for row in listing.view_rows(database, listing.View("back pay"), 9)] == ["The Soldier"]
        assert len(listing.view_rows(database, listing.View(game="horror"), 99)) == 5
    (backup,) = backups.backups(old_library)
    assert backup.of_old_format and dump(backup.path) == before


def test_a_party_that_format_1_stored_with_the_turn_of_nobody_opens(old_library):
    with closing(sqlite3.connect(old_library)) as connection, connection:
        sql = "SELECT id, body FROM bodies JOIN listing USING (id) WHERE name = 'A dicepool party'"
        identity, body = connection.execute(sql).fetchone()
        wrong = zlib.decompress(body).replace(b'"active":"', b'"active":"Nope')
        connection.execute("UPDATE bodies SET body = ? WHERE id = ?", (zlib.compress(wrong), identity))
    with closing(Database(old_library)) as database:
        assert b"Nope" in wrong and Session(database).store.load(identity).addons["dicepool.encounter"]["active"] == ""


def test_a_kill_half_way_through_a_migration_leaves_the_old_format_whole(old_library):
    before = dump(old_library)
    program = f"""
import os, pathlib
from gritdesk.library import database, migrations
def cut_short(connection, step=migrations.STEPS[-1]):
    connection.execute("PRAGMA cache_size = 1")  # so that its pages reach the disk
    step(connection)
    os._exit(9)
migrations.STEPS[-1] = cut_short
database.Database(pathlib.Path({str(old_library)!r}))
"""
    assert subprocess.run([sys.executable, "-c", program]).returncode == 9
    assert dump(old_library) == before
    Database(old_library).close()
    assert dump(old_library)[0] == len(migrations.STEPS) and not damage_in(old_library)


def test_without_a_backup_the_file_is_not_migrated_and_work_goes_on_in_memory(old_library):
    before = dump(old_library)
    (blocker := old_library.with_name("backups")).touch()
    with closing(Database(old_library)) as database:
        undone = Session(database).undo()
        assert database.trouble and dump(old_library) == before
        blocker.unlink()
    with closing(Database(old_library)) as database:
        assert history.next_redo(database).id == undone.id


def test_a_library_from_a_newer_version_is_refused_untouched(tmp_path):
    Database(path := tmp_path / "library.sqlite3").close()
    with closing(sqlite3.connect(path)) as connection:
        connection.execute(f"PRAGMA user_version = {len(migrations.STEPS) + 1}")
    before = path.read_bytes()
    with pytest.raises(Refusal, match="newer GritDesk"):
        Database(path)
    assert (path.read_bytes(), list(tmp_path.iterdir())) == (before, [path])


def test_every_version_has_fixtures_and_each_is_of_a_kind_that_is_opened_here():
    newest = max(file_migrations.VERSION, len(migrations.STEPS))
    assert {each.name for each in FIXTURES.iterdir()} == {f"v{number}" for number in range(1, newest + 1)}
    for folder in FIXTURES.iterdir():
        assert {each.suffix for each in folder.iterdir()} - {".txt"} == {".grit", ".toml", ".pdf", ".zip", ".sqlite3"}
