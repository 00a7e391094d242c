import json
import os
import subprocess
import sys
import tempfile
from contextlib import closing
from io import BytesIO
from pathlib import Path
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from gritdesk.files.archive import write_archive
from gritdesk.files.grit import read_grit, write_grit
from gritdesk.files.pictures import Picture, read_picture
from gritdesk.library import archiving, history, listing, managing, packs, sending
from gritdesk.library.database import Database
from gritdesk.library.integrity import damage_in
from gritdesk.library.session import Request, Session, log_entries
from gritdesk.library.store import DamagedEntry
from gritdesk_rules.actions.common import move_to_bin
from gritdesk_rules.actions.perform import on
from gritdesk_rules.content.authoring import keep_entries
from gritdesk_rules.content.drafts import WrittenEntry
from gritdesk_rules.content.pack_entries import OWN_PACK
from gritdesk_rules.dice.expression import roll_freely
from gritdesk_rules.games.dicepool.content import Folk
from gritdesk_rules.games.interface import sample_id
from gritdesk_rules.model.documents import Party
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.model.rows import Item
from tests.killing import MEMBER, PARTY
from tests.support.libraries import take_in

SOLDIER = sample_id("The Soldier")


@pytest.fixture
def filled(session):
    session.run(managing.add_samples(session.games))
    return session


def change(session, identity=SOLDIER, pictures=(), **fields):
    session.run(Request("Change", on(identity, lambda each, _: each.but(**fields)), identity, pictures=pictures))


def portrait():
    data = BytesIO()
    Image.effect_noise((700, 700), 60).save(data, "PNG")
    return read_picture(data.getvalue())


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
def test_killed_at_100_moments_it_keeps_every_finished_action_and_no_half_of_one():
    report = subprocess.check_output([sys.executable, "-m", "tests.killing", "100"], text=True, timeout=600)
    assert report.startswith("100 kills, nothing lost")


def test_a_full_disk_loses_nothing_and_is_caught_up_later(filled, monkeypatch):
    database = filled.database
    database.connection.execute(f"PRAGMA max_page_count = {database.value('PRAGMA page_count')}")
    picture = portrait()
    change(filled, portrait=picture.hash, pictures=(picture,))
    change(filled, exhaustion=2)
    change(filled, exhaustion=3)
    filled.undo()
    assert (database.trouble, filled.store.find(SOLDIER).exhaustion) == ("the disk is full", 2)
    assert database.retry()
    with closing(Database(database.path)) as again:
        reopened = Session(again)
        assert (reopened.store.find(SOLDIER).exhaustion, reopened.store.picture(picture.hash)) == (2, picture)
        assert reopened.redo().label == "Change (The Soldier)"


def test_a_read_only_folder_opens_works_and_is_stored_once_it_can_be(filled, monkeypatch):
    def refuse(path, patience):
        raise PermissionError(path)

    with monkeypatch.context() as patch:
        patch.setattr("gritdesk.library.opening.connect", refuse)
        stuck = Session(Database(filled.database.path))
        change(stuck, exhaustion=4)
        assert (stuck.database.retry(), stuck.database.trouble) == (False, "the library or its folder is read-only")
    stuck.database.close()
    assert Session(filled.database).store.find(SOLDIER).exhaustion == 4


def test_versions_are_restored_after_a_restart_and_do_not_copy_the_portrait(filled):
    picture = portrait()
    change(filled, MEMBER, portrait=picture.hash, pictures=(picture,))
    before = filled.database.value("PRAGMA page_count")
    for number in range(100):
        change(filled, MEMBER, notes=f"note {number}")
    assert (filled.database.value("PRAGMA page_count") - before) * 4096 < 3 * len(picture.data)
    change(filled, PARTY, members=())
    with closing(Database(filled.database.path)) as database:
        again = Session(database)
        steps = history.changing_steps(database, MEMBER)
        again.run(managing.restore_version(managing.version_before(again, MEMBER, steps[9].id)))
        assert (again.store.find(MEMBER).notes, again.store.find(PARTY).members) == ("note 89", ())


def test_one_damaged_entry_is_named_and_the_rest_open(filled):
    filled.database.write([("UPDATE bodies SET body = x'00ff' WHERE id = ?", (MEMBER,))])
    again = Session(filled.database)
    with pytest.raises(DamagedEntry, match="The Constable is damaged"):
        again.store.load(MEMBER)
    assert len(again.scene().members(again.store.load(PARTY))) == 3


