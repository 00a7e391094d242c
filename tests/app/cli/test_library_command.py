"""`gritdesk library`, alone and beside a window's Session."""

import json
import shutil
import sqlite3
import zipfile
from contextlib import closing

from gritdesk.files.grit import write_grit
from gritdesk.library import history, managing
from gritdesk.library.home import database_path
from gritdesk.library.session import Request
from gritdesk_rules.actions.perform import on
from gritdesk_rules.combat import plans
from gritdesk_rules.games.interface import sample_id
from gritdesk_rules.model.documents import Party

SOLDIER = sample_id("The Soldier")


def listed(cli):
    return json.loads(cli("library", "list", "--json")[1])


def rewritten(path, **changes):
    path.write_text(json.dumps({**json.loads(path.read_text("utf-8")), **changes}))
    return path


def test_import_list_and_show(cli, sample_files):
    path = sample_files["soldier"]
    assert listed(cli) == [] and cli("library", "import", path, path)[0] == 0
    assert "earlier version" in cli("library", "import", rewritten(path, exhaustion=2))[1]
    (entry,) = listed(cli)
    assert (
        entry.items()
        >= {"id": SOLDIER, "name": "The Soldier", "kind": "character", "binned": False, "versions": 1}.items()
    )
    assert cli("library", "show", SOLDIER, "--json") == cli("show", path, "--json")
    assert cli("library", "show", "the soldier") == cli("show", path)
    assert cli("library", "show", "nobody")[::2] == (
        2,
        "gritdesk: the library has nothing with the id or name 'nobody'\n",
    )


def test_a_refused_file_stores_nothing_and_does_not_stop_the_rest(cli, sample_files):
    status, _, error = cli("library", "import", rewritten(sample_files["soldier"], level=True), sample_files["duelist"])
    assert (status, error.count("\n"), [each["name"] for each in listed(cli)]) == (2, 1, ["The Duelist"])


def test_export_moves_the_library_with_its_versions(cli, sample_files, tmp_path, monkeypatch):
    cli("library", "import", *sample_files.values())
    cli("library", "import", rewritten(sample_files["soldier"], exhaustion=2))
    before = listed(cli)
    assert cli("library", "export", "-o", tmp_path / "all.zip") == (0, "", "")
    monkeypatch.setenv("GRITDESK_HOME", str(tmp_path / "other"))
    assert cli("library", "import", tmp_path / "all.zip")[0] == 0 and listed(cli) == before


def test_check_names_the_damage_and_the_sound_backup(cli, sample_files, home):
    assert cli("library", "check")[0] == 0
    cli("library", "import", sample_files["soldier"])
    assert cli("library", "check")[0] == 0
    with closing(sqlite3.connect(database_path(home))) as connection, connection:
        connection.execute("UPDATE bodies SET body = x'00'")
    (backup,) = (home / "backups").iterdir()
    status, output, _ = cli("library", "check")
    assert (status, "The Soldier is damaged" in output, str(backup) in output) == (1, True, True)
    database_path(home).unlink()
    assert ("is missing" in cli("library", "check")[1], cli("library", "list")[0]) == (True, 2)


def test_a_window_that_has_not_yet_noticed_an_import_builds_on_it(cli, sample_files, session):
    def rename(name):
        session.run(Request("Rename", on(SOLDIER, lambda each, _: each.but(name=name))))

    cli("library", "import", sample_files["soldier"])
    rename("Ann")
    cli("library", "import", rewritten(sample_files["soldier"], exhaustion=2))
    rename("Bea")
    assert (session.store.find(SOLDIER).name, session.store.find(SOLDIER).exhaustion) == ("Bea", 2)
    assert len(history.done_steps(session.database)) == 4
    session.undo()
    session.undo()
    assert session.store.find(SOLDIER).name == "Ann"


def test_an_import_that_cannot_get_the_lock_says_so(cli, sample_files, session, monkeypatch):
    monkeypatch.setattr("gritdesk.cli.library_session.PATIENCE", 0.01)
    with session.database.locked():
        status, _, error = cli("library", "import", sample_files["soldier"])
    assert (status, "another program has locked the library" in error, listed(cli)) == (2, True, [])


def test_an_archive_that_was_edited_and_zipped_again_on_windows(cli, sample_files, tmp_path):
    cli("library", "import", sample_files["soldier"])
    cli("library", "export", "-o", tmp_path / "all.zip")
    with zipfile.ZipFile(tmp_path / "all.zip") as old, zipfile.ZipFile(tmp_path / "again.zip", "w") as new:
        for name in old.namelist():
            renamed = "all\\" + name.replace("/", "\\")
            new.writestr(renamed, old.read(name).replace(b'"The Soldier"', b'"Ann"'))
            if name.startswith("character"):
                new.writestr(f"{renamed}.bak", old.read(name))
    assert cli("library", "import", tmp_path / "again.zip")[0] == 0
    assert [each["name"] for each in listed(cli)] == ["Ann"]


def test_a_log_entry_that_cannot_be_read_does_not_stop_an_export(cli, sample_files, home, tmp_path):
    cli("library", "import", sample_files["soldier"])
    with closing(sqlite3.connect(database_path(home))) as connection, connection:
        connection.execute("""UPDATE steps SET log = '[{"lines": 3}]'""")
    assert cli("library", "export", "-o", tmp_path / "all.zip")[0] == 0


def test_check_ignores_the_log_of_a_library_that_a_backup_was_copied_over(cli, sample_files, home):
    cli("library", "import", sample_files["soldier"])
    library = database_path(home)
    log = home / "library.sqlite3-wal"
    with closing(sqlite3.connect(library, isolation_level=None)) as connection:
        connection.execute("UPDATE bodies SET body = x'00'")
        stale = log.read_bytes()
    shutil.copyfile(next((home / "backups").iterdir()), library)
    log.write_bytes(stale)
    assert cli("library", "check")[0] == 0


def test_a_blank_takes_its_game_in_any_case_and_names_its_own_suffixes(cli, tmp_path):
    assert cli("blank", "Scores", "-o", tmp_path / "blank.md")[0] == 0
    assert cli("blank", "scores", "-o", tmp_path / "blank.grit")[2].endswith("must end in .pdf, .png or .md\n")


def test_a_partys_file_that_comes_back_keeps_what_was_prepared_since(cli, session, tmp_path):
    def prepare(party, scene):
        party = plans.add_plan(party, scene, "scores")
        foe = scene.catalog(scene.games["scores"].referee.opponent)[0]
        for plan in plans.plans_of(party):
            party = plans.add_group(party, scene, plan.id, foe.but(name=f"Foe {len(plans.plans_of(party))}"), 1, "Shh")
        return party

    us = sample_id("Us")
    sent = tmp_path / "us.grit"
    session.run(managing.add("New party", Party(id=us, name="Us")))
    session.run(Request("Prepare", on(us, prepare)))
    sent.write_bytes(write_grit(session.store.bundle(us)))
    session.run(Request("Prepare", on(us, prepare)))
    prepared = session.store.find(us).addon(plans.Plans)
    assert "already in the library" in cli("library", "import", sent)[1]
    cli("library", "import", rewritten(sent, notes="We rest."))
    session.look_for_outside_changes()
    assert (session.store.find(us).notes, session.store.find(us).addon(plans.Plans)) == ("We rest.", prepared)