def test_the_whole_library_moves_to_another_machine(filled, tmp_path):
    picture = portrait()
    change(filled, portrait=picture.hash, pictures=(picture,))
    filled.run(Request("Bin", on(sample_id("The Duelist"), move_to_bin)))
    filled.run(Request("Own", lambda scene: keep_entries(scene, OWN_PACK.id, [WrittenEntry(Folk(name="Ours"))])))
    filled.run(packs.switch(packs.installed(filled)[0], False))
    write_archive(tmp_path / "all.zip", whole := archiving.whole_library(filled.store))
    with closing(Database(tmp_path / "other" / "library.sqlite3")) as database:
        other = Session(database)
        take_in(other, tmp_path / "all.zip")
        moved = archiving.whole_library(other.store)
        assert ({e.id: e for e in moved.documents}, moved.pictures.keys()) == (
            {e.id: e for e in whole.documents},
            whole.pictures.keys(),
        )
        other.run(Request("Own", lambda scene: keep_entries(scene, OWN_PACK.id, [WrittenEntry(Folk(name="Theirs"))])))
        take_in(other, tmp_path / "all.zip")
        assert [each.name for each in other.scene().catalog(Folk)] == ["Ours", "Theirs"]


def size(session):
    return session.database.value("PRAGMA page_count") * 4096


def test_a_step_costs_about_what_it_changed(filled):
    notes = Random(1).randbytes(500_000).hex()
    change(filled, notes=notes)
    before = size(filled)
    for number in range(1, 21):
        change(filled, exhaustion=number % 5, name="N" * number, notes=f"{notes[:400_000]}{number}{notes[400_000:]}")
    assert (size(filled) - before) / 20 < 25_000
    for _ in range(20):
        filled.undo()
    assert Session(filled.database).store.find(SOLDIER).notes == notes


def test_typing_in_long_notes_leaves_nothing_behind(filled):
    notes = Random(1).randbytes(50_000).hex()
    change(filled, notes=notes)
    pieces = filled.database.value("SELECT count(*) FROM pieces")
    for number in range(1, 60):
        typing = on(SOLDIER, lambda each, _, number=number: each.but(notes=notes + "x" * number))
        filled.run(Request("Type", typing, SOLDIER, merge="notes"))
    assert filled.database.value("SELECT count(*) FROM pieces") <= pieces + 2
    filled.undo()
    assert (Session(filled.database).store.find(SOLDIER).notes, bool(damage_in(filled.database.path))) == (notes, False)


@given(
    st.lists(
        st.tuples(st.integers(0, 60_000), st.integers(0, 20_000), st.sampled_from(["", "é", "ab" * 6000])), max_size=6
    )
)
@settings(max_examples=25)
def test_every_version_of_a_long_text_reads_back(edits):
    with tempfile.TemporaryDirectory() as folder, closing(Database(Path(folder, "library.sqlite3"))) as database:
        session = Session(database)
        versions = [Random(2).randbytes(30_000).hex()]
        session.run(managing.add("Add", Party(id=PARTY, notes=versions[0])))
        for start, length, new in edits:
            if (notes := versions[-1][:start] + new + versions[-1][start + length :]) != versions[-1]:
                versions.append(notes)
                session.run(Request("Type", on(PARTY, lambda each, _, notes=notes: each.but(notes=notes))))
        for notes in reversed(versions):
            assert Session(database).store.find(PARTY).notes == notes
            session.undo()


def test_the_archive_carries_logs_and_earlier_versions(filled, tmp_path):
    picture = portrait()
    long_notes = Random(1).randbytes(20_000).hex()
    change(filled, portrait=picture.hash, notes=long_notes, pictures=(picture,))
    filled.run(Request("Roll", on(SOLDIER, lambda hero, scene: roll_freely(hero, scene, "3d6")), SOLDIER))
    change(filled, portrait="", notes="Short")
    write_archive(tmp_path / "all.zip", archiving.whole_library(filled.store))
    with closing(Database(tmp_path / "other" / "library.sqlite3")) as database:
        other = Session(database)
        for _ in range(2):
            take_in(other, tmp_path / "all.zip")
        logs = [
            [log_entries(step) for step in history.logged_steps(each.database, SOLDIER)] for each in (filled, other)
        ]
        assert logs[0] == logs[1] != []
        newest, _ = history.changing_steps(database, SOLDIER)
        version = managing.version_before(other, SOLDIER, newest.id)
        assert (version.notes, other.store.picture(version.portrait).data) == (long_notes, picture.data)
        assert "The Soldier" in [row.name for row in listing.view_rows(database, listing.View("3d6"), 9)]
        other.undo()
        with pytest.raises(Refusal, match="nothing to undo"):
            other.undo()


def test_an_export_names_the_damaged_character_that_it_leaves_out(filled, tmp_path):
    filled.database.write([("UPDATE bodies SET body = x'00ff' WHERE id = ?", (MEMBER,))])
    again = Session(filled.database)
    warning = ["The Constable is damaged in the library, and is left out"]
    assert again.store.bundle(PARTY).warnings == warning
    assert write_archive(tmp_path / "all.zip", archiving.whole_library(again.store)) == warning


def test_limits_hold_where_the_data_is_made(filled):
    crowd = tuple(managing.new_id() for _ in range(101))
    with pytest.raises(Refusal, match="100 members at most"):
        change(filled, PARTY, members=crowd)
    with pytest.raises(Refusal, match="The Soldier would be over the limit of 20 MB"):
        change(filled, inventory=tuple(Item(name="Book", note="x" * 2_000_000) for _ in range(11)))
    filled.store.write([filled.store.find(PARTY).but(members=crowd)])  # as 0.1 allowed
    change(filled, PARTY, notes="It can still be played")
    assert filled.store.find(PARTY).members == crowd


def test_a_member_exported_alone_carries_her_partys_rules_and_comes_home_without_them(filled, tmp_path):
    rule = next(each for each in filled.games["horror"].rules if isinstance(each.default, bool))
    change(filled, PARTY, house_rules={rule.key: not rule.default})
    path = tmp_path / "member.grit"
    path.write_bytes(write_grit(sending.outgoing(filled.store, MEMBER)))
    file = read_grit(path.read_bytes())
    assert file.scene().rules(file.main)[rule] != rule.default
    assert take_in(filled, path, prefer_file=True).differences == []
    path.write_text(json.dumps(json.loads(path.read_bytes()) | {"notes": "Played"}))
    take_in(filled, path)
    assert (filled.store.find(MEMBER).notes, filled.store.find(MEMBER).house_rules) == ("Played", {})


def test_a_large_portrait_of_an_old_library_is_exported_compactly_and_still_counts_as_the_same(filled, tmp_path):
    data = BytesIO()
    Image.effect_noise((700, 700), 60).convert("RGB").save(data, "PNG")
    old = Picture(data.getvalue(), b"")
    change(filled, portrait=old.hash, pictures=(old,))
    written = write_grit(filled.store.bundle(SOLDIER))
    assert len(written) < 200_000 < len(old.data)
    (tmp_path / "soldier.grit").write_bytes(written)
    file = take_in(filled, tmp_path / "soldier.grit")
    assert (file.differences, file.is_older) == ([], False)


def test_a_locked_library_refuses_a_change_and_takes_it_afterwards(filled):
    with closing(Database(filled.database.path, patience=0)) as database:
        window = Session(database)
        with filled.database.locked(), pytest.raises(Refusal, match="another program has locked the library"):
            change(window, name="Ann")
        assert (database.trouble, window.store.find(SOLDIER).name) == ("", "The Soldier")
        change(window, name="Bea")
    assert Session(filled.database).store.find(SOLDIER).name == "Bea"


@pytest.mark.parametrize("undoing_first", [False, True])
def test_steps_that_another_program_stored_while_the_disk_refused_ours_are_kept(filled, monkeypatch, undoing_first):
    def refuse(path, patience):
        raise PermissionError(path)

    def state():
        soldier = window.store.find(SOLDIER)
        return soldier.name, soldier.money

    change(filled, name="Ann", money=0)
    with monkeypatch.context() as patch:
        patch.setattr("gritdesk.library.opening.connect", refuse)
        window = Session(Database(filled.database.path))
    with closing(window.database):
        if undoing_first:
            window.undo()
        change(window, name="Bea", money=0)
        change(window, name="Cy")
        change(filled, name="Imported", money=2)
        assert window.database.retry()
        window.look_for_outside_changes()
        labels = [each.label for each in history.done_steps(window.database)]
        assert labels[-3:] == ["Change (Imported)", "Change (Bea)", "Change (Cy)"]
        assert (len(labels), state()) == (4 if undoing_first else 5, ("Cy", 0))
        window.undo()
        window.undo()
        assert state() == ("Imported", 2)
        window.undo()
        assert state() == ("Ann", 0)
        for _ in range(3):
            window.redo()
        assert state() == ("Cy", 0)
    assert not damage_in(filled.database.path)


def test_every_letter_can_be_searched_for(filled):
    letters = [chr(code) for code in range(0x80, 0x30000) if chr(code).isalnum()]
    for start in range(0, len(letters), 5000):
        listing.view_rows(filled.database, listing.View("x".join(letters[start : start + 5000])), 9)
    change(filled, notes="Met ᦅᦱᧄᦱ at the ford.")
    assert [row.id for row in listing.view_rows(filled.database, listing.View("ᦅᦱᧄ"), 9)] == [SOLDIER]
